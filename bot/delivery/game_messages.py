"""Which messages one game needs, and how urgent each is."""

import math

from bot.background import Timer
from bot.delivery.answer import SpareTokens
from bot.delivery.hands import HandModes, TurnDelay
from bot.delivery.pacing import Priority
from bot.delivery.tracked_message import Retirement, TrackedMessage, WriteState
from bot.services.table import automatic_moves
from bot.services.table.time_limits import TURN_SECONDS, remind_at
from data.model.game import Game
from data.model.table import Pace
from data.model.table_parts import Ending
from data.model.venue import Address, Role, Venue
from engine.view import Phase, Turn

FAILURES_BY_CHANCE = 5


class GameMessages:
    """Of the messages for one purpose, one is live. Those that it replaced are retired.

    A replacement becomes live once it has been written. It is either a DM hand that is offered in
    the channel meanwhile, or a finished table that is to go below the chat.
    """

    def __init__(self, game: Game, addresses: list[Address] | None = None) -> None:
        """With `addresses`, the messages are those left by an earlier run."""
        self.game = game
        self.table = TrackedMessage(Address(game.table.id, Role.TABLE, 0, game.table.channel_id))
        self.hands: dict[int, TrackedMessage] = {}
        self.reminder: TrackedMessage | None = None
        self.awaited_dms: dict[int, TrackedMessage] = {}  # by user: replacements for their hands
        self.result_below_chat: TrackedMessage | None = None  # the replacement for the table
        self.retired: list[TrackedMessage] = []
        self.modes = HandModes()
        self.delay = TurnDelay()
        self.reposted_at = 0.0
        self.no_dm: set[int] = set()  # whom the table tells to open their hand in the channel
        self.needs_new_dm: set[int] = set()  # for whom no DM channel is remembered
        self.has_chat_below = False  # chat has pushed the table up the channel
        self.table_is_frozen = False  # Discord refuses to update it
        self.initials_only = False  # AutoMod has blocked a message, most likely for a name
        self.repeat_timer = Timer()
        self.spare_tokens = SpareTokens()
        self.requests_under_way = 0  # in a chat, whose tokens are yet to come
        self.told_turn: int | None = None  # in a chat, the latest that its player could learn of
        self._just_restored = addresses is not None
        self._nobody_waits = False  # a slow game that is only being redrawn after a restart
        for address in addresses or ():
            self.make_live(address).mark_saved(saved=True)

    def all(self) -> list[TrackedMessage]:
        singles = filter(None, (self.reminder, self.result_below_chat))
        return [
            self.table,
            *self.hands.values(),
            *singles,
            *self.awaited_dms.values(),
            *self.retired,
        ]

    def most_urgent_first(self) -> list[TrackedMessage]:
        return sorted(self.all(), key=self.priority)

    def live(self, address: Address) -> TrackedMessage | None:
        if address.role is Role.HAND:
            return self.hands.get(address.user_id)
        return self.table if address.role is Role.TABLE else self.reminder

    def is_replacement(self, message: TrackedMessage) -> bool:
        return message in (self.result_below_chat, self.awaited_dms.get(message.address.user_id))

    @property
    def hand_on_turn(self) -> TrackedMessage | None:
        turn = _turn(self.game)
        player = self.game.table.players[turn.seat] if turn else None
        return self.hands.get(player.user_id or 0) if player and not player.played_by else None

    @property
    def is_slow_chat(self) -> bool:
        return self.game.table.venue is Venue.CHAT and self.game.table.pace is Pace.SLOW

    @property
    def mention_replaces_table(self) -> bool:
        """Old messages cannot be cleared from a slow chat, so each turn gets only one new one."""
        game, table = self.game, self.game.table
        if not (self.is_slow_chat and game.state) or table.ending or table.stands_still:
            return False
        if table.votes.to_stop or table.votes.to_pause:  # their buttons are on the table
            return False
        # With no person's turn to wait for, a mention is only moments away.
        return bool(self.reminder or not self.hand_on_turn or automatic_moves.forced_move(game))

    def priority(self, message: TrackedMessage) -> Priority:
        if self._nobody_waits:
            return Priority.BACKGROUND
        if message.state is WriteState.REPEAT_DUE:
            return Priority.WAITING_HAND
        if message is self.hand_on_turn:
            return Priority.HAND_ON_TURN
        # A night deals up to 200 hands at once, which must not hold up other servers' tables.
        can_wait = message.address.message_id or self.game.table.night
        is_hand = message.address.role is Role.HAND
        # Between rounds no hand waits: each asks for Next round.
        waits = message.retirement or (is_hand and can_wait and _turn(self.game))
        return Priority.WAITING_HAND if waits else Priority.TABLE

    def turn_held_up_for(self, now: float) -> float:
        """Infinite: waiting has not helped, and the hand or its reminder cannot be written."""
        hand = self.hand_on_turn
        if self._slow_reminder_is_lost:
            return math.inf
        if hand is None or hand.refused:
            return 0
        owed = self.delay.seconds_owed(TURN_SECONDS[self.game.table.pace], now)
        return math.inf if hand.failures > FAILURES_BY_CHANCE and not owed else owed

    @property
    def _slow_reminder_is_lost(self) -> bool:
        """The channel is its last resort, which a player cannot close as they can their DMs."""
        table, address = self.game.table, self.reminder.address if self.reminder else None
        if address is None or table.pace is not Pace.SLOW or table.venue is not Venue.SERVER:
            return False
        return address.channel_id == table.channel_id and not address.message_id

    def game_changed(self, game: Game, now: float) -> None:
        was_on_turn, before, self.game = self.hand_on_turn, self.game, game
        self._nobody_waits = self._just_restored and game.table.pace is Pace.SLOW
        if game.table.stands_still:
            self.told_turn = None
        self._match_hands_to_players()
        self._match_reminder_to_turn(now)
        self._note_delay(before, now)
        if game.table.ending is Ending.FINISHED and (
            self._just_restored or not before.table.ending
        ):
            self._prepare_result()
        on_turn = self.hand_on_turn
        if on_turn is not was_on_turn:
            self.repeat_timer.cancel()
        self.modes.game_changed(before, game, on_turn)
        for message in self.all():
            message.game_changed(on_turn=message is on_turn)
            if self._just_restored:
                message.outlived_restart()
        self._just_restored = False

    def call_ended(self, message: TrackedMessage) -> bool:
        """Says whether that has changed any of the other messages."""
        if self.is_replacement(message) and message.shown is not None:
            if message is self.result_below_chat:
                self.result_below_chat = None
            else:
                del self.awaited_dms[message.address.user_id]
            self._set_live(message)
            self.player_found_hand(message.address.user_id)
            return True
        if self.table.refused != self.table_is_frozen:
            self.table_is_frozen = self.table.refused
            for hand in self.hands.values():
                hand.mark_outdated()
            return True
        return False

    def drop_names(self) -> None:
        self.initials_only = True
        for message in self.all():
            message.mark_outdated()

    def make_live(self, address: Address) -> TrackedMessage:
        """For the message that a person has asked for or clicked, or that was stored."""
        if address.role is Role.HAND:
            self.drop_awaited_dm(address.user_id)
        old = self.live(address)
        if old and old.address.message_id == address.message_id:
            return old
        message = self._take_from_retired(address) or TrackedMessage(address)
        self._set_live(message)
        return message

    def drop_awaited_dm(self, user_id: int) -> None:
        if hand := self.awaited_dms.pop(user_id, None):
            self.retire(hand, Retirement.SAY_HAND_IS_IN_CHANNEL)

    def drop_result_below_chat(self) -> None:
        if self.result_below_chat:
            self.retire(self.result_below_chat, Retirement.DELETE)
            self.result_below_chat = None

    def dm_found(self, hand: TrackedMessage, channel_id: int) -> None:
        hand.set_channel(channel_id)
        self._direct_reminder()

    def move_hand_to_channel(self, hand: TrackedMessage) -> None:
        """For the rest of the game."""
        user_id = hand.address.user_id
        if self.is_replacement(hand):
            self.drop_awaited_dm(user_id)
            return
        hand.make_ephemeral(self.game.table.channel_id)
        self.no_dm.add(user_id)
        self.table.mark_outdated()
        self._direct_reminder()

    def offer_hand_in_channel(self, hand: TrackedMessage) -> None:
        """Until its DM gets through. If the player uses it before that, it stays there."""
        address = hand.address
        if self.hands.get(address.user_id) is not hand or address.ephemeral:
            return
        self.awaited_dms[address.user_id] = hand
        offered = self.hands[address.user_id] = TrackedMessage(address)
        self.move_hand_to_channel(offered)
        if self.game.table.ending:
            self.drop_awaited_dm(address.user_id)

    def player_found_hand(self, user_id: int) -> None:
        if user_id in self.no_dm:
            self.no_dm.remove(user_id)
            self.table.mark_outdated()

    def retire(self, message: TrackedMessage, how: Retirement) -> None:
        message.retire(how)
        self.retired.append(message)

    def _set_live(self, message: TrackedMessage) -> None:
        address = message.address
        old = self.live(address)
        message.make_live()
        match address.role:
            case Role.TABLE:
                self.table = message
            case Role.HAND:
                self.hands[address.user_id] = message
            case Role.REMINDER:
                self.reminder = message
        if old:
            self.retire(old, _when_replaced_by(address))
        self._direct_reminder()

    def _take_from_retired(self, address: Address) -> TrackedMessage | None:
        for message in self.retired:
            if address.message_id and message.address.message_id == address.message_id:
                self.retired.remove(message)
                return message
        return None

    def _match_hands_to_players(self) -> None:
        table, people = self.game.table, self.game.table.people
        for user_id in self.hands.keys() - people.keys():
            self.retire(self.hands.pop(user_id), Retirement.SAY_PLAYER_LEFT)
        for user_id in list(self.awaited_dms):
            if user_id not in people:
                self.retire(self.awaited_dms.pop(user_id), Retirement.SAY_PLAYER_LEFT)
            elif table.ending:
                self.drop_awaited_dm(user_id)
        if self.game.state and not table.ending:
            for user_id in people.keys() - self.hands.keys():
                hand = self.hands[user_id] = TrackedMessage(Address(table.id, Role.HAND, user_id))
                if not table.sends_hand_by_dm(user_id):
                    hand.make_ephemeral(table.channel_id)

    def _match_reminder_to_turn(self, now: float) -> None:
        table, turn = self.game.table, _turn(self.game)
        if self.reminder and (turn is None or self.reminder.address.turn != turn.number):
            self.retire(self.reminder, Retirement.DELETE)
            self.reminder = None
        if turn is None or self.reminder or automatic_moves.forced_move(self.game):
            return
        due, user_id = remind_at(table, turn), table.players[turn.seat].user_id
        if due is not None and due <= now + 0.001 and user_id is not None:
            channel_id = self.hands[user_id].address.channel_id
            self.reminder = TrackedMessage(
                Address(table.id, Role.REMINDER, user_id, channel_id, turn=turn.number)
            )

    def _direct_reminder(self) -> None:
        """It goes where the hand goes, once that is known."""
        reminder = self.reminder
        if reminder and not reminder.address.channel_id:
            reminder.set_channel(self.hands[reminder.address.user_id].address.channel_id)

    def _prepare_result(self) -> None:
        """It is posted only if the table turns out to be buried."""
        if self.table.address.message_id:
            result = self.result_below_chat = TrackedMessage(self.table.address)
            result.post_again()

    def _note_delay(self, before: Game, now: float) -> None:
        earlier, turn = _turn(before), _turn(self.game)
        if self._just_restored or (turn and turn.number) != (earlier and earlier.number):
            self.delay.turn_began(now)
        elif self.game.table.clock.deadline != before.table.clock.deadline:
            self.delay.clock_restarted(now)
        else:
            self.delay.hand_outdated(now)


def _turn(game: Game) -> Turn | None:
    state = game.state
    playing = state and state.phase is Phase.PLAYING and not game.table.ending
    return state.turn if state and playing and not game.table.stands_still else None


def _when_replaced_by(new: Address) -> Retirement:
    if new.role is not Role.HAND:
        return Retirement.DELETE
    return Retirement.SAY_HAND_IS_IN_CHANNEL if new.ephemeral else Retirement.SAY_HAND_IS_IN_DM
