"""The public message of a game in play."""

from collections.abc import Collection

from bot.screens.kit.art import Art
from bot.screens.kit.component_types import Style
from bot.screens.kit.components import (
    Accent,
    Screen,
    button,
    divider,
    notification,
    panel,
    rows,
    text,
)
from bot.screens.kit.names import member_name, seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import dotted, relative, sentence, small
from bot.screens.layout.endings import game_end_screen, round_end_screen
from bot.screens.lobby.joining import join_button, queue_line
from bot.screens.nights.words import time_limit
from bot.screens.rules.actions import ShowRules
from bot.screens.seats import votes
from bot.screens.seats.actions import AskToLeave
from bot.screens.seats.away import may_be_closed, standstill_screen
from bot.screens.table import position
from bot.screens.table.actions import ShowLastRound, ShowMyHand, ShowTable
from bot.screens.table.answers import how_to_go_on, your_turn
from bot.screens.table.pairs import pair_lines
from bot.screens.table.showdown import last_round
from bot.screens.table.story import story
from bot.services.table.visible_game import VisibleGame
from data.model.table import Table
from data.model.venue import Venue
from engine.view import Phase

MOST_NAMES = 3
ROW = 3  # a fourth button would wrap on a phone


def table_screen(
    t: Translator, visible: VisibleGame, art: Art, no_dm: Collection[int] = ()
) -> Screen:
    """`no_dm` holds those whom a DM cannot reach, until they have found their hand."""
    table, view = visible.table, visible.view
    if table.ending:
        return game_end_screen(t, visible)
    if table.stands_still:
        return standstill_screen(t, visible)
    if view.phase is Phase.BETWEEN_ROUNDS:
        return round_end_screen(t, visible)
    thinking = table.players[view.turn.seat].played_by
    clock = (
        t("Thinking…")
        if thinking
        else t("Time runs out {when}", when=relative(table.clock.deadline))
    )
    order = t("Play goes down ↓") if view.direction > 0 else t("Play goes up ↑")
    return panel(
        Accent.GREEN,
        position.with_top_card(
            t,
            view,
            art,
            "### " + t("{name} to play", name=seat_name(t, table, view.turn.seat)),
            position.to_follow(t, view, art),
            position.pending_penalty(t, table, view),
            small(clock),
            None if thinking else small(how_to_go_on(t, table)),
            time_limit(t, table.night),
        ),
        divider(),
        text(
            *(position.seat_line(t, table, view, seat) for seat in view.seats),
            *pair_lines(t, table, view),
            small(
                sentence(
                    dotted(order if len(view.seats) > 2 else None, position.draw_pile(t, view))
                )
            ),
            small(position.stage(t, view)),
        ),
        divider(),
        text(
            last_round(t, visible),
            *map(small, story(t, table, visible.events, lines=4)),
            _unreached(t, table, no_dm) or _where_hands_went(t, table),
            queue_line(t, table),
            small(may_be_closed(t, table)),
            votes.open_vote(t, table),
        ),
        *rows(
            [
                button(t("My hand"), ShowMyHand(table.id), Style.BLUE),
                position.catch_button(t, table, view),
                button(t("Rules"), ShowRules(table.id)),
                join_button(t, table),
                # Translators: Shows how the round before this one ended.
                button(t("Last round"), ShowLastRound(table.id)) if table.last_showdown else None,
                # In a chat, only those who have added the app can type its commands.
                button(t("Leave"), AskToLeave(table.id)) if table.venue is Venue.CHAT else None,
            ],
            ROW,
        ),
        votes.vote_buttons(t, table, view),
        text(position.small_print(t, table)),
    )


def turn_screen(t: Translator, visible: VisibleGame, art: Art, user_id: int) -> Screen:
    """A slow turn's one message in a chat: the mention, and the table in brief."""
    table, view = visible.table, visible.view
    lines = (
        your_turn(t, table, user_id),
        small(how_to_go_on(t, table)),
        position.to_follow(t, view, art, pictured=False),
        position.pending_penalty(t, table, view),
        *(small(position.seat_line(t, table, view, seat)) for seat in view.seats),
        *pair_lines(t, table, view),
        last_round(t, visible),
        *map(small, story(t, table, visible.events, lines=2)),
    )
    return notification(
        "\n".join(filter(None, lines)),
        button(t("My hand"), ShowMyHand(table.id), Style.BLUE),
        button(t("Show the table"), ShowTable(table.id)),
        mentions=[user_id],
    )


def _unreached(t: Translator, table: Table, no_dm: Collection[int]) -> str | None:
    names = [member_name(t, table, user_id) for user_id in table.people if user_id in no_dm]
    if len(names) > MOST_NAMES:
        return "✉️ " + t("I can't DM some of you. Press **My hand** to play here.")
    if names:
        return "✉️ " + t(
            "I can't DM {names}. Press **My hand** to play here.", names=t.all_of(names)
        )
    return None


def _where_hands_went(t: Translator, table: Table) -> str | None:
    """Until everyone has made a move of their own."""
    new = [user_id for user_id, p in table.present.items() if p.turns == p.turns_missed]
    if any(map(table.sends_hand_by_dm, new)):
        return "✉️ " + t("Your hand is in your DMs, or under **My hand**.")
    return "✉️ " + t("Press **My hand** to see your cards.") if new else None
