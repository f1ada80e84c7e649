"""Stepping through a finished game, and checking a replay file."""

import asyncio
from dataclasses import dataclass

from bot.services.refusals import No, Refused
from bot.services.room import Room
from data import results
from data.games import Game
from data.replays import FirstDeal, Outcome, Replay
from data.tables import Table
from engine.cards import Cards
from engine.dealing import new_game
from engine.events import Event
from engine.house_rules import conflict
from engine.legality import IllegalMove
from engine.moves import read_move
from engine.play import apply
from engine.replay import replay
from engine.shuffle import seal
from engine.view import View


@dataclass(frozen=True, slots=True)
class Frame:
    """A finished game after one of its turns, with every hand open."""

    table: Table
    view: View
    hands: tuple[Cards, ...]
    events: list[Event]
    number: int
    last: int


async def recent(room: Room, guild_id: int) -> list[results.Summary]:
    return await results.latest(room.db, guild_id, 25)


async def finished_game(room: Room, guild_id: int, game_id: str | None) -> Game:
    """With no id, the server's latest."""
    if game_id is None:
        latest = await recent(room, guild_id)
        if not latest:
            raise Refused(No.NOTHING_TO_REPLAY)
        game_id = latest[0].game_id
    game = await room.game(game_id)
    if game.table.guild_id != guild_id:
        raise Refused(No.UNKNOWN_GAME)
    if not game.table.ending:
        raise Refused(No.STILL_PLAYING)
    if game.state is None:
        raise Refused(No.NOTHING_TO_REPLAY)
    return game


async def frame(game: Game, number: int) -> Frame:
    table, moves = game.table, game.moves.split()
    number = min(max(number, 0), len(moves))
    course = replay(table.rules, len(table.players), game.seed, moves[:number])
    state, events = next(course)
    for count, step in enumerate(course):
        state, events = step
        if count % 20 == 0:
            await asyncio.sleep(0)  # a long game must not hold up live ones
    return Frame(table, state.view(None), state.hands, events, number, len(moves))


def as_file(game: Game) -> bytes:
    table = game.table
    assert game.state is not None
    dealt, _ = new_game(table.rules, len(table.players), game.seed)
    record = Replay(
        format=1,
        game=table.id,
        players=tuple(player.name for player in table.players),
        rules=table.rules,
        seal=table.seal,
        seed=game.seed,
        deal=FirstDeal.of(dealt),
        moves=tuple(game.moves.split()),
        result=Outcome.of(game.state),
    )
    return record.model_dump_json(indent=1).encode()


@dataclass(frozen=True, slots=True)
class Difference:
    what: str
    recorded: object
    replayed: object


def verify(record: Replay) -> list[Difference]:
    """Everything in which the file departs from the game that its seed and moves make."""
    players = len(record.players)
    if reason := conflict(record.rules, players):
        return [Difference("rules", record.rules.preset, f"no deal ({reason})")]
    state, _ = new_game(record.rules, players, record.seed)
    found = _compare("deal", record.deal, FirstDeal.of(state))
    if record.seal != seal(record.seed):
        found.insert(0, Difference("seal", record.seal, seal(record.seed)))
    for number, notation in enumerate(record.moves, start=1):
        try:
            state, _ = apply(state, read_move(notation))
        except IllegalMove as illegal:
            return [*found, Difference(f"move {number}", notation, f"a refusal ({illegal})")]
        except ValueError:
            return [*found, Difference(f"move {number}", notation, "no such move")]
    return found + _compare("result", record.result, Outcome.of(state))


def _compare(
    part: str, recorded: FirstDeal | Outcome, replayed: FirstDeal | Outcome
) -> list[Difference]:
    actual = replayed.model_dump(mode="json")
    return [
        Difference(f"{part}: {name}", value, actual[name])
        for name, value in recorded.model_dump(mode="json").items()
        if value != actual[name]
    ]
