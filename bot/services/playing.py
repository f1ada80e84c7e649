"""What people do at a table once it is dealt, and the ways of leaving it."""

from dataclasses import replace

from bot.services import steps
from bot.services.refusals import No, Refused
from bot.services.room import Room
from data import league_log
from data.games import Game
from data.league_log import Action, Entry
from data.tables import Departure, Ending, Kind, Person
from engine.computers.hints import Hint, hint
from engine.events import seen_by
from engine.legality import Refusal, allowed, playable
from engine.moves import Call, Catch, Draw, Pass, read_action
from engine.rules import LastCard
from engine.view import Phase, View


async def make_move(room: Room, game_id: str, user_id: int, decision: int, action: str) -> Game:
    """`decision` is the one that the button was drawn for; calls and catches outlive theirs."""

    def step(game: Game) -> Game:
        state = steps.in_play(game)
        seat = steps.seat_of(game, user_id)
        move = read_action(seat, action)
        if not isinstance(move, Call | Catch):
            _check_current(state.view(seat), decision)
        if (player := game.table.players[seat]).missed:
            game = steps.with_player(game, seat, replace(player, missed=0))
        game = steps.move(game, move, room.now())
        dropped = state.owes_call == seat and state.rules.last_card is LastCard.AUTOMATIC
        if isinstance(move, Draw) and not dropped:
            return _draw_on(game, seat, state.turn.number, room.now())
        return game

    return await room.change(game_id, step)


def _draw_on(game: Game, seat: int, turn: int, now: float) -> Game:
    """With nothing to play there is nothing to decide, so one click draws on, and then passes."""
    while game.state and game.state.turn.number == turn:
        view = game.state.view(seat)
        if not view.on_turn or playable(view):
            break
        game = steps.move(game, Draw(seat) if allowed(view, Draw(seat)) else Pass(seat), now)
    return game


def _check_current(view: View, decision: int) -> None:
    if decision != view.decision:
        raise Refused(No.OLD_HAND)


def deciding(game: Game, user_id: int, decision: int) -> View:
    """The person's view, if this decision is theirs and still open."""
    view = steps.in_play(game).view(steps.seat_of(game, user_id))
    _check_current(view, decision)
    if not view.on_turn:
        raise Refused(Refusal.NOT_YOUR_TURN)
    return view


def ask_hint(game: Game, user_id: int, decision: int) -> Hint:
    if game.table.kind is Kind.RANKED:
        raise Refused(No.NO_HINTS)
    view = deciding(game, user_id, decision)
    return hint(view, seen_by(view.seat, game.events))


async def next_round(room: Room, game_id: str, user_id: int, after_round: int) -> Game:
    """A late or second press is harmless: the person gets what they asked for."""

    def step(game: Game) -> Game:
        state = steps.in_play(game)
        steps.seat_of(game, user_id)
        waiting = state.phase is Phase.BETWEEN_ROUNDS and state.round == after_round
        if not waiting or user_id in game.table.ready:
            return game
        table = replace(game.table, ready=(*game.table.ready, user_id))
        return steps.deal_if_ready(replace(game, table=table), room.now())

    return await room.change(game_id, step)


async def leave(room: Room, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        seat = steps.seat_of(steps.still_open(game), user_id)
        return steps.depart(game, seat, Departure.LEFT, room.now())

    return await room.change(game_id, step)


async def remove(room: Room, game_id: str, user_id: int, by: Person, by_moderator: bool) -> Game:
    def step(game: Game) -> Game:
        if not by_moderator:
            raise Refused(No.MODERATORS_ONLY)
        if user_id not in game.table.people:
            raise Refused(No.PLAYER_NOT_SEATED)
        return steps.depart(game, steps.seat_of(game, user_id), Departure.REMOVED, room.now())

    game = await room.change(game_id, step)
    if game.state:
        async with room.db.transaction() as tx:
            entry = Entry(room.now(), Action.REMOVED_PLAYER, by, game_id)
            await league_log.add(tx, game.table.guild_id, entry)
    return game


async def stop(room: Room, game_id: str, person: Person, by_moderator: bool) -> Game:
    """A moderator stops a game alone, and the host a lobby. Anyone else casts a vote."""

    def step(game: Game) -> Game:
        table = steps.still_open(game).table
        if by_moderator or (game.state is None and person.id == table.host_id):
            unvoted = replace(game, table=replace(table, stop_votes=()))
            return steps.close(unvoted, Ending.STOPPED, person)
        steps.seat_of(game, person.id)
        if game.state is None:
            raise Refused(No.HOST_ONLY, table.people[table.host_id].name)
        if person.id in table.stop_votes:
            return game
        votes = (*table.stop_votes, person.id)
        return steps.stop_if_agreed(replace(game, table=replace(table, stop_votes=votes)))

    return await room.change(game_id, step)


async def play_on(room: Room, game_id: str, user_id: int) -> Game:
    """One player who wants to go on is enough to end a vote to stop."""

    def step(game: Game) -> Game:
        steps.seat_of(steps.still_open(game), user_id)
        return replace(game, table=replace(game.table, stop_votes=()))

    return await room.change(game_id, step)


async def close_unreachable(room: Room, game_id: str) -> None:
    await room.change(game_id, lambda game: steps.close(game, Ending.UNREACHABLE))
