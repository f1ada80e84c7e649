"""Someone named in a table's or a night's record."""

from data.model.people import FORGOTTEN, Person
from data.stored import format1
from data.stored.model import Model


class StoredPerson(Model):
    id: int
    name: str
    username: str


def store(person: Person) -> StoredPerson:
    return {"id": person.id, "name": person.name, "username": person.username}


def load(stored: StoredPerson) -> Person:
    return Person(id=stored["id"], name=stored["name"], username=stored["username"])


def upgrade(old: format1.Person) -> StoredPerson:
    return {"id": old["id"], "name": upgrade_name(old["id"], old["name"]), "username": ""}


def upgrade_name(user_id: int | None, name: str) -> str:
    """Format 1 held English words for someone who was forgotten."""
    return FORGOTTEN if user_id is not None and user_id < 0 else name
