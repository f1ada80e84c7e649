"""Stepping through a finished game, and checking a replay file."""

import asyncio
import json
from dataclasses import asdict, dataclass

from cachetools import LRUCache

from bot.services import fingerprints
from bot.services.context import Context
from bot.services.placing import final_places
from bot.services.refusals import Problem, Refused
from data import closed_games, voids
from data.closed_games import Among, Summary
from data.game_table import Table
from data.games import Game
from data.replays import FirstDeal, Outcome, Proof, Replay
from data.stored import replay as stored_replay
from engine.cards import Cards
from engine.conflicts import conflict
from engine.dealing import new_game
from engine.events import Event
from engine.legality import IllegalMove
from engine.moves import read_move
from engine.play import apply
from engine.replay import first_seats
from engine.shuffle import seal
from engine.state import State
from engine.view import View

KEPT_EVERY = 100  # moves
SUGGESTED_GAMES = 200

# Positions of finished games, by id, seed and the number of moves made.
_kept: LRUCache[tuple[str, str, int], State] = LRUCache(maxsize=4000)


@dataclass(frozen=True, slots=True)
class Frame:
    """A finished game after one of its turns, with every hand open."""

    table: Table
    view: View
    hands: tuple[Cards, ...]
    events: list[Event]
    number: int
    last: int
    places: tuple[int, ...]  # by seat, at the end of the game
    void: bool


async def suggested(context: Context, guild_id: int, among: Among, typed: str) -> list[Summary]:
    """The latest games, and any older ones whose id begins as typed."""
    found = await closed_games.latest(context.db, guild_id, among, SUGGESTED_GAMES)
    if typed and len(found) == SUGGESTED_GAMES:
        found += await closed_games.latest(context.db, guild_id, among, 25, typed)
    return list(dict.fromkeys(found))


async def finished_game(context: Context, guild_id: int, game_id: str | None) -> Game:
    """With no id, the server's latest."""
    if game_id is None:
        latest = await closed_games.latest(context.db, guild_id, Among.ALL, 1)
        if not latest:
            raise Refused(Problem.NOTHING_TO_REPLAY)
        game_id = latest[0].game_id
    game = await context.games.get(game_id)
    if game.table.guild_id != guild_id:
        raise Refused(Problem.UNKNOWN_GAME)
    if not game.table.ending:
        raise Refused(Problem.STILL_PLAYING)
    if game.state is None:
        raise Refused(Problem.NOTHING_TO_REPLAY)
    return game


async def frame(context: Context, game: Game, number: int) -> Frame:
    table, moves = game.table, game.moves.split()
    number = min(max(number, 0), len(moves))
    state, events = await _after(game, moves, number)
    result = await voids.of_game(context.db, table.guild_id, table.id)
    void = result is not None and result.void
    final = final_places(table, game.state or state)
    return Frame(table, state.view(None), state.hands, events, number, len(moves), final, void)


async def _after(game: Game, moves: list[str], number: int) -> tuple[State, list[Event]]:
    """Goes on from the nearest position kept, so that a long game is played through only once."""
    key = game.table.id, game.seed
    state, events = _first_deal(game)
    start = max((n for n in range(0, number, KEPT_EVERY) if (*key, n) in _kept), default=0)
    state = _kept[*key, start] if start else state
    for done, notation in enumerate(moves[start:number], start=start + 1):
        state, events = apply(state, read_move(notation))
        if done % KEPT_EVERY == 0:
            _kept[*key, done] = state
        if done % 20 == 0:
            await asyncio.sleep(0)  # a long game must not hold up live ones
    return state, events


def _first_deal(game: Game) -> tuple[State, list[Event]]:
    seats = first_seats(len(game.table.players), game.moves.split())
    return new_game(game.table.rules, seats, game.seed)


def as_file(game: Game) -> bytes:
    table = game.table
    assert game.state is not None
    dealt, _ = _first_deal(game)
    names = tuple(player.name_proof for player in table.players if player.name_proof)
    record = Replay(
        game=table.id,
        players=tuple(player.name for player in table.players),
        rules=table.rules,
        seal=table.seal,
        seed=game.seed,
        deal=FirstDeal.of(dealt),
        moves=tuple(game.moves.split()),
        result=Outcome.of(game.state),
        proof=Proof(table.fingerprint, names) if table.fingerprint else None,
    )
    return stored_replay.dump(record).encode()


@dataclass(frozen=True, slots=True)
class Difference:
    what: str
    recorded: object
    replayed: object


def verify(record: Replay) -> list[Difference]:
    """Everything in which the file departs from the game that its seed and moves make."""
    players = first_seats(len(record.players), record.moves)
    if reason := conflict(record.rules, players):
        return [Difference("rules", record.rules.preset, f"no deal ({reason})")]
    state, _ = new_game(record.rules, players, record.seed)
    found = _compare("deal", record.deal, FirstDeal.of(state))
    if record.seal != seal(record.seed):
        found.insert(0, Difference("seal", record.seal, seal(record.seed)))
    if record.proof:
        found += _compare_proof(record, record.proof)
    for number, notation in enumerate(record.moves, start=1):
        try:
            state, _ = apply(state, read_move(notation))
        except IllegalMove as illegal:
            return [*found, Difference(f"move {number}", notation, f"a refusal ({illegal})")]
        except ValueError:
            return [*found, Difference(f"move {number}", notation, "no such move")]
    return found + _compare("result", record.result, Outcome.of(state))


def _compare_proof(record: Replay, proof: Proof) -> list[Difference]:
    if len(proof.names) != len(record.players):
        return [Difference("seats", len(proof.names), len(record.players))]
    found = [
        Difference(f"seat {seat}", name, "another name")
        for seat, (name, each) in enumerate(zip(record.players, proof.names, strict=True))
        if each.salt is not None and fingerprints.name_hash(name, each.salt) != each.hash
    ]
    actual = fingerprints.of(record.game, proof.names, record.rules, record.seed, record.moves)
    if actual != proof.fingerprint:
        found.append(Difference("fingerprint", proof.fingerprint, actual))
    return found


def _compare(
    part: str, recorded: FirstDeal | Outcome, replayed: FirstDeal | Outcome
) -> list[Difference]:
    actual = asdict(replayed)
    return [
        Difference(f"{part}: {name}", json.dumps(value), json.dumps(actual[name]))
        for name, value in asdict(recorded).items()
        if value != actual[name]
    ]
