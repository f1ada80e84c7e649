"""`/eights help`."""

from typing import NamedTuple

from bot.screens.kit.component_types import Style
from bot.screens.kit.components import Accent, Screen, button, link, panel, row, text
from bot.screens.kit.names import plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import small
from bot.screens.rules.sentences import ranks_explained
from bot.screens.solo.games import PlaySolo


class InstallLinks(NamedTuple):
    """None where the host does not allow it."""

    server: str | None
    account: str | None


def help_screen(t: Translator, contact: str | None, owner: str, links: InstallLinks) -> Screen:
    """`contact` is the host's own markup: a mention, a link or an address."""
    contact = contact or t("**{name}**, who runs this bot", name=plain(owner))
    return panel(
        Accent.GREEN,
        text(
            "## " + t("Crazy Eights"),
            t("`/eights solo` deals you a game right now, and teaches you as you play."),
        ),
        row(button(t("Play solo"), PlaySolo(), Style.GREEN)),
        text(
            t(
                "Be first to empty your hand. Play a card with the same **suit or rank** as the "
                "top card, or press **Draw**. An **eight** goes on any card and names the next "
                "suit. Press **Last card!** as you go down to one."
            ),
            small(ranks_explained(t)),
        ),
        text(
            t("`/eights start` opens a table for friends"),
            t("`/eights start partners:` plays two against two"),
            t("`/eights daily` plays today's deal"),
            t("`/eights rules` lists the rules"),
            t("`/eights hand` shows your cards"),
            t("`/eights table` reposts the table"),
            t("`/eights away` has a computer play for you"),
            t("`/eights pause` pauses a slow game"),
            t("`/eights leave` leaves the game"),
            t("`/eights stop` votes to stop"),
            t("`/eights preferences` for your hand and reminders"),
            t("`/eights replay` shows a past game"),
            t("`/night show` shows a game night"),
            t("`/leaderboard` and `/stats` rank you"),
            small(t("For staff: `/league`, `/houserules`, `/night plan`, `/eights remove`")),
            small(t("I keep your id, name, preferences and games, until `/eights forget-me`.")),
        ),
        row(
            link(t("Add to a server"), links.server) if links.server else None,
            link(t("Use in any chat"), links.account) if links.account else None,
        ),
        text(t("**Found a problem?** Tell {contact}, with the game's id.", contact=contact)),
    )
