"""The stand-in, with what a host sets in the developer portal."""

from tests.standin.limits import Refusal
from tests.standin.models import new_id, user_json
from tests.standin.server import Discord

ENTRY_POINT = {"name": "launch", "description": "", "type": 4, "handler": 2}


class DiscordWithPortal(Discord):
    def __init__(self, **limits):
        super().__init__(**limits)
        self.application = {}  # laid over the application's usual fields

    def owner(self):
        user = self.user("Owner")
        self.application["owner"] = user_json(user.id, user.name)
        return user

    def switch_application(self, application_id):
        self.application = {"id": str(application_id)}
        self._messages.nonces.clear()  # a nonce holds for one author

    def _route(self, request, body, headers):
        match request.method, request.path.split("/")[3:]:
            case "GET", ["oauth2", "applications", "@me"]:
                return super()._route(request, body, headers) | self.application
            case "GET", ["users", "@me", "guilds"]:
                return [{"id": str(each), "name": "Club"} for each in self.gateway.guild_ids]
            case "POST", ["applications", _, "emojis"]:
                self.emojis[body["name"]] = emoji_id = new_id()
                return {"id": str(emoji_id), "name": body["name"]}
            case "DELETE", ["applications", _, "emojis", emoji_id]:
                self.emojis = {name: id for name, id in self.emojis.items() if str(id) != emoji_id}
                return None
            case "GET", ["channels", channel_id] if int(channel_id) not in self._channels:
                raise Refusal(404, 10003)
            case "PUT", ["applications", _, "commands"]:
                kept = [each for each in body if each["type"] == ENTRY_POINT["type"]]
                if any(each["type"] == ENTRY_POINT["type"] for each in self.commands) and not kept:
                    raise Refusal(400, 50240)
        return super()._route(request, body, headers)
