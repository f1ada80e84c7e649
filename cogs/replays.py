"""`/eights replay`, and stepping through a finished game."""

from discord import app_commands

from bot.screens.replays import (
    GetReplayFile,
    ShowDetails,
    StepReplay,
    details_screen,
    replay_file_screen,
    replay_screen,
)
from bot.services.league import corrections
from bot.services.replays import files as replay_files
from bot.services.replays import viewing
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.request import Interaction, Request, Typed, answering
from cogs.league import suggestions
from data.model.game import Game


@eights.command(name="replay", description="Step through a finished game, with every hand open")
@app_commands.describe(game="The game's id (default: this server's latest)")
@app_commands.autocomplete(game=suggestions.games)
async def replay_command(interaction: Interaction, game: Typed | None = None) -> None:
    async with answering(interaction) as request:
        game_id = corrections.game_id_from(game) if game else None
        finished = await viewing.finished_game(request.context, request.league_id, game_id)
        await request.tell(
            replay_screen(
                request.t,
                await viewing.frame(request.context, finished, 0),
                request.bot.card_emojis.art,
            )
        )


@handles(StepReplay)
async def step_replay(request: Request, action: StepReplay) -> None:
    frame = await viewing.frame(request.context, await _finished(request, action.game), action.move)
    screen = replay_screen(request.t, frame, request.bot.card_emojis.art)
    await (request.tell(screen) if action.opens else request.answer.update(screen))


@handles(ShowDetails)
async def show_details(request: Request, action: ShowDetails) -> None:
    table = (await _finished(request, action.game)).table
    void = await viewing.is_void(request.context, table)
    await request.tell(details_screen(request.t, table, void=void))


@handles(GetReplayFile)
async def get_replay_file(request: Request, action: GetReplayFile) -> None:
    content = replay_files.as_file(await _finished(request, action.game))
    await request.tell(replay_file_screen(request.t, action.game, content))


async def _finished(request: Request, game_id: str) -> Game:
    """A game's own players may look back on it from anywhere, such as their hand in a DM."""
    table = (await request.context.games.get(game_id)).table
    played = table.seat_of(request.person.id) is not None
    league_id = table.league_id if played else request.league_id
    return await viewing.finished_game(request.context, league_id, game_id)
