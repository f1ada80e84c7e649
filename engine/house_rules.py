"""The settings that a table may change, their choices, and the combinations that cannot play."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from engine.cards import RANKS, Rank
from engine.presets import PRESETS
from engine.rules import (
    FIRST_LEVEL,
    MAX_PLAYERS,
    MIN_PLAYERS,
    MIN_STOCK,
    LastCard,
    Length,
    Penalties,
    Rules,
)

TARGETS = range(25, 501)

# Keyed by the field of Rules that holds the choice.
SETTINGS: dict[str, Sequence[object]] = {
    "deal": (None, *range(3, 13)),
    "draws": (*range(1, 11), None),
    "free_draw": (True, False),
    "drawn_waits": (False, True),
    "reshuffle": (True, False),
    "name_suit": (True, False),
    "skips": ((), (Rank.QUEEN,), (Rank.JACK,), (Rank.JACK, Rank.QUEEN)),
    "reverses": ((), (Rank.ACE,)),
    "twos": (False, True),
    "spade_queen": (False, True),
    "penalties": tuple(Penalties),
    "play_after_penalty": (False, True),
    "starter_counts": (False, True),
    "several": (False, True),
    "last_card": tuple(LastCard),
    "last_card_penalty": range(1, 11),
    "jokers": (False, True),
    "length": tuple(Length),
    "target": TARGETS,
}


class Conflict(StrEnum):
    UNKNOWN_RULES = auto()
    PLAYER_COUNT = auto()
    COUNTDOWN_RESHUFFLES = auto()
    COUNTDOWN_NEEDS_LOW_CARDS = auto()
    NO_TWOS = auto()
    STOCK_TOO_SMALL = auto()


def choices(rules: Rules, setting: str) -> Sequence[object]:
    """A preset's own value stays on offer even where it is no general choice."""
    own = getattr(PRESETS[rules.preset], setting)
    return SETTINGS[setting] if own in SETTINGS[setting] else (*SETTINGS[setting], own)


def chosen(rules: Rules, setting: str, choice: Any) -> Rules:
    # "paid-first" equals its enum member and so passes for it, but play compares by identity.
    choice = next((offer for offer in choices(rules, setting) if offer == choice), choice)
    return replace(rules, **{setting: choice})


def differences(rules: Rules) -> list[str]:
    """The settings in which these rules depart from their preset."""
    preset = PRESETS[rules.preset]
    return [name for name in SETTINGS if getattr(rules, name) != getattr(preset, name)]


def conflict(rules: Rules, players: int = MIN_PLAYERS) -> Conflict | None:
    """Why these rules cannot be dealt to this many players, if they cannot."""
    if rules.preset not in PRESETS or not _on_offer(rules):
        return Conflict.UNKNOWN_RULES
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        return Conflict.PLAYER_COUNT
    if rules.length is Length.COUNTDOWN:
        if not rules.reshuffle:
            return Conflict.COUNTDOWN_RESHUFFLES
        if not set(RANKS[:FIRST_LEVEL]) <= set(rules.ranks):
            return Conflict.COUNTDOWN_NEEDS_LOW_CARDS
    if rules.twos and Rank.TWO not in rules.ranks:
        return Conflict.NO_TWOS
    if rules.stock_size(players, rules.decks(players)) < MIN_STOCK:
        return Conflict.STOCK_TOO_SMALL
    return None


def _on_offer(rules: Rules) -> bool:
    picks = {name: getattr(rules, name) for name in SETTINGS}
    return replace(PRESETS[rules.preset], **picks) == rules and all(
        pick in choices(rules, name) for name, pick in picks.items()
    )
