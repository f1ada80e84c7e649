"""A seat that a computer is playing, and a game that stands still."""

from bot.screens.kit.card_words import whole_hand
from bot.screens.kit.component_types import Row, Style
from bot.screens.kit.components import (
    Accent,
    Screen,
    button,
    divider,
    note,
    option,
    panel,
    row,
    select,
    text,
)
from bot.screens.kit.names import member_name, seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import channel_link, relative, small
from bot.screens.lobby.joining import join_button
from bot.screens.seats import votes
from bot.screens.seats.actions import ProposePause, Resume, StepAway
from bot.screens.table import position
from bot.screens.table.actions import ShowCards, ShowMyHand
from bot.screens.table.answers import how_to_go_on
from bot.services.lobby.busy_channels import is_one_persons
from bot.services.seats.refusals import PAUSE_DAYS
from bot.services.table.steps import may_end_pause
from bot.services.table.visible_game import VisibleGame
from data.model.table import Pace, Table
from data.model.table_parts import Pause
from data.model.venue import Venue

PAUSE_CHOICES = (1, 2, 3, 5, 7, 10, PAUSE_DAYS)


def break_screen(t: Translator, visible: VisibleGame, notice: str) -> Screen:
    table = visible.table
    return panel(
        Accent.GREY,
        text(
            "### " + t("Take a break"),
            t("**Step away**, and a computer plays for you until you are back."),
            small(_price(t)),
            votes.open_vote(t, table),
            notice,
        ),
        row(button(t("Step away"), StepAway(table.id))),
        votes.vote_buttons(t, table, visible.view) or _pause_menu(t, table),
        row(button(t("Back to my cards"), ShowCards(table.id), Style.BLUE)),
    )


def away_screen(t: Translator, visible: VisibleGame, notice: str) -> Screen:
    """It shows no cards and no turn, so it is not rewritten while its player is gone."""
    table = visible.table
    must_vote = table.votes.to_stop  # unlike a pause, that takes those who are away too
    return panel(
        Accent.GREY,
        text(
            "### 💤 " + t("A computer is playing for you"),
            _nobody_playing(t, table),
            _price(t),
            small(_where(table)),
            votes.open_vote(t, table) if must_vote else None,
            notice,
        ),
        row(button(t("I'm back"), ShowCards(table.id), Style.GREEN)),
        votes.vote_buttons(t, table, visible.view) if must_vote else None,
    )


def stepped_away(t: Translator, tables: list[Table]) -> Screen:
    words = t.plural(
        "A computer is playing for you at {count} table. Press any button there to come back.",
        "A computer is playing for you at {count} tables. Press any button there to come back.",
        len(tables),
    )
    ending = _nobody_playing(t, tables[0]) if len(tables) == 1 else None
    return note("\n".join(filter(None, (words, ending, _price(t)))))


def standstill_screen(t: Translator, visible: VisibleGame, notice: str = "") -> Screen:
    """For the table and the hands, while the game is paused or everyone is away."""
    table, view = visible.table, visible.view
    pause, on_table = table.clock.pause, view.seat is None
    if pause:
        lines = [
            "### ⏸️ " + t("Paused"),
            t("The game goes on {when}.", when=relative(pause.until)),
            small(how_to_go_on(t, table)),
            *map(small, _who_resumes(t, table, pause)),
        ]
    else:
        lines = ["### 💤 " + t("Everyone is away"), _finishing(t, table)]
    may_resume = pause is not None and (
        view.seat in pause.wanted_by or view.seat not in pause.agreed_by
    )
    return panel(
        Accent.GREY,
        text(*lines, small(may_be_closed(t, table))),
        divider(),
        text(
            *(position.seat_line(t, table, view, seat) for seat in view.seats),
            t("Your cards: {cards}", cards=whole_hand(t, view.hand)) if view.hand else None,
            votes.open_vote(t, table),
            notice,
        ),
        row(
            button(t("Resume"), Resume(table.id), Style.GREEN, enabled=may_resume)
            if pause
            else None,
            button(t("My hand"), ShowMyHand(table.id), Style.BLUE)
            if on_table
            else button(t("Refresh"), ShowCards(table.id)),
            join_button(t, table) if on_table else None,
        ),
        votes.vote_buttons(t, table, view),
        text(position.small_print(t, table) if on_table else small(_where(table))),
    )


def pause_asked(t: Translator, table: Table) -> Screen:
    if table.clock.pause:
        lines = (
            t("The game goes on {when}.", when=relative(table.clock.pause.until)),
            how_to_go_on(t, table),
            *_who_resumes(t, table, table.clock.pause),
            may_be_closed(t, table),
        )
        return note("\n".join(filter(None, lines)))
    return note(t("The game will pause once everyone agrees. Until then its clock runs."))


def _pause_menu(t: Translator, table: Table) -> Row | None:
    if table.pace is not Pace.SLOW:
        return None
    options = (
        option(t.plural("{count} day", "{count} days", days), days) for days in PAUSE_CHOICES
    )
    return select(ProposePause(table.id), options, t("Ask to pause for…"))


def may_be_closed(t: Translator, table: Table) -> str | None:
    """Only a slow game against computers stands still for long enough."""
    if table.pace is not Pace.SLOW or not is_one_persons(table):
        return None
    return t(
        "Anyone who needs the channel can close this game while it is idle. A game of "
        "`/eights solo` needs no channel."
    )


def _who_resumes(t: Translator, table: Table, pause: Pause) -> list[str]:
    if may_end_pause(table, None):
        return [t("One person paused the game, so anyone can press **Resume**.")]
    names = t.all_of(seat_name(t, table, seat) for seat in pause.wanted_by)
    lines = [t("To go on sooner, **Resume** is needed from: {names}.", names=names)]
    if free := [user_id for user_id in table.people if may_end_pause(table, user_id)]:
        names = t.one_of(member_name(t, table, user_id) for user_id in free)
        lines.append(t("Anyone who did not agree can **Resume** alone: {names}.", names=names))
    return lines


def _nobody_playing(t: Translator, table: Table) -> str | None:
    return None if table.present or table.clock.pause else _finishing(t, table)


def _finishing(t: Translator, table: Table) -> str:
    return t(
        "Unless someone comes back, the game ends {when}.", when=relative(table.clock.deadline)
    )


def _price(t: Translator) -> str:
    return t("If it plays most of your turns, you finish behind the others.")


def _where(table: Table) -> str | None:
    return channel_link(table) if table.venue is Venue.SERVER else None
