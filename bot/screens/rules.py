"""A rule set in plain words, generated from it so that the two cannot disagree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from bot.screens.parts import Accent, Part, Screen, panel, row, text
from bot.screens.words import (
    SUIT_NAMES,
    card_name,
    count,
    dotted,
    listed,
    plain,
    rank_name,
    ranks,
    sentence,
)
from engine.cards import JOKER, RANKS, SUITS, Card, Rank
from engine.house_rules import differences
from engine.rules import FIRST_LEVEL, WILD_COST, Effect, LastCard, Length, Penalties, Rules

SETTING_NAMES = {
    "length": "Game",
    "target": "Match target",
    "deal": "Deal",
    "jokers": "Jokers",
    "starter_counts": "Special first card",
    "draws": "Draws in a turn",
    "free_draw": "Draw if able to play",
    "drawn_waits": "Drawn card",
    "reshuffle": "Empty stock",
    "name_suit": "A wild's suit",
    "skips": "Skip",
    "reverses": "Reverse",
    "several": "Several of one rank",
    "twos": "Twos",
    "spade_queen": "Queen of spades",
    "penalties": "Penalties",
    "play_after_penalty": "After a penalty",
    "last_card": "Last card",
    "last_card_penalty": "Missed call",
}

_CHOICES: dict[str, dict[object, str]] = {
    "length": {Length.ROUND: "one round", Length.MATCH: "match", Length.COUNTDOWN: "Countdown"},
    "jokers": {False: "none", True: "wild, and draw 5"},
    "starter_counts": {False: "replaced", True: "counts"},
    "free_draw": {True: "yes", False: "no"},
    "drawn_waits": {False: "plays now", True: "waits a turn"},
    "reshuffle": {True: "reshuffle", False: "no reshuffle"},
    "name_suit": {True: "named", False: "the card's own"},
    "several": {False: "no", True: "yes"},
    "twos": {False: "plain", True: "draw 2"},
    "spade_queen": {False: "as any queen", True: "draw 5"},
    "penalties": {Penalties.PASSED_ON: "can be passed on", Penalties.PAID_FIRST: "drawn at once"},
    "play_after_penalty": {False: "the turn ends", True: "may play"},
    "last_card": {
        LastCard.NO_CALL: "no call",
        LastCard.AUTOMATIC: "automatic penalty",
        LastCard.IF_CAUGHT: "penalty if caught",
    },
}

PRESET_BLURBS = {
    "classic": "Eights are wild, nothing else is special",
    "advanced": "Twos, skipping queens and reversing aces",
    "family": "Penalties pile up, and a missed call costs 7",
    "countdown": "Eight levels, each with its own wild rank",
    "kids": "One simple round with no call to forget",
    "mau-mau": "The German game: 32 cards, jacks wild",
    "pesten": "The Dutch game, with jokers",
    "switch": "The British game: aces wild, several cards at once",
}


def choice_words(setting: str, choice: Any) -> str:
    match setting:
        case "deal":
            words = count(choice, "card") if choice else "5 cards, or 7 for two"
        case "draws":
            words = str(choice or "until a card plays")
        case "skips" | "reverses":
            words = listed(map(ranks, choice)) if choice else "none"
        case "last_card_penalty":
            words = f"draw {choice}"
        case "target":
            words = str(choice)
        case _:
            words = _CHOICES[setting][choice]
    return f"{SETTING_NAMES[setting]}: {words}"


def length_words(rules: Rules) -> str:
    if rules.length is Length.MATCH:
        return f"match to {rules.target}"
    return _CHOICES["length"][rules.length]


def title(name: str, rules: Rules) -> str:
    length = length_words(rules)
    return dotted(plain(sentence(name)), None if length.lower() == name else length)


def changes(rules: Rules) -> list[str]:
    """The house rules, apart from the game's length, which the title gives."""
    return [
        choice_words(setting, getattr(rules, setting))
        for setting in differences(rules)
        if setting not in ("length", "target")
    ]


def brief(rules: Rules) -> str:
    """What a newcomer must not be surprised by."""
    if _countdown(rules):
        aim = "Empty your hand eight times. Eights are wild for you first, then sevens, and so on"
    else:
        aim = f"Be first to empty your hand. {_wilds(rules)} are wild"
    lines = [aim, "Match the top card's suit or rank"]
    lines += [f"{sentence(cards)}: {does}" for cards, does in _special_cards(rules)]
    if rules.several:
        lines.append("Cards of one rank can go together")
    if rules.no_going_out:
        lines.append(_no_going_out(rules))
    if rules.last_card is not LastCard.NO_CALL:
        lines.append(f"Call your last card, or draw {rules.last_card_penalty}")
    return ". ".join(lines) + "."


def _wilds(rules: Rules) -> str:
    return sentence(ranks(rules.wild)) + (" and jokers" if rules.jokers else "")


def _no_going_out(rules: Rules) -> str:
    return f"You cannot go out on {listed(map(ranks, rules.no_going_out), 'or')}"


def rules_screen(name: str, rules: Rules, way_back: Part | None = None) -> Screen:
    changed = changes(rules)
    sections = {
        "Winning": _winning(rules),
        "Your turn": _turn(rules),
        "Special cards": _specials(rules),
        "Last card": _last_card(rules),
        f"Different from {rules.preset}": iter(changed),
    }
    return panel(
        Accent.FELT,
        text(f"## {title(name, rules)}"),
        *(
            text(f"**{heading}**", *bullets)
            for heading, lines in sections.items()
            if (bullets := [f"- {line}" for line in lines])
        ),
        row(way_back),
    )


