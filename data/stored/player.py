"""Whoever sits at a table."""

from data.model.player import Departure, NameProof, Player
from data.stored import format1, person, preferences
from data.stored.model import Model
from engine.computers.difficulty import Difficulty


class StoredNameProof(Model):
    salt: str | None
    hash: str


def store_proof(proof: NameProof) -> StoredNameProof:
    return {"salt": proof.salt, "hash": proof.hash}


def load_proof(stored: StoredNameProof) -> NameProof:
    return NameProof(salt=stored["salt"], hash=stored["hash"])


class StoredPlayer(Model):
    user_id: int | None
    name: str
    username: str
    computer: str | None
    preferences: preferences.StoredPreferences
    stand_in: str | None
    missed: int
    turns: int
    turns_missed: int
    departure: str | None
    left_at_share: float
    name_proof: StoredNameProof | None


def store(player: Player) -> StoredPlayer:
    return {
        "user_id": player.user_id,
        "name": player.name,
        "username": player.username,
        "computer": player.computer,
        "preferences": preferences.store(player.preferences),
        "stand_in": player.stand_in,
        "missed": player.missed,
        "turns": player.turns,
        "turns_missed": player.turns_missed,
        "departure": player.departure,
        "left_at_share": player.left_at_share,
        "name_proof": store_proof(player.name_proof) if player.name_proof else None,
    }


def load(stored: StoredPlayer) -> Player:
    return Player(
        user_id=stored["user_id"],
        name=stored["name"],
        username=stored["username"],
        computer=Difficulty(stored["computer"]) if stored["computer"] else None,
        preferences=preferences.load(stored["preferences"]),
        stand_in=Difficulty(stored["stand_in"]) if stored["stand_in"] else None,
        missed=stored["missed"],
        turns=stored["turns"],
        turns_missed=stored["turns_missed"],
        departure=Departure(stored["departure"]) if stored["departure"] else None,
        left_at_share=stored["left_at_share"],
        name_proof=load_proof(stored["name_proof"]) if stored["name_proof"] else None,
    )


def upgrade(old: format1.Player, turns: int) -> StoredPlayer:
    return {
        "user_id": old["user_id"],
        "name": person.upgrade_name(old["user_id"], old["name"]),
        "username": "",
        "computer": old["level"],
        "preferences": preferences.upgrade(old["preferences"]),
        "stand_in": None,
        "missed": old["missed"],
        "turns": turns,
        "turns_missed": min(old["missed"], turns),
        "departure": old["departure"],
        "left_at_share": 1,
        "name_proof": None,
    }
