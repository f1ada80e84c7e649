"""Answers about a server's saved rule sets."""

from bot.screens.components import Screen, note
from bot.screens.names import plain
from bot.screens.preset_blurbs import rules_name
from bot.screens.translator import Translator
from data.rule_sets import RuleSet


def rule_set_saved(t: Translator, rule_set: RuleSet, replaced: bool) -> Screen:
    name = plain(rule_set.name)
    words = t("Replaced **{name}**.", name=name) if replaced else t("Saved **{name}**.", name=name)
    return note(f"{words} " + t("It is on offer in `/eights start rules:`."))


def rule_set_deleted(t: Translator, rule_set: RuleSet) -> Screen:
    name = plain(rule_set.name)
    return note(t("Deleted **{name}**. Games that use it keep their rules.", name=name))


def default_set(t: Translator, rule_set: RuleSet, season_first: bool) -> Screen:
    words = t("New games now start with **{name}**.", name=plain(rules_name(t, rule_set.name)))
    if season_first:
        words += " " + t("While the season has fixed rules, those come first.")
    return note(words)
