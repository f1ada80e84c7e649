"""What the monkey types and picks, from nothing but what Discord is told of a field."""

from discord import AppCommandOptionType as Option
from discord import ComponentType

NAMES = [
    "*_~|`" * 6 + "*_",
    "\\" * 32,
    "[x](https://example.com) <@1>",
    "@everyone",
    "# Big",
    "😀" * 32,
    "\u202eتجربة",
    "Ann",
    "Ann",
    "Former player",
    "{name} %s",
    "=1+1",
]
TEXTS = [
    *NAMES,
    " ",
    "0",
    "-1",
    "50",
    "1e3",
    "١٠٠",
    "9" * 30,
    "a:b,c",
    "';--",
    "*" * 6000,
    "in 1 hour",
]


def text(rng, field, longest):
    typed = rng.choice(TEXTS)[: field.get("max_length") or longest]
    return typed.ljust(field.get("min_length") or 1, "x")


def option_value(rng, option, members, channels, roles=()):
    if option.get("choices"):
        return rng.choice(option["choices"])["value"]
    match Option(option["type"]):
        case Option.string:
            return text(rng, option, 6000)
        case Option.boolean:
            return rng.random() < 0.5
        case Option.integer | Option.number:
            low, high = option.get("min_value"), option.get("max_value")
            low, high = int(-(2**53) + 1 if low is None else low), int(high or 2**53 - 1)
            return rng.choice((low, high, rng.randint(low, high), max(low, min(high, 2))))
        case Option.user | Option.mentionable:
            return rng.choice(members)
        case Option.channel:
            return rng.choice(_of_allowed_types(channels, option))
        case Option.role:
            return rng.choice(roles)
        case Option.attachment:
            return "file.json", rng.choice((b"", b"{}", b"\xff\x00"))
    raise NotImplementedError(f"Teach the monkey to fill in {option}")


def _of_allowed_types(channels, field):
    """Discord offers no others."""
    allowed = field.get("channel_types")
    return [each for each in channels if not allowed or each._channel.type in allowed]


def menu_values(rng, menu, members, channels):
    match ComponentType(menu["type"]):
        case ComponentType.string_select:
            offered = [option["value"] for option in menu["options"]]
        case ComponentType.user_select | ComponentType.mentionable_select:
            offered = members
        case ComponentType.channel_select:
            offered = _of_allowed_types(channels, menu)
        case _:
            raise NotImplementedError(f"Teach the monkey to use {menu}")
    most = min(menu.get("max_values", 1), len(offered))
    return rng.sample(offered, rng.randint(menu.get("min_values", 1), most))


def form_value(rng, field, members, channels):
    if field["type"] == ComponentType.text_input.value:
        return text(rng, field, 4000)
    return menu_values(rng, field, members, channels)
