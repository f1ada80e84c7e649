"""A game night on the simulated server, by commands and clicks alone."""

import re

from bot.services.nights.steps import BREAK_SECONDS
from data import nights
from data.model.night import NightRules, RulesFrom
from data.stored.codec import NIGHT
from tests import reading


class Hall:
    def __init__(self, server):
        self.server = server
        self.organiser = server.member("Olga", manage_events=True)
        self.guests = []

    def invite(self, count):
        new = [self.server.member(f"Guest{len(self.guests) + n}") for n in range(count)]
        self.guests += new
        return new

    @property
    def boards(self):
        return [seen for seen in self.server.messages() if "# Game night" in seen.text]

    @property
    def board(self):
        return self.boards[-1]

    @property
    def announcements(self):
        said = [seen.text for seen in self.server.messages() if seen.message.content]
        threads = {each.name for each in self.server.channel.threads}  # Discord's own lines
        return [words for words in said if words not in threads]

    @property
    def night(self):
        """The first that was planned."""
        return nights.parse(*self.server.sql("SELECT snapshot, board_id FROM nights")[0])

    @property
    def coming(self):
        """The one that is open now."""
        [row] = self.server.sql("SELECT snapshot, board_id FROM nights WHERE status = 'open'")
        return nights.parse(*row)

    @property
    def notice(self):
        return [seen for seen in self.server.messages() if seen.message.content][-1]

    @property
    def events(self):
        return list(
            self.server.env.backend.get_guild(self.server.guild.id).scheduled_events.values()
        )

    def pings(self, since=0):
        """The ids of the users and roles that each post in the channel was allowed to ping."""
        path = f"/channels/{self.server.channel.id}/messages"
        calls = self.server.env.http_requests[since:]
        allowed = [
            c.json["allowed_mentions"] for c in calls if (c.method, c.path) == ("POST", path)
        ]
        return [int(each) for one in allowed for each in (*one["users"], *one.get("roles", ()))]

    def mark(self):
        return len(self.server.env.http_requests)

    async def wait_until(self, time):
        await self.server.wait(time - self.server.env.now().timestamp())

    @property
    def threads(self):
        found = self.server.channel.threads
        return {re.sub(r" \(.*", "", each.name): each for each in found}

    def seated(self, sitting):
        return [each for each in self.server.members if each.id in sitting.user_ids]

    def hand(self, member):
        return next((seen for seen in reversed(member.dms) if not seen.message.content), None)

    async def settle(self):
        """The board is written at most every few seconds."""
        await self.server.wait(3)

    async def plan(self, guests=0, when="in 1 hour", **options):
        answer = await self.organiser.command("night plan", when=when, **options)
        await self.settle()
        for guest in self.invite(guests):
            await guest.press(self.board, "Sign up")
        await self.settle()
        return answer

    async def begin(self, guests, **options):
        await self.plan(guests, **options)
        await self.organiser.command("night start")
        await self.settle()
        await self.settle()

    async def play(self, until, players=None):
        for _ in range(5000):
            if until():
                return
            moved = False
            for member in players or self.guests:
                hand = self.hand(member)
                if label := hand and reading.next_press(hand.components):
                    moved = await member.press(hand, label) or True
            if not moved:
                await self.server.wait(5)
        raise AssertionError(f"The night jammed:\n{self.board.text}")

    async def concede(self, sitting):
        """The quick way to end a table: all but its first seat leave, and join the night again."""
        thread = next(each for each in self.threads.values() if each.id == sitting.thread_id)
        for member in self.seated(sitting):
            if member.id != sitting.user_ids[0]:
                await member.command("eights leave", thread)
                if "Join the next round" in self.board.labels:
                    await member.press(self.board, "Join the next round")

    async def delete(self, channel):
        self.server.env.backend.delete_channel(channel.id)
        await self.settle()

    async def won_by(self, winner):
        """Ends the open table of a one-table night. Whoever can joins the night again."""
        [sitting] = self.night.latest_sittings
        thread = next(each for each in self.threads.values() if each.id == sitting.thread_id)
        for member in self.seated(sitting):
            if member is not winner:
                await member.command("eights leave", thread)
                if "Join the next round" in self.board.labels:
                    await member.press(self.board, "Join the next round")
        await self.settle()

    async def next_round(self):
        await self.server.wait(BREAK_SECONDS + 3)

    async def as_release_2_left_it(self):
        """Takes out of the stored nights all that release 2.0.0 did not record, and restarts."""
        server = self.server
        await server.stop()
        for night_id, snapshot in server.sql("SELECT id, snapshot FROM nights"):
            if snapshot:
                night = nights.parse(snapshot, 0)
                night = night.with_rules(NightRules(night.rule_set, RulesFrom.UNKNOWN))
                dumped = NIGHT.dump(night)
                server.sql("UPDATE nights SET snapshot = ? WHERE id = ?", dumped, night_id)
        server.sql("DELETE FROM night_scores")
        server.sql("UPDATE night_places SET place_at_end = NULL, finalist = 0, contender = 0")
        await server.restart()
        await self.settle()
