"""The limits and refusals of opening and joining a table."""

from bot.services.core.refusals import AboutTable, Refusal
from bot.services.table.refusals import HOST_MINUTES, SLOW_HOST_HOURS

TABLES_PER_PERSON = 10
TABLES_PER_SERVER = 100
QUEUE_LENGTH = 10
JOIN_NOTICES = 20  # to the host of one lobby
GAME_CHANNELS = 25
INVITATIONS_PER_DAY = 20  # from one person, not counting those that were taken up
ALERT_HOURS = 3  # between two alerts to one person
ALERTS_IGNORED = 5  # in a row, after which they stop
ALERT_DAYS = 30  # for which they last, from the asking or from joining a table there

TOO_MANY_TABLES = Refusal(
    "You already sit at {tables_per_person} tables, which is the limit. Leave one first.",
    tables_per_person=TABLES_PER_PERSON,
)
OWN_CHANNEL_BUSY = AboutTable(
    "This channel already has a game. `/eights stop` ends it, and another channel or a thread"
    " can have its own."
)
OLD_LOBBY = AboutTable("The lobby here has been open for a long time. `/eights stop` closes it.")
ONE_PERSON_IDLE = AboutTable(
    "Only {detail} is at the table here, and it is idle. `/eights stop` closes it, and nobody "
    "loses."
)
ONE_PERSON_PLAYING = AboutTable(
    "Only {detail} is playing here. Once the game has stood still for {host_minutes} minutes, "
    "`/eights stop` closes it. Until then, use another channel or `/eights solo`.",
    host_minutes=HOST_MINUTES,
)
SERVER_FULL = Refusal(
    "This server has {tables_per_server} open tables, which is the limit. Try again when one ends.",
    tables_per_server=TABLES_PER_SERVER,
)
ALREADY_SEATED = Refusal("You are already at this table.")
PLAYER_NOT_SEATED = Refusal("That person is not at this table.")
ALREADY_DEALT = Refusal("The cards are already dealt.")
NO_COMPUTER = Refusal("There is no computer at this table.")
NO_PARTNERS = Refusal("This table no longer plays in pairs.")
JOIN_TO_CHOOSE = Refusal("Join the table first. Then you can choose a partner.")
OWN_PARTNER = Refusal("That is you. Choose someone else, or leave it to the lot.")
HOST_ONLY = Refusal("Only the host, {detail}, can do that.")
WAIT_FOR_HOST = Refusal(
    "Only the host, {detail}, can for now. If they do nothing for {host_minutes} minutes, any "
    "player can.",
    host_minutes=HOST_MINUTES,
)
WAIT_FOR_SLOW_HOST = Refusal(
    "Only the host, {detail}, can for now. If they do nothing for {slow_host_hours} hours, any "
    "player can.",
    slow_host_hours=SLOW_HOST_HOURS,
)
HOST_REMOVES_OTHERS = Refusal("To give up your own seat, press **Leave**.")
BARRED_FROM_TABLE = Refusal("You were removed from this table, so you cannot join it again.")
QUEUE_FULL = Refusal(
    "The queue is full: it holds {queue_length}. Another channel can have its own game.",
    queue_length=QUEUE_LENGTH,
)
NOT_QUEUED = Refusal("You are not in this table's queue.")
NO_LATECOMERS_AT_NIGHT = Refusal("This table is part of a night. Join the night instead.")
NOT_A_GAME_CHANNEL = Refusal("That channel is not on the list.")
TOO_MANY_GAME_CHANNELS = Refusal(
    "The list holds {game_channels} channels, which is the limit. `/league channels remove:` "
    "makes room.",
    game_channels=GAME_CHANNELS,
)
ONLY_FROM_THE_CHANNEL = Refusal(
    "I cannot do that from here just now. Try it in the game's channel."
)
CHANNEL_CLOSED_TO_YOU = Refusal("You cannot use that game's channel at the moment.")
JOIN_TO_INVITE = Refusal("Join the table first. Then you can invite others.")
TOO_MANY_INVITATIONS = Refusal(
    "You can invite {invitations_per_day} people a day, not counting those who come.",
    invitations_per_day=INVITATIONS_PER_DAY,
)
NO_ADDING_TO_THREAD = Refusal("Only moderators can add people to this private thread.")
NO_ALERTS_HERE = Refusal("I cannot tell you of tables here.")
