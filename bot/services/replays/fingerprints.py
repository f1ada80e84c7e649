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
from data.stored import rules as stored_rules
from data.stored import rules_code
from engine.rules import Rules

# Only what differs from these is hashed, so that a new setting changes no old fingerprint. They
# are not the live preset, which may change.
_USUAL_RULES = stored_rules.store(rules_code.base_rules("classic")).items()


def add_to(game: Game) -> Game:
    table = game.table
    salts = [secrets.token_hex(8) for _ in table.players]
    proofs = [NameProof(s, name_hash(p.name, s)) for p, s in zip(table.players, salts, strict=True)]
    table = replace(
        table,
        players=tuple(replace(p, name_proof=n) for p, n in zip(table.players, proofs, strict=True)),
        fingerprint=of(table.id, proofs, table.rules, game.seed, game.moves.split()),
    )
    return replace(game, table=table)


def name_hash(name: str, salt: str) -> str:
    return _hash([salt, name])[:32]


def of(
    game_id: str, names: Sequence[NameProof], rules: Rules, seed: str, moves: Sequence[str]
) -> str:
    differing = dict(item for item in stored_rules.store(rules).items() if item not in _USUAL_RULES)
    digits = _hash([game_id, [name.hash for name in names], differing, seed, list(moves)])
    return "-".join(digits[start : start + 4] for start in range(0, 16, 4))


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
