"""Keeps the demo's page up to date without losing a click. Check this when raising simcord's pin.

simcord knows a button by its place, so it drops any click that a redraw of the page overtakes.
Discord knows it by its id, and drops only a click on a button that is gone. This does the same.
"""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import simcord
from cachetools import LRUCache
from simcord.preview._action_plans import _component_key, _component_paths

Button = tuple[int, str]  # its message's id, and its own


class LivePage:
    def __init__(self, env: simcord.Env, page: simcord.Preview, channel_id: int) -> None:
        self._env, self._page, self._channel_id = env, page, channel_id
        self._one_at_a_time = asyncio.Lock()  # simcord refuses a click during a refresh
        self._buttons_at: LRUCache[tuple[str, int], dict[str, Button]] = LRUCache(1000)
        self._shown: dict[str, str] = {}  # by browser tab
        self._publish, self._act = page._publish, page._action
        page._publish, page._action = self._published, self._acted  # type: ignore[method-assign, assignment]

    async def keep_fresh(self) -> None:
        """Only for a real change: a redraw between press and release would swallow a click."""
        while True:
            await asyncio.sleep(0.05)
            async with self._one_at_a_time:
                if set(map(self._shown.get, self._page._pages)) != {self._contents()}:
                    with suppress(TimeoutError):  # the bot is still at work: try again
                        await self._page.refresh()

    def _published(self, tab: Any, **why: Any) -> None:
        self._publish(tab, **why)
        self._buttons_at[tab.id, tab.revision] = dict(self._buttons())
        self._shown[tab.id] = self._contents()

    async def _acted(self, tab_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:
            tab = self._page._get_page(tab_id)
            now = {**body, "published_revision": tab.revision}
            if body.get("kind") in ("click", "select"):
                seen = self._buttons_at.get((tab.id, body["published_revision"]), {})
                places = {button: place for place, button in self._buttons()}
                now["control_key"] = places.get(seen.get(body["control_key"], (0, "")))
            return await self._act(tab_id, now)

    def _messages(self) -> list[Any]:
        return list(self._env.backend.messages.get(self._channel_id, {}).values())

    def _contents(self) -> str:
        return repr([(each.id, each.content, each.components) for each in self._messages()])

    def _buttons(self) -> Iterator[tuple[str, Button]]:
        for message in self._messages():
            for number, top in enumerate(message.components):
                for path, part in _component_paths(top, str(number)):
                    if place := "custom_id" in part and _component_key(part, path, message.id):
                        yield place, (message.id, part["custom_id"])
