"""Messages between processes, through PostgreSQL's notifications.

Those can reach its disk and its log, and a click holds a token. So they are encrypted, with a key
made from the bot's own token, which the database never sees.
"""

import asyncio
import base64
import hmac
import json
import logging
import secrets
import zlib
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cryptography.fernet import Fernet, InvalidToken

from bot.background import Background
from bot.services.core.peers import QUICK_SECONDS, Peers, Question
from data.db.database import StorageError
from data.db.postgres.database import PostgresDatabase

log = logging.getLogger(__name__)

Handlers = Mapping[Question, Callable[..., Awaitable[object]]]
ASK_AGAIN = Question("ask_again")


@dataclass(slots=True)
class _Asked:
    message: dict[str, object]
    awaited: set[int]  # the parts that have yet to answer
    answers: dict[int, Any] = field(default_factory=dict)
    complete: asyncio.Event = field(default_factory=asyncio.Event)


class Link(Peers):
    def __init__(self, db: PostgresDatabase, bot_token: str, background: Background) -> None:
        self._db, self._background = db, background
        key = hmac.digest(bot_token.encode(), b"messages between processes", "sha256")
        self._cipher = Fernet(base64.urlsafe_b64encode(key))
        self._asked: dict[str, _Asked] = {}
        self._handlers: Handlers = {}

    async def listen(self) -> None:
        await self._db.listen(self._receive)

    async def start_answering(self, handlers: Handlers) -> None:
        """The others then repeat what they still wait for, so a question outlasts a take-over."""
        self._handlers = handlers
        await self.tell(None, ASK_AGAIN)

    async def tell(self, to: int | None, question: Question, *details: object) -> None:
        await self._send(to, question=question, details=details)

    async def ask(
        self,
        question: Question,
        *details: object,
        seconds: float = QUICK_SECONDS,
        only: int | None = None,
    ) -> dict[int, Any]:
        ticket, part = secrets.token_hex(8), self._db.part
        asked = self._asked[ticket] = _Asked(
            {"question": question, "details": details, "ticket": ticket},
            set(range(part.count)) - {part.index} if only is None else {only},
        )
        try:
            await self._send(only, **asked.message)
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await asked.complete.wait()
        finally:
            del self._asked[ticket]
        return asked.answers

    async def _send(self, to: int | None, **message: object) -> None:
        text = json.dumps(message | {"from": self._db.part.index})
        await self._db.notify(to, self._cipher.encrypt(zlib.compress(text.encode(), 1)).decode())

    def _receive(self, text: str) -> None:
        try:
            message = json.loads(zlib.decompress(self._cipher.decrypt(text)))
        except InvalidToken:
            log.warning("Another process has a different DISCORD_TOKEN, and cannot be understood")
            return
        sender = message["from"]
        if "answer" in message:
            if asked := self._asked.get(message["ticket"]):
                asked.answers[sender] = message["answer"]
                asked.awaited.discard(sender)
                if not asked.awaited:
                    asked.complete.set()
        elif message["question"] == ASK_AGAIN:
            for asked in self._asked.values():
                if sender in asked.awaited:
                    self._background.start(self._send(sender, **asked.message))
        elif sender != self._db.part.index and message["question"] in self._handlers:
            self._background.start(self._answer(message))

    async def _answer(self, message: dict[str, Any]) -> None:
        try:
            answer = await self._handlers[message["question"]](*message["details"])
            if "ticket" in message:
                await self._send(message["from"], ticket=message["ticket"], answer=answer)
        except StorageError as error:
            log.error("Another process asked to %s, which failed: %s", message["question"], error)
