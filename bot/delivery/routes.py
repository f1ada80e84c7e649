"""Which ways to a message exist, and which call brings it up to date."""

from enum import Enum, auto

from bot.delivery.game_messages import GameMessages
from bot.delivery.tracked_message import Retirement, TrackedMessage
from data.model.table import Table
from data.model.venue import Address, Role, Venue

REPOST_AHEAD_SECONDS = 180


class ApiCall(Enum):
    EDIT_BY_TOKEN = auto()
    POST_BY_TOKEN = auto()
    DELETE_BY_TOKEN = auto()
    LOOK_UP_DM = auto()  # in the database
    OPEN_DM = auto()
    CHECK_FOR_CHAT = auto()  # whether anything has been posted below the table
    POST = auto()
    EDIT = auto()
    DELETE = auto()

    @property
    def is_counted(self) -> bool:
        """Against Discord's global limit."""
        by_token = ApiCall.EDIT_BY_TOKEN, ApiCall.POST_BY_TOKEN, ApiCall.DELETE_BY_TOKEN
        return self not in (*by_token, ApiCall.LOOK_UP_DM)

    @property
    def is_edit(self) -> bool:
        return self in (ApiCall.EDIT_BY_TOKEN, ApiCall.EDIT)

    @property
    def shows_screen(self) -> bool:
        return self in (ApiCall.EDIT_BY_TOKEN, ApiCall.POST_BY_TOKEN, ApiCall.POST, ApiCall.EDIT)


def has_channel_route(table: Table, address: Address) -> bool:
    """Whether the bot can reach this message as itself. If not, only a token can."""
    return table.venue.has_channel_routes and not address.ephemeral


def next_call(messages: GameMessages, message: TrackedMessage, now: float) -> ApiCall | None:
    """The cheapest one. None if nothing can be done for this message."""
    address = message.address
    by_channel = has_channel_route(messages.game.table, address)
    has_token = message.token is not None and message.token.expires_at > now
    if message.retirement:
        live = messages.live(address)
        if not address.message_id or (live and live.address.message_id == address.message_id):
            return None
        if message.retirement is Retirement.DELETE:
            return ApiCall.DELETE if by_channel else ApiCall.DELETE_BY_TOKEN if has_token else None
    if address.message_id:
        if _is_due_for_repost(messages, message, now):
            return ApiCall.POST_BY_TOKEN
        if has_token:
            return ApiCall.EDIT_BY_TOKEN
        return ApiCall.EDIT if by_channel else None
    if (
        address.role is Role.TABLE
        and messages.is_replacement(message)
        and not messages.has_chat_below
    ):
        return ApiCall.CHECK_FOR_CHAT if by_channel else None
    if by_channel and address.channel_id:
        return ApiCall.POST
    if by_channel and address.role is Role.HAND:
        return ApiCall.OPEN_DM if address.user_id in messages.needs_new_dm else ApiCall.LOOK_UP_DM
    if by_channel:
        return None  # a reminder waits until it is known where the hand goes
    return ApiCall.POST_BY_TOKEN if messages.spare_tokens.find(address, now) else None


def _is_due_for_repost(messages: GameMessages, message: TrackedMessage, now: float) -> bool:
    """In a chat, a message whose token has run out is posted afresh with a later one.

    The table goes a little sooner, while the old one can still be deleted.
    """
    role = message.address.role
    if messages.game.table.venue is not Venue.CHAT or message.retirement or role is Role.REMINDER:
        return False
    if role is Role.TABLE and messages.mention_replaces_table:
        return False
    spare = messages.spare_tokens.find(message.address, now)
    expiry = message.token.expires_at if message.token else 0
    margin = REPOST_AHEAD_SECONDS if role is Role.TABLE else 0
    return spare is not None and (expiry <= now or expiry <= now + margin < spare.expires_at)
