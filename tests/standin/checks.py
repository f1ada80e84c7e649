"""Playing against the stand-in, and checking what the bot stored and showed."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.screens.kit.art import Art
from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.hand import hand_screen
from bot.screens.layout.table import table_screen
from bot.screens.table.actions import HandMode
from bot.services.table.visible_game import moment_of, visible_to
from data.core import games
from data.db.postgres.url import PostgresUrl
from engine.moves import read_move
from engine.replay import replay
from tests import postgres, reading
from tests.standin.process import until


def query(bot, sql, *values):
    if isinstance(bot.database, PostgresUrl):
        return postgres.query(bot.database, sql, *values)
    with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as connection:
        return connection.execute(sql, values).fetchall()


def stored(bot, group):
    [(snapshot,)] = query(bot, "SELECT snapshot FROM games WHERE channel_id = ?", group.channel.id)
    return games.parse(snapshot)


def appearance(components):
    lines = [line for line in reading.words(components).split("\n") if not line.startswith("⚠️")]
    return lines, [(each["label"], each.get("disabled")) for each in reading.buttons(components)]


def mismatches(bot, group):
    """The messages that do not show the stored game, and any that should not be there."""
    game, art = stored(bot, group), Art(bot.discord.emojis)
    wanted = {group.channel: table_screen(ENGLISH, visible_to(game, None), art)}
    for person in group.people:
        hand = group.hand(person)
        actions = [each.get("custom_id", "") for each in reading.buttons(hand.components)]
        named = next((each.split(":")[-1].split(">")[0] for each in actions if ">" in each), None)
        held = game.state.hands[game.table.seat_of(person.id)]
        mode = HandMode(naming=tuple({card for card in held if card == named}))
        wanted[person.dm] = hand_screen(
            ENGLISH, visible_to(game, person.id), art, mode, ephemeral=False
        )
    return [
        reading.words(message.components)
        for channel, screen in wanted.items()
        for number, message in enumerate(m for m in channel.messages.values() if not m.content)
        if number or appearance(message.components) != appearance(screen.components)
    ]


async def all_messages_catch_up(bot, groups):
    try:
        await until(lambda: not any(mismatches(bot, group) for group in groups), 40)
    except AssertionError:  # a second look after a match could catch the game's next change
        pytest.fail(str([each for group in groups for each in mismatches(bot, group)]))


def accepted_moves(group):
    """Each move that a player saw accepted: its button's moment, who made it and what it was."""
    for click in group.clicks:
        verb, *details = click.data["custom_id"].split(":")
        said = reading.words(click.answer or [])
        answered = click.answer and "⚠️" not in said and "I am going offline" not in said
        if verb == "move" and answered and details[2] != "call":
            yield int(details[1]), click.user.id, details[2]


def assert_no_answered_move_is_lost(bot, group):
    game = stored(bot, group)
    table, moves = game.table, game.moves.split()
    states = [state for state, _ in replay(table.rules, len(table.players), game.seed, moves)]
    assert states[-1] == game.state
    kept = {
        (moment_of(state.view(None), read_move(move)), move)
        for state, move in zip(states, moves, strict=False)
    }
    accepted = list(accepted_moves(group))
    moments = {(moment, action in ("draw", "pass")) for moment, _, action in accepted}
    assert len(moments) == len(accepted), "one play a turn, and one draw or pass a decision"
    for moment, user_id, action in accepted:
        assert (moment, f"{table.seat_of(user_id)}:{action}") in kept


def assert_each_result_is_stored_once(bot, groups):
    assert query(bot, "SELECT count(*) FROM results") == [(len(groups),)]
    played = query(bot, "SELECT games FROM standings WHERE board = 0")
    assert played == [(1,)] * sum(len(group.people) for group in groups)


async def play_for(seconds, groups, **how):
    playing = [asyncio.create_task(group.play(**how)) for group in groups]
    done, unfinished = await asyncio.wait(playing, timeout=seconds)
    for task in unfinished:
        task.cancel()
    for task in done:
        task.result()
