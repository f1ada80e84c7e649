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

    @property
    def controls(self):
        """The buttons and menus that can be used."""
        parts = reading.walk(self.shown.components)
        return [part for part in parts if "custom_id" in part and not part.get("disabled")]

    def is_about(self, game_id):
        parts = reading.walk(self.shown.components)
        return any(game_id in part.get("custom_id", "").split(":") for part in parts)


def every_message(server):
    """Oldest first."""
    owners = {member.user.dm_channel.id: member for member in server.members}
    found = []
    for channel_id, messages in server.env.backend.messages.items():
        for stored in messages.values():
            reader = owners.get(channel_id)
            if stored.is_ephemeral:
                reader = next(each for each in server.members if stored.visible_to(each.id))
            shown = ShownMessage(ResponseMessage(server.env, stored))
            found.append(Posted(shown, reader, channel_id in owners))
    return sorted(found, key=lambda posted: posted.shown.id)


def still_there(server, posted):
    return posted.shown.id in server.env.backend.messages[posted.shown.message.channel_id]
