"""How a service says no. Each feature declares its own limits and refusals, as this file does."""

from collections.abc import Sequence

from engine.conflicts import Conflict
from engine.legality import Illegal

CLICKS_PER_SECOND = 10
REPOST_SECONDS = 10
TYPED_LENGTH = 100  # of a name, an id or a time, and the most that a suggestion can hold
REASON_LENGTH = 200
DAYS_KEPT_AFTER_REMOVAL = 30


class Refusal:
    """Its words are translated when shown. They may hold `{detail}`, and the limits given here."""

    def __init__(self, words: str, **limits: int) -> None:
        self.words, self.limits = words, limits

    def __repr__(self) -> str:
        return self.words


class AboutTable(Refusal):
    """It comes with a link to the table in the reader's channel."""


class Refused(Exception):
    """Someone asked for what cannot be done. Nothing has changed."""

    def __init__(
        self,
        reason: Refusal | Illegal | Conflict,
        detail: str = "",
        *,
        channel_ids: Sequence[int] = (),
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.detail = detail
        self.channel_ids = channel_ids  # to link to


NO_GAME_HERE = Refusal("There is no game in this channel. `/eights start` opens one.")
UNKNOWN_GAME = Refusal("I know no such game here.")
UNREADABLE_GAME = Refusal("That game's record is damaged. `/eights start` opens a new one.")
CHANNEL_BUSY = AboutTable(
    "This channel already has a game. Start yours in another channel or a thread, or play"
    " `/eights solo`."
)
MANAGERS_ONLY = Refusal("That takes the Manage Server permission.")
TOO_FAST = Refusal(
    "That is over {clicks_per_second} clicks a second. Wait a moment.",
    clicks_per_second=CLICKS_PER_SECOND,
)
TOO_LONG = Refusal("That is too long. The most that I read there is {detail} characters.")
NOT_STORED = Refusal(
    "I could not reach my database, so nothing has changed. Try again, and tell whoever hosts"
    " me if it goes on."
)
THREAD_LOCKED = Refusal(
    "I cannot post in a locked thread. Ask a moderator to unlock it, or use another channel."
)
NOT_IN_THREAD = Refusal(
    "I am not in this private thread. To add me, mention me in a message here, then try again."
)
MISSING_PERMISSIONS = Refusal(
    "I need these permissions here first: {detail}. A server admin can grant them."
)
WRONG_KIND_OF_CHANNEL = Refusal("That works in a server's text channels, threads and voice chats.")
ONLY_SOLO_HERE = Refusal(
    "A table needs a server or a chat with friends. Here you can play `/eights solo`."
)
NO_EXTERNAL_APPS = Refusal(
    "Only you would see that table: posting it here takes the Use External Apps and Send "
    "Messages permissions. You can still join someone else's, or play `/eights solo`."
)
MAY_NOT_POST = Refusal("That would post for you, and your permissions here do not allow it.")
UNKNOWN_BUTTON = Refusal("I do not know that button. `/eights table` posts the table afresh.")
