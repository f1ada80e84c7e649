"""Gets each command and click to the process that owns what it is about.

A server's arrive at its owner already. Those in DMs all arrive at the first process, and a person's
solo game can be reached from anywhere.
"""

import logging
from contextlib import suppress
from typing import Any

from cachetools import LRUCache

from bot.background import Background
from bot.client import EightsBot
from bot.gateway import whereabouts
from bot.gateway.discord_internals import RawInteractions
from bot.processes.link import Link
from bot.screens.kit.actions import Action, parse
from bot.screens.solo.games import PlayAgain, PlaySolo, PlayStandard, StartAfresh
from bot.services.core.peers import Question
from bot.services.solo.games import FIND_SOLO
from bot.services.table.playing import LAST_PLAYED_ALONE, last_played_alone
from data.core import games
from data.db.database import StorageError

log = logging.getLogger(__name__)

Payload = dict[str, Any]
_COMMAND = 2
CLICK = Question("click")


class HandOn:
    def __init__(self, bot: EightsBot, link: Link, background: Background) -> None:
        self._context, self._link, self._part = bot.context, link, bot.context.db.part
        self._owners: LRUCache[str, int] = LRUCache(maxsize=100_000)  # by game
        self._raw = RawInteractions(bot, lambda p: background.start(self._route(p)))

    async def receive(self, payload: Payload, is_final: bool) -> None:  # noqa: FBT001 - as sent
        if is_final:
            self._raw.handle(payload)
        else:
            await self._route(payload)

    async def _route(self, payload: Payload) -> None:
        try:
            owner, is_final = await self._owner(payload)
            if owner == self._part.index:
                self._raw.handle(payload)
                return
            if "message" in payload:  # most of its size, and nothing reads them
                payload["message"]["components"] = []
            await self._link.tell(owner, CLICK, payload, is_final)
        except StorageError as error:
            log.error("A click could not be handed to its process: %s", error)

    async def _owner(self, payload: Payload) -> tuple[int, bool]:
        """Not final for a chat, since only the first process knows who has a seat there."""
        action = _action(payload)
        game_id = getattr(action, "game", None)
        starts_solo = isinstance(action, PlaySolo | PlayStandard | PlayAgain | StartAfresh)
        if game_id and not starts_solo and (owner := await self._of_game(game_id)) is not None:
            return owner, True
        of_place = self._part.owner_of(whereabouts.league_id(self._raw.read(payload)))
        if of_place != self._part.index:
            return of_place, of_place != 0
        own = None
        if starts_solo or _eights_command(payload) == "solo":
            own = await self._solo_of(_user_id(payload))
        elif self._means_own_game(payload):
            own = await self._last_played_alone(_user_id(payload))
        given_up = isinstance(action, StartAfresh) and own == game_id
        if own and not given_up and (owner := await self._of_game(own)) is not None:
            return owner, True
        return of_place, True

    def _means_own_game(self, payload: Payload) -> bool:
        """A command that turns to a game played alone, for want of a seat here."""
        name, user_id = _eights_command(payload), _user_id(payload)
        if name not in ("rules", "hand", "leave"):
            return False
        here = self._context.open_games.in_channel(int(payload["channel"]["id"]))
        if name == "rules":  # of this channel's table, whoever asks
            return not (here or payload["data"]["options"][0].get("options"))
        return not (here and (user_id in here.table.people or user_id in here.table.queued))

    async def _last_played_alone(self, user_id: int) -> str | None:
        answers = await self._link.ask(LAST_PLAYED_ALONE, user_id)
        found = [*answers.values(), await last_played_alone(self._context, user_id)]
        known = [(at, str(game_id)) for at, game_id in filter(None, found)]
        return max(known)[1] if known else None

    async def _solo_of(self, user_id: int) -> str | None:
        if game := self._context.open_games.solo_of(user_id):
            return game.table.id
        found = await self._link.ask(FIND_SOLO, user_id)
        return next(filter(None, found.values()), None)

    async def _of_game(self, game_id: str) -> int | None:
        if game_id in self._context.open_games:
            return self._part.index
        if game_id not in self._owners:
            if (league_id := await games.league_of(self._context.db, game_id)) is None:
                return None
            self._owners[game_id] = self._part.owner_of(league_id)
        return self._owners[game_id]


def _action(payload: Payload) -> Action | None:
    with suppress(ValueError):  # a command, or a button that its handler will turn away
        return parse(payload["data"].get("custom_id", ""))
    return None


def _eights_command(payload: Payload) -> str | None:
    data = payload["data"]
    is_one = payload["type"] == _COMMAND and data["name"] == "eights"
    return data["options"][0]["name"] if is_one else None


def _user_id(payload: Payload) -> int:
    return int(payload.get("member", payload)["user"]["id"])
