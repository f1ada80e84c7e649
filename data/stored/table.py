"""The public facts of a table."""

from collections import Counter

from data.model.night import NightTable
from data.model.table import Pace, Table
from data.model.table_parts import Ending, Gain, Lesson, Pause
from data.model.venue import Venue
from data.stored import format1, person, player, rules, state, waiting
from data.stored.model import Model


class StoredGain(Model):
    user_id: int
    points: int
    rating: int | None
    change: int
    provisional: bool
    over_limit: int
    rating_limited: bool


def _store_gain(gain: Gain) -> StoredGain:
    return {
        "user_id": gain.user_id,
        "points": gain.points,
        "rating": gain.rating,
        "change": gain.change,
        "provisional": gain.provisional,
        "over_limit": gain.over_limit,
        "rating_limited": gain.rating_limited,
    }


def _load_gain(stored: StoredGain) -> Gain:
    return Gain(
        user_id=stored["user_id"],
        points=stored["points"],
        rating=stored["rating"],
        change=stored["change"],
        provisional=stored["provisional"],
        over_limit=stored["over_limit"],
        rating_limited=stored["rating_limited"],
    )


class StoredNightTable(Model):
    id: str
    channel_id: int
    round: int
    final: bool
    ends_at: float
    time_up: bool


def _store_night(night: NightTable) -> StoredNightTable:
    return {
        "id": night.id,
        "channel_id": night.channel_id,
        "round": night.round,
        "final": night.final,
        "ends_at": night.ends_at,
        "time_up": night.time_up,
    }


class StoredTable(Model):
    id: str
    guild_id: int
    channel_id: int
    channel_name: str
    host_id: int
    players: tuple[player.StoredPlayer, ...]
    rules: rules.StoredRules
    rules_name: str
    pace: str
    seal: str
    deadline: float
    moved_at: float
    clock_waits: bool
    venue: str
    lessons: tuple[str, ...]
    night: StoredNightTable | None
    casual: bool
    season_rules: rules.StoredRules | None
    host_awaited_from: float
    barred: tuple[int, ...]
    queue: tuple[player.StoredPlayer, ...]
    notices: tuple[waiting.StoredNotice, ...]
    has_invited: bool
    pause: waiting.StoredPause
    ready: tuple[int, ...]
    stop_votes: tuple[int, ...]
    played_on: int | None
    voted_at: float
    given_back_at: float
    last_showdown: state.StoredShowdown | None
    ending: str | None
    stopped_by: person.StoredPerson | None
    open_seed: str | None
    fingerprint: str | None
    gains: tuple[StoredGain, ...]


def store(table: Table) -> StoredTable:
    return {
        "id": table.id,
        "guild_id": table.guild_id,
        "channel_id": table.channel_id,
        "channel_name": table.channel_name,
        "host_id": table.host_id,
        "players": tuple(map(player.store, table.players)),
        "rules": rules.store(table.rules),
        "rules_name": table.rules_name,
        "pace": table.pace,
        "seal": table.seal,
        "deadline": table.deadline,
        "moved_at": table.moved_at,
        "clock_waits": table.clock_waits,
        "venue": table.venue,
        "lessons": table.lessons,
        "night": _store_night(table.night) if table.night else None,
        "casual": table.casual,
        "season_rules": rules.store(table.season_rules) if table.season_rules else None,
        "host_awaited_from": table.host_awaited_from,
        "barred": table.barred,
        "queue": tuple(map(player.store, table.queue)),
        "notices": tuple(map(waiting.store_notice, table.notices)),
        "has_invited": table.has_invited,
        "pause": waiting.store_pause(table.pause),
        "ready": table.ready,
        "stop_votes": table.stop_votes,
        "played_on": table.played_on,
        "voted_at": table.voted_at,
        "given_back_at": table.given_back_at,
        "last_showdown": state.store_showdown(table.last_showdown) if table.last_showdown else None,
        "ending": table.ending,
        "stopped_by": person.store(table.stopped_by) if table.stopped_by else None,
        "open_seed": table.open_seed,
        "fingerprint": table.fingerprint,
        "gains": tuple(map(_store_gain, table.gains)),
    }


def load(stored: StoredTable) -> Table:
    return Table(
        id=stored["id"],
        guild_id=stored["guild_id"],
        channel_id=stored["channel_id"],
        channel_name=stored["channel_name"],
        host_id=stored["host_id"],
        players=tuple(map(player.load, stored["players"])),
        rules=rules.load(stored["rules"]),
        rules_name=stored["rules_name"],
        pace=Pace(stored["pace"]),
        seal=stored["seal"],
        deadline=stored["deadline"],
        moved_at=stored["moved_at"],
        clock_waits=stored["clock_waits"],
        venue=Venue(stored["venue"]),
        lessons=tuple(map(Lesson, stored["lessons"])),
        night=NightTable(**stored["night"]) if stored["night"] else None,
        casual=stored["casual"],
        season_rules=rules.load(stored["season_rules"]) if stored["season_rules"] else None,
        host_awaited_from=stored["host_awaited_from"],
        barred=stored["barred"],
        queue=tuple(map(player.load, stored["queue"])),
        notices=tuple(map(waiting.load_notice, stored["notices"])),
        has_invited=stored["has_invited"],
        pause=waiting.load_pause(stored["pause"]),
        ready=stored["ready"],
        stop_votes=stored["stop_votes"],
        played_on=stored["played_on"],
        voted_at=stored["voted_at"],
        given_back_at=stored["given_back_at"],
        last_showdown=state.load_showdown(stored["last_showdown"])
        if stored["last_showdown"]
        else None,
        ending=Ending(stored["ending"]) if stored["ending"] else None,
        stopped_by=person.load(stored["stopped_by"]) if stored["stopped_by"] else None,
        open_seed=stored["open_seed"],
        fingerprint=stored["fingerprint"],
        gains=tuple(map(_load_gain, stored["gains"])),
    )


def upgrade(old: format1.Table, turns_by_seat: Counter[int]) -> StoredTable:
    return {
        **old,
        "fingerprint": None,
        "gains": tuple({**gain, "over_limit": 0, "rating_limited": False} for gain in old["gains"]),
        "clock_waits": False,
        "venue": Venue.SERVER,
        "lessons": (),
        "night": None,
        "host_awaited_from": old["moved_at"],
        "barred": (),
        "queue": (),
        "notices": (),
        "has_invited": False,
        "pause": waiting.store_pause(Pause()),
        "given_back_at": 0,
        "players": tuple(
            player.upgrade(each, turns_by_seat[seat]) for seat, each in enumerate(old["players"])
        ),
        "stopped_by": person.upgrade(old["stopped_by"]) if old["stopped_by"] else None,
        "rules": rules.upgrade(old["rules"]),
        "season_rules": rules.upgrade(old["season_rules"]) if old["season_rules"] else None,
    }
