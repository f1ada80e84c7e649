"""Posting, editing and deleting messages."""

import asyncio

from tests import reading
from tests.standin.limits import OldMessageEdits, Refusal
from tests.standin.models import COMPONENTS_V2, EPHEMERAL, Message, new_id

UNDO_SECONDS = 0.2


class Messages:
    def __init__(self, failures):
        self.failures, self.nonces = failures, {}
        self._old_edits = OldMessageEdits()

    def by_channel(self, channel, method, message_id, body):
        check_access(channel)
        if failures := self.failures.get((method, channel)):
            raise Refusal(*failures.pop(0))
        if channel.closed:
            raise Refusal(403, 50007)
        if channel.is_locked_to_bot and method != "DELETE":
            raise Refusal(403, 160005)
        if method == "POST":
            key = channel.id, body.get("nonce") or new_id()
            if key not in self.nonces:
                self.nonces[key] = self.post(channel, body)
            if self.nonces[key].id not in channel.messages:
                raise Refusal(404, 10008)
            return self.nonces[key].json()
        message = channel.messages.get(int(message_id[0]))
        if message is None or message.flags & EPHEMERAL:
            raise Refusal(404, 10008)
        if method == "DELETE":
            del channel.messages[message.id]
            return None
        return self.edit(message, body).json()

    def edit(self, message, body):
        if message is None:
            raise Refusal(404, 10008)
        channel = message.channel
        if channel.is_locked_to_bot:
            raise Refusal(403, 160005)
        self._old_edits.spend(message)
        if channel.edits_to_undo:
            channel.edits_to_undo -= 1
            earlier = {"components": message.components, "content": message.content}
            asyncio.get_running_loop().call_later(UNDO_SECONDS, self.write, message, earlier)
        return self.write(message, body)

    def post(self, channel, body):
        _check(body)
        message = Message(channel, body.get("flags", 0))
        channel.messages[message.id] = message
        if not message.flags & EPHEMERAL:
            channel.last_message_id = message.id
        return self.write(message, body, checked=True)

    def write(self, message, body, checked=False):
        if message is None or message.id not in message.channel.messages:
            raise Refusal(404, 10008)
        if not checked:
            _check(body)
        message.components, message.content = body.get("components", []), body.get("content", "")
        if message.channel.watcher:
            message.channel.watcher(message)
        return message


def check_access(channel):
    if channel.is_hidden_from_bot:
        raise Refusal(403, 50001)


def _check(body):
    mixed = body.get("flags", 0) & COMPONENTS_V2 and body.get("content")
    if mixed or reading.limit_problems(body.get("components", [])):
        raise Refusal(400, 50035)
