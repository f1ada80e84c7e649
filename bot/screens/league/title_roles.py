"""The roles that go with titles: who is due them, and what is in the way."""

from collections.abc import Mapping, Sequence

from bot.screens.kit.components import Accent, Screen, button, link, panel, row, text
from bot.screens.kit.names import names_in_list, person_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import bold, labelled, small
from bot.screens.league.actions import ClearRole
from bot.services.league.refusals import ROLE_HAS_POWERS
from data.model.league import Entry, EntryKind
from data.model.title_roles import Grant, GrantState, Obstacle, Title, TitleRole

_TITLES = {Title.CHAMPION: later("Season champion"), Title.NIGHT_WINNER: later("Night winner")}
_CLEAR = {
    Title.CHAMPION: later("Clear champion role"),
    Title.NIGHT_WINNER: later("Clear night role"),
}
_OBSTACLES = {
    Obstacle.DELETED: later("That role has been deleted."),
    Obstacle.MODERATORS_POWERS: ROLE_HAS_POWERS.words,
    Obstacle.NO_PERMISSION: later("I need the Manage Roles permission. I catch up once I have it."),
    Obstacle.ABOVE_BOT: later("Move my role above {detail} in the server's settings."),
    Obstacle.REFUSED: later(
        "Discord refused the change. If moderators here need two-factor authentication, so does "
        "whoever hosts me."
    ),
    Obstacle.NO_ANSWER: later("Discord did not answer. I will try again."),
}
_OF_THE_SERVER = Obstacle.NO_PERMISSION, Obstacle.NO_ANSWER  # said once, not for each role


def roles_screen(
    t: Translator,
    named: Sequence[TitleRole],
    grants: Sequence[Grant],
    obstacles: Mapping[int, Obstacle],
    invite_url: str,
) -> Screen:
    def warning(role_id: int) -> str | None:
        obstacle = obstacles.get(role_id)
        if obstacle is None or obstacle in _OF_THE_SERVER:
            return None
        return "⚠️ " + t(_OBSTACLES[obstacle], detail=_mention(role_id))

    by_title = {each.title: each for each in named}
    parts = []
    for title, label in _TITLES.items():
        if role := by_title.get(title):
            state = warning(role.role_id) if role.role_id in obstacles else _due(t, role, grants)
            parts.append(text(labelled(t, bold(t(label)), _mention(role.role_id)), state))
        else:
            parts.append(text(labelled(t, bold(t(label)), t("no role"))))
    for role_id in sorted({each.role_id for each in grants} - {each.role_id for each in named}):
        left_over = t("I have yet to take back {role}.", role=_mention(role_id))
        parts.append(text(left_over, warning(role_id)))
    hint = t("Name a role with `/league roles`, and I pass it on with the title.")
    unpermitted = Obstacle.NO_PERMISSION in obstacles.values()
    return panel(
        Accent.GREY,
        text("### " + t("Roles for winners")),
        *parts,
        text(*("⚠️ " + t(_OBSTACLES[e]) for e in _OF_THE_SERVER if e in obstacles.values())),
        text(small(hint)) if len(named) < len(Title) else None,
        row(link(t("Grant permissions"), invite_url)) if unpermitted else None,
        row(*(button(t(_CLEAR[each.title]), ClearRole(each.title)) for each in named)),
    )


def role_deed(t: Translator, entry: Entry) -> str:
    """A line of the league's log."""
    assert entry.by
    title, role_id = entry.subject.split()
    deed = (
        later("**{name}** named the role {role} ({title}).")
        if entry.action is EntryKind.NAMED_ROLE
        else later("**{name}** cleared the role {role} ({title}).")
    )
    name = person_name(t, entry.by.name)
    return t(deed, name=name, role=_mention(int(role_id)), title=t(_TITLES[Title(title)]))


def _due(t: Translator, role: TitleRole, grants: Sequence[Grant]) -> str:
    own = (each for each in grants if each.role_id == role.role_id)
    absent = {each.user_id for each in own if each.state is GrantState.ABSENT}
    names, lines = names_in_list(t, role.due), []
    if here := [name for user_id, name in names.items() if user_id not in absent]:
        lines.append(t("It goes to **{names}**.", names=t.all_of(here)))
    if gone := [name for user_id, name in names.items() if user_id in absent]:
        lines.append(t("No longer on this server: **{names}**.", names=t.all_of(gone)))
    return "\n".join(lines) or t("It goes to nobody for now.")


def _mention(role_id: int) -> str:
    """Discord shows its name. Answers allow no pings."""
    return f"<@&{role_id}>"
