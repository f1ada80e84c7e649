"""Games as values, for tests that need no bot."""

from dataclasses import replace

from bot.screens.kit import card_images
from bot.screens.kit.art import Art
from bot.services.league.points import weight
from bot.services.table import automatic_moves, steps
from data.model.game import Game
from data.model.player import Departure, Player
from data.model.table import Pace, Table
from data.model.table_parts import Clock, Closing, Ending, Gain, Stakes, Votes
from data.model.venue import LeagueId
from engine.computers.difficulty import Difficulty
from engine.dealing import new_game
from engine.moves import Deal
from engine.view import Phase, Showdown

ART = Art(dict.fromkeys(card_images.painters(), 2**63))


def game_at(state, events):
    players = tuple(Player(2**62 + seat, "W" * 31 + "*") for seat in range(len(state.hands)))
    table = Table(
        "abcdef",
        LeagueId(2**62),
        2**62,
        "cards",
        2**62,
        players,
        state.rules,
        "ours",
        Pace.LIVE,
        "0" * 32,
        Clock(2e9),
    )
    return Game(table, state.seed, state, tuple(events))


def worst_case(state, events):
    """The longest names, with everything that a screen can add."""
    game = game_at(state, events)
    players = tuple(
        Player(
            p.user_id,
            "*" * 32,
            missed=1,
            departure=Departure.REMOVED if seat in state.leavers else None,
        )
        for seat, p in enumerate(game.table.players)
    )
    last = Showdown(None, state.hands, (999,) * len(players))
    table = replace(game.table, players=players, casual=True, channel_name="x" * 100)
    table = replace(table, pace=Pace.SLOW, last_showdown=last)
    gains = tuple(Gain(p.user_id, 12345, 1234, -123, True) for p in players)
    game = replace(game, table=table.having(Votes(to_stop=tuple(table.people)[1:])))
    if state.phase is Phase.OVER:
        return game.having(Closing(Ending.FINISHED, game.seed, gains=gains))
    return game


def dealt(rules, people, seed, computers=0):
    players = [Player(seat + 1, f"P{seat}") for seat in range(people)]
    players += [Player(None, "Otto", Difficulty.EASY)] * computers
    table = Table(
        id="game",
        league_id=LeagueId(1),
        channel_id=1,
        channel_name="cards",
        host_id=1,
        players=tuple(players),
        rules=rules,
        rules_name=rules.preset,
        pace=Pace.LIVE,
        seal="",
        stakes=Stakes(weight(rules, len(players))),
    )
    return Game(table, seed, new_game(rules, len(players), seed)[0])


def step(game, idlers=()):
    if game.state.phase is Phase.BETWEEN_ROUNDS:
        return steps.move(game, Deal(), 0)
    seat = game.state.turn.seat
    if seat in idlers:
        return automatic_moves.act_if_due(game, game.table.clock.deadline)
    game = steps.with_player(game, seat, replace(game.table.players[seat], missed=0))
    return automatic_moves.play_turn(game, Difficulty.EASY, 0)


def course(game, idlers=()):
    games = [game]
    while not games[-1].table.ending:
        games.append(step(games[-1], idlers))
    return games


def leave(game, *seats):
    for seat in seats:
        if not game.table.ending:
            game = steps.depart(game, seat, Departure.LEFT, 0)
    return game
