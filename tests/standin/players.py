"""People at one table of the stand-in. They know only what their messages show."""

import asyncio

from tests import reading
from tests.standin.models import EPHEMERAL
from tests.standin.process import until


class Players:
    def __init__(self, discord, guild_id, size=4, **channel_traits):
        self.discord = discord
        self.channel = discord.channel(guild_id, **channel_traits)
        self.people = [discord.user(f"Player {number + 1}") for number in range(size)]
        self.clicks = []

    @property
    def table(self):
        public = [m for m in self.channel.messages.values() if not m.flags & EPHEMERAL]
        return next((message for message in reversed(public) if not message.content), None)

    @property
    def words(self):
        return reading.words(self.table.components)

    @property
    def over(self):
        return "Rematch" in reading.lit(self.table.components)

    def hand(self, person):
        """Not a private note below it, such as that the bot is going offline."""
        latest = reversed(person.dm.messages.values())
        return next((m for m in latest if not m.content and not m.flags & EPHEMERAL), None)

    def next_press(self):
        """Who presses what next, or None while nobody's hand asks for anything."""
        for person in self.people:
            hand = self.hand(person)
            if hand and (label := reading.next_press(hand.components)):
                return person, hand, reading.lit(hand.components)[label]["custom_id"]
        return None

    async def click(self, person, message, custom_id):
        interaction = await self.discord.click(person, message, custom_id)
        self.clicks.append(interaction)
        return interaction

    async def press(self, person, label):
        button = reading.lit(self.table.components)[label]
        return await self.click(person, self.table, button["custom_id"])

    async def deal(self, patience=30, **options):
        earlier = [self.hand(person) for person in self.people]
        await self.start(patience, **options)
        await until(lambda: all(self.hand(p) not in earlier for p in self.people), patience)

    async def start(self, patience=30, **options):
        """Without waiting for the hands."""
        host, *others = self.people
        opened = await self.discord.command(host, self.channel, "eights start", **options)
        assert opened.answered_at
        await until(lambda: self.table, patience)  # a slow answer says "thinking" first
        for person in others:
            await self.press(person, "Join")
        # A slow answer to Join comes before the seat, and Start could overtake it.
        await until(lambda: all(p.name in self.words for p in others), patience)
        await self.press(host, "Start")

    async def play(self, press=None, pause=0.0):
        """Until the table shows the end."""
        while not self.over:
            if wanted := self.next_press():
                await (press or self.click)(*wanted)
            await asyncio.sleep(pause or 0.002)
