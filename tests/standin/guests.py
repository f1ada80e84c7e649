"""People at a game night on the stand-in. They know only what their messages show."""

import asyncio

from tests import reading
from tests.standin.models import EPHEMERAL
from tests.standin.process import until


def public(channel):
    return [each for each in channel.messages.values() if not each.flags & EPHEMERAL]


class Guests:
    def __init__(self, discord, size, shard=0):
        self.discord = discord
        self.channel = discord.channel(discord.guild(shard))
        self.organiser = discord.user("Organiser", manager=True)
        self.people = [discord.user(f"Guest {number + 1}") for number in range(size)]

    @property
    def boards(self):
        return [each for each in public(self.channel) if not each.content]

    @property
    def announcements(self):
        return [each.content for each in public(self.channel) if each.content]

    def hands(self, person):
        return [each for each in public(person.dm) if not each.content]

    async def command(self, words, **options):
        return await self.discord.command(self.organiser, self.channel, words, **options)

    async def sign_up(self, **options):
        await self.command("night plan", when="in 1 hour", **options)
        [board] = await until(lambda: self.boards)
        for person in self.people:
            await self.discord.click(
                person, board, reading.lit(board.components)["Sign up"]["custom_id"]
            )
        await until(lambda: f"Signed up ({len(self.people)})" in reading.words(board.components))

    async def play(self, person):
        """For ever, on the latest hand."""
        while True:
            for hand in self.hands(person)[-1:]:
                if label := reading.next_press(hand.components):
                    await self.discord.click(
                        person, hand, reading.lit(hand.components)[label]["custom_id"]
                    )
            await asyncio.sleep(0.11)
