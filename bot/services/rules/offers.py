"""The rules on offer in one place, and which of them a typed name or code means."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from bot.services.core.refusals import Refused
from bot.services.rules.refusals import DAMAGED_CODE, NEWER_CODE, NO_SUCH_RULES
from data.model.rules import RuleSet, fold, squeeze
from data.stored import rules_code
from engine.conflicts import conflict
from engine.house_rules import on_offer as within_limits
from engine.presets import OTHER_NAMES

SEASON = "season"  # the name of whatever rules the season has fixed
PRESET_PREFIX = "preset:"  # reaches a preset whose name a saved set had first
LABEL_BREAK = " · "  # ends the name in a suggestion's label


class Source(Enum):
    SEASON = auto()
    SAVED = auto()
    PRESET = auto()
    CODE = auto()


@dataclass(frozen=True, slots=True)
class Offer:
    key: str  # what to type for it
    rule_set: RuleSet
    source: Source

    @property
    def other_names(self) -> tuple[str, ...]:
        return OTHER_NAMES.get(self.rule_set.name, ()) if self.source is Source.PRESET else ()


def letters(name: str) -> str:
    """Without accents or punctuation, as a name is typed on a foreign keyboard."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def meant(offers: Sequence[Offer], typed: str) -> Offer:
    # Discord sends a suggestion's label, and not its value, once the command has been edited.
    names = typed, typed.partition(LABEL_BREAK)[0]
    for name in names:
        if found := named(offers, name):
            return found
    if found := from_code(typed):
        return found
    raise Refused(NO_SUCH_RULES, ", ".join(each.key for each in offers))


def named(offers: Sequence[Offer], name: str) -> Offer | None:
    """The closer spelling first, as a server may have saved both "Pub night" and "Pubnight"."""
    known = [(each.key, each) for each in offers]
    for each in offers:
        if each.source is Source.PRESET:
            others = PRESET_PREFIX + each.rule_set.name, *each.other_names
            known += [(other, each) for other in others]
    for spelling in (fold, squeeze, letters):
        wanted = spelling(name)
        for known_name, offer in known:
            if wanted and spelling(known_name) == wanted:
                return offer
    return None


def from_code(typed: str) -> Offer | None:
    """None if what was typed is nothing like a code."""
    try:
        rules = rules_code.read(typed)
    except rules_code.DamagedCode:
        raise Refused(DAMAGED_CODE) from None
    except rules_code.NewerCode:
        raise Refused(NEWER_CODE) from None
    if rules is None:
        return None
    if not within_limits(rules):
        raise Refused(NEWER_CODE)
    if reason := conflict(rules):
        raise Refused(reason)
    return Offer(rules_code.write(rules), RuleSet(rules.preset, rules), Source.CODE)
