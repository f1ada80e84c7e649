"""What the demo and the tests need of simcord's internals. Check this when raising that pin."""

import asyncio
from collections.abc import Callable
from copy import deepcopy
from math import inf
from typing import Any

import discord
import simcord
from simcord import components, results
from simcord._runtime import _BOT_SCOPE, _CallbackRecord
from simcord._settlement import _run_due_virtual_callbacks
from simcord.actors import _component_interaction
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

BRIEF_SECONDS = 0.1001  # a step is not over until waits this short are
_BRIEF = "a brief timer"
_TURNS_UNWATCHED = 10_000  # then simcord takes over, and reports work that never ends
_ATOMS = frozenset({str, int, bool, float, type(None)})


def name_bot(env: simcord.Env, name: str) -> None:
    env.backend.edit_bot_profile(name)


def uploaded_emojis(env: simcord.Env) -> list[tuple[int, str, str]]:
    """Each one's id and name, and the address at which the preview looks for its image."""
    emojis = env.backend.application_emojis.values()
    return [(emoji.id, emoji.name, f"{CDN_BASE}/emojis/{emoji.id}.png") for emoji in emojis]


def decode_images_in_process() -> None:
    """simcord starts a process to vet each image, which leaves new cards blank. These are ours."""

    async def decode(_: MediaWorker, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        return _process_media(blob, media_time)

    MediaWorker._decode = decode  # type: ignore[method-assign, assignment]


def public_messages(env: simcord.Env, channel_id: int) -> list[simcord.ResponseMessage]:
    stored = env.backend.messages.get(channel_id, {}).values()
    return [simcord.ResponseMessage(env, each) for each in stored if not each.is_ephemeral]


def private_messages(
    env: simcord.Env, channel_id: int, user_id: int
) -> list[simcord.ResponseMessage]:
    stored = env.backend.messages.get(channel_id, {}).values()
    theirs = (each for each in stored if each.is_ephemeral and each.visible_to(user_id))
    return [simcord.ResponseMessage(env, each) for each in theirs]


def components_of(message: simcord.ResponseMessage) -> list[dict[str, Any]]:
    """The public property makes a deep copy."""
    return message._message.components


async def click_unchecked(
    env: simcord.Env, actor: simcord.MemberActor, message: simcord.ResponseMessage, custom_id: str
) -> simcord.InteractionResult:
    """Sends a click on a button that may have left its message."""
    stored = env.backend.get_message(message.channel_id, message.id)
    return await _component_interaction(
        actor, stored, {"custom_id": custom_id, "component_type": 2}
    )


async def dispatch(env: simcord.Env, event: str, *details: object) -> None:
    with env._bot_scope():  # so that simcord waits for what the bot does about it
        env.bot.dispatch(event, *details)
    await env.settle()


class _VirtualEnv(simcord.Env):
    """simcord also runs each timer in real time, so a busy machine would change the game."""

    def _schedule_timer(self, record: _CallbackRecord, *_: Any, **__: Any) -> None:
        assert record.when is not None
        if record.when - self._virtual_time < BRIEF_SECONDS:
            record.label = _BRIEF

    async def _settle_internal(
        self, *, dispatch: str | None = None, _deadline: float | None = None, **_: Any
    ) -> None:
        """Ignores a caller's timeout, which for a start is five real seconds."""
        assert self._loop is not None
        deadline = _deadline or self._loop.time() + self.settle_timeout
        if not await self._comes_to_rest():
            await super()._settle_internal(idle=0.001, dispatch=dispatch, _deadline=deadline)
        while not self._advancing:
            brief = [timer.when for timer in self._pending() if timer.label is _BRIEF]
            if not brief:
                break
            await self._advance_to(min(filter(None, brief)), deadline)

    async def _comes_to_rest(self) -> bool:
        """The usual case, without simcord's look at every task on each turn of the loop."""
        for _ in range(_TURNS_UNWATCHED):
            if self._loop._ready:  # type: ignore[union-attr]
                await asyncio.sleep(0)
                continue
            now = self._virtual_time
            if all(each.when is not None and each.when > now for each in self._pending()):
                return not (self._work.tasks or self._work.executors)
            _run_due_virtual_callbacks(self._settlement_state(), inf)
        return False

    def _pending(self) -> list[_CallbackRecord]:
        work = self._work
        work.callbacks = [c for c in work.callbacks if c.handle and not c.handle.cancelled()]
        return work.callbacks


class run_in_virtual_time(simcord.run):
    """Like `simcord.run`, but only `advance_time` passes a wait that is more than brief."""

    def __init__(self, bot: discord.Client, **options: Any) -> None:
        self._env = _VirtualEnv(bot, **options)


def copy_payloads_quickly() -> None:
    """simcord copies each message several times with `deepcopy`, which is slow for plain JSON."""
    for module in (components, results, serializers):
        module.deepcopy = _copy  # type: ignore[attr-defined]


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind is dict:
        return {key: each if type(each) in _ATOMS else _copy(each) for key, each in value.items()}
    if kind is list:
        return [_copy(each) for each in value]
    return value if kind in _ATOMS else deepcopy(value)


def is_bot_work() -> bool:
    return _BOT_SCOPE.get() is not None


def rewrite_interactions(env: simcord.Env, rewrite: Callable[[Any], None]) -> None:
    """Changes each command and click on its way to the bot."""
    emit = env.backend.emit

    def emit_rewritten(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            rewrite(payload)
        emit(event, payload)

    env.backend.emit = emit_rewritten  # type: ignore[method-assign]
