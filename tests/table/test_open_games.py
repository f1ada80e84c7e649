from dataclasses import replace

from bot.services.core.open_games import OpenGames
from data.model.game import Game
from data.model.player import Departure, Player
from data.model.table import Pace, Table
from data.model.table_parts import Closing, Ending, Lobby
from data.model.venue import LeagueId
from engine.presets import CLASSIC

ANN, BEN, CAT = Player(1, "Ann"), Player(2, "Ben"), Player(3, "Cat")


def game(name, guild_id, *players, **more):
    table = Table(
        name, LeagueId(guild_id), ord(name), "", 1, players, CLASSIC, "", Pace.LIVE, "", **more
    )
    return Game(table, "seed")


def ids(games):
    return [each.table.id for each in games]


def test_lookups_follow_people_who_queue_sit_down_and_leave():
    games = OpenGames()
    games.update(game("a", 10, ANN, BEN, lobby=Lobby(queue=(CAT,))))
    games.update(game("b", 20, ANN))
    assert ids(games.of_person(1)) == ["a", "b"]
    assert (ids(games.queued_at(3)), games.of_person(3)) == (["a"], [])

    latest = game("a", 10, replace(ANN, departure=Departure.LEFT), BEN, CAT)
    games.update(latest)
    assert ids(games.of_person(1)) == ["b"]
    assert (games.queued_at(3), games.of_person(3), games.of_server(10)) == ([], [latest], [latest])


def test_a_closed_game_is_found_nowhere_even_if_it_changes_again():
    games = OpenGames()
    games.update(game("a", 10, ANN, BEN))
    games.update(game("b", 10, ANN))
    for _ in range(2):
        games.update(game("a", 10, ANN, BEN, closing=Closing(Ending.STOPPED, "seed")))
        assert ids(games.of_server(10)) == ids(games.of_person(1)) == ["b"]
        assert games.of_person(2) == []
