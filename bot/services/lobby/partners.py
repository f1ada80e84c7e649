"""Choosing a partner in the lobby. Nobody chooses for anyone else, and nobody is notified."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.lobby.arranging import hosted_lobby
from bot.services.lobby.refusals import (
    JOIN_TO_CHOOSE,
    NO_COMPUTER,
    NO_PARTNERS,
    OWN_PARTNER,
    PLAYER_NOT_SEATED,
)
from data.model.game import Game
from data.model.table_parts import Wish
from engine.computers.difficulty import Difficulty


async def choose(
    context: Context, game_id: str, user_id: int, partner: int | Difficulty | None
) -> Game:
    """None leaves it to the lot."""

    def step(game: Game) -> Game:
        table = hosted_lobby(game, None)
        if not table.rules.partners:
            raise Refused(NO_PARTNERS)
        if user_id not in table.people:
            raise Refused(JOIN_TO_CHOOSE)
        if partner == user_id:
            raise Refused(OWN_PARTNER)
        if isinstance(partner, Difficulty):
            if all(player.computer is not partner for player in table.players):
                raise Refused(NO_COMPUTER)
        elif partner is not None and partner not in table.people:
            raise Refused(PLAYER_NOT_SEATED)
        wish = () if partner is None else (Wish(user_id, partner),)
        if wish and wish[0] in table.lobby.wishes:  # it keeps its place in the order
            return game
        others = (each for each in table.lobby.wishes if each.by != user_id)
        return game.having(replace(table.lobby, wishes=(*others, *wish)))

    return await context.games.change(game_id, step)
