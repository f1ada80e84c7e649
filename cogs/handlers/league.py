"""Clicks on leaderboards, the league's log and replays."""

from bot.screens import league as screens
from bot.screens.actions.league import (
    AllowAnyRules,
    EndSeason,
    GetReplayFile,
    ShowBoard,
    ShowLog,
    StepReplay,
)
from bot.screens.boards import board_from_key, leaderboard_screen, season_over_screen
from bot.screens.replay import replay_file_screen, replay_screen
from bot.services import boards, league, replays
from cogs.helpers.click_routes import handles
from cogs.helpers.request import Request
from data.games import Game
from data.standings import Board


@handles(ShowBoard)
async def show_board(request: Request, action: ShowBoard) -> None:
    """A board in the channel stays as it was posted, and each reader pages their own copy."""
    board = board_from_key(request.league_id, action.choice or action.key)
    found = await boards.leaderboard(request.context, board, action.page, request.person.id)
    await request.show_privately(leaderboard_screen(request.t, found, request.person.name))


@handles(ShowLog)
async def show_log(request: Request, action: ShowLog) -> None:
    entries, more = await league.read_log(request.context, request.managed_guild(), action.page)
    await request.answer.update(screens.log_screen(request.t, entries, action.page, more))


@handles(AllowAnyRules)
async def allow_any_rules(request: Request, _: AllowAnyRules) -> None:
    await league.fix_rules(request.context, request.managed_guild(), request.person, None)
    await request.answer.update(screens.ranked_rules(request.t, None))
    await request.announce(screens.rules_fixed(request.public_t, None))


@handles(EndSeason)
async def end_season(request: Request, action: EndSeason) -> None:
    context, guild_id = request.context, request.managed_guild()
    season = await league.end_season(
        context, guild_id, request.channel_id, request.person, action.number, action.next_name
    )
    final = await boards.leaderboard(context, Board(guild_id, season.number), 0, None)
    await request.answer.update(screens.season_ended(request.t))
    await request.announce(season_over_screen(request.public_t, final))
    await league.announced(context, season)


@handles(StepReplay)
async def step_replay(request: Request, action: StepReplay) -> None:
    frame = await replays.frame(request.context, await _finished(request, action.game), action.move)
    screen = replay_screen(request.t, frame, request.bot.card_emojis.art)
    await (request.tell(screen) if action.opens else request.answer.update(screen))


@handles(GetReplayFile)
async def get_replay_file(request: Request, action: GetReplayFile) -> None:
    content = replays.as_file(await _finished(request, action.game))
    await request.tell(replay_file_screen(request.t, action.game, content))


async def _finished(request: Request, game_id: str) -> Game:
    """A game's own players may look back on it from anywhere, such as their hand in a DM."""
    table = (await request.context.games.get(game_id)).table
    played = table.seat_of(request.person.id) is not None
    league_id = table.guild_id if played else request.league_id
    return await replays.finished_game(request.context, league_id, game_id)
