"""Pure steps from one game to the next. People, computers and the clock all go through these."""

from dataclasses import replace

from bot.services.refusals import No, Refused
from bot.services.scene import RECENT
from bot.services.timing import allowance
from data.games import Game
from data.tables import Departure, Ending, Kind, Person, Player
from engine.computers.choice import MEMORY
from engine.legality import IllegalMove, Refusal
from engine.moves import Deal, Leave, Move, write_move
from engine.play import apply
from engine.state import State, put
from engine.view import Phase


def still_open(game: Game) -> Game:
    if game.table.ending:
        raise Refused(Refusal.GAME_OVER)
    return game


def in_play(game: Game) -> State:
    state = still_open(game).state
    if state is None:
        raise Refused(No.NOT_DEALT)
    return state


def seat_of(game: Game, user_id: int) -> int:
    seat = game.table.seat_of(user_id)
    if seat is None or game.table.players[seat].departure:
        raise Refused(No.NOT_SEATED)
    return seat


def with_player(game: Game, seat: int, player: Player) -> Game:
    return replace(game, table=replace(game.table, players=put(game.table.players, seat, player)))


def restart_clock(game: Game, now: float) -> Game:
    if game.table.ending:
        return game
    deadline = now + allowance(game.table.pace, game.state.phase if game.state else None)
    return replace(game, table=replace(game.table, deadline=deadline, moved_at=now))


def close(game: Game, ending: Ending, by: Person | None = None) -> Game:
    if game.table.ending:
        return game
    table = replace(game.table, ending=ending, stopped_by=by, open_seed=game.seed)
    return replace(game, table=table)


def move(game: Game, made: Move, now: float) -> Game:
    before = in_play(game)
    try:
        state, events = apply(before, made)
    except IllegalMove as illegal:
        raise Refused(illegal.refusal) from None
    table = replace(game.table, moved_at=now)
    earlier = game.events
    if isinstance(made, Deal):
        table = replace(table, ready=(), stop_votes=(), last_showdown=before.showdown)
        earlier = ()
    kept = RECENT if table.kind is Kind.RANKED else MEMORY
    game = replace(
        game,
        table=table,
        state=state,
        events=(*earlier, *events)[-kept:],
        moves=f"{game.moves}{write_move(made)} ",
    )
    if state.phase is Phase.OVER:
        return close(game, Ending.FINISHED)
    if (state.phase, state.turn.number) != (before.phase, before.turn.number):
        return restart_clock(game, now)
    return game


def deal_if_ready(game: Game, now: float) -> Game:
    table = game.table
    between = game.state is not None and game.state.phase is Phase.BETWEEN_ROUNDS
    if between and not table.ending and table.people.keys() <= set(table.ready):
        return move(game, Deal(), now)
    return game


def stop_if_agreed(game: Game) -> Game:
    """The stop is put down to whoever asked first."""
    table = game.table
    if table.people and table.people.keys() <= set(table.stop_votes):
        first = table.stop_votes[0]
        return close(game, Ending.STOPPED, Person(first, table.people[first].name))
    return game


def depart(game: Game, seat: int, why: Departure, now: float) -> Game:
    """Works in every phase. In the lobby the seat simply goes."""
    players = still_open(game).table.players
    if game.state is None:
        remaining = players[:seat] + players[seat + 1 :]
        game = restart_clock(replace(game, table=replace(game.table, players=remaining)), now)
    else:
        game = with_player(game, seat, replace(players[seat], departure=why))
        game = move(game, Leave(seat), now)
    table = game.table
    people = table.people
    if not people:
        return close(game, Ending.DESERTED)
    table = replace(
        table,
        host_id=table.host_id if table.host_id in people else next(iter(people)),
        ready=tuple(user_id for user_id in table.ready if user_id in people),
        stop_votes=tuple(user_id for user_id in table.stop_votes if user_id in people),
    )
    return deal_if_ready(stop_if_agreed(replace(game, table=table)), now)
