"""The shapes in which Discord's API takes message components."""

from enum import IntEnum
from typing import Literal, NotRequired, TypedDict


class Type(IntEnum):
    ROW = 1
    BUTTON = 2
    MENU = 3
    TEXT_INPUT = 4
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    DIVIDER = 14
    CONTAINER = 17
    LABEL = 18


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4
    LINK = 5


class InputStyle(IntEnum):
    ONE_LINE = 1


class Emoji(TypedDict):
    name: str
    id: NotRequired[str]


class Media(TypedDict):
    url: str


class Text(TypedDict):
    type: Literal[Type.TEXT]
    content: str


class Button(TypedDict):
    type: Literal[Type.BUTTON]
    style: Style
    label: str
    custom_id: NotRequired[str]
    url: NotRequired[str]
    emoji: NotRequired[Emoji]
    disabled: NotRequired[bool]


class Option(TypedDict):
    label: str
    value: str
    default: bool
    description: NotRequired[str]


class Menu(TypedDict):
    type: Literal[Type.MENU]
    id: int
    custom_id: str
    options: list[Option]
    placeholder: str
    min_values: NotRequired[int]
    max_values: NotRequired[int]


class Row(TypedDict):
    type: Literal[Type.ROW]
    components: list[Button | Menu]


class Thumbnail(TypedDict):
    type: Literal[Type.THUMBNAIL]
    media: Media
    description: str


class Section(TypedDict):
    type: Literal[Type.SECTION]
    components: list[Text]
    accessory: Thumbnail


class GalleryItem(TypedDict):
    media: Media
    description: str


class Gallery(TypedDict):
    type: Literal[Type.GALLERY]
    items: list[GalleryItem]


class File(TypedDict):
    type: Literal[Type.FILE]
    file: Media


class Divider(TypedDict):
    type: Literal[Type.DIVIDER]


Component = Text | Row | Section | Gallery | File | Divider


class Container(TypedDict):
    type: Literal[Type.CONTAINER]
    accent_color: int
    components: list[Component]


class TextInput(TypedDict):
    type: Literal[Type.TEXT_INPUT]
    custom_id: str
    style: InputStyle
    value: NotRequired[str]
    max_length: int


class Label(TypedDict):
    type: Literal[Type.LABEL]
    label: str
    component: TextInput


class Form(TypedDict):
    custom_id: str
    title: str
    components: list[Label]
