"""The moves that nobody clicks: those of computers, forced ones, and those made at a deadline."""

from dataclasses import replace
from random import Random

from bot.services.core.uptime import LATE_SECONDS
from bot.services.table import steps
from bot.services.table.refusals import MISSED_TURNS
from bot.services.table.time_limits import UNTOLD_SECONDS, misses_left, remind_at
from data.model.game import Game
from data.model.people import ForcedMoves
from data.model.player import STAND_IN, Departure
from data.model.table import Pace
from data.model.table_parts import Ending
from data.model.venue import Venue
from engine.computers.choice import choose, edition_for
from engine.computers.difficulty import Difficulty
from engine.events import seen_by
from engine.forced import only_move, shows_nothing_more
from engine.legality import allowed
from engine.moves import Call, Catch, Deal, Play, TurnMove
from engine.view import Phase

THINKING_SECONDS = (1.2, 1.6, 2.0, 1.4)
CALL_SECONDS = 4  # three to call or catch, and one for the screen to arrive
EASY_FORGETS = 0.3
MOVES_AT_ONCE = 20  # with everyone away; more would hold up other tables


def next_due(game: Game, now: float) -> float:
    """When the clock must next look at this game."""
    if game.table.clock.pause:
        return game.table.clock.pause.until
    times = [game.table.clock.deadline, _computer_due(game)]
    if game.state and game.state.phase is Phase.PLAYING:
        reminder = remind_at(game.table, game.state.turn)
        times.append(reminder if reminder and reminder > now else None)
    return min(time for time in times if time is not None)


def overdue_person(game: Game, now: float) -> bool:
    """Whether what is due now comes of someone not having clicked: a move, or a last call."""
    uncalled = game.state is not None and game.state.owes_call is not None
    return now >= game.table.clock.deadline or (
        uncalled and now >= game.table.clock.moved_at + CALL_SECONDS
    )


def act_if_due(game: Game, now: float, *, out_of_reach: bool = False, untold: bool = False) -> Game:
    """`out_of_reach`: every write of the hand on turn failed. `untold`: none could be tried."""
    if game.table.ending:
        return game
    if game.table.stands_still:
        return _end_standstill_if_due(game, now)
    computer_due = _computer_due(game)
    if computer_due is not None and now >= computer_due:
        return _computer_acts(game, now)
    if now < game.table.clock.deadline:
        return game
    if game.table.pace is Pace.UNTIMED:
        return steps.close(game, Ending.ABANDONED)
    if now > game.table.clock.deadline + LATE_SECONDS:  # this game alone could not be stored
        return steps.restart_clock(game, now)
    if untold:
        return _wait_untold(game, now)
    if game.state is None:
        return steps.close(game, Ending.ABANDONED)
    if game.state.phase is Phase.BETWEEN_ROUNDS:
        return steps.move(game, Deal(), now)
    return (_unseen_turn if out_of_reach else _time_out)(game, game.state.turn.seat, now)


def _end_standstill_if_due(game: Game, now: float) -> Game:
    table = game.table
    if pause := table.clock.pause:
        return game if now < pause.until else steps.end_pause(game, now)
    if now < table.clock.deadline:
        return game
    if table.clock.waits:
        return _wait_untold(game, now)
    if all(p.turns == p.turns_missed for p in table.people.values()):
        return steps.close(game, Ending.ABANDONED)
    return _play_towards_end(game, now)


def _play_towards_end(game: Game, now: float) -> Game:
    """The game is not just closed, or a loser could undo it by stepping away last."""
    last = steps.in_play(game).decision + MOVES_AT_ONCE
    while steps.in_play(game).decision < last:
        if steps.in_play(game).phase is Phase.BETWEEN_ROUNDS:
            game = steps.move(game, Deal(), now)
        else:
            game = _computer_acts(game, now)
        if game.table.ending or game.table.present:  # a latecomer has been dealt in
            return game
    return game.having(replace(game.table.clock, deadline=now + THINKING_SECONDS[0]))


def _computer_due(game: Game) -> float | None:
    state = game.state
    if state is None or state.phase is not Phase.PLAYING or game.table.stands_still:
        return None
    needs_no_click = game.table.players[state.turn.seat].played_by or forced_move(game)
    if not needs_no_click and _catcher(game) is None:
        return None
    thinking = THINKING_SECONDS[state.decision % len(THINKING_SECONDS)]
    return game.table.clock.moved_at + (thinking if state.owes_call is None else CALL_SECONDS)


def _catcher(game: Game) -> int | None:
    state = steps.in_play(game)
    if state.owes_call is not None:
        for seat in state.after(state.owes_call):
            if game.table.players[seat].computer and allowed(state.view(seat), Catch(seat)):
                return seat
    return None