def _countdown(rules: Rules) -> bool:
    return rules.length is Length.COUNTDOWN


def _winning(rules: Rules) -> Iterator[str]:
    deal = count(rules.deal, "card") if rules.deal else "5 cards, or 7 with two players"
    short = (
        "" if rules.ranks == RANKS else f" The deck runs from {rank_name(rules.ranks[1])} to ace."
    )
    yield f"Everyone is dealt {deal}.{short}"
    if _countdown(rules):
        yield (
            f"You start at level {FIRST_LEVEL}. Each time you empty your hand you drop a level "
            "and draw a new hand of that size: 7 cards at level 7. Empty it at level 1 to win."
        )
        yield "The others are placed by level, then by cards in hand."
        return
    if rules.length is Length.MATCH:
        yield (
            "Empty your hand to win the round. The others add the cost of their cards to their "
            "totals."
        )
        yield f"The match ends when a total reaches {rules.target}. The lowest total wins."
    else:
        yield "Empty your hand to win. The others are placed by the cost of their cards."
    pictures = (
        ranks(rank) for rank in (Rank.KING, Rank.QUEEN, Rank.JACK) if rank is not rules.wild
    )
    ace = "" if rules.wild is Rank.ACE else "; aces 1"
    yield (f"{_wilds(rules)} cost {WILD_COST}; {listed(pictures)} 10{ace}; the rest their number.")


def _turn(rules: Rules) -> Iterator[str]:
    yield "Play a card of the top card's suit or rank."
    if rules.several:
        yield "You may play several cards of one rank. The first must match, and each takes effect."
    when = "If you cannot or would rather not play" if rules.free_draw else "If you cannot play"
    if rules.draws is None:
        yield f"{when}, draw until a card is playable."
    elif rules.draws == 1:
        yield f"{when}, draw one card. Then you may pass."
    else:
        yield f"{when}, draw up to {rules.draws} cards. After the last you may pass."
    if rules.drawn_waits:
        yield "A playable card that you draw ends your turn, and waits for the next."
    else:
        yield "A drawn card may be played at once."
    if rules.reshuffle:
        yield "When the stock runs out, the pile is shuffled into a new one."
    else:
        yield "The stock is not refilled. Once nobody can play, the round ends with no winner."


def _specials(rules: Rules) -> Iterator[str]:
    wild = "Cards of your level's rank (aces at 1)" if _countdown(rules) else ranks(rules.wild)
    onto = "anything" if rules.wild_on_itself else "anything but each other"
    suit = "name the next suit" if rules.name_suit else "their own suit is next"
    yield f"{sentence(wild)} are wild: play them on {onto}, and {suit}."
    if rules.jokers:
        yield "Jokers are wild too, and name the next suit."
    specials = list(_special_cards(rules))
    yield from (f"{sentence(cards)}: {does}." for cards, does in specials)
    if any(rules.effects[card].draw for card in rules.deck):
        if rules.penalties is Penalties.PASSED_ON:
            yield (
                "Draw a penalty, or pass the sum on with a penalty card that plays. A wild alone "
                "does not stop it."
            )
        else:
            yield (
                "A penalty is drawn at once. Penalty cards played in a row add up: the next "
                "player draws their sum."
            )
        if rules.clearing_cards:
            yield (
                f"The {listed(map(card_name, rules.clearing_cards), 'or')} cancels the penalty "
                f"of a {rank_name(rules.clearing_cards[0].rank)} that it is played on."
            )
        after = "you may play" if rules.play_after_penalty else "your turn ends"
        yield f"After you draw a penalty, {after}."
    if specials:
        if rules.starter_counts:
            yield "The card turned up first is never wild. If special, it counts as the dealer's."
        else:
            yield "The card turned up first is never wild or special."
    if rules.no_going_out:
        yield f"{_no_going_out(rules)}."


def _special_cards(rules: Rules) -> Iterator[tuple[str, str]]:
    by_effect: dict[Effect, list[Card]] = defaultdict(list)
    for card in dict.fromkeys(rules.deck):
        if rules.effects[card].special:
            by_effect[rules.effects[card]].append(card)
    for effect, cards in by_effect.items():
        yield listed(_card_groups(cards)), listed(_effect_words(effect))


def _card_groups(cards: Iterable[Card]) -> Iterator[str]:
    by_rank: dict[Rank, list[Card]] = defaultdict(list)
    for card in cards:
        by_rank[card.rank].append(card)
    for rank, same in by_rank.items():
        if len(same) == 4 or JOKER in same:
            yield ranks(rank)
        elif len(same) == 3:
            [other] = set(SUITS) - {card.suit for card in same}
            yield f"{ranks(rank)} (not of {SUIT_NAMES[other]})"
        else:
            yield from map(card_name, same)


def _effect_words(effect: Effect) -> Iterator[str]:
    if effect.draw:
        yield f"next player draws {effect.draw}"
    if effect.skip:
        yield "skip the next player"
    if effect.reverse:
        yield "reverse play"
    if effect.again:
        yield "play again"


def _last_card(rules: Rules) -> Iterator[str]:
    penalty = count(rules.last_card_penalty, "card")
    if rules.last_card is LastCard.NO_CALL:
        return
    yield "Press **Last card!** before the play that leaves you one card, or just after it."
    if rules.last_card is LastCard.AUTOMATIC:
        yield f"If the next move comes before your call, you draw {penalty}."
    else:
        yield (
            f"If you forget and someone presses **Catch** before the next move, you draw {penalty}."
        )
        yield "A wrong catch costs nothing."
    if _countdown(rules):
        yield "The one card that you draw for level 1 needs no call."
