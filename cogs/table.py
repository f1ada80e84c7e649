"""Commands and clicks during play, on a hand or on the table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.delivery.discord_api import Blocked
from bot.gateway.whereabouts import may_answer_publicly
from bot.screens.kit.actions import Action, On
from bot.screens.kit.refusals import refusal_words
from bot.screens.kit.spoken import as_read_by, translator_for
from bot.screens.layout.endings import game_end_screen
from bot.screens.table import answers
from bot.screens.table.actions import (
    AskHint,
    ChooseSuit,
    HandMode,
    MakeMove,
    NameCard,
    NextRound,
    PickCards,
    ReadRules,
    ShowCards,
    ShowLastRound,
    ShowMyHand,
    ShowTable,
    play_action,
)
from bot.screens.table.showdown import last_round_screen
from bot.services.core.refusals import Refused
from bot.services.table import playing, steps
from bot.services.table.refusals import NOT_SEATED
from bot.services.table.visible_game import visible_to
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.request import Interaction, Request, answering
from data.model.game import Game
from data.model.venue import Venue
from engine.cards import JOKER
from engine.moves import Play


@eights.command(name="hand", description="Show your hand here, where only you can see it")
async def hand_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        game_id = request.own_game().table.id
        await playing.come_back(request.context, game_id, request.person.id)
        await show_my_hand(request, ShowMyHand(game_id))


@eights.command(name="table", description="Post the table again, below the chat")
async def table_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        await _post_table_again(request, request.game_here())


@handles(ShowTable)
async def show_table(request: Request, action: ShowTable) -> None:
    game = await request.context.games.get(action.game)
    if game.table.ending:
        await request.tell(game_end_screen(request.t, visible_to(game, None)))
    else:
        await _post_table_again(request, game)


async def _post_table_again(request: Request, game: Game) -> None:
    request.check_may_post_table()
    if request.bot.updater.may_repost(game):
        await request.post_table(game)
    else:
        await request.tell(answers.just_posted(request.t, request.table_url(game)))


@handles(ShowMyHand)
async def show_my_hand(request: Request, action: ShowMyHand) -> None:
    game = await request.context.games.get(action.game)
    if game.table.venue is Venue.CHAT and request.on_panel and not request.on_ephemeral:
        # With the table as the answer and the hand as a follow-up, one token keeps both current.
        with suppress(Blocked):  # the hand says so
            await request.update_table(game)
    steps.in_play(game)
    steps.seat_of(game, request.person.id)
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
    await _choose(request, action, HandMode(action.page, picked=action.cards))


@handles(ChooseSuit)
async def choose_suit(request: Request, action: ChooseSuit) -> None:
    await _choose(
        request, action, HandMode(naming=action.cards, stands_for=next(iter(action.faces), None))
    )


@handles(NameCard)
async def name_card(request: Request, action: NameCard) -> None:
    async with explaining(request, action, action.game):
        game = await request.context.games.get(action.game)
        view = playing.deciding(game, request.person.id, action.turn, (JOKER,))
        play = Play(view.turn.seat, (JOKER,), stands_for=action.choice)
        match play_action(action.game, view, play):
            case MakeMove() as move:
                await make_move(request, move)
            case ChooseSuit() as choice:
                await choose_suit(request, choice)


@handles(AskHint)
async def hint(request: Request, action: AskHint) -> None:
    async with explaining(request, action, action.game):
        game = await request.context.games.get(action.game)
        advice = playing.ask_hint(game, request.person.id, action.turn)
        await redraw(request, action, game, HandMode(hint=advice))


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


async def _choose(request: Request, action: PickCards | ChooseSuit, mode: HandMode) -> None:
    async with explaining(request, action, action.game):
        game = await request.context.games.get(action.game)
        playing.deciding(game, request.person.id, action.turn, action.cards)
        await redraw(request, action, game, mode)


def on_hand(request: Request, action: Action, game: Game) -> bool:
    """The table is the one that everyone in the game's channel sees."""
    in_the_open = request.channel_id == game.table.channel_id and not request.on_ephemeral
    return not (in_the_open and On.TABLE in action.on)


async def redraw(
    request: Request, action: Action, game: Game, mode: HandMode | None = None
) -> None:
    """Answers with the message that was clicked, be it a hand or the table."""
    if not on_hand(request, action, game):
        await request.update_table(game)
    elif game.table.seat_of(request.person.id) is None:
        raise Refused(NOT_SEATED)
    else:
        await request.update_hand(game, mode)


@asynccontextmanager
async def explaining(request: Request, action: Action, game_id: str) -> AsyncIterator[None]:
    """A click on a hand that is refused gets the current hand, with the reason on it."""
    try:
        yield
    except Refused as refused:
        game = await request.context.games.get(game_id)
        if not on_hand(request, action, game):
            raise
        mode = HandMode(notice=f"⚠️ {refusal_words(request.t, refused)}")
        await redraw(request, action, game, mode)


@handles(ShowLastRound)
async def show_last_round(request: Request, action: ShowLastRound) -> None:
    game = await request.context.games.get(action.game)
    steps.in_play(game)
    player = game.table.people.get(request.person.id)
    t = translator_for(request.t, player) if player else request.t
    await request.tell(as_read_by(t, last_round_screen(t, visible_to(game, request.person.id))))


async def send_notices(request: Request, game: Game) -> None:
    if may_answer_publicly(request.interaction):
        await request.bot.notices.follow_answer(request.answer, game)