def _computer_acts(game: Game, now: float) -> Game:
    catcher = _catcher(game)
    if catcher is not None:
        return steps.move(game, Catch(catcher), now)
    player = game.table.players[steps.in_play(game).turn.seat]
    if player.computer:
        return play_turn(game, player.computer, now)
    return play_for(game, now) if player.stand_in else _play_forced(game, now)


def _time_out(game: Game, seat: int, now: float) -> Game:
    """A game is abandoned only if nobody ever played, or a loser could idle their way out of it."""
    player = game.table.players[seat]
    nobody_came = all(p.missed and p.turns == p.turns_missed for p in game.table.people.values())
    has_been_warned = misses_left(game.table, seat) == 1
    game = steps.with_player(game, seat, replace(player, missed=player.missed + 1, is_back=False))
    if not has_been_warned:
        played = play_for(game, now)
        if not (nobody_came and played.table.ending):
            return played
    elif not nobody_came:
        if steps.offers_stand_ins(game.table):
            return _take_over(play_for(game, now), seat, now)
        return steps.depart(game, seat, Departure.ABSENT, now)
    return steps.close(game, Ending.ABANDONED)


def _take_over(game: Game, seat: int, now: float) -> Game:
    """A chat cannot be told that its table is empty, so that wait begins with the next press."""
    game = steps.hand_over(game, seat, now)
    table = game.table
    if table.venue is Venue.CHAT and table.everyone_is_away and not table.ending:
        return _wait_untold(game.having(replace(table.clock, empty=None)), now)
    return game


def _unseen_turn(game: Game, seat: int, now: float) -> Game:
    """The fault is not the player's, so it must not cost them points or the game."""
    player = game.table.players[seat]
    if player.missed + 1 >= MISSED_TURNS:
        return steps.close(game, Ending.FAULT)
    game = steps.with_player(game, seat, replace(player, missed=player.missed + 1, is_back=False))
    return play_turn(game, STAND_IN, now)


def play_for(game: Game, now: float) -> Game:
    """Plays the turn of the person on turn. The league counts it as lost."""
    seat = steps.in_play(game).turn.seat
    game = play_turn(game, STAND_IN, now)
    player = game.table.players[seat]
    return steps.with_player(game, seat, replace(player, turns_missed=player.turns_missed + 1))


def play_turn(game: Game, level: Difficulty, now: float) -> Game:
    """A whole turn at once: a pause before each drawn card would only make people wait."""
    state = steps.in_play(game)
    turn = state.turn
    rng = Random(f"{game.seed} computer {state.decision}")
    while game.state:
        view = game.state.view(turn.seat)
        if not (view.on_turn and (view.turn.number == turn.number or view.covering)):
            break
        move = choose(level, view, seen_by(turn.seat, game.events), rng, edition_for(game.seed))
        leaves_one = isinstance(move, Play) and len(view.hand) - len(move.cards) == 1
        forgets = level is Difficulty.EASY and rng.random() < EASY_FORGETS
        if leaves_one and not forgets and allowed(view, Call(turn.seat)):
            game = steps.move(game, Call(turn.seat), now)
        if not game.table.players[turn.seat].computer:
            game = replace(game, made_for=f"{game.made_for}{game.moves.count(' ')} ")
        game = steps.move(game, move, now)
    return game


def _wait_untold(game: Game, now: float) -> Game:
    """In a chat the bot speaks only after a click, and an unannounced turn is never timed out."""
    if not game.table.clock.waits:
        return game.having(replace(game.table.clock, waits=True, deadline=now + UNTOLD_SECONDS))
    return steps.close(game, Ending.IDLE)


def forced_move(game: Game) -> TurnMove | None:
    """Its speed tells the table that there was no choice, so that must be known or allowed."""
    table, state = game.table, game.state
    if state is None or table.ending:
        return None
    allowed_by_player = table.players[state.turn.seat].preferences.forced is ForcedMoves.MAKE
    if not (allowed_by_player or table.pace is Pace.SLOW):
        return None
    view = state.view(state.turn.seat)
    move = only_move(view)
    return move if move and (allowed_by_player or shows_nothing_more(view, move)) else None


def _play_forced(game: Game, now: float) -> Game:
    """For the league it is no turn at all: neither one that was played, nor one that was missed."""
    turn = steps.in_play(game).turn
    turns = game.table.players[turn.seat].turns
    while game.state and game.state.turn.number == turn.number and (move := forced_move(game)):
        if isinstance(move, Play) and allowed(game.state.view(turn.seat), Call(turn.seat)):
            game = steps.move(game, Call(turn.seat), now)
        game = steps.move(game, move, now)
    player = replace(game.table.players[turn.seat], turns=turns)
    return steps.with_player(game, turn.seat, player)
