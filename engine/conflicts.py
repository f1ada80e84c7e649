"""Whether rules can be played. Whether they are on offer is for `house_rules` to say."""

from enum import StrEnum, auto

from engine.card_table import Names
from engine.cards import JOKER
from engine.goals import Match, level_rank
from engine.rules import DECK_RANKS, FIRST_LEVEL, MAX_PLAYERS, MIN_PLAYERS, MIN_STOCK, Rules


class Conflict(StrEnum):
    UNKNOWN_RULES = auto()  # a value that means nothing, or that the lobby does not offer
    PLAYER_COUNT = auto()
    NEEDS_PAIRS = auto()
    PARTNERS_CANNOT_PLAY_ON = auto()
    COUNTDOWN_RESHUFFLES = auto()
    COUNTDOWN_NEEDS_LOW_CARDS = auto()
    JOKER_NOT_WILD = auto()
    TWO_WAYS_ON = auto()
    NO_STARTER = auto()
    NO_WAY_OUT = auto()
    NOTHING_COSTS = auto()
    STOCK_TOO_SMALL = auto()


def conflict(rules: Rules, players: int | None = None) -> Conflict | None:
    """Why these rules cannot be dealt to this many players, or to the fewest, or could not end."""
    if not _makes_sense(rules):
        return Conflict.UNKNOWN_RULES
    players = rules.table_for(0) if players is None else players
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        return Conflict.PLAYER_COUNT
    if rules.partners and rules.goal.plays_on:
        return Conflict.PARTNERS_CANNOT_PLAY_ON
    if players != rules.table_for(players):
        return Conflict.NEEDS_PAIRS
    if rules.goal.has_levels:
        if not rules.reshuffle:
            return Conflict.COUNTDOWN_RESHUFFLES
        if any(level_rank(level + 1) not in rules.ranks for level in range(FIRST_LEVEL)):
            return Conflict.COUNTDOWN_NEEDS_LOW_CARDS
    if rules.stock_size(players, rules.decks(players)) < MIN_STOCK:
        return Conflict.STOCK_TOO_SMALL
    return _card_conflict(rules)


def _makes_sense(rules: Rules) -> bool:
    counts = (rules.deal, rules.draws, rules.rounds, rules.target, rules.last_card_penalty)
    return (
        rules.deck_size in DECK_RANKS
        and all(count is None or count > 0 for count in counts)
        and all(min(jobs.draw, jobs.cost or 0) >= 0 for _, jobs in rules.cards.rows)
    )


def _card_conflict(rules: Rules) -> Conflict | None:
    joker = rules.jobs(JOKER)
    if rules.jokers and not (joker.wild and (joker.names is Names.SUIT or joker.any_card)):
        return Conflict.JOKER_NOT_WILD  # it has no suit to match with, or to leave
    if any(jobs.again + jobs.cover + jobs.melee > 1 for _, jobs in rules.cards.rows):
        return Conflict.TWO_WAYS_ON
    if not any(map(rules.may_start, rules.deck)):
        return Conflict.NO_STARTER
    if all(rules.jobs(card).no_going_out for card in rules.deck):
        return Conflict.NO_WAY_OUT
    if isinstance(rules.goal, Match) and not any(map(rules.cost, rules.deck)):
        return Conflict.NOTHING_COSTS
    return None
