"""One player's private message: what has happened, whose turn it is, and their cards."""

from bot.screens import position, solo
from bot.screens.actions.play import ShowCards
from bot.screens.actions.seats import StepAway
from bot.screens.art import Art
from bot.screens.away import away_screen, pause_menu, standstill_screen
from bot.screens.component_types import Style
from bot.screens.components import Accent, Screen, button, divider, panel, row, text
from bot.screens.endings import ShownOn, game_end_screen, round_end_screen
from bot.screens.hand_controls import HandControls
from bot.screens.hand_mode import HandMode
from bot.screens.hand_notices import gone_screen
from bot.screens.hand_story import others_lines, own_lines
from bot.screens.leaving import confirm_leaving
from bot.screens.lessons import lesson_line
from bot.screens.names import seat_name
from bot.screens.night_words import time_limit
from bot.screens.table_rules import table_rules_screen
from bot.screens.translator import Translator
from bot.screens.words import channel_link, dotted, relative, small
from bot.services import stand_ins
from bot.services.visible_game import VisibleGame
from data.venue import Venue
from engine.view import Phase


def hand_screen(
    t: Translator, visible: VisibleGame, art: Art, mode: HandMode, ephemeral: bool
) -> Screen:
    table, view = visible.table, visible.view
    assert view.seat is not None
    if departure := table.players[view.seat].departure:
        return gone_screen(t, table, departure)
    if table.players[view.seat].stand_in and not table.ending:
        return away_screen(t, table, mode.notice)
    if table.stands_still and not table.ending:
        return standstill_screen(t, visible, mode.notice)
    if table.ending or view.phase is Phase.BETWEEN_ROUNDS:
        shown_on = ShownOn.HAND_IN_CHANNEL if ephemeral else ShownOn.HAND_IN_DM
        ending_screen = game_end_screen if table.ending else round_end_screen
        return ending_screen(t, visible, shown_on, mode.notice)
    if mode.leaving:
        return confirm_leaving(t, table, view.seat in view.finishers)
    if mode.reading:
        back = button(t("Back to my cards"), ShowCards(table.id), Style.BLUE)
        away = button(t("Step away"), StepAway(table.id)) if stand_ins.are_offered(table) else None
        return table_rules_screen(t, table, back, row(away), pause_menu(t, table))
    if view.on_turn:
        heading = t("Your turn")
    else:
        heading = t("{name} to play", name=seat_name(t, table, view.turn.seat))
    thinking = table.players[view.turn.seat].played_by
    clock = None if thinking else t("Time runs out {when}", when=relative(table.deadline))
    is_solo = table.venue is Venue.SOLO
    # The heading stands by the cards, so that a phone shows both however long the story is.
    # There is no picture of the top card: Discord sometimes reverts an edit that holds one.
    return panel(
        Accent.YELLOW if view.on_turn else Accent.GREY,
        text(small(solo.about(t, table)) if is_solo else None, *own_lines(t, visible)),
        text(*others_lines(t, visible), position.open_vote(t, table)),
        divider(),
        text(
            f"### {heading}",
            position.to_follow(t, view, art, pictured=False),
            position.pending_penalty(t, table, view),
            None if is_solo else small(dotted(None if ephemeral else channel_link(table), clock)),
            time_limit(t, table.night),
            lesson_line(t, table, view),
        ),
        *HandControls(t, table, view, art, mode).parts(),
    )
