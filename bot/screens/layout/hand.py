"""One player's private message: what has happened, whose turn it is, and their cards."""

from bot.screens.daily import tries as daily
from bot.screens.kit.art import Art
from bot.screens.kit.component_types import Style
from bot.screens.kit.components import Accent, Screen, button, divider, panel, row, text
from bot.screens.kit.names import seat_name
from bot.screens.kit.spoken import as_read_by, translator_for
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import channel_link, dotted, relative, small
from bot.screens.layout.endings import ShownOn, game_end_screen, round_end_screen
from bot.screens.layout.hand_controls import HandControls
from bot.screens.nights.words import back_to_night, time_limit
from bot.screens.rules.explanation import table_rules_screen
from bot.screens.seats import votes
from bot.screens.seats.away import away_screen, break_screen, standstill_screen
from bot.screens.seats.leaving import confirm_leaving
from bot.screens.solo import games as solo
from bot.screens.table import position
from bot.screens.table.actions import HandMode, ShowCards
from bot.screens.table.hand_story import news_lines
from bot.services.table.refusals import MISSED_TURNS
from bot.services.table.visible_game import VisibleGame
from data.model.player import Departure
from data.model.table import Table
from data.model.venue import Venue
from engine.view import Phase

_GONE = {
    Departure.LEFT: later("You left the game in {channel}."),
    Departure.REMOVED: later("A moderator removed you from the game in {channel}."),
    # Translators: {number} is 3.
    Departure.ABSENT: later(
        "You missed {number} turns in a row, so you are out of the game in {channel}."
    ),
    None: later("You are no longer part of the game in {channel}."),
}


def gone_screen(t: Translator, table: Table, departure: Departure | None) -> Screen:
    if table.daily:
        return panel(Accent.GREY, *daily.ending(t, table))
    if table.venue is Venue.SOLO:
        went_out = any(gain.points for gain in table.gains)  # giving up earns none
        words = t("You left the game, and keep your place.") if went_out else t("You gave up.")
        return panel(Accent.GREY, text(words), row(*solo.again_buttons(t, table)))
    if table.venue is Venue.CHAT:
        return panel(Accent.GREY, text(t("You are no longer in this game.")))
    words = t(_GONE[departure], channel=channel_link(table), number=MISSED_TURNS)
    if table.night and departure in (Departure.LEFT, Departure.ABSENT):
        dropped = t("That takes you out of the night too, unless you join it again.")
        back = back_to_night(t, table.league_id, table.night)
        return panel(Accent.GREY, text(words, None if table.night.final else dropped), row(back))
    return panel(Accent.GREY, text(words))


def hand_screen(
    t: Translator, visible: VisibleGame, art: Art, mode: HandMode, *, ephemeral: bool
) -> Screen:
    assert visible.view.seat is not None
    t = translator_for(t, visible.table.players[visible.view.seat])
    return as_read_by(t, _hand_screen(t, visible, art, mode, ephemeral=ephemeral))


def _hand_screen(
    t: Translator, visible: VisibleGame, art: Art, mode: HandMode, *, ephemeral: bool
) -> Screen:
    table, view = visible.table, visible.view
    assert view.seat is not None
    if departure := table.players[view.seat].departure:
        return gone_screen(t, table, departure)
    if table.players[view.seat].stand_in and not table.ending:
        return away_screen(t, visible, mode.notice)
    if table.stands_still and not table.ending:
        return standstill_screen(t, visible, mode.notice)
    if table.ending or view.phase is Phase.BETWEEN_ROUNDS:
        shown_on = ShownOn.HAND_IN_CHANNEL if ephemeral else ShownOn.HAND_IN_DM
        ending_screen = game_end_screen if table.ending else round_end_screen
        return ending_screen(t, visible, shown_on, mode.notice)
    if mode.leaving:
        return confirm_leaving(t, table, went_out=view.seat in view.placed)
    if mode.reading:
        back = button(t("Back to my cards"), ShowCards(table.id), Style.BLUE)
        return table_rules_screen(t, table, back)
    if mode.resting:
        return break_screen(t, visible, mode.notice)
    if view.on_turn:
        heading = t("Your turn")
    else:
        heading = t("{name} to play", name=seat_name(t, table, view.turn.seat))
    thinking = table.players[view.turn.seat].played_by
    clock = None if thinking else t("Time runs out {when}", when=relative(table.clock.deadline))
    is_solo = table.venue is Venue.SOLO
    # There is no picture of the top card: Discord sometimes reverts an edit that holds one.
    to_follow = [
        f"### {heading}",
        position.to_follow(t, view, art, pictured=False),
        position.pending_penalty(t, table, view),
        None if is_solo else small(dotted(None if ephemeral else channel_link(table), clock)),
        time_limit(t, table.night),
    ]
    about = solo.about(t, table) if is_solo else None
    # The top card stands by the cards, so that a phone shows both however long the news is.
    return panel(
        Accent.YELLOW if view.on_turn else Accent.GREY,
        text(
            *map(small, (about, position.stage(t, view), position.scores(t, table, view))),
            *news_lines(t, visible),
            votes.open_vote(t, table),
        ),
        divider(),
        *HandControls(t, visible, art, mode, to_follow).parts(),
    )
