"""Reading a message as a person would: its words and its buttons."""

import re

CARD_LABEL = re.compile(r"(?:(?:10|[2-9AJQK])[♣♦♠♥]\ufe0e|Joker)(?: ×\d)?")
SUIT_LABEL = re.compile(r"(Clubs|Diamonds|Spades|Hearts)( \(\d+\))?")


def walk(components):
    for part in components:
        yield part
        yield from walk(part.get("components", ()))
        yield from walk([part[key] for key in ("accessory", "component") if key in part])


def words(components):
    return "\n".join(part["content"] for part in walk(components) if part["type"] == 10)


def buttons(components):
    return [part for part in walk(components) if part["type"] == 2]


def lit(components):
    """The buttons that can be pressed, by label."""
    return {b["label"]: b for b in buttons(components) if not b.get("disabled")}


def next_press(components, calls=True):
    """The label that a plain player presses next on a hand, or None if it is not their move."""
    offered = lit(components)
    wanted = [
        *(["Last card!"] if calls else []),
        *filter(SUIT_LABEL.fullmatch, offered),
        *filter(CARD_LABEL.fullmatch, offered),
        *(
            label
            for label in offered
            if re.fullmatch(r"Draw( \d+)?|Pass|Accept skip|No demand|Next round", label)
        ),
    ]
    return next((label for label in wanted if label in offered), None)


def limit_problems(components):
    """The limits that Discord puts on one message, and that this one breaks."""
    parts = list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    options = [part["options"] for part in parts if part["type"] == 3]
    text = words(components)
    rules = {
        "over 40 components": len(parts) <= 40,
        "over 4000 characters": len(text) <= 4000,
        "over 10,000 bytes": len(text.encode()) <= 10_000,
        "an empty text": all(part["content"] for part in parts if part["type"] == 10),
        "a repeated custom_id": len(ids) == len(set(ids)),
        "a long custom_id": all(len(each) <= 100 for each in ids),
        "a bad label": all(0 < len(each["label"]) <= 80 for each in buttons(components)),
        "a bad row": all(0 < len(part["components"]) <= 5 for part in parts if part["type"] == 1),
        "a bad menu": all(0 < len(each) <= 25 for each in options),
        "a long option": all(
            len(option.get(key, "")) <= 100
            for each in options
            for option in each
            for key in ("label", "value", "description")
        ),
    }
    return [problem for problem, holds in rules.items() if not holds]
