"""Rule sets as menus and autocomplete list them."""

from collections.abc import Iterator, Sequence

from bot.screens.components import LABEL_LENGTH
from bot.screens.preset_blurbs import PRESET_BLURBS, rules_name
from bot.screens.rule_settings import length_words
from bot.screens.translator import Translator
from bot.screens.words import dotted, sentence
from bot.services.refusals import Refused
from bot.services.rule_offers import LABEL_BREAK, Offer, Source, from_code, letters, preset_key
from data.rule_sets import squeeze
from engine.presets import NEAREST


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
    if any(each.source is Source.PRESET for each in offers):
        for game in filter(matches, NEAREST):
            key = preset_key(offers, NEAREST[game])
            yield key, key, t("Not {game}, only the nearest preset", game=game)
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
