"""What an organiser reads."""

from collections.abc import Sequence

from bot.screens.parts import (
    Accent,
    Screen,
    Style,
    Verb,
    button,
    custom_id,
    download,
    note,
    panel,
    row,
    text,
)
from bot.screens.rules import title
from bot.screens.words import because, day, plain
from data.league_log import Action, Entry
from data.rule_sets import RuleSet
from data.seasons import Season

_DEEDS = {
    Action.VOIDED: "voided game `{id}`",
    Action.RESTORED: "restored game `{id}`",
    Action.STOPPED: "stopped game `{id}` as a moderator",
    Action.STOPPED_BY_VOTE: "stopped game `{id}`, with every player agreeing",
    Action.REMOVED_PLAYER: "removed **{player}** from game `{id}`",
    Action.ENDED_SEASON: "ended {name}",
    Action.FIXED_RULES: "fixed the ranked rules to {name}",
    Action.FREED_RULES: "let any rules count as ranked",
}


def confirm_season_end(season: Season, next_name: str) -> Screen:
    action = custom_id(Verb.END_SEASON, season.number, next_name)
    return note(
        f"End **{plain(season.name)}** and start **{plain(next_name)}**? The final standings will "
        "be announced here and kept. This cannot be undone.",
        button("End the season", action, Style.RED),
    )


def season_ended() -> Screen:
    return note("Done. `/leaderboard` keeps the final standings.")


def monthly_set(ends_at: float | None) -> Screen:
    if ends_at is None:
        return note("Seasons now end only with `/league end-season`.")
    return note(
        f"Seasons now end with each month (UTC), next at <t:{int(ends_at)}:f>. "
        "The final standings will be announced in this channel."
    )


def ranked_rules(rule_set: RuleSet | None) -> Screen:
    if rule_set is None:
        return note("Any rules count as ranked. `/league rules rules:` fixes one set.")
    return note(
        f"Only **{title(rule_set.name, rule_set.rules)}** counts as ranked.",
        button("Allow any rules", custom_id(Verb.FREE_RULES)),
    )


def rules_fixed(rule_set: RuleSet | None) -> Screen:
    if rule_set is None:
        return note("Any rules now count as ranked.")
    return note(
        f"Only **{title(rule_set.name, rule_set.rules)}** now counts as ranked, "
        "and `/eights start` uses it unless told otherwise."
    )


def voided(by: str, game_id: str, void: bool, reason: str) -> Screen:
    deed = _DEEDS[Action.VOIDED if void else Action.RESTORED].format(id=game_id)
    return note(
        f"**{plain(by)}** {deed}{because(reason)}\n-# The standings and later ratings follow."
    )


def rebuilt() -> Screen:
    return note("The standings and ratings have been rebuilt from the results.")


def exported(filename: str, content: bytes) -> Screen:
    return Screen([download(filename)], files=((filename, content),))


def log_screen(entries: Sequence[Entry], page: int, more: bool) -> Screen:
    lines = [_entry(entry) for entry in entries] or ["Nothing has been voided, stopped or ended."]
    return panel(
        Accent.QUIET,
        text("### League log", *lines),
        row(
            button("Newer", custom_id(Verb.LOG, page - 1)) if page else None,
            button("Older", custom_id(Verb.LOG, page + 1)) if more else None,
        ),
    )


def _entry(entry: Entry) -> str:
    who = f"**{plain(entry.by.name)}**" if entry.by else "The calendar"
    player = entry.player and plain(entry.player.name)
    deed = _DEEDS[entry.action].format(id=entry.subject, name=plain(entry.subject), player=player)
    return f"- {day(entry.at)} {who} {deed}" + (f": {plain(entry.reason)}" if entry.reason else "")


def rule_set_saved(rule_set: RuleSet, replaced: bool) -> Screen:
    verb = "Replaced" if replaced else "Saved"
    return note(f"{verb} **{plain(rule_set.name)}**. It is on offer in `/eights start rules:`.")


def rule_set_deleted(rule_set: RuleSet) -> Screen:
    return note(f"Deleted **{plain(rule_set.name)}**. Games that use it keep their rules.")


def default_set(rule_set: RuleSet, season_first: bool) -> Screen:
    but = " While the season has fixed rules, those come first." if season_first else ""
    return note(f"New games now start with **{plain(rule_set.name)}**.{but}")
