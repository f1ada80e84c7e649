"""The small parts of a table that concern waiting: its pause and its notices."""

from data.model.player import TableNotice, Topic
from data.model.table_parts import Pause
from data.stored.model import Model


class StoredPause(Model):
    days: int
    wanted_by: tuple[int, ...]
    until: float
    asked_at: float
    taken: int


def store_pause(pause: Pause) -> StoredPause:
    return {
        "days": pause.days,
        "wanted_by": pause.wanted_by,
        "until": pause.until,
        "asked_at": pause.asked_at,
        "taken": pause.taken,
    }


def load_pause(stored: StoredPause) -> Pause:
    return Pause(**stored)


class StoredNotice(Model):
    topic: str
    user_id: int
    by_dm: bool
    about_id: int
    sent: bool


def store_notice(notice: TableNotice) -> StoredNotice:
    return {
        "topic": notice.topic,
        "user_id": notice.user_id,
        "by_dm": notice.by_dm,
        "about_id": notice.about_id,
        "sent": notice.sent,
    }


def load_notice(stored: StoredNotice) -> TableNotice:
    return TableNotice(
        topic=Topic(stored["topic"]),
        user_id=stored["user_id"],
        by_dm=stored["by_dm"],
        about_id=stored["about_id"],
        sent=stored["sent"],
    )
