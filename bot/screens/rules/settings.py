"""Each house rule in words: its name, its choices and its page in the menus."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.screens.kit.card_words import card_count, ranks
from bot.screens.kit.translator import Translator, later
from engine.cards import Rank
from engine.goals import FixedRounds, KnockOut, Match
from engine.rules import (
    AfterDraw,
    AfterPenalty,
    Answers,
    LastCard,
    Length,
    Penalties,
    Rules,
    Skipping,
    WildOnWild,
)


@dataclass(frozen=True, slots=True)
class SettingWords:
    name: str
    choices: Mapping[object, str]
    other: Callable[[Translator, Any], str] = lambda t, number: str(number)  # for the rest
    # For **Rules**, by choice. A sentence that depends on other rules is in `sentences`.
    explained: Mapping[object, str] = field(default_factory=dict)


def _ranks(t: Translator, chosen: tuple[Rank, ...]) -> str:
    return t.all_of(ranks(t, rank) for rank in chosen)


# Translators: Each setting is followed by its choices, and is shown as “Setting: choice”.
_YES_OR_NO: dict[object, str] = {False: later("no"), True: later("yes")}
_OTHER_JOBS = later("other jobs")

TOPICS: dict[str, dict[str, SettingWords]] = {
    later("Game"): {
        "length": SettingWords(
            later("Game"),
            {
                Length.ROUND: later("one round"),
                # Translators: Several rounds, played to a target score.
                Length.MATCH: later("match"),
                Length.COUNTDOWN: later("Countdown"),
                Length.ROUNDS: later("a number of rounds"),
            },
        ),
        "target": SettingWords(later("Match target"), {}),
        "rounds": SettingWords(later("Rounds"), {None: later("one for each player")}),
        "play_on": SettingWords(
            later("After a win"),
            {False: later("the game ends"), True: later("the rest play on")},
        ),
        "knock_out": SettingWords(
            later("At the target"),
            {False: later("the game ends"), True: later("that player is out")},
        ),
        "partners": SettingWords(later("Partners"), _YES_OR_NO),
        # Translators: How many cards each player is dealt.
        "deal": SettingWords(later("Deal"), {None: later("5 cards, or 7 for two")}, card_count),
    },
    later("Cards"): {
        "twos": SettingWords(
            later("Twos"), {False: later("plain"), True: later("draw 2"), None: _OTHER_JOBS}
        ),
        "spade_queen": SettingWords(
            later("Queen of spades"),
            {False: later("as any queen"), True: later("draw 5"), None: _OTHER_JOBS},
        ),
        # Translators: Which ranks make the next player lose a turn.
        "skips": SettingWords(later("Skip"), {(): later("none")}, _ranks),
        # Translators: Which ranks change the direction of play.
        "reverses": SettingWords(later("Reverse"), {(): later("none")}, _ranks),
    },
    # Translators: A page of house rules, on what may be played.
    later("Playing"): {
        "name_suit": SettingWords(
            later("A wild's suit"),
            {
                True: later("named"),
                False: later("the card's own"),
                None: later("as each card says"),
            },
        ),
        "wild_on_wild": SettingWords(
            later("A wild on a wild"),
            {
                WildOnWild.YES: later("yes"),
                WildOnWild.NO: later("no"),
                WildOnWild.OTHER_RANK: later("not on its own rank"),
            },
        ),
        "several": SettingWords(
            later("Several of one rank"),
            _YES_OR_NO,
            explained={
                True: later(
                    "You may play several cards of one rank together, if the first can be played."
                )
            },
        ),
        "runs": SettingWords(
            later("Runs in one suit"),
            _YES_OR_NO,
            explained={
                True: later(
                    "You may play a run in one suit, like 5, 6, 7 or ace, king, if the first card "
                    "can be played. Only the last takes effect. You cannot play a run while "
                    "you face a penalty, a skip or a demand."
                )
            },
        ),
    },
    later("Drawing"): {
        "draws": SettingWords(later("Draws in a turn"), {None: later("until you can play")}),
        "free_draw": SettingWords(later("Draw if able to play"), _YES_OR_NO),
        "after_draw": SettingWords(
            later("Drawn card"),
            {
                AfterDraw.MAY_PLAY: later("may be played at once"),
                AfterDraw.WAITS: later("waits a turn"),
                AfterDraw.MUST_PLAY: later("must play if able"),
            },
        ),
        "reshuffle": SettingWords(
            later("Empty draw pile"), {True: later("reshuffle"), False: later("no reshuffle")}
        ),
        "stock_charge": SettingWords(
            later("Taking its last card"), {False: later("is free"), True: later("costs 5 or more")}
        ),
    },
    later("Deck"): {
        "deck_size": SettingWords(
            later("Deck"),
            {
                52: later("52 cards"),
                36: later("36 cards, 6 to ace"),
                32: later("32 cards, 7 to ace"),
            },
        ),
        "two_decks": SettingWords(
            later("Second deck"), {False: later("when needed"), True: later("always")}
        ),
        # Translators: No jokers, or no rank that skips or reverses.
        "jokers": SettingWords(later("Jokers"), {False: later("none"), True: later("two a deck")}),
        "deal_changes": SettingWords(
            later("Later deals"), {False: later("the same"), True: later("down to 1, then up")}
        ),
        "starter_counts": SettingWords(
            later("Special first card"), {False: later("replaced"), True: later("counts")}
        ),
    },
    later("Penalties"): {
        "penalties": SettingWords(
            later("Penalties"),
            {
                Penalties.PASSED_ON: later("can be passed on"),
                Penalties.PAID_FIRST: later("drawn at once"),
                Penalties.EACH_ALONE: later("drawn, never added up"),
                Penalties.COUNT: later("must be passed on"),
            },
        ),
        "answers": SettingWords(
            later("Pass on with"),
            {Answers.ANY: later("any penalty card"), Answers.SAME_RANK: later("same rank only")},
        ),
        "after_penalty": SettingWords(
            later("After a penalty"),
            {
                AfterPenalty.TURN_ENDS: later("the turn ends"),
                AfterPenalty.MAY_PLAY: later("may play"),
                AfterPenalty.MUST_PLAY: later("must play if able"),
            },
        ),
        "skipping": SettingWords(
            later("Skipped"),
            {
                Skipping.AT_ONCE: later("lose the turn"),
                Skipping.PASSED_ON: later("may pass it on"),
                Skipping.ADDS_UP: later("may pass on the total"),
            },
        ),
    },
    later("Last card"): {
        "last_card": SettingWords(
            later("Last card"),
            {
                LastCard.NO_CALL: later("no call"),
                LastCard.AUTOMATIC: later("automatic penalty"),
                LastCard.IF_CAUGHT: later("penalty if caught"),
            },
        ),
        "last_card_penalty": SettingWords(
            later("Missed call"), {}, lambda t, number: t("draw {number}", number=number)
        ),
        "last_card_acts": SettingWords(
            later("A last card's job"), {False: later("is ignored"), True: later("takes effect")}
        ),
    },
}
CARDS_PAGE = list(TOPICS).index("Cards")

WORDS = {setting: words for topic in TOPICS.values() for setting, words in topic.items()}


def setting_name(t: Translator, setting: str) -> str:
    return t(WORDS[setting].name)


def choice_words(t: Translator, setting: str, choice: object) -> str:
    words = WORDS[setting]
    said = t(words.choices[choice]) if choice in words.choices else words.other(t, choice)
    return t("{setting}: {choice}", setting=t(words.name), choice=said)


def length_words(t: Translator, rules: Rules) -> str:
    match rules.goal:
        case KnockOut(target):
            return t("out at {target}", target=target)
        case Match(target):
            return t("match to {target}", target=target)
        case FixedRounds(None):
            return t("a round for each player")
        case FixedRounds(int(rounds)):
            return t.plural("{count} round", "{count} rounds", rounds)
    return t(WORDS["length"].choices[rules.length])
