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
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cryptography.fernet import Fernet, InvalidToken

from bot.background import Background
from bot.services.peers import QUICK_SECONDS, Peers, Question
from data.database import StorageError
from data.postgres.database import PostgresDatabase

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Asked:
    expected: int
    answers: dict[int, Any] = field(default_factory=dict)
    complete: asyncio.Event = field(default_factory=asyncio.Event)


class Link(Peers):
    def __init__(self, db: PostgresDatabase, bot_token: str, background: Background) -> None:
        self._db, self._background = db, background
        key = hmac.digest(bot_token.encode(), b"messages between processes", "sha256")
        self._cipher = Fernet(base64.urlsafe_b64encode(key))
        self._asked: dict[str, _Asked] = {}
        self.handlers: dict[str, Callable[..., Awaitable[object]]] = {}

    async def listen(self) -> None:
        await self._db.listen(self._receive)

    async def tell(self, to: int | None, question: Question, *details: object) -> None:
        await self._send(to, question=question, details=details)

    async def ask(
        self,
        question: Question,
        *details: object,
        seconds: float = QUICK_SECONDS,
        only: int | None = None,
    ) -> dict[int, Any]:
        ticket = secrets.token_hex(8)
        asked = self._asked[ticket] = _Asked(self._db.part.count - 1 if only is None else 1)
        try:
            await self._send(only, question=question, details=details, ticket=ticket)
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
        if "answer" in message:
            if asked := self._asked.get(message["ticket"]):
                asked.answers[message["from"]] = message["answer"]
                if len(asked.answers) == asked.expected:
                    asked.complete.set()
        elif message["from"] != self._db.part.index and message["question"] in self.handlers:
            self._background.start(self._answer(message))

    async def _answer(self, message: dict[str, Any]) -> None:
        try:
            answer = await self.handlers[message["question"]](*message["details"])
            if "ticket" in message:
                await self._send(message["from"], ticket=message["ticket"], answer=answer)
        except StorageError as error:
            log.error("Another process asked to %s, which failed: %s", message["question"], error)
