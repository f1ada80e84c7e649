"""Clicks during play, on a hand or on the table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.screens.hand import Pose
from bot.screens.hints import hint_words
from bot.screens.refusals import refusal_words
from bot.services import leaving, playing, steps
from bot.services.refusals import No, Refused
from cogs.asking import Ask
from data.games import Game
from engine.cards import cards


async def show_my_hand(ask: Ask, game_id: str) -> None:
    game = await ask.room.game(game_id)
    steps.in_play(game)
    steps.seat_of(game, ask.person.id)
    await ask.bot.courier.post_hand(ask.answer, game, ask.person.id)


async def turn_page(ask: Ask, game_id: str, page: str) -> None:
    await _redraw(ask, await ask.room.game(game_id), Pose(page=int(page)))


async def move(ask: Ask, game_id: str, decision: str, action: str) -> None:
    async with _explaining(ask, game_id):
        game = await playing.make_move(ask.room, game_id, ask.person.id, int(decision), action)
        ask.bot.clicks.forgive(ask.person.id)
        await _redraw(ask, game)


async def pick(ask: Ask, game_id: str, decision: str, chosen: str) -> None:
    await _choose(ask, game_id, decision, Pose(picked=cards(chosen.replace("+", " "))))


async def name_suit(ask: Ask, game_id: str, decision: str, wilds: str) -> None:
    await _choose(ask, game_id, decision, Pose(naming=cards(wilds.replace("+", " "))))


async def hint(ask: Ask, game_id: str, decision: str) -> None:
    async with _explaining(ask, game_id):
        game = await ask.room.game(game_id)
        advice = playing.ask_hint(game, ask.person.id, int(decision))
        await _redraw(ask, game, Pose(notice=hint_words(game.table, advice)))


async def next_round(ask: Ask, game_id: str, after_round: str) -> None:
    async with _explaining(ask, game_id):
        game = await playing.next_round(ask.room, game_id, ask.person.id, int(after_round))
        await _redraw(ask, game)


async def read_rules(ask: Ask, game_id: str) -> None:
    await _redraw(ask, await ask.room.game(game_id), Pose(reading=True))


async def agree_to_stop(ask: Ask, game_id: str) -> None:
    async with _explaining(ask, game_id):
        await _redraw(ask, await leaving.ask_to_stop(ask.room, game_id, ask.person))


async def play_on(ask: Ask, game_id: str) -> None:
    async with _explaining(ask, game_id):
        await _redraw(ask, await leaving.play_on(ask.room, game_id, ask.person.id))


async def _choose(ask: Ask, game_id: str, decision: str, pose: Pose) -> None:
    async with _explaining(ask, game_id):
        game = await ask.room.game(game_id)
        playing.deciding(game, ask.person.id, int(decision))
        await _redraw(ask, game, pose)


def _on_hand(ask: Ask) -> bool:
    return ask.on_ephemeral or ask.interaction.guild_id is None


async def _redraw(ask: Ask, game: Game, pose: Pose | None = None) -> None:
    if not _on_hand(ask):
        await ask.update_table(game)
    elif game.table.seat_of(ask.person.id) is None:
        raise Refused(No.NOT_SEATED)
    else:
        await ask.update_hand(game, pose)


@asynccontextmanager
async def _explaining(ask: Ask, game_id: str) -> AsyncIterator[None]:
    """A click on a hand that is refused gets the current hand, with the reason on it."""
    try:
        yield
    except Refused as refused:
        if not _on_hand(ask):
            raise
        await _redraw(ask, await ask.room.game(game_id), Pose(notice=f"⚠️ {refusal_words(refused)}"))
