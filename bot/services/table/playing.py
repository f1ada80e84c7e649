"""What people do at a table once it is dealt."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.core.peers import Question
from bot.services.core.refusals import Refused
from bot.services.table import news, steps
from bot.services.table.refusals import NO_HINTS, OLD_HAND, ONLY_PARTNER_TO_CATCH, PAUSED
from bot.services.table.visible_game import moment_of, on_last_card
from data.model.game import Game
from data.model.player import Departure
from data.model.table_parts import Ending
from engine.cards import Cards
from engine.computers.hints import Hint, hint
from engine.events import seen_by
from engine.legality import Illegal, allowed, playable
from engine.moves import Call, Catch, Draw, Pass, SeatMove, read_action
from engine.rules import LastCard
from engine.view import Phase, View

# After a person's own move, with their view before it. It returns the game to go on with.
AfterMove = Callable[[Game, View, SeatMove, float], Game]
AFTER_MOVE = Hook[AfterMove]()
# Before a click that names a game is handled, with the ids of the game and the person.
CLICKED = Hook[Callable[[str, int], Awaitable[None]]]()

LAST_PLAYED_ALONE = Question("last_played_alone")


def register(context: Context) -> None:
    context.answers[LAST_PLAYED_ALONE] = partial(last_played_alone, context)


async def last_played_alone(context: Context, user_id: int) -> tuple[float, str] | None:
    """When, and the game's id, of those that this process has."""
    game = context.open_games.last_played_alone(user_id)
    return (game.table.clock.played_at, game.table.id) if game else None


async def make_move(
    context: Context, game_id: str, user_id: int, moment: int, notation: str
) -> Game:
    def step(game: Game) -> Game:
        state, seat = steps.in_play(game), steps.seat_of(game, user_id)
        if game.table.clock.pause:
            raise Refused(PAUSED)
        move = read_action(seat, notation)
        if moment != moment_of(state.view(seat), move):
            raise Refused(OLD_HAND)
        # The table's Catch is everyone's. The answer must not say whether the partner called.
        if isinstance(move, Catch) and on_last_card(state.view(seat)) == [state.partner(seat)]:
            raise Refused(ONLY_PARTNER_TO_CATCH)
        return clicked(game, move, context.now(), context.hooks[AFTER_MOVE])

    return await context.games.change(game_id, step)


def clicked(game: Game, move: SeatMove, now: float, followers: Iterable[AfterMove] = ()) -> Game:
    """A move that a person makes themselves, and all that the same click goes on to do."""
    click = partial(_clicked, move=move, now=now, followers=followers)
    is_turn = not isinstance(move, Call | Catch)
    return news.around_click(game, move.seat, click) if is_turn else click(game)


def _clicked(game: Game, move: SeatMove, now: float, followers: Iterable[AfterMove]) -> Game:
    state, seat = steps.in_play(game), move.seat
    if (player := game.table.players[seat]).missed:
        game = steps.with_player(game, seat, replace(player, missed=0))
    game = steps.move(game, move, now)
    for follow in followers:
        game = follow(game, state.view(seat), move, now)
    dropped = state.owes_call == seat and state.rules.last_card is LastCard.AUTOMATIC
    # A penalty is drawn in the open, so passing at once after it would show who can play.
    if isinstance(move, Draw) and not dropped and not state.penalty:
        return _draw_on(game, seat, state.turn.number, now)
    return game


def _draw_on(game: Game, seat: int, turn: int, now: float) -> Game:
    """With nothing to play there is nothing to decide, so one click draws on, and then passes."""
    while game.state and game.state.turn.number == turn:
        view = game.state.view(seat)
        if not view.on_turn or playable(view):
            break
        game = steps.move(game, Draw(seat) if allowed(view, Draw(seat)) else Pass(seat), now)
    return game


def deciding(game: Game, user_id: int, turn: int, holding: Cards = ()) -> View:
    """The person's view, if this turn is theirs and still going on, and they hold these cards."""
    view = steps.in_play(game).view(steps.seat_of(game, user_id))
    if turn != view.turn.number:
        raise Refused(OLD_HAND)
    if not view.on_turn:
        raise Refused(Illegal.NOT_YOUR_TURN)
    if Counter(holding) - Counter(view.hand):
        raise Refused(Illegal.NOT_IN_HAND)
    return view


def ask_hint(game: Game, user_id: int, turn: int) -> Hint:
    if not game.table.has_hints:
        raise Refused(NO_HINTS)
    view = deciding(game, user_id, turn)
    return hint(view, seen_by(view.seat, game.events))


async def next_round(context: Context, game_id: str, user_id: int, after_round: int) -> Game:
    """A late or second press is harmless: the person gets what they asked for."""

    def step(game: Game) -> Game:
        state = steps.in_play(game)
        steps.seat_of(game, user_id)
        waiting = state.phase is Phase.BETWEEN_ROUNDS and state.round == after_round
        if not waiting or user_id in game.table.votes.ready:
            return game
        votes = replace(game.table.votes, ready=(*game.table.votes.ready, user_id))
        return steps.deal_if_ready(game.having(votes), context.now())

    return await context.games.change(game_id, step)


async def start_clock(context: Context, game_id: str) -> None:
    await context.games.change(game_id, lambda game: steps.restart_clock(game, context.now()))


async def leave(context: Context, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        seat = steps.seat_of(steps.still_open(game), user_id)
        return steps.depart(game, seat, Departure.LEFT, context.now())

    return await context.games.change(game_id, step)


async def close_unreachable(context: Context, game_id: str) -> None:
    await context.games.change(game_id, lambda game: steps.close(game, Ending.UNREACHABLE))


async def come_back(context: Context, game_id: str, user_id: int) -> None:
    """Does nothing for anyone who is not away from that game."""

    def is_away(game: Game | None) -> bool:
        player = game.table.people.get(user_id) if game and not game.table.ending else None
        return player is not None and player.stand_in is not None

    def step(game: Game) -> Game:
        if not is_away(game):
            return game
        seat, was_empty = steps.seat_of(game, user_id), not game.table.present
        back = replace(game.table.players[seat], stand_in=None, is_back=True)
        game = steps.with_player(game, seat, back)
        return steps.carry_clock_over(game, context.now()) if was_empty else game

    if is_away(context.open_games.get(game_id)):
        await context.games.change(game_id, step)
