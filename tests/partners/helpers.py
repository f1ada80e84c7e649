"""Dealing a game with partners in a known order."""

from dataclasses import replace

from bot.services.league.points import weight
from data.stored.codec import GAME
from tests.engine.positions import house, position

ROUND = house("kids", partners=True)
MATCH = house("classic", partners=True)


async def pair_up(lobby, one, other):
    await one.choose(lobby, other.name)
    await other.choose(lobby, one.name)


def pairs_of(table):
    return {
        frozenset(table.players[s].name for s in table.side(seat))
        for seat in range(len(table.players))
    }


async def deal(server, players, *hands, rules=ROUND, options=None, **fields):
    """They sit in this order, with partners opposite. The first is on turn."""
    lobby = await server.lobby(*players, partners=True, **options or {})
    half = len(hands) // 2
    for one, other in zip(players[:half], players[half:], strict=False):
        await pair_up(lobby, one, other)
    await players[0].press(lobby, "Start")
    game = server.stored()
    assert [p.user_id for p in game.table.players[: len(players)]] == [p.id for p in players]
    stakes = replace(game.table.stakes, weight=weight(rules, len(hands)))
    table = replace(game.table, rules=rules, stakes=stakes)
    game = replace(game, table=table, state=position(rules, *hands, **fields), events=())
    server.sql("UPDATE games SET snapshot = ? WHERE id = ?", GAME.dump(game), table.id)
    await server.restart()


async def first_pair_wins(server, players):
    await deal(server, players, "2C", "3H 4H", "KD KS", "5H")
    await players[0].tap("2C")
    return server.game_id
