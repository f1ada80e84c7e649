"""Small pieces that many screens use: places, points, times and links."""

import re
from functools import lru_cache

from bot.screens.kit.names import person_name, plain
from bot.screens.kit.translator import Translator
from bot.services.core.refusals import REASON_LENGTH
from data.model.league import FORGOTTEN_MENTION
from data.model.people import FORGOTTEN
from data.model.results import POINT
from data.model.table import Table

_MENTION = re.compile(r"(<(?:@[!&]?|#)\d{17,20}>)")
_NOT_A_LETTER = re.compile(r"(?:[^\w ]|_)+")


def dotted(*pieces: str | None) -> str:
    return " · ".join(filter(None, pieces))


def labelled(t: Translator, label: str, words: str) -> str:
    # Translators: Like “Ann: played 7♥”. Only the punctuation is yours to change.
    return t("{label}: {words}", label=label, words=words)


def with_semicolons(t: Translator, first: str, *others: str) -> str:
    for other in others:
        # Translators: Joins the parts of a list that has commas within them.
        first = t("{first}; {second}", first=first, second=other)
    return first


def small(words: str | None) -> str | None:
    return f"-# {words}" if words else None


def bold(words: str) -> str:
    return f"**{words}**"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def with_reason(t: Translator, announcement: str, reason: str) -> str:
    if not reason.strip():
        return announcement
    shown = reason.replace(FORGOTTEN_MENTION, person_name(t, FORGOTTEN))
    if len(shown) > REASON_LENGTH:  # release 1.0.0 could let one grow
        shown = shown[: REASON_LENGTH - 1] + "…"
    # Discord shows a name for any mention that is left. Answers allow no pings.
    pieces = _MENTION.split(" ".join(shown.split()))
    pieces[::2] = [each.replace(each.strip(), plain(each), 1) for each in pieces[::2]]
    return announcement + "\n" + t("Reason: {reason}", reason="".join(pieces))


def ordinal(t: Translator, number: int) -> str:
    # At the start of a line "4." would begin a list, in which Discord numbers a tie 4 and 5.
    return _ordinal(t, number).replace(".", "\N{WORD JOINER}.")


def _ordinal(t: Translator, number: int) -> str:
    match t.locale.ordinal_form(number):
        case "one":
            # Translators: Give all four the same form, unless CLDR tells your ordinals apart.
            return t.in_context("a place, like 1st", "{number}st", number=number)
        case "two":
            return t.in_context("a place, like 2nd", "{number}nd", number=number)
        case "few":
            return t.in_context("a place, like 3rd", "{number}rd", number=number)
    return t.in_context("any other place", "{number}th", number=number)


def medal(t: Translator, place: int) -> str:
    return f"{'🥇🥈🥉'[place - 1]} {ordinal(t, place)}" if place <= 3 else ordinal(t, place)


def points(t: Translator, amount: int) -> str:
    whole, fraction = divmod(amount, POINT)
    if fraction:
        # Translators: For a number like 2.5.
        return t.in_context("with a fraction", "{number} points", number=t.number(amount / POINT))
    return t.plural("{number} point", "{number} points", whole, number=t.number(whole))


def relative(time: float) -> str:
    """Discord counts this down by itself, with no edits, in the reader's language."""
    return f"<t:{int(time)}:R>"


def day(time: float) -> str:
    return f"<t:{int(time)}:d>"


def jump_url(guild_id: int | None, channel_id: int, message_id: int = 0) -> str:
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}" + (
        f"/{message_id}" if message_id else ""
    )


def channel_link(table: Table) -> str:
    url = jump_url(table.league_id.server_id, table.channel_id)
    return f"[#{_link_text(table.channel_name)}]({url})"


@lru_cache(maxsize=4096)
def _link_text(name: str) -> str:
    """Only letters and digits go in: markup or an emoji would break the link."""
    return _NOT_A_LETTER.sub("-", name).strip("- ") or "…"
