"""The limits and refusals of choosing and saving rules."""

from bot.services.core.refusals import Refusal
from engine.house_rules import COSTS
from engine.rules import TARGETS

SAVED_RULE_SETS = 15  # with a season's rules, they fit one Discord menu
NAME_LENGTH = 32

NO_SUCH_RULES = Refusal("I know no rules of that name. On offer here: {detail}.")
DAMAGED_CODE = Refusal(
    "That rules code is damaged: a character is wrong or missing. Copy all of it again, from "
    "`C8` on."
)
NEWER_CODE = Refusal(
    "That rules code comes from a newer version of me. Ask whoever hosts me to update."
)
BAD_COST = Refusal("A cost must be a whole number from 0 to {max_cost}.", max_cost=COSTS[-1])
COUNTDOWN_HAS_NO_LENGTH = Refusal(
    "Countdown ends when someone goes out at level 1, so leave out `length`."
)
BAD_TARGET = Refusal(
    "The target must be a whole number from {min_target} to {max_target}.",
    min_target=TARGETS[0],
    max_target=TARGETS[-1],
)
BAD_NAME = Refusal("A name takes 1 to {name_length} characters.", name_length=NAME_LENGTH)
PRESET_NAME = Refusal("That name is built in, so it cannot be saved over or deleted.")
SEASON_IS_NO_DEFAULT = Refusal(
    "A season's ranked rules are the default already, while they are fixed."
)
FIXED_BY_SEASON = Refusal(
    "This season ranks only {detail}, so it cannot be saved over or deleted. Use another "
    "name, or change `/league rules` first."
)
TOO_MANY_RULE_SETS = Refusal(
    "A server can save {saved_rule_sets} rule sets. `/houserules delete` frees a place.",
    saved_rule_sets=SAVED_RULE_SETS,
)
NOTHING_TO_SAVE = Refusal(
    "I save the rules of this channel's table, and it has none. Open one with `/eights start`"
    " or **Rematch**, and set its **House rules** first."
)
NOT_IN_DECK = Refusal("This deck does not have that card.")
