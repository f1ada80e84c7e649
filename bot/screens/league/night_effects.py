"""What a manager's change has done to the server's game nights."""

from collections.abc import Iterator, Sequence

from bot.screens.kit.names import person_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import day
from bot.screens.rules.explanation import title
from data.model.night import RulesEffect
from data.model.results import NightTitle

MOST_TITLES = 5


def effects_on_nights(t: Translator, effects: Sequence[RulesEffect]) -> Iterator[str]:
    for each in effects:
        channel, coming = f"<#{each.channel_id}>", each.coming
        if each.under_way:
            yield t(
                "The night under way in {channel} finishes as it began, ranked or not.",
                channel=channel,
            )
        if coming and coming.season_rules and coming.season_rules.partners:
            yield "⚠️ " + t(
                "A night has one winner, so it cannot have partners. The next one in {channel} "
                "keeps its rules, and its games will be unranked.",
                channel=channel,
            )
        elif coming and coming.unranked:
            yield "⚠️ " + t(
                "The next night in {channel} has other rules, so its games will be unranked. "
                "To change that, use `/night change` there.",
                channel=channel,
            )
        elif coming and each.changed:
            yield t(
                "The next night in {channel} will play **{rules}**.",
                channel=channel,
                rules=title(t, coming.rule_set.name, coming.rule_set.rules),
            )


def night_titles_moved(t: Translator, titles: Sequence[NightTitle]) -> Iterator[str]:
    for each in titles[:MOST_TITLES]:
        date = day(each.ended_at)
        if each.holder:
            name = person_name(t, each.holder.name)
            yield "🏆 " + t("The night of {date} now goes to **{name}**.", date=date, name=name)
        else:
            yield "🏆 " + t("The night of {date} now has no winner.", date=date)
    if len(titles) > MOST_TITLES:
        yield t("Earlier nights changed too. `/league export` has them all.")
