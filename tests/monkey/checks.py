"""What must hold after every step."""

import logging

from data.model.daily import oldest_open_day
from tests import reading
from tests.monkey.hidden_cards import KnownCards
from tests.monkey.messages import changed_messages


class Finding(AssertionError):
    """The bot did something wrong."""


class Checks(logging.Handler):
    def __init__(self, server):
        super().__init__(logging.ERROR)
        self._server = server
        self._errors, self._interactions = [], []
        self._calls_checked = 0
        self._known = KnownCards()
        self._checked = {}  # each message as it last was
        self._daily_seeds = {}  # by day
        self._rounds = {}  # of each open game, at the last check

    def emit(self, record):
        self._errors.append(self.format(record))

    def follow_bot(self):
        """After each start."""
        context = self._server.env.bot.context
        context.listeners.add(self._known.follow)
        for game in context.open_games.values():
            self._known.follow(game)

    def expect_answer(self, interaction):
        self._interactions.append(interaction)
        return interaction

    def run(self):
        problems = [*self._errors, *self._unanswered(), *self._over_limits(), *self._leaks()]
        if problems:
            raise Finding("\n".join(problems))

    def _unanswered(self):
        interactions, self._interactions = self._interactions, []
        for each in interactions:
            thinking = each.response and each.response.flags.loading
            if not each.acknowledged or thinking:
                yield "An interaction was not answered"

    def _over_limits(self):
        calls = self._server.env.http_requests[self._calls_checked :]
        self._calls_checked += len(calls)
        for call in calls:
            body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
            if "allowed_mentions" in body:
                problems = reading.limit_problems(body.get("components") or [])
                problems += ["over 2000 characters"] * (len(body.get("content") or "") > 2000)
                yield from (f"A message is past Discord's limits: {each}" for each in problems)

    def _leaks(self):
        games = [each for each in self._server.env.bot.context.open_games.values() if each.state]
        self._daily_seeds |= {g.table.daily.day: g.seed for g in games if g.table.daily}
        oldest = oldest_open_day(self._server.env.now().timestamp())
        daily_seeds = [seed for day, seed in self._daily_seeds.items() if day >= oldest]
        for posted in changed_messages(self._server, self._checked):
            shown, reader = posted.shown, posted.reader
            everything = str((shown.message.content, shown.components))
            if any(seed in everything for seed in daily_seeds):
                yield f"The seed of a daily deal that can be played shows:\n{shown.text}"
            for game in games:
                if game.seed in everything:
                    yield f"The seed of an open game shows:\n{shown.text}"
                since = self._rounds.get(game.table.id, 0)
                if posted.is_about(game.table.id) and (
                    cards := self._known.leaked(game, shown, reader and reader.id, since)
                ):
                    yield f"A hidden card shows ({' '.join(sorted(cards))}):\n{shown.text}"
        self._rounds = {game.table.id: game.state.round for game in games}
