"""Clicks during play, on a hand or on the table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.screens.actions.base import Action, On
from bot.screens.actions.play import (
    AgreeToStop,
    AskHint,
    AskToLeave,
    ChooseSuit,
    KeepPlaying,
    LeaveGame,
    MakeMove,
    NextRound,
    PickCards,
    ReadRules,
    ShowCards,
    ShowMyHand,
)
from bot.screens.hand_mode import HandMode
from bot.screens.hints import hint_words
from bot.screens.leaving import confirm_leaving
from bot.screens.refusals import refusal_words
from bot.services import game_steps, leaving, playing, stop_votes
from bot.services.refusals import Problem, Refused
from cogs.helpers.click_routes import handles
from cogs.helpers.request import Request
from data.games import Game
from data.venue import Venue


@handles(ShowMyHand)
async def show_my_hand(request: Request, action: ShowMyHand) -> None:
    game = await request.context.games.get(action.game)
    if game.table.venue is Venue.CHAT and request.on_panel:
        # With the table as the answer and the hand as a follow-up, one token keeps both current.
        await request.update_table(game)
    game_steps.in_play(game)
    game_steps.seat_of(game, request.person.id)
    await request.post_hand(game)


@handles(ShowCards)
async def show_cards(request: Request, action: ShowCards) -> None:
    game = await request.context.games.get(action.game)
    await redraw(request, action, game, HandMode(page=action.page))


@handles(MakeMove)
async def make_move(request: Request, action: MakeMove) -> None:
    async with explaining(request, action, action.game):
        game = await playing.make_move(
            request.context, action.game, request.person.id, action.moment, action.notation
        )
        request.bot.clicks.forgive(request.person.id)
        await redraw(request, action, game)


@handles(PickCards)
async def pick_cards(request: Request, action: PickCards) -> None:
    await _choose(request, action, HandMode(picked=action.cards))


@handles(ChooseSuit)
async def choose_suit(request: Request, action: ChooseSuit) -> None:
    await _choose(request, action, HandMode(naming=action.cards))


@handles(AskHint)
async def hint(request: Request, action: AskHint) -> None:
    async with explaining(request, action, action.game):
        game = await request.context.games.get(action.game)
        advice = playing.ask_hint(game, request.person.id, action.turn)
        mode = HandMode(hint=hint_words(request.t, game.table, advice))
        await redraw(request, action, game, mode)


@handles(NextRound)
async def next_round(request: Request, action: NextRound) -> None:
    async with explaining(request, action, action.game):
        game = await playing.next_round(
            request.context, action.game, request.person.id, action.after_round
        )
        await redraw(request, action, game)


@handles(ReadRules)
async def read_rules(request: Request, action: ReadRules) -> None:
    game = await request.context.games.get(action.game)
    await redraw(request, action, game, HandMode(reading=True))


@handles(AgreeToStop)
async def agree_to_stop(request: Request, action: AgreeToStop) -> None:
    async with explaining(request, action, action.game):
        game, _ = await stop_votes.ask_to_stop(request.context, action.game, request.person)
        await redraw(request, action, game)


@handles(KeepPlaying)
async def keep_playing(request: Request, action: KeepPlaying) -> None:
    async with explaining(request, action, action.game):
        game = await stop_votes.play_on(request.context, action.game, request.person.id)
        await redraw(request, action, game)


@handles(AskToLeave)
async def ask_to_leave(request: Request, action: AskToLeave) -> None:
    game = await request.context.games.get(action.game)
    if _on_hand(request, action, game):
        await redraw(request, action, game, HandMode(leaving=True))
    else:
        game_steps.seat_of(game_steps.still_open(game), request.person.id)
        went_out = leaving.went_out(game, request.person.id)
        await request.tell(confirm_leaving(request.t, game.table, went_out))


@handles(LeaveGame)
async def leave_game(request: Request, action: LeaveGame) -> None:
    async with explaining(request, action, action.game):
        game = await leaving.leave(request.context, action.game, request.person.id)
        await redraw(request, action, game)


async def _choose(request: Request, action: PickCards | ChooseSuit, mode: HandMode) -> None:
    async with explaining(request, action, action.game):
        game = await request.context.games.get(action.game)
        playing.deciding(game, request.person.id, action.turn, action.cards)
        await redraw(request, action, game, mode)


def _on_hand(request: Request, action: Action, game: Game) -> bool:
    """The table is the one that everyone in the game's channel sees."""
    in_the_open = request.channel_id == game.table.channel_id and not request.on_ephemeral
    return not (in_the_open and On.TABLE in action.on)


async def redraw(
    request: Request, action: Action, game: Game, mode: HandMode | None = None
) -> None:
    """Answers with the message that was clicked, be it a hand or the table."""
    if not _on_hand(request, action, game):
        await request.update_table(game)
    elif game.table.seat_of(request.person.id) is None:
        raise Refused(Problem.NOT_SEATED)
    else:
        await request.update_hand(game, mode)


@asynccontextmanager
async def explaining(request: Request, action: Action, game_id: str) -> AsyncIterator[None]:
    """A click on a hand that is refused gets the current hand, with the reason on it."""
    try:
        yield
    except Refused as refused:
        game = await request.context.games.get(game_id)
        if not _on_hand(request, action, game):
            raise
        mode = HandMode(notice=f"⚠️ {refusal_words(request.t, refused)}")
        await redraw(request, action, game, mode)
