"""Clicks on leaderboards, the league's log and replays."""

from bot.screens import league as screens
from bot.screens.boards import board_from_key, leaderboard_screen, season_over_screen
from bot.screens.replay import replay_file_screen, replay_screen
from bot.services import boards, league, replays
from bot.services.refusals import No, Refused
from cogs.asking import Ask
from data.games import Game
from data.standings import Board


async def show_board(ask: Ask, key: str, page: str, chosen: str = "") -> None:
    """A board in the channel stays as it was posted, and each reader pages their own copy."""
    board = board_from_key(ask.guild_id, chosen or key)
    found = await boards.leaderboard(ask.room, board, int(page), ask.person.id)
    screen = leaderboard_screen(found, ask.person.name)
    await (ask.answer.update(screen) if ask.on_ephemeral else ask.tell(screen))


async def turn_log(ask: Ask, page: str) -> None:
    entries, more = await league.read_log(ask.room, ask.managed_guild(), int(page))
    await ask.answer.update(screens.log_screen(entries, int(page), more))


async def free_rules(ask: Ask) -> None:
    await league.fix_rules(ask.room, ask.managed_guild(), ask.person, None)
    await ask.answer.update(screens.ranked_rules(None))
    await ask.announce(screens.rules_fixed(None))


async def end_season(ask: Ask, number: str, *next_name: str) -> None:
    guild_id, name = ask.managed_guild(), ":".join(next_name)
    season = await league.end_season(
        ask.room, guild_id, ask.channel_id, ask.person, int(number), name
    )
    final = await boards.leaderboard(ask.room, Board(guild_id, season.number), 0, None)
    await ask.answer.update(screens.season_ended())
    await ask.announce(season_over_screen(final))
    await league.announced(ask.room, season)


async def step_replay(ask: Ask, game_id: str, number: str, button: str) -> None:
    frame = await replays.frame(await _finished(ask, game_id), int(number))
    screen = replay_screen(frame, ask.bot.gallery.art)
    await (ask.tell(screen) if button == "open" else ask.answer.update(screen))


async def replay_file(ask: Ask, game_id: str) -> None:
    await ask.tell(replay_file_screen(game_id, replays.as_file(await _finished(ask, game_id))))


async def _finished(ask: Ask, game_id: str) -> Game:
    """A DM names no server, but only the game's own players have its button there."""
    table = (await ask.room.game(game_id)).table
    if ask.interaction.guild_id is None and table.seat_of(ask.person.id) is None:
        raise Refused(No.NOT_SEATED)
    return await replays.finished_game(
        ask.room, ask.interaction.guild_id or table.guild_id, game_id
    )
