"""The replay file."""

from typing import Annotated, Literal

from pydantic import Field

from data.model.game import FirstDeal, Outcome, Proof, Replay
from data.stored import format1, player, rules
from data.stored.model import Document, Model
from engine.cards import Card
from engine.rules import MAX_PLAYERS, MIN_PLAYERS


class StoredProof(Model):
    fingerprint: str
    names: tuple[player.StoredNameProof, ...]


def _store_proof(proof: Proof) -> StoredProof:
    return {"fingerprint": proof.fingerprint, "names": tuple(map(player.store_proof, proof.names))}


def _load_proof(stored: StoredProof) -> Proof:
    return Proof(stored["fingerprint"], tuple(map(player.load_proof, stored["names"])))


class StoredReplay(Model):
    format: Literal[2]
    game: str
    players: Annotated[tuple[str, ...], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    rules: rules.StoredRules
    seal: str
    seed: str
    deal: format1.FirstDeal
    moves: tuple[str, ...]
    result: format1.Outcome
    proof: StoredProof | None


def store(replay: Replay) -> StoredReplay:
    deal, result = replay.deal, replay.result
    return {
        "format": 2,
        "game": replay.game,
        "players": replay.players,
        "rules": rules.store(replay.rules),
        "seal": replay.seal,
        "seed": replay.seed,
        "deal": {"dealer": deal.dealer, "starter": deal.starter, "hands": deal.hands},
        "moves": replay.moves,
        "result": {"finished": result.finished, "places": result.places, "totals": result.totals},
        "proof": _store_proof(replay.proof) if replay.proof else None,
    }


def load(stored: StoredReplay) -> Replay:
    deal, result = stored["deal"], stored["result"]
    hands = tuple(tuple(map(Card, hand)) for hand in deal["hands"])
    return Replay(
        game=stored["game"],
        players=stored["players"],
        rules=rules.load(stored["rules"]),
        seal=stored["seal"],
        seed=stored["seed"],
        deal=FirstDeal(dealer=deal["dealer"], starter=Card(deal["starter"]), hands=hands),
        moves=stored["moves"],
        result=Outcome(
            finished=result["finished"], places=result["places"], totals=result["totals"]
        ),
        proof=_load_proof(stored["proof"]) if stored["proof"] else None,
    )


def upgrade(old: format1.Replay) -> StoredReplay:
    return {**old, "format": 2, "rules": rules.upgrade(old["rules"]), "proof": None}


_FILE = Document(StoredReplay, format1.Replay, upgrade)


def dump(replay: Replay) -> str:
    return _FILE.write(store(replay), indent=1)


def parse(text: str | bytes) -> Replay:
    """Raises ValueError for anything that is not a replay."""
    return load(_FILE.read(text))
