"""The limits and refusals of the league."""

from bot.services.core.refusals import Refusal

UNKNOWN_ZONE = Refusal(
    "I can't tell which time zone {detail} is. Choose a city under `timezone`, like `London`."
)
SEVERAL_ZONES = Refusal("That could be several time zones. Choose one: {detail}.")

NAME_TAKEN = Refusal("There is already a season called {detail}.")
NO_SUCH_SEASON = Refusal("I know no season of that name. The latest are: {detail}.")
SEASON_ENDED = Refusal("That season has already ended.")
BOARD_HAS_NO_SEASONS = Refusal("That board runs across all seasons, so leave out `season`.")
NO_SUCH_RESULT = Refusal("This server has no result for a game called {detail}.")
ALREADY_VOID = Refusal("That game is already void.")
NOT_VOID = Refusal("That game is not void.")
GAME_OR_PLAYER = Refusal(
    "Give either a `game`, or a `player` and perhaps someone else as `opponent`."
)
NO_SUCH_PLAYER = Refusal("This league knows nobody called {detail}. Pick from the list.")
SEVERAL_PLAYERS = Refusal("Several people are called {detail}. Pick one from the list.")
NOTHING_TO_VOID = Refusal("There are no such games, or they are all void already.")
NOTHING_TO_RESTORE = Refusal("Their games were not voided together. `game` restores one at a time.")
ALREADY_HIDDEN = Refusal("That person is already off the boards.")
NOT_HIDDEN = Refusal("That person is not kept off the boards.")
ALREADY_WORKING = Refusal("I am still working on this server's last export or rebuild.")
CANNOT_GIVE_ROLE = Refusal(
    "You can name only a role that you could give yourself. That takes the Manage Roles "
    "permission, and a role above {detail}."
)
ROLE_NOT_FOR_GIVING = Refusal("Discord itself decides who has {detail}. Choose another role.")
ROLE_HAS_POWERS = Refusal(
    "{detail} has a moderator's powers, on the server or in a channel, so I do not give it. "
    "A role with no permissions will do."
)
SERVER_NOT_LOADED = Refusal("Discord has not sent me this server's roles yet. Try again shortly.")

SHARED_ALREADY = Refusal("You have already shared that.")
NOTHING_TO_SHARE = Refusal("That no longer counts here, so it cannot be shared.")
SHARE_BLOCKED = Refusal("This server's AutoMod blocked that, so it was not shared.")
