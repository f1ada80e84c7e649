"""Rule sets as menus and autocomplete list them, and answers about saved ones."""

from collections.abc import Iterator, Sequence

from bot.screens.kit.components import LABEL_LENGTH, Screen, note
from bot.screens.kit.names import plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import dotted, sentence
from bot.screens.rules.presets import PRESET_BLURBS, rules_name
from bot.screens.rules.settings import length_words
from bot.services.core.refusals import Refused
from bot.services.rules.offers import LABEL_BREAK, Offer, Source, from_code, letters
from data.model.rules import RuleSet, squeeze


def blurb(t: Translator, offer: Offer) -> str:
    name, rules = offer.rule_set.name, offer.rule_set.rules
    match offer.source:
        case Source.SEASON:
            return t("This season's ranked rules")
        case Source.SAVED:
            return t("Saved on this server: {length}", length=length_words(t, rules))
        case Source.CODE:
            return t("House rules based on {preset}", preset=rules_name(t, name))
    translated = rules_name(t, name)  # the name that is typed stays English
    return dotted(
        None if letters(translated) == letters(name) else sentence(translated),
        t(PRESET_BLURBS[name]),
    )


def suggested(t: Translator, offers: Sequence[Offer], typed: str) -> list[tuple[str, str]]:
    """Values with their labels, the likeliest first."""
    found: dict[str, str] = {}
    for value, *label in _candidates(t, offers, typed):
        found.setdefault(value, LABEL_BREAK.join(label)[:LABEL_LENGTH])
    return list(found.items())


def _candidates(t: Translator, offers: Sequence[Offer], typed: str) -> Iterator[tuple[str, ...]]:
    spelling = letters if letters(typed) else squeeze  # a name may be all emoji

    def matches(words: str) -> bool:
        return spelling(typed) in spelling(words)

    for each in offers:
        if matches(each.key):
            yield each.key, each.key, blurb(t, each)
    for each in offers:
        for other in filter(matches, each.other_names):
            yield each.key, each.key, other, blurb(t, each)
    for each in offers:
        if matches(blurb(t, each)):
            yield each.key, each.key, blurb(t, each)
    try:
        code = from_code(typed)
    except Refused:  # it may be half typed, and is explained if it is sent
        return
    # A label that was cut short would be a damaged code. With no suggestion, what is typed is sent.
    if code and len(code.key) <= LABEL_LENGTH:
        yield code.key, code.key, blurb(t, code)


def rule_set_saved(t: Translator, rule_set: RuleSet, *, replaced: bool) -> Screen:
    name = plain(rule_set.name)
    words = t("Replaced **{name}**.", name=name) if replaced else t("Saved **{name}**.", name=name)
    return note(f"{words} " + t("It is on offer in `/eights start rules:`."))


def rule_set_deleted(t: Translator, rule_set: RuleSet) -> Screen:
    name = plain(rule_set.name)
    return note(t("Deleted **{name}**. Games that use it keep their rules.", name=name))


def default_set(t: Translator, rule_set: RuleSet, *, season_first: bool) -> Screen:
    words = t("New games now start with **{name}**.", name=plain(rules_name(t, rule_set.name)))
    if season_first:
        words += " " + t("While the season has fixed rules, those come first.")
    if rule_set.rules.partners:
        words += " " + t(
            "A night has one winner, so it cannot have partners, and needs other rules."
        )
    return note(words)
