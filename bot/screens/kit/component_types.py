"""The shapes in which Discord's API takes message components."""

from enum import IntEnum
from typing import Final, Literal, NotRequired, TypedDict


class Type:
    """Plain numbers, since an enum is several times slower to look up and to serialise."""

    ROW: Final = 1
    BUTTON: Final = 2
    MENU: Final = 3
    TEXT_INPUT: Final = 4
    USER_MENU: Final = 5
    SECTION: Final = 9
    TEXT: Final = 10
    THUMBNAIL: Final = 11
    GALLERY: Final = 12
    FILE: Final = 13
    DIVIDER: Final = 14
    CONTAINER: Final = 17
    LABEL: Final = 18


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
    type: Literal[10]
    content: str


class Button(TypedDict):
    type: Literal[2]
    style: int  # a Style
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
    type: Literal[3]
    id: int
    custom_id: str
    options: list[Option]
    placeholder: str
    min_values: NotRequired[int]
    max_values: NotRequired[int]


class UserMenu(TypedDict):
    type: Literal[5]
    custom_id: str
    placeholder: str
    max_values: int


class Row(TypedDict):
    type: Literal[1]
    components: list[Button | Menu | UserMenu]


class Thumbnail(TypedDict):
    type: Literal[11]
    media: Media
    description: str


class Section(TypedDict):
    type: Literal[9]
    components: list[Text]
    accessory: Thumbnail


class GalleryItem(TypedDict):
    media: Media
    description: str


class Gallery(TypedDict):
    type: Literal[12]
    items: list[GalleryItem]


class File(TypedDict):
    type: Literal[13]
    file: Media


class Divider(TypedDict):
    type: Literal[14]


Component = Text | Row | Section | Gallery | File | Divider


class Container(TypedDict):
    type: Literal[17]
    accent_color: int
    components: list[Component]


class TextInput(TypedDict):
    type: Literal[4]
    custom_id: str
    style: InputStyle
    value: NotRequired[str]
    max_length: int


class Label(TypedDict):
    type: Literal[18]
    label: str
    component: TextInput


class Form(TypedDict):
    custom_id: str
    title: str
    components: list[Label]
