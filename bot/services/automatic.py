"""The moves that nobody clicks: those of computer players, and those made at a deadline."""

from dataclasses import replace
from random import Random

from bot.services import limits, steps
from bot.services.timing import TURN_SECONDS, remind_at
from data.games import Game
from data.tables import Departure, Ending
from engine.computers.choice import choose
from engine.computers.levels import Level
from engine.events import seen_by
from engine.legality import allowed
from engine.moves import Call, Catch, Deal, Play
from engine.view import Phase

THINKING_SECONDS = (1.2, 1.6, 2.0, 1.4)
CALL_SECONDS = 4  # three to call or catch, and one for the screen to arrive
EASY_FORGETS = 0.3
LATE_SECONDS = 5  # a deadline noticed later than this passed while the bot was not listening


def next_due(game: Game, now: float) -> float:
    """When the clock must next look at this game."""
    times = [game.table.deadline, _computer_due(game)]
    if game.state and game.state.phase is Phase.PLAYING:
        reminder = remind_at(game.table, game.state.turn)
        times.append(reminder if reminder and reminder > now else None)
    return min(time for time in times if time is not None)


def outage_matters(game: Game, seconds: float, now: float) -> bool:
    """The gateway reconnects every few hours, which must not keep a slow turn open for ever."""
    negligible = max(LATE_SECONDS, TURN_SECONDS[game.table.pace] / 12)
    return seconds >= negligible or game.table.deadline <= now


def act_if_due(game: Game, now: float, held_up: bool) -> Game:
    """`held_up`: the hand on turn reached its player late, or not at all."""
    if game.table.ending:
        return game
    computer_due = _computer_due(game)
    if computer_due is not None and now >= computer_due:
        return _computer_acts(game, now)
    if now < game.table.deadline:
        return game
    if held_up or now > game.table.deadline + LATE_SECONDS:
        return steps.restart_clock(game, now)
    if game.state is None:
        return steps.close(game, Ending.ABANDONED)
    if game.state.phase is Phase.BETWEEN_ROUNDS:
        return steps.move(game, Deal(), now)
    return _time_out(game, game.state.turn.seat, now)


def _computer_due(game: Game) -> float | None:
    state = game.state
    if state is None or state.phase is not Phase.PLAYING:
        return None
    if not game.table.players[state.turn.seat].level and _catcher(game) is None:
        return None
    thinking = THINKING_SECONDS[state.decision % len(THINKING_SECONDS)]
    return game.table.moved_at + (thinking if state.owes_call is None else CALL_SECONDS)


def _catcher(game: Game) -> int | None:
    state = steps.in_play(game)
    if state.owes_call is not None:
        for seat in state.after(state.owes_call):
            if game.table.players[seat].level and allowed(state.view(seat), Catch(seat)):
                return seat
    return None


def _computer_acts(game: Game, now: float) -> Game:
    catcher = _catcher(game)
    if catcher is not None:
        return steps.move(game, Catch(catcher), now)
    level = game.table.players[steps.in_play(game).turn.seat].level
    assert level is not None
    return play_turn(game, level, now)


def _time_out(game: Game, seat: int, now: float) -> Game:
    player = game.table.players[seat]
    all_away = all(person.missed for person in game.table.people.values())
    game = steps.with_player(game, seat, replace(player, missed=player.missed + 1))
    if player.missed + 1 < limits.MISSED_TURNS:
        played = play_turn(game, Level.MEDIUM, now)
        if not (all_away and played.table.ending):
            return played
    elif not all_away:
        return steps.depart(game, seat, Departure.ABSENT, now)
    return steps.close(game, Ending.ABANDONED)


def play_turn(game: Game, level: Level, now: float) -> Game:
    """A whole turn at once: a pause before each drawn card would only make people wait."""
    state = steps.in_play(game)
    turn = state.turn
    rng = Random(f"{game.seed} computer {state.decision}")
    while game.state and game.state.turn.number == turn.number:
        view = game.state.view(turn.seat)
        if not view.on_turn:
            break
        move = choose(level, view, seen_by(turn.seat, game.events), rng)
        leaves_one = isinstance(move, Play) and len(view.hand) - len(move.cards) == 1
        forgets = level is Level.EASY and rng.random() < EASY_FORGETS
        if leaves_one and not forgets and allowed(view, Call(turn.seat)):
            game = steps.move(game, Call(turn.seat), now)
        game = steps.move(game, move, now)
    return game
