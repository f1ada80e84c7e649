"""Writing a replay file, and checking one."""

import json
from dataclasses import asdict, dataclass

from bot.services.replays import fingerprints
from bot.services.replays.viewing import first_deal
from data.model.game import FirstDeal, Game, Outcome, Proof, Replay
from data.stored.codec import REPLAY
from engine.conflicts import conflict
from engine.dealing import new_game
from engine.legality import IllegalMove
from engine.moves import read_move
from engine.play import apply
from engine.replay import first_seats
from engine.shuffle import seal


def as_file(game: Game) -> bytes:
    table = game.table
    assert game.state is not None
    fingerprint = table.closing.fingerprint if table.closing else None
    dealt, _ = first_deal(game)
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
        proof=Proof(fingerprint, names) if fingerprint else None,
    )
    return REPLAY.dump_readable(record).encode()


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
