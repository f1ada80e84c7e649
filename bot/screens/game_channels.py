"""The channels where games may start."""

from bot.screens.components import Screen, note
from bot.screens.translator import Translator


def list_screen(t: Translator, channel_ids: list[int]) -> Screen:
    if not channel_ids:
        return note(t("Games may start in any channel. `/league channels add` limits them."))
    return note(
        t(
            "Games may start only in {channels}, and threads there.",
            channels=_listed(t, channel_ids),
        )
    )


def not_here(t: Translator, channel_ids: list[int]) -> Screen:
    return note(
        t(
            "On this server, games start in {channels}. `/eights solo` works anywhere.",
            channels=_listed(t, channel_ids),
        )
    )


def _listed(t: Translator, channel_ids: list[int]) -> str:
    return t.one_of(f"<#{channel_id}>" for channel_id in channel_ids)
