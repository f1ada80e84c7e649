"""What the demo and the tests need of simcord's internals. Check this when raising that pin."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import simcord
from simcord._dpy_internals import real_monotonic
from simcord.actors import _component_interaction
from simcord.backend.cdn import CDN_BASE
from simcord.preview._media import MediaInfo, MediaWorker, _process_media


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


def stop_real_time(env: simcord.Env) -> None:
    """simcord would sit out a computer's pause in real time. Now only `advance_time` passes it."""
    assert env._runtime is not None
    call_at: Callable[..., Any] = env._runtime.call_at

    def call_much_later(when: float, callback: object, *args: object, **options: object) -> Any:
        # After a restart every timer passes here, and not only those that stand in for the bot's.
        for_bot = getattr(callback, "__name__", None) == "run_real"
        wait = when - real_monotonic()  # to the bot, the loop's own clock is the virtual one
        return call_at(when + 1e6 if for_bot and wait >= 0.1 else when, callback, *args, **options)

    env._runtime = replace(env._runtime, call_at=call_much_later)


def settle_quickly(env: simcord.Env) -> None:
    """It would look for finished work only every 50 ms."""
    env._validate_idle = lambda _: 0.001  # type: ignore[method-assign, assignment]


def rewrite_interactions(env: simcord.Env, rewrite: Callable[[Any], None]) -> None:
    """Changes each command and click on its way to the bot."""
    emit = env.backend.emit

    def emit_rewritten(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            rewrite(payload)
        emit(event, payload)

    env.backend.emit = emit_rewritten  # type: ignore[method-assign]
