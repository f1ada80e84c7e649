"""Building a message from components."""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from bot.screens.kit.actions import Action
from bot.screens.kit.component_types import (
    Button,
    Component,
    Container,
    Divider,
    Emoji,
    File,
    Form,
    Gallery,
    InputStyle,
    Menu,
    Option,
    Row,
    Section,
    Style,
    Text,
    TextInput,
    Type,
    UserMenu,
)

MOST_CHARACTERS = 3800  # of Discord's 4,000, which leaves room for a line below a panel
MOST_BYTES = 9500
MOST_PLAIN_CHARACTERS = 2000
LABEL_LENGTH = 100  # of a menu's option or a suggestion
MENU_SIZE = 25
_EMOJI_MARKUP = re.compile(r"<:\w+:\d+> ?")


@dataclass(frozen=True, slots=True)
class Screen:
    components: Sequence[Component | Container]
    # Only a message of the older, plain kind shows its text in a push notification.
    plain_text: str | None = None
    mentions: tuple[int, ...] = ()  # the only users who may be pinged
    files: tuple[tuple[str, bytes], ...] = ()
    role_mention: int | None = None

    @property
    def upload_bytes(self) -> int:
        return sum(len(content) for _, content in self.files)

    def without_art(self) -> "Screen":
        parts: list[Component | Container] = []
        for part in self.components:
            if part["type"] == Type.CONTAINER:
                bare = part.copy()
                bare["components"] = list(map(_without_art, part["components"]))
                parts.append(bare)
            else:
                parts.append(_without_art(part))
        words = self.plain_text and _EMOJI_MARKUP.sub("", self.plain_text)
        return replace(self, components=parts, plain_text=words)


class Accent(IntEnum):
    GREEN = 0x2E8B57
    YELLOW = 0xF5B83D
    GREY = 0x6D7480
    GOLD = 0xE0A526


def text(*lines: str | None) -> Text:
    return {"type": Type.TEXT, "content": "\n".join(filter(None, lines))}


def button(
    label: str,
    action: Action,
    style: Style = Style.GREY,
    emoji: Emoji | None = None,
    *,
    enabled: bool = True,
) -> Button:
    made: Button = {
        "type": Type.BUTTON,
        "style": int(style),
        "label": label,
        "custom_id": action.custom_id,
    }
    if emoji:
        made["emoji"] = emoji
    if not enabled:
        made["disabled"] = True
    return made


def link(label: str, url: str) -> Button:
    return {"type": Type.BUTTON, "style": Style.LINK, "label": label, "url": url}


def option(label: str, value: object, *, chosen: bool = False, description: str = "") -> Option:
    made: Option = {"label": label, "value": str(value), "default": chosen}
    if description:
        made["description"] = description
    return made


def select(
    action: Action, options: Iterable[Option], placeholder: str, *, several: bool = False
) -> Row:
    """`several`: any number of options may be ticked, or none."""
    menu: Menu = {
        "type": Type.MENU,
        "id": 0,
        "custom_id": action.custom_id,
        "options": list(options),
        "placeholder": placeholder,
    }
    if several:
        menu["min_values"], menu["max_values"] = 0, len(menu["options"])
    # A client may remember a selection by component id, so each menu's id follows what it shows.
    menu["id"] = 1000 + zlib.crc32(repr(menu).encode()) % 2**30
    return {"type": Type.ROW, "components": [menu]}


def user_select(action: Action, placeholder: str, most: int) -> Row:
    """Discord lists the people."""
    menu: UserMenu = {
        "type": Type.USER_MENU,
        "custom_id": action.custom_id,
        "placeholder": placeholder,
        "max_values": most,
    }
    return {"type": Type.ROW, "components": [menu]}


def row(*buttons: Button | None) -> Row | None:
    present: list[Button | Menu | UserMenu] = [each for each in buttons if each]
    return {"type": Type.ROW, "components": present} if present else None


