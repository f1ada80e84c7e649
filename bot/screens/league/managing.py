"""What an organiser reads."""

from collections.abc import Mapping, Sequence

from babel.numbers import format_percent

from bot.screens.kit.component_types import Style
from bot.screens.kit.components import Accent, Screen, button, download, note, panel, row, text
from bot.screens.kit.names import names_in_list, person_name, plain
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import day, with_reason
from bot.screens.league import labels
from bot.screens.league.actions import AllowAnyRules, EndSeason, ShowLog
from bot.screens.league.night_effects import effects_on_nights, night_titles_moved
from bot.screens.league.title_roles import role_deed
from bot.screens.rules.explanation import title
from bot.screens.rules.presets import rules_name
from data.model.league import Entry, EntryKind, OneSided, Season
from data.model.night import RulesEffect
from data.model.people import Person
from data.model.results import NightTitle
from data.model.rules import RuleSet

_DEEDS = {
    EntryKind.VOIDED: later("**{name}** voided game `{id}`."),
    EntryKind.RESTORED: later("**{name}** restored game `{id}`."),
    # Translators: {players} is a name, or “A against B”. {subject} is how many games.
    EntryKind.VOIDED_GAMES: later("**{name}** voided the games of {players}: {subject} in all."),
    EntryKind.RESTORED_GAMES: later(
        "**{name}** restored the games of {players}: {subject} in all."
    ),
    EntryKind.HID: later("**{name}** took **{player}** off the boards."),
    EntryKind.UNHID: later("**{name}** put **{player}** back on the boards."),
    EntryKind.STOPPED: later("**{name}** stopped game `{id}` as a moderator."),
    EntryKind.STOPPED_BY_VOTE: later("**{name}** stopped game `{id}`, with every player agreeing."),
    EntryKind.CLOSED_IDLE: later("**{name}** closed the idle game `{id}`."),
    EntryKind.REMOVED_PLAYER: later("**{name}** removed **{player}** from game `{id}`."),
    # Translators: {subject} is a season's name.
    EntryKind.ENDED_SEASON: later("**{name}** ended {subject}."),
    # Translators: {subject} is the name of the rules.
    EntryKind.FIXED_RULES: later("**{name}** fixed the ranked rules to {subject}."),
    EntryKind.FREED_RULES: later("**{name}** let any rules count as ranked."),
}


def confirm_season_end(
    t: Translator, season: Season, successor: Season, one_sided: Sequence[OneSided]
) -> Screen:
    warnings = [
        "⚠️ "
        + t(
            "**{leader}** leads, and won {share} of their points against **{opponent}**. "
            "`/league void` can strike the games between them.",
            leader=person_name(t, each.leader),
            opponent=person_name(t, each.opponent),
            share=percent(t, each.share),
        )
        for each in one_sided
    ]
    question = t(
        "End **{season}** and start **{next}**? The final standings will be announced here "
        "and kept. This cannot be undone.",
        season=plain(labels.season(t, season)),
        next=plain(labels.season(t, successor)),
    )
    end = button(t("End the season"), EndSeason(season.number, successor.name), Style.RED)
    return note("\n".join([*warnings, question]), end)


def season_ended(t: Translator) -> Screen:
    return note(t("Done. `/leaderboard` keeps the final standings."))


def monthly_set(t: Translator, ends_at: float | None, zone: str) -> Screen:
    if ends_at is None:
        return note(t("Seasons now end only with `/league end-season`."))
    return note(
        t(
            "Seasons now end with each month ({zone}), next at {time}. "
            "The final standings will be announced in this channel.",
            zone=plain(zone.replace("_", " ")),
            time=f"<t:{int(ends_at)}:f>",
        )
    )


def ranked_rules(t: Translator, rule_set: RuleSet | None) -> Screen:
    if rule_set is None:
        return note(t("Any rules count as ranked. `/league rules rules:` fixes one set."))
    return note(
        t("Only **{rules}** counts as ranked.", rules=title(t, rule_set.name, rule_set.rules)),
        button(t("Allow any rules"), AllowAnyRules()),
    )


def rules_fixed(t: Translator, rule_set: RuleSet | None, nights: Sequence[RulesEffect]) -> Screen:
    if rule_set is None:
        words = t("Any rules now count as ranked.")
    else:
        words = t(
            "Only **{rules}** now counts as ranked, and `/eights start` uses it unless told "
            "otherwise.",
            rules=title(t, rule_set.name, rule_set.rules),
        )
    return note("\n".join([words, *effects_on_nights(t, nights)]))


def corrected(
    t: Translator,
    entry: Entry,
    champions: Mapping[Season, list[Person]],
    nights: Sequence[NightTitle] = (),
) -> Screen:
    """With each ended season and each night whose title the correction has moved."""
    if entry.action is EntryKind.HID:
        effect = t("Their games still count for everyone else. `/league unhide` undoes this.")
    elif entry.action is EntryKind.UNHID:
        effect = t("Their points and rating are as if they had never been off.")
    else:
        effect = t("The standings and later ratings follow.")
    titles = (_title_moved(t, season, people) for season, people in champions.items())
    return note(
        "\n".join([_deed(t, entry), *titles, *night_titles_moved(t, nights), f"-# {effect}"])
    )


def _title_moved(t: Translator, season: Season, champions: list[Person]) -> str:
    name = plain(labels.season(t, season))
    if not champions:
        return "🏆 " + t("**{season}** now has no champion.", season=name)
    names = t.all_of(names_in_list(t, champions).values())
    return "🏆 " + t("The title of **{season}** now goes to **{names}**.", season=name, names=names)


def rebuilt(t: Translator) -> Screen:
    return note(t("The standings and ratings have been rebuilt from the results."))


def exported(filename: str, content: bytes) -> Screen:
    return Screen([download(filename)], files=((filename, content),))


def log_screen(t: Translator, entries: Sequence[Entry], page: int, *, more: bool) -> Screen:
    lines = [f"- {day(each.at)} {_deed(t, each)}" for each in entries] or [
        t("Nothing has been voided, stopped or ended.")
    ]
    return panel(
        Accent.GREY,
        text("### " + t("League log"), *lines),
        row(
            button(t("Newer"), ShowLog(page - 1)) if page else None,
            button(t("Older"), ShowLog(page + 1)) if more else None,
        ),
    )


def _deed(t: Translator, entry: Entry) -> str:
    if entry.action in (EntryKind.NAMED_ROLE, EntryKind.CLEARED_ROLE):
        return role_deed(t, entry)
    people = [f"**{person_name(t, each.name)}**" for each in (entry.player, entry.opponent) if each]
    subject = plain(labels.season(t, entry.season) if entry.season else entry.subject)
    if entry.action is EntryKind.FIXED_RULES:
        subject = plain(rules_name(t, entry.subject))
    if entry.by is None:
        deed = t("{season} ended with the month.", season=subject)
    else:
        deed = t(
            _DEEDS[entry.action],
            name=person_name(t, entry.by.name),
            id=entry.subject,
            subject=subject,
            player=entry.player and person_name(t, entry.player.name),
            players=t("{one} against {other}", one=people[0], other=people[1])
            if len(people) == 2
            else "".join(people),
        )
    return with_reason(t, deed, entry.reason)


def percent(t: Translator, share: float) -> str:
    return format_percent(share, locale=t.locale)
