"""The messages of one game, and what each of them should show."""

from dataclasses import replace

from bot.delivery.post import Post
from bot.delivery.waiting import Priority
from bot.delivery.wire import Token
from bot.screens.art import Art
from bot.screens.hand import AT_EASE, Pose, hand_screen
from bot.screens.lobby import lobby_screen
from bot.screens.notices import gone_screen, moved_hand_screen, reminder_screen
from bot.screens.parts import Screen
from bot.screens.table import table_screen
from bot.services.scene import scene_for
from bot.services.timing import TURN_SECONDS, remind_at
from data.games import Game
from data.messages import Address, Role
from data.preferences import HandPlace
from data.tables import Pace
from engine.view import Phase, Turn

LONGEST_HOLD_UP = 1800  # seconds for which a hand that cannot be written keeps its turn open


class Spread:
    def __init__(self, game: Game, addresses: list[Address] | None = None) -> None:
        """With `addresses`, the messages are those left by an earlier run."""
        self.game = game
        self._inherited = addresses is not None
        self._dormant = False  # redrawn after a restart, and nobody is waiting for it
        self._turn_began = 0.0
        self.table = Post(Address(game.table.id, Role.TABLE, 0, game.table.channel_id))
        self.hands: dict[int, Post] = {}
        self.reminder: Post | None = None
        self.retired: list[Post] = []
        self.reposted_at = 0.0
        self.no_dm: set[int] = set()
        self.openers: dict[int, Token] = {}  # by user: tokens that can post in the channel for them
        for address in addresses or ():
            self.adopt(address).unsaved = False

    def posts(self) -> list[Post]:
        """The most urgent first."""
        reminder = [self.reminder] if self.reminder else []
        return sorted(
            [self.table, *self.hands.values(), *reminder, *self.retired], key=self.priority
        )

    def follow(self, game: Game, now: float) -> None:
        """Works out which messages the game now needs."""
        table, people = game.table, game.table.people
        earlier, before, self.game = self._turn(), self.game.table, game
        turn = self._turn()
        if self._inherited or (turn and turn.number) != (earlier and earlier.number):
            self._turn_began = now
        self._dormant = self._inherited and table.pace is Pace.SLOW
        for user_id in self.hands.keys() - people.keys():
            seat = table.seat_of(user_id)  # none once they have been forgotten
            departure = None if seat is None else table.players[seat].departure
            self.retire(self.hands.pop(user_id), gone_screen(table, departure))
        if game.state and not table.ending:
            for user_id in people.keys() - self.hands.keys():
                post = self.hands[user_id] = Post(Address(table.id, Role.HAND, user_id))
                if people[user_id].preferences.hand is HandPlace.CHANNEL:
                    self.move_to_channel(post)
        self._follow_reminder(now)
        for post in self.posts():
            post.stale |= not post.retired
            if table.deadline != before.deadline:
                post.behind_since, post.longest_lag = now, 0
            elif post.behind_since is None:
                post.behind_since = now
            post.doubtful |= self._inherited
            if not post.refused:  # an outage may be over, and a turn may hang on this
                post.wake()
        self._inherited = False

    def draw(self, post: Post, art: Art) -> Screen | None:
        """None: the message should go."""
        game, address = self.game, post.address
        if post.retired:
            return post.last_screen
        if address.role is Role.HAND:
            scene = scene_for(game, address.user_id)
            return hand_screen(scene, art, self._pose(post), address.ephemeral)
        if address.role is Role.REMINDER:
            in_channel = address.channel_id == game.table.channel_id
            return reminder_screen(game.table, address.user_id, in_channel)
        if game.state is None:
            return lobby_screen(game.table, art)
        return table_screen(scene_for(game, None), art, self.no_dm)

    def priority(self, post: Post) -> Priority:
        if self._dormant:
            return Priority.CHORE
        if post is self._hand_on_turn():
            return Priority.HAND_ON_TURN
        # Between rounds no hand waits: each asks for Next round.
        address = post.address
        waits = post.retired or (address.role is Role.HAND and address.message_id and self._turn())
        return Priority.WAITING_HAND if waits else Priority.TABLE

    def turn_is_held_up(self, now: float) -> bool:
        """Whether the hand on turn was kept waiting for a third of its time, by us or Discord."""
        hand, allowance = self._hand_on_turn(), TURN_SECONDS[self.game.table.pace]
        if hand is None or hand.refused or now > self._turn_began + allowance + LONGEST_HOLD_UP:
            return False
        return max(hand.longest_lag, hand.lag(now)) > allowance / 3

    def hold(self, post: Post, pose: Pose) -> None:
        assert self.game.state is not None
        post.pose, post.posed_at = pose, (self.game.state.decision, self.game.version)

    def live(self, address: Address) -> Post | None:
        if address.role is Role.HAND:
            return self.hands.get(address.user_id)
        return self.table if address.role is Role.TABLE else self.reminder

    def adopt(self, address: Address) -> Post:
        """Makes this message the live one of its kind, and retires the one that was."""
        old = self.live(address)
        if old and old.address.message_id == address.message_id:
            return old
        known = (post for post in self.retired if post.address.message_id == address.message_id)
        post = next(known, None) if address.message_id else None
        if post:
            self.retired.remove(post)
        post = post or Post(address)
        post.retired, post.unsaved, post.stale = False, True, True
        match address.role:
            case Role.TABLE:
                self.table = post
            case Role.HAND:
                self.hands[address.user_id] = post
            case Role.REMINDER:
                self.reminder = post
        if old and address.role is Role.HAND:
            self.retire(old, moved_hand_screen(self.game.table, address.ephemeral))
        elif old:
            self.retire(old, None)
        return post

    def retire(self, post: Post, last_screen: Screen | None) -> Post:
        post.retired, post.stale, post.last_screen = True, True, last_screen
        self.retired.append(post)
        return post

    def move_to_channel(self, hand: Post) -> None:
        hand.address = replace(
            hand.address, channel_id=self.game.table.channel_id, message_id=0, ephemeral=True
        )
        hand.token, hand.shown, hand.unsaved = None, None, True

    def _hand_on_turn(self) -> Post | None:
        turn = self._turn()
        return self.hands.get(self.game.table.players[turn.seat].user_id or 0) if turn else None

    def _turn(self) -> Turn | None:
        state = self.game.state
        playing = state and state.phase is Phase.PLAYING and not self.game.table.ending
        return state.turn if state and playing else None

    def _follow_reminder(self, now: float) -> None:
        table, turn = self.game.table, self._turn()
        if self.reminder and (turn is None or self.reminder.address.turn != turn.number):
            self.retire(self.reminder, None)
            self.reminder = None
        if turn is None or self.reminder:
            return
        due, user_id = remind_at(table, turn), table.players[turn.seat].user_id
        if due is not None and due <= now + 0.001 and user_id is not None:
            channel_id = self.hands[user_id].address.channel_id
            self.reminder = Post(
                Address(table.id, Role.REMINDER, user_id, channel_id, turn=turn.number)
            )

    def _pose(self, post: Post) -> Pose:
        """A choice in progress lasts as long as its decision, and a notice until any change."""
        assert self.game.state is not None
        if post.pose is AT_EASE:
            return AT_EASE
        decision, version = post.posed_at
        if decision != self.game.state.decision:
            waiting = post is not self._hand_on_turn()
            kept = Pose(page=post.pose.page, reading=post.pose.reading)
            self.hold(post, kept if waiting and kept != AT_EASE else AT_EASE)
        elif version != self.game.version:
            self.hold(post, replace(post.pose, notice=""))
        return post.pose
