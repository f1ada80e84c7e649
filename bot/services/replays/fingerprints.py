"""A short fingerprint of a whole game, shown at its end and printed by `verify`.

It covers each name through a salted hash. Forgetting a player drops the name and its salt, which
leaves the fingerprint as it was and nothing to guess the name from.
"""

import hashlib
import json
import secrets
from collections.abc import Sequence
from dataclasses import replace

from data.model.game import Game
from data.model.player import NameProof
from data.stored import rules_code
from data.stored.codec import RULES
from engine.rules import Rules

# Only what differs from these is hashed, so that a new setting changes no old fingerprint. They
# are not the live preset, which may change.
_USUAL_RULES = rules_code.base_rules("classic")


def add_to(game: Game) -> Game:
    table = game.table
    assert table.closing is not None
    salts = [secrets.token_hex(8) for _ in table.players]
    proofs = [NameProof(s, name_hash(p.name, s)) for p, s in zip(table.players, salts, strict=True)]
    fingerprint = of(table.id, proofs, table.rules, game.seed, game.moves.split())
    table = replace(
        table,
        players=tuple(replace(p, name_proof=n) for p, n in zip(table.players, proofs, strict=True)),
        closing=replace(table.closing, fingerprint=fingerprint),
    )
    return replace(game, table=table)


def name_hash(name: str, salt: str) -> str:
    return _hash([salt, name])[:32]


def of(
    game_id: str, names: Sequence[NameProof], rules: Rules, seed: str, moves: Sequence[str]
) -> str:
    usual = _as_hashed(_USUAL_RULES)
    differing = {key: value for key, value in _as_hashed(rules).items() if value != usual[key]}
    digits = _hash([game_id, [name.hash for name in names], differing, seed, list(moves)])
    return "-".join(digits[start : start + 4] for start in range(0, 16, 4))


def _as_hashed(rules: Rules) -> dict[str, object]:
    """Cards are hashed as format 2 stored them, with each job that is a switch in one list."""
    plain = RULES.plain(rules)
    rows = [
        {
            "card": card,
            "jobs": [job.replace("_", "-") for job, value in jobs.items() if value is True],
            **{key: jobs[key] for key in ("names", "draw", "cost")},
        }
        for card, jobs in plain["cards"]["rows"]
    ]
    return plain | {"cards": rows}


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
