"""Every message in the simulated Discord, and who can read it."""

from dataclasses import dataclass

from simcord import ResponseMessage

from tests import reading
from tests.simulated_server import Member, ShownMessage


@dataclass
class Posted:
    shown: ShownMessage
    reader: Member | None  # None: everyone
    in_dm: bool
    _read_from: list | None = None

    @property
    def controls(self):
        """The buttons and menus that can be used."""
        self._read()
        return self._controls

    def is_about(self, game_id):
        self._read()
        return game_id in self._id_parts

    def _read(self):
        if (components := self.shown.components) is not self._read_from:  # an edit replaces them
            parts = [part for part in reading.walk(components) if "custom_id" in part]
            self._controls = [part for part in parts if not part.get("disabled")]
            self._id_parts = {each for part in parts for each in part["custom_id"].split(":")}
            self._read_from = components


def every_message(server):
    """Oldest first."""
    owners = {member.user.dm_channel.id: member for member in server.members}
    known, there = server.posted, _stored(server)
    for message_id in known.keys() - there.keys():
        del known[message_id]
    for stored in map(there.get, sorted(there.keys() - known.keys())):  # ids only grow
        reader = owners.get(stored.channel_id)
        if stored.is_ephemeral:
            reader = next(each for each in server.members if stored.visible_to(each.id))
        shown = ShownMessage(ResponseMessage(server.env, stored))
        known[stored.id] = Posted(shown, reader, stored.channel_id in owners)
    return list(known.values())


def changed_messages(server, last_seen):
    """Those that are not as `last_seen` has them, which is brought up to date."""
    every_message(server)
    for message_id, stored in _stored(server).items():
        if last_seen.get(message_id) != (now := (stored.content, stored.components)):
            last_seen[message_id] = now
            yield server.posted[message_id]


def _stored(server):
    by_id = {}
    for messages in server.env.backend.messages.values():
        by_id |= messages
    return by_id


def still_there(server, posted):
    return posted.shown.id in server.env.backend.messages[posted.shown.message.channel_id]