def rows(buttons: Iterable[Button | None], width: int) -> list[Row | None]:
    present = [each for each in buttons if each]
    return [row(*present[start : start + width]) for start in range(0, len(present), width)]


def beside(words: Text, picture: str | None, alt: str) -> Text | Section:
    if picture is None:
        return words
    return {
        "type": Type.SECTION,
        "components": [words],
        "accessory": {"type": Type.THUMBNAIL, "media": {"url": picture}, "description": alt},
    }


def picture(filename: str, alt: str) -> Gallery:
    return {
        "type": Type.GALLERY,
        "items": [{"media": {"url": f"attachment://{filename}"}, "description": alt}],
    }


def download(filename: str) -> File:
    return {"type": Type.FILE, "file": {"url": f"attachment://{filename}"}}


def divider() -> Divider:
    return {"type": Type.DIVIDER}


def panel(
    accent: Accent, *parts: Component | None, files: tuple[tuple[str, bytes], ...] = ()
) -> Screen:
    present = [part for part in parts if part and part.get("content") != ""]
    _shorten_to_fit(list(_texts(present)))
    container: Container = {
        "type": Type.CONTAINER,
        "accent_color": int(accent),
        "components": present,
    }
    return Screen([container], files=files)


def with_button_below(screen: Screen, extra: Button) -> Screen:
    below: Row = {"type": Type.ROW, "components": [extra]}
    return replace(screen, components=[*screen.components, below])


def note(words: str, *buttons: Button | None) -> Screen:
    """A short answer."""
    shown = text(words)
    _shorten_to_fit([shown])
    return Screen([part for part in (shown, row(*buttons)) if part])


def notification(words: str, *buttons: Button | None, mentions: Iterable[int] = ()) -> Screen:
    """A short message whose words show in a push notification. Lines past its limit go."""
    while "\n" in words and len(words.encode("utf-16-le")) // 2 > MOST_PLAIN_CHARACTERS:
        words = words.rpartition("\n")[0]
    return Screen(list(filter(None, [row(*buttons)])), words, tuple(mentions))


def form(action: Action, title: str, question: str, value: str, max_length: int) -> Form:
    """With one field. What is typed comes back as the action's `choice`."""
    field: TextInput = {
        "type": Type.TEXT_INPUT,
        "custom_id": "value",
        "style": InputStyle.ONE_LINE,
        "max_length": max_length,
    }
    if value:
        field["value"] = value
    return {
        "custom_id": action.custom_id,
        "title": title,
        "components": [{"type": Type.LABEL, "label": question, "component": field}],
    }


def _texts(parts: Iterable[Component]) -> Iterator[Text]:
    for part in parts:
        if part["type"] == Type.TEXT:
            yield part
        elif part["type"] == Type.SECTION:
            yield from part["components"]


def _shorten_to_fit(texts: list[Text]) -> None:
    """Discord refuses a message that is too long, which would freeze it. Screens are sized for
    real names; past that, the longest lines lose their ends."""
    while _too_long("\n".join([each["content"] for each in texts])):
        longest = max((line for each in texts for line in each["content"].split("\n")), key=len)
        shorter = longest[: len(longest) * 3 // 4 - 1] + "…"
        for each in texts:
            each["content"] = each["content"].replace(longest, shorter)


def _too_long(words: str) -> bool:
    # Discord counts UTF-16 units, and is reported to fail on more than about 10,000 bytes.
    return len(words) > MOST_CHARACTERS // 2 and (
        len(words.encode("utf-16-le")) // 2 > MOST_CHARACTERS or len(words.encode()) > MOST_BYTES
    )


def _without_art(part: Component) -> Component:
    if part["type"] == Type.SECTION:
        return _without_art(part["components"][0])
    if part["type"] == Type.TEXT:
        return text(_EMOJI_MARKUP.sub("", part["content"]))
    if part["type"] != Type.ROW:
        return part
    controls = [each.copy() for each in part["components"]]
    for control in controls:
        if control["type"] == Type.BUTTON:
            control.pop("emoji", None)
    return {"type": Type.ROW, "components": controls}
