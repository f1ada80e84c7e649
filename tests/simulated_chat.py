"""Places that only tokens reach. simcord has none, so one of its channels is made to look so."""

from collections import Counter

import discord

from bot import simcord_internals

OTHER_SERVER = 4242
MOST_FOLLOW_UPS = 5


class Chat:
    """Turns a channel into a group DM, or a channel of a server without the bot.

    Only the installer has the commands. With None, everyone has.
    """

    def __init__(self, server, installer, in_server=False, channel=None):
        self.server, self.installer, self.in_server = server, installer, in_server
        self.channel = channel or server.channel
        self._barred = set()
        self._tokens, self._private_tokens = set(), set()
        self._since = len(server.env.http_requests)
        simcord_internals.rewrite_interactions(server.env, self._rewrite)

    def _rewrite(self, payload):
        if payload["channel_id"] != str(self.channel.id):
            return
        user = payload["member"]["user"]
        installer_id = str(self.installer.id) if self.installer else user["id"]
        self._tokens.add(payload["token"])
        if int(user["id"]) in self._barred:
            self._private_tokens.add(payload["token"])
        assert payload["type"] != 2 or user["id"] == installer_id, "not their app"
        payload["authorizing_integration_owners"] = {"1": installer_id}
        payload["app_permissions"] = str(discord.Permissions(embed_links=True).value)
        payload.get("message", {}).pop("guild_id", None)
        if self.in_server:
            granted = discord.Permissions(int(payload["member"]["permissions"]))
            granted.use_external_apps = int(user["id"]) not in self._barred
            payload["member"]["permissions"] = str(granted.value)
            payload["guild_id"] = payload["channel"]["guild_id"] = str(OTHER_SERVER)
            return
        del payload["guild_id"], payload["member"], payload["guild_locale"]
        payload["data"].get("resolved", {}).pop("members", None)
        payload["user"], payload["context"] = user, 2
        payload["channel"] = {"id": payload["channel_id"], "type": 3, "name": "Family"}
        payload["channel"] |= {"owner_id": installer_id, "icon": None, "recipients": []}

    def bar(self, member):
        """Takes Use External Apps away."""
        self._barred.add(member.id)

    def mentions(self, member):
        """The notifications that stand in the chat for this member."""
        return [seen for seen in self.server.messages() if f"<@{member.id}>" in seen.text]

    def check_calls(self, alone=True):
        """Against what Discord allows there. `alone`: the bot has no games anywhere else."""
        routes = ("/channels/", "/users/@me/channels") if alone else f"/channels/{self.channel.id}"
        follow_ups = Counter()
        for call in self.server.env.http_requests[self._since :]:
            assert not call.path.startswith(routes), call.path
            match call.method, call.path.split("/")[1:]:
                case "POST", ["webhooks", _, token] if token in self._tokens:
                    follow_ups[token] += 1
                    is_private = call.json and call.json.get("flags", 0) & 64
                    assert is_private or token not in self._private_tokens
        assert max(follow_ups.values(), default=0) <= MOST_FOLLOW_UPS
        return follow_ups
