"""The public message of a game in play."""

from collections.abc import Collection

from bot.screens import position
from bot.screens.art import Art
from bot.screens.endings import game_end_screen, last_round, round_end_screen
from bot.screens.parts import (
    Accent,
    Screen,
    Style,
    Verb,
    button,
    custom_id,
    divider,
    panel,
    row,
    text,
)
from bot.screens.story import story
from bot.screens.words import dotted, listed, name_of, plain, relative
from bot.services.scene import Scene
from engine.view import Phase


def table_screen(scene: Scene, art: Art, no_dm: Collection[int] = ()) -> Screen:
    """`no_dm` holds those whom a DM cannot reach, until they have found their hand."""
    table, view = scene.table, scene.view
    if table.ending:
        return game_end_screen(scene)
    if view.phase is Phase.BETWEEN_ROUNDS:
        return round_end_screen(scene)
    player = table.players[view.turn.seat]
    order = "Play goes down this list ↓" if view.direction > 0 else "Play goes up this list ↑"
    unreached = [plain(p.name) for user_id, p in table.people.items() if user_id in no_dm]
    return panel(
        Accent.FELT,
        position.with_top_card(
            view,
            art,
            f"### {name_of(player)} to play",
            position.to_follow(view, art),
            position.pending_penalty(table, view),
            "-# Thinking…" if player.level else f"-# Time runs out {relative(table.deadline)}",
        ),
        divider(),
        text(
            *(position.seat_line(table, view, seat) for seat in view.seats),
            f"-# {dotted(order if len(view.seats) > 2 else None, position.stage(view))}",
        ),
        divider(),
        text(
            last_round(scene),
            *(f"-# {line}" for line in story(table, scene.events, None, art, lines=4)),
            f"✉️ I can't DM {listed(unreached)}. Press **My hand** to play here."
            if unreached
            else None,
            position.stop_vote(table),
        ),
        row(
            button("My hand", custom_id(Verb.MY_HAND, table.id), Style.BLUE),
            position.catch_button(table, view),
            button("Rules", custom_id(Verb.RULES, table.id)),
        ),
        position.vote_buttons(table, view),
        text(position.small_print(table)),
    )


def moved_table_screen() -> Screen:
    return panel(Accent.QUIET, text("-# The table has moved further down the channel."))
