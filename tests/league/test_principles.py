"""Random leagues, honest and not, with several games at once, hold to the league's principles."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import pytest

from bot.client import modules_in
from bot.screens.kit.translator import ENGLISH
from bot.screens.league.gains import ranked_words
from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.league import seasons, stakes
from bot.services.league.ratings import rating_board
from bot.services.lobby import arranging, joining, opening
from bot.services.seats import pauses, stand_ins
from bot.services.table import automatic_moves, playing
from bot.services.table.dealing import Plan
from data.league import results, standings
from data.model.league import ALL_TIME, Board
from data.model.people import Person
from data.model.results import POINT
from data.model.rules import RuleSet
from data.model.table import Pace
from data.model.venue import Channel
from engine.presets import CLASSIC, PRESETS
from tests.league.made_up import GUILD, open_league
from tests.table.games import step

DAY = 86400
RULES = PRESETS["kids"], PRESETS["family"], replace(CLASSIC, target=75)


@dataclass
class Dealt:
    promised: int  # the weight that the lobby gave
    warned: set  # whose limit it mentioned
    overtaken: set  # who has finished another game since


class League:
    def __init__(self, db, rng):
        self.db, self.rng, self.now, self.season = db, rng, 0, 1
        self.context = Context(db, lambda: self.now)
        for module in modules_in("bot.services"):
            getattr(module, "register", lambda _: None)(self.context)
        self.dealt, self.seen = {}, set()

    async def deal(self, people):
        context, (host, *guests) = self.context, [Person(n, f"P{n}") for n in people]
        plan = Plan(RuleSet("ours", self.rng.choice(RULES)), Pace.SLOW)
        channel = Channel(GUILD, self.rng.getrandbits(40), "cards")
        game_id = (await opening.open_table(context, channel, host, plan)).table.id
        for guest in guests:
            await joining.join(context, game_id, guest)
        await stakes.show_limits(context, game_id)
        lobby = context.open_games[game_id].table
        self.dealt[game_id] = Dealt(
            promised=3 if "triple" in ranked_words(ENGLISH, lobby) else 1,
            warned={people[each.seat] for each in lobby.stakes.near_limits},
            overtaken=set(),
        )
        await arranging.start(context, game_id, host.id)
        return game_id

    async def boards(self):
        wanted = Board(GUILD, self.season), Board(GUILD, ALL_TIME), rating_board(GUILD)
        return [
            {row.user_id: row for row in await standings.page(self.db, board, 0, 20)}
            for board in wanted
        ]

    async def change(self, game_id, turns):
        await self.context.games.change(game_id, turns)

    async def play(self, game_id, turns, idlers=()):
        def some_turns(game):
            for _ in range(turns):
                game = game if game.table.ending else step(game, idlers)
            return game

        await self.change(game_id, some_turns)

    async def wait(self, game_id, days, untold=False):
        """Time passes for this game alone."""
        until = self.now + days * DAY

        def clock_runs(game):
            while not game.table.ending and (due := automatic_moves.next_due(game, until)) <= until:
                game = automatic_moves.act_if_due(game, due, untold=untold)
            return game

        await self.change(game_id, clock_runs)
        self.now = until

    # The ways in which a game can end

    async def honestly(self, game_id, people):
        await self.play(game_id, 10_000)

    async def with_an_idler(self, game_id, people):
        await self.play(game_id, self.rng.randrange(12))
        await self.play(game_id, 10_000, idlers=(len(people) - 1,))

    async def by_walkouts(self, game_id, people):
        await self.play(game_id, self.rng.choice((0, 1, 6, 6)))
        for user_id in people[self.rng.choice((1, 1, len(people) - 1)) :]:
            with suppress(Refused):  # it is over
                await playing.leave(self.context, game_id, user_id)
        await self.play(game_id, 10_000)

    async def in_silence(self, game_id, people):
        """Principle 4: nobody could be told that it was their turn."""
        await self.wait(game_id, 1000, untold=True)
        assert not await self.db.rows("SELECT 1 FROM results WHERE game_id = ?", game_id)

    async def despite_a_staller(self, game_id, people):
        """Principle 5: the others have gone, and one comes back again and again without moving."""
        context, staller = self.context, people[0]
        await self.play(game_id, len(people))
        for user_id in people:
            await stand_ins.step_away(context, game_id, user_id)
        for _ in range(8):
            with suppress(Refused):
                await playing.come_back(context, game_id, staller)
                if self.rng.random() < 0.5:
                    await pauses.propose(context, game_id, staller, 14)
            with suppress(Refused):
                await stand_ins.step_away(context, game_id, staller)
            await self.wait(game_id, 13)

    async def end(self, game_id, way):
        people = list(self.context.open_games[game_id].table.people)
        before = await self.boards()
        await way(game_id, people)
        game = await self.context.games.get(game_id)
        assert game.table.ending, way.__name__
        after, dealt = await self.boards(), self.dealt.pop(game_id)
        lines = [
            line
            for line in await results.lines_after(self.db, GUILD, 0, 1000)
            if line.game_id == game_id
        ]
        self.check_worth(game, dealt, lines)
        self.check_nothing_is_taken(before, after, people)
        self.check_stayers(game, dealt, lines)
        for other in self.dealt.values():
            other.overtaken.update(people)

    def check_worth(self, game, dealt, lines):
        """Principle 1."""
        assert all(line.weight == dealt.promised for line in lines)
        for gain in game.table.gains:
            if gain.over_limit > 0 and gain.user_id not in dealt.overtaken:
                assert gain.user_id in dealt.warned
                self.seen.add("over the limit")

    def check_nothing_is_taken(self, before, after, people):
        """Principle 2."""
        for old, new in zip(before, after, strict=True):
            for user_id, row in old.items():
                assert new[user_id].points >= row.points
                assert new[user_id].points % (POINT // 2) == 0
                if user_id not in people:
                    assert (new[user_id].points, new[user_id].rating) == (row.points, row.rating)

    def check_stayers(self, game, dealt, lines):
        """Principle 3."""
        players = {player.user_id: player for player in game.table.players}
        gone = {n for n, p in players.items() if p.departure or 2 * p.turns_missed > p.turns}
        first_lap = sum(p.turns for p in players.values()) < len(players)
        for line in lines:
            behind = sum(other.place > line.place for other in lines)
            level = sum(other.place == line.place for other in lines) - 1
            if line.user_id in gone or first_lap:
                assert (line.points, line.won) == (0, False)
                assert line.counts == (line.left_early or not first_lap)
                self.seen.add("first lap" if first_lap else "left" if line.left_early else "absent")
            else:
                win = (line.place == 1) / min(level + 1, 2)
                assert behind >= len(gone)
                assert line.points == (behind + level / 2 + win) * dealt.promised * POINT


@pytest.mark.parametrize("seed", range(3))
async def test_the_five_principles_hold(location, seeded, seed):
    rng = Random(seed)
    async with open_league(location) as made_up:
        league = League(made_up.db, rng)
        honest = [league.honestly] * 3 + [league.with_an_idler, league.by_walkouts]
        ways = [*honest, league.in_silence, league.despite_a_staller]
        for number in range(40):
            members = range(1, 5 if number < 8 else 10)  # the crowd comes late
            await league.deal(rng.sample(members, rng.randint(2, 4)))
            await league.end(await league.deal((1, 2)), league.by_walkouts)  # farmers
            while len(league.dealt) > rng.randrange(3):
                await league.end(rng.choice(list(league.dealt)), rng.choice(ways))
            if number == 30:
                await seasons.end_season(league.context, GUILD, 1, Person(99, "Boss"), 1, "")
                league.season += 1
    assert league.seen == {"over the limit", "first lap", "left", "absent"}
