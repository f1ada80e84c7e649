"""Keeps every game's messages in step with it, and answers clicks with them."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from bot.background import Background
from bot.delivery.answer import Answer
from bot.delivery.gallery import Gallery
from bot.delivery.pacer import Pacer
from bot.delivery.post import Post, fingerprint
from bot.delivery.spread import Spread
from bot.delivery.wire import Undelivered, Wire
from bot.delivery.writer import Writer
from bot.screens.hand import Pose
from bot.screens.parts import Screen
from bot.screens.table import moved_table_screen
from bot.screens.words import jump_url
from bot.services.limits import REPOST_SECONDS
from bot.services.room import Room
from data import messages
from data.games import Game
from data.messages import Address, Role


class Courier:
    def __init__(
        self, room: Room, wire: Wire, pacer: Pacer, gallery: Gallery, background: Background
    ) -> None:
        self._room, self._gallery, self._background = room, gallery, background
        self._writer = Writer(room, wire, pacer, gallery, background, self._drop_if_done)
        self._spreads: dict[str, Spread] = {}
        room.watchers.append(self._changed)

    @property
    def backlog(self) -> int:
        return self._writer.backlog

    async def restore(self, games: Iterable[Game]) -> None:
        """Open games are redrawn when their clocks restart, and closed ones at once."""
        addresses = defaultdict(list)
        for address in await messages.load_all(self._room.db):
            addresses[address.game_id].append(address)
        for game in games:
            self._spreads[game.table.id] = Spread(game, addresses[game.table.id])
            if game.table.ending:
                self._room.tell(game)

    def table_url(self, game: Game) -> str:
        """Whoever asks may not be finding the table, so it is also checked by writing it."""
        spread = self._spread(game)
        if self._is_kept(spread):
            spread.table.shown, spread.table.stale = None, True
            self._soon(spread)
        return jump_url(game.table.guild_id, game.table.channel_id, spread.table.address.message_id)

    def turn_is_held_up(self, game: Game) -> bool:
        return self._spread(game).turn_is_held_up(self._room.now())

    def may_repost(self, game: Game) -> bool:
        """Anyone can ask for the table, and each old one costs a call to delete."""
        spread, now = self._spread(game), self._room.now()
        if now - spread.reposted_at < REPOST_SECONDS:
            return False
        spread.reposted_at = now
        return True

    async def post_table(self, answer: Answer, game: Game, user_id: int) -> None:
        """Answers with the table as a new message, which takes the place of the old one."""
        spread = self._spread(game)
        await self._post(answer, spread, Post(replace(spread.table.address, message_id=0)))
        self.offer_opener(answer, game, user_id)

    async def update_table(self, answer: Answer, game: Game, user_id: int, message_id: int) -> None:
        """Answers a click on a table by redrawing it."""
        spread = self._spread(game)
        if message_id < spread.table.address.message_id:  # ids grow with time
            await answer.update(moved_table_screen())
            return
        post = spread.adopt(replace(spread.table.address, message_id=message_id))
        await self._update(answer, spread, post)
        self.offer_opener(answer, game, user_id)

    async def post_hand(self, answer: Answer, game: Game, user_id: int) -> None:
        """Answers with the hand as a message in the channel that only its owner sees."""
        spread, table = self._spread(game), game.table
        self._found_hand(spread, user_id)
        address = Address(table.id, Role.HAND, user_id, table.channel_id, ephemeral=True)
        await self._post(answer, spread, Post(address))

    async def update_hand(
        self, answer: Answer, game: Game, clicked: Address, pose: Pose | None
    ) -> None:
        """Answers a click on a hand, which makes it the live one. No pose keeps the last one."""
        spread = self._spread(game)
        self._found_hand(spread, clicked.user_id)
        post = spread.adopt(clicked)
        if pose:
            spread.hold(post, pose)
        await self._update(answer, spread, post)

    def offer_opener(self, answer: Answer, game: Game, user_id: int) -> None:
        """With this token a hand can be put in the channel unasked, for one who has no DM."""
        spread = self._spread(game)
        hand = spread.hands.get(user_id)
        if hand is None or not hand.address.message_id:
            spread.openers[user_id] = answer.token
        if hand and hand.address.ephemeral and not hand.address.message_id:
            hand.stale = True
            self._soon(spread)

    def _spread(self, game: Game) -> Spread:
        """A game that is over and done with gets one that lasts for a single answer."""
        return self._spreads.get(game.table.id) or Spread(game)

    def _changed(self, game: Game) -> None:
        spread = self._spreads.get(game.table.id)
        if spread is None:
            if game.table.ending:
                return
            spread = self._spreads[game.table.id] = Spread(game)
        spread.follow(game, self._room.now())
        self._soon(spread)

    def _soon(self, spread: Spread) -> None:
        # Not at once: the click that made the change claims its own message first.
        asyncio.get_running_loop().call_soon(self._writer.consider_all, spread)

    def _draw(self, spread: Spread, post: Post) -> Screen:
        screen = spread.draw(post, self._gallery.art)
        assert screen is not None
        return screen

    def _is_kept(self, spread: Spread) -> bool:
        return self._spreads.get(spread.game.table.id) is spread

    async def _update(self, answer: Answer, spread: Spread, post: Post) -> None:
        screen = self._draw(spread, post)
        if not self._is_kept(spread):
            await answer.update(screen)
            return
        self._writer.claim(post)
        post.stale = False
        if spread.retired:
            self._soon(spread)
        try:
            post.token = await answer.update(screen)
            post.shown = fingerprint(screen)
            post.failures = 0
            post.wake()
        except Undelivered:
            post.shown, post.stale = None, True
            raise
        finally:
            await self._writer.release(spread, post)

    async def _post(self, answer: Answer, spread: Spread, draft: Post) -> None:
        """The old message is given up only once the new one is there."""
        address = draft.address
        screen, old = self._draw(spread, draft), spread.live(address)
        if old is None or not self._is_kept(spread):
            await answer.send(screen, private=address.ephemeral)
            return
        self._writer.claim(old)
        try:
            address.message_id, token = await answer.send(screen, private=address.ephemeral)
            post = spread.adopt(address)
            if post.token is None and not post.calls:  # unless a click on it has come first
                post.token, post.shown = token, fingerprint(screen)
                self._writer.claim(post)
                await self._writer.release(spread, post)
        finally:
            await self._writer.release(spread, old)

    def _found_hand(self, spread: Spread, user_id: int) -> None:
        if user_id in spread.no_dm:
            spread.no_dm.remove(user_id)
            spread.table.stale = True
            self._soon(spread)

    def _drop_if_done(self, spread: Spread) -> None:
        table = spread.game.table
        if not (table.ending and self._is_kept(spread)):
            return
        if not any(post.stale or post.calls for post in spread.posts()):
            del self._spreads[table.id]
            self._background.start(messages.delete_all(self._room.db, table.id))
