"""Over random comings and goings: silence costs nobody who was not told, and nobody holds a game.

The people here never move, so whatever time passes is time for which the game was held.
"""

from contextlib import suppress
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bot.services.core.refusals import Refused
from bot.services.league.outcome import result_of
from bot.services.lobby.busy_channels import must_make_room
from bot.services.seats import pauses, stand_ins
from bot.services.seats.refusals import PAUSE_DAYS, PAUSES_PER_GAME
from bot.services.table import automatic_moves, playing, steps
from data.model.table import Pace
from data.model.table_parts import Ending
from engine.presets import CLASSIC
from engine.view import Phase
from tests.table.games import dealt

HOUR, DAY = 3600, 86400
ONLOOKER = 99


class SlowGame:
    """The real services around one game in memory. In a chat, only a press announces a turn."""

    def __init__(self, seed, people, *, in_chat):
        game = dealt(CLASSIC, people, str(seed), computers=int(people == 1))
        self.game = steps.restart_clock(replace(game, table=replace(game.table, pace=Pace.SLOW)), 0)
        self.time, self.in_chat, self.told_turn = 0, in_chat, None
        self.held = 0  # the seconds since the last move, less pauses and turns not announced
        self.empty = 0  # those for which everyone was away beyond what a turn takes
        self.context = SimpleNamespace(
            now=lambda: self.time,
            games=self,
            open_games=SimpleNamespace(get=lambda _: self.game),
        )

    async def change(self, _, step):
        self.become(step(self.game))
        return self.game

    def become(self, game):
        before, self.game = self.game, game
        if game.table.stands_still:
            self.told_turn = None
        if game.moves != before.moves or game.table.clock.pause:
            self.empty += max(0, self.held - DAY)
            self.held = 0

    @property
    def untold(self):
        table, state = self.game.table, self.game.state
        awaited = state.phase is Phase.PLAYING and not table.players[state.turn.seat].played_by
        return self.in_chat and awaited and self.told_turn != state.turn.number

    async def press(self, service, user_id, *details):
        if self.game.table.clock.waits:
            self.become(steps.restart_clock(self.game, self.time))
        with suppress(Refused):
            if service is not stand_ins.step_away:
                await playing.come_back(self.context, "game", user_id)
            await service(self.context, "game", user_id, *details)
        if not self.game.table.stands_still:
            self.told_turn = self.game.state.turn.number

    def silence(self, seconds):
        end = self.time + seconds
        while not self.game.table.ending:
            before, untold = self.game, self.untold
            due = max(self.time, automatic_moves.next_due(before, self.time))
            if not (before.table.clock.pause or untold):
                self.held += min(due, end) - self.time
            self.time = min(due, end)
            if due > end:
                return
            self.become(automatic_moves.act_if_due(before, self.time, untold=untold))
            if untold and not before.table.stands_still:
                assert losses(self.game) == losses(before)
                if self.game.table.ending is Ending.IDLE:
                    assert self.time - before.table.clock.moved_at >= 90 * DAY
                    assert result_of(self.game, self.time) is None


def losses(game):
    return [(p.missed, p.turns_missed, p.stand_in, p.departure) for p in game.table.players]


@pytest.mark.parametrize("in_chat", [False, True])
@pytest.mark.parametrize("people", [1, 2, 3])
async def test_silence_costs_nobody_untold_and_nobody_holds_the_game(people, in_chat):
    for seed in range(25):
        rng, slow = Random(seed), SlowGame(seed, people, in_chat=in_chat)
        agreed = set()
        for _ in range(80):
            if slow.game.table.ending:
                break
            user_id = rng.choice([*slow.game.table.people, ONLOOKER])
            pause = slow.game.table.clock.pause
            if not (pause or slow.game.table.votes.to_pause):
                agreed = set()
            match rng.choice(["away"] * 3 + ["back", "pause", "no", "resume"] + ["silence"] * 2):
                case "away":
                    await slow.press(stand_ins.step_away, user_id)
                case "back":
                    await slow.press(playing.come_back, user_id)
                case "pause":
                    await slow.press(pauses.propose, user_id, PAUSE_DAYS)
                    agreed |= set() if pause else {user_id} - {ONLOOKER}
                case "no":
                    await slow.press(pauses.decline, user_id)
                case "resume":
                    await slow.press(pauses.resume, user_id)
                    bound = user_id in agreed or (user_id == ONLOOKER and len(agreed) > 1)
                    assert bound or not slow.game.table.clock.pause, seed
                case "silence":
                    gaps = (HOUR, 13 * HOUR, 23 * HOUR, 6 * DAY, 13 * DAY, 100 * DAY)
                    slow.silence(rng.choices(gaps, (6, 6, 6, 4, 4, 1))[0])
                    assert people > 1 or must_make_room(slow.game, slow.time + 300), seed
            assert slow.empty + max(0, slow.held - DAY) <= 14 * DAY + 1, seed
            assert slow.game.table.clock.pauses_taken <= PAUSES_PER_GAME
        slow.silence(130 * DAY)
        assert slow.game.table.ending, seed
