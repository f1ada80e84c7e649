"""Sends each lobby's alerts, and offers its host computers, when the time comes."""

from bot.background import KeyedJobs, Timer
from bot.client import EightsBot
from bot.services.lobby import alerts, lone_hosts
from data.db.database import StorageError
from data.model.game import Game


async def setup(bot: EightsBot) -> None:
    """Both times are read off the stored lobby, so a restart carries on."""
    context, timer = bot.context, Timer()

    def schedule(game: Game) -> None:
        game_id = game.table.id
        if times := list(filter(None, (alerts.due_at(game), lone_hosts.due_at(game)))):
            seconds = min(times) - context.now() + 0.001  # never a hair early
            timer.set(seconds, lambda: jobs.request(game_id), game_id)
        else:
            timer.cancel(game_id)

    def has_come(time: float | None) -> bool:
        return time is not None and time <= context.now()

    async def act(game_id: str) -> None:
        if game := context.open_games.get(game_id):
            if has_come(alerts.due_at(game)):
                await alerts.send(context, game.table)
            elif has_come(lone_hosts.due_at(game)):
                await lone_hosts.offer_computers(context, game_id)
            else:  # Discord has set the clock back
                schedule(game)

    jobs = KeyedJobs("lobby of game", act, bot.background, (StorageError,), (1, 5, 15))
    context.listeners.add(schedule)
