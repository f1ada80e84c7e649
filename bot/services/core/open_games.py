"""The open games, cached in memory and looked up by id, channel, person or server."""

from collections.abc import Iterator, Mapping

from data.model.game import Game
from data.model.venue import LeagueId, Venue


class _Index:
    """The ids of the games under each key. A key with no game takes no memory."""

    def __init__(self) -> None:
        self._ids: dict[int, list[str]] = {}

    def __getitem__(self, key: int) -> list[str]:
        return self._ids.get(key, [])

    def move(self, game_id: str, old_keys: set[int], new_keys: set[int]) -> None:
        for key in old_keys - new_keys:
            self._ids[key].remove(game_id)
            if not self._ids[key]:
                del self._ids[key]
        for key in new_keys - old_keys:
            self._ids.setdefault(key, []).append(game_id)


class OpenGames(Mapping[str, Game]):
    def __init__(self) -> None:
        self._games: dict[str, Game] = {}
        self._in_channel: dict[int, str] = {}
        self._solo_of: dict[int, str] = {}
        self._by_person, self._by_server = _Index(), _Index()

    def __getitem__(self, game_id: str) -> Game:
        return self._games[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def in_channel(self, channel_id: int) -> Game | None:
        return self._games.get(self._in_channel.get(channel_id, ""))

    def solo_of(self, user_id: int) -> Game | None:
        return self._games.get(self._solo_of.get(user_id, ""))

    def last_played_alone(self, user_id: int) -> Game | None:
        """Their solo game or their try at the daily deal."""
        own = (game for game in self.of_person(user_id) if game.table.venue is Venue.SOLO)
        return max(own, key=lambda game: game.table.clock.played_at, default=None)

    def of_person(self, user_id: int) -> list[Game]:
        return [game for game in self._with_person(user_id) if user_id in game.table.people]

    def queued_at(self, user_id: int) -> list[Game]:
        return [game for game in self._with_person(user_id) if user_id in game.table.queued]

    def of_server(self, league_id: LeagueId) -> list[Game]:
        return [self._games[game_id] for game_id in self._by_server[league_id]]

    def _with_person(self, user_id: int) -> list[Game]:
        return [self._games[game_id] for game_id in self._by_person[user_id]]

    def update(self, game: Game) -> None:
        """Takes a game that has just been stored, or drops it if it is closed."""
        table, before = game.table, self._games.get(game.table.id)
        after = None if table.ending else game
        self._by_person.move(table.id, _people(before), _people(after))
        self._by_server.move(table.id, _servers(before), _servers(after))
        if table.venue is Venue.SOLO:
            index, key = self._solo_of, table.host_id
        else:
            index, key = self._in_channel, table.channel_id
        if not table.ending:
            self._games[table.id] = game
            if not table.daily:  # it takes no solo game's place
                index[key] = table.id
        elif self._games.pop(table.id, None) and index.get(key) == table.id:
            del index[key]  # unless they began another solo game while this one's process was down


def _people(game: Game | None) -> set[int]:
    return {*game.table.people, *game.table.queued} if game else set()


def _servers(game: Game | None) -> set[int]:
    return {game.table.league_id} if game else set()
