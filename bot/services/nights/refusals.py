"""The limits and refusals of game nights."""

from bot.services.core.refusals import Refusal
from data.model.night import MOST_SEATS

NIGHTS_PER_SERVER = 5
FEWEST_AT_NIGHT = 4
NIGHT_ROUNDS = 6
NIGHT_DAYS_AHEAD = 90
DAYS_NIGHT_DETAILS_KEPT = 7

UNREADABLE_TIME = Refusal("I could not read that time.")
NO_TIME_OF_DAY = Refusal("That gives no clear time of day.")
MORNING_OR_EVENING = Refusal("That could be morning or evening.")
DAY_OR_MONTH = Refusal("That date reads two ways.")
HOUR_OR_HOURS = Refusal("That could be a time of day or a wait.")
READS_SEVERAL_WAYS = Refusal("That could mean more than one time.")
WRONG_WEEKDAY = Refusal("That weekday and that date do not match.")
WHICH_ZONE = Refusal("That could be several time zones.")
CLOCKS_CHANGE = Refusal("The clocks change then, so that time comes twice or not at all.")
TIME_IS_PAST = Refusal("That time is past.")
TIME_TOO_FAR = Refusal(
    "That is over {night_days_ahead} days away, or a date that has passed this year.",
    night_days_ahead=NIGHT_DAYS_AHEAD,
)
NEEDS_ZONE = Refusal("I don't know this server's time zone yet.")
ORGANISERS_ONLY = Refusal(
    "Only organisers can do that: it takes the Manage Events or Manage Server permission. "
    "Anyone can see a night with `/night show`, or open a table with `/eights start`."
)
NIGHT_NEEDS_TEXT_CHANNEL = Refusal(
    "A night makes a thread for each table, so plan it in an ordinary text channel."
)
NO_PARTNERS_AT_NIGHT = Refusal(
    "Those rules have partners, and a night cannot: it seats everyone afresh each round, and has "
    "one winner. Name other rules with `rules:`, which also overrides the server's or the season's."
)
CHANNEL_HAS_NIGHT = Refusal(
    "This channel already has a night. Use `/night move`, `/night change` or `/night cancel`."
)
TOO_MANY_NIGHTS = Refusal(
    "This server has {nights_per_server} nights planned, which is the limit.",
    nights_per_server=NIGHTS_PER_SERVER,
)
NO_NIGHT_HERE = Refusal(
    "There is no night in this channel. An organiser can plan one with `/night plan`."
)
NIGHT_OVER = Refusal("That night is over.")
NIGHT_HAS_BEGUN = Refusal("The night has already begun.")
NIGHT_FULL = Refusal("The night is full: it seats {night_players}.", night_players=MOST_SEATS)
TOO_FEW_FOR_NIGHT = Refusal(
    "A night takes {fewest_at_night} players. For fewer, `/eights start` opens a table.",
    fewest_at_night=FEWEST_AT_NIGHT,
)
NOT_SIGNED_UP = Refusal("You are not signed up for this night.")
ONLY_FINAL_LEFT = Refusal(
    "The last round is dealt, so it is too late to join. You can still watch."
)
BARRED_FROM_NIGHT = Refusal("A moderator removed you from this night.")
THEY_ARE_NOT_SIGNED_UP = Refusal("They are not signed up for this night.")
NOT_WEEKLY = Refusal("This night no longer repeats.")
DRAFT_GONE = Refusal("That is done already, or has waited too long. `/night show` shows the night.")
MAY_NOT_PING = Refusal("You may not ping that role here yourself, so I will not ping it for you.")
NOT_EVERYONE = Refusal("I do not ping everyone. Name a role for those who want to hear of nights.")
