"""The sentences that explain a rule set, by subject."""

from collections.abc import Iterator

from bot.screens.kit.card_words import card_count, rank_name, ranks
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import with_semicolons
from bot.screens.rules.card_jobs import cards_words, cost_lines
from bot.screens.rules.settings import WORDS
from engine.card_table import WILD_COST, Names
from engine.cards import RANKS
from engine.goals import FixedRounds, KnockOut, Match, OneRound, level_rank
from engine.pack import ONLY_CANCELLING
from engine.rules import (
    FIRST_LEVEL,
    AfterDraw,
    AfterPenalty,
    Answers,
    LastCard,
    Penalties,
    Rules,
    Skipping,
    WildOnWild,
)
from engine.stock import MOST_CHARGED, STOCK_CHARGE


def winning(t: Translator, rules: Rules) -> Iterator[str]:
    if rules.deal:
        yield t("Everyone is dealt {cards}.", cards=card_count(t, rules.deal))
    else:
        yield t("Everyone is dealt 5 cards, or 7 with two players.")
    if rules.deal_changes and rules.goal.has_totals:
        yield t("Each round deals one card fewer, down to 1, and then one more.")
    if rules.partners:
        yield t(
            "You play in pairs. Partners sit opposite, and do not see each other's cards. Skips "
            "and penalties fall on a partner as on anyone."
        )
    if rules.ranks != RANKS:
        yield t("The deck runs from {rank} to ace.", rank=rank_name(t, rules.ranks[1]))
    if rules.two_decks:
        yield t("Two decks are shuffled together.")
    goal = rules.goal
    if goal.has_levels:
        yield t(
            "You start at level 8. Each time you empty your hand you drop a level and draw a new "
            "hand of that size: 7 cards at level 7. Empty it at level 1 to win."
        )
        yield t("The others are placed by level, then by cards in hand.")
    elif goal == OneRound(play_on=True):
        yield t("Empty your hand to win. The others play on for places.")
    elif rules.partners and not goal.has_totals:
        yield t("Empty your hand, and your pair wins. Other pairs are placed by their two hands.")
    elif not goal.has_totals:
        yield t(
            "Empty your hand to win. The others are placed by their cards, the cheapest hand first."
        )
    else:
        yield from _match(t, rules)


def _match(t: Translator, rules: Rules) -> Iterator[str]:
    if rules.partners:
        yield t(
            "A round ends when anyone goes out. Each pair adds the cost of both its hands to one "
            "score."
        )
    else:
        yield t(
            "Empty your hand to win the round. The others add the cost of their cards to their "
            "scores."
        )
    match rules.goal:
        case KnockOut(target):
            yield t("A score of {target} puts you out. The last one left wins.", target=target)
            return
        case Match(target):
            yield t("The match ends when a score reaches {target}.", target=target)
        case FixedRounds(int(rounds)):
            yield t.plural(
                "The match lasts {count} round.", "The match lasts {count} rounds.", rounds
            )
        case _:
            yield t("The match lasts one round for each player.")
    yield t("The lowest score wins.")


def costs(t: Translator, rules: Rules) -> Iterator[str]:
    if rules.goal.has_costs:
        listed = [*cost_lines(t, rules), t("the rest their number")]
        yield t("A card left in a hand has a cost: {costs}.", costs=with_semicolons(t, *listed))
        if cards := _having(t, rules, "cancels_cost"):
            yield t(
                "Each of these cancels the dearest other card in your hand that costs under "
                "{limit}: {cards}. In a hand of nothing else, each costs {cost}.",
                limit=WILD_COST,
                cards=cards,
                cost=ONLY_CANCELLING,
            )
        if rules.stock_charge and rules.goal.has_totals:
            yield t(
                "Taking the draw pile's last card costs you {first}, and double each further "
                "time, up to {most}.",
                first=STOCK_CHARGE,
                most=MOST_CHARGED,
            )


def turn(t: Translator, rules: Rules) -> Iterator[str]:
    yield t("Play a card with the same suit or rank as the top card.")
    yield ranks_explained(t)
    for setting, words in WORDS.items():
        if words.explained and (sentence := words.explained.get(getattr(rules, setting))):
            yield t(sentence)
    yield from _drawing(t, rules)
    if rules.reshuffle:
        yield t("When the draw pile runs out, the played cards are shuffled into a new one.")
    elif rules.goal.has_totals:
        yield t("The draw pile is not refilled. Once nobody can play, every hand is scored.")
    else:
        yield t("The draw pile is not refilled. Once nobody can play, the cheapest hand wins.")


def ranks_explained(t: Translator) -> str:
    # Translators: The cards keep these English letters, so give your own name for each.
    return t("A rank is a number, or J for jack, Q for queen, K for king and A for ace.")


def _drawing(t: Translator, rules: Rules) -> Iterator[str]:
    if rules.draws is None:
        yield t("If you cannot play, draw until you get a card that can be played.")
    else:
        yield t.plural(
            "If you cannot play, draw {count} card.",
            "If you cannot play, draw up to {count} cards, one at a time.",
            rules.draws,
        )
    if rules.free_draw:
        yield t("You may also draw when you would rather not play.")
    match rules.after_draw:
        case AfterDraw.MAY_PLAY:
            yield t("You may play a drawn card at once. After your last draw you may pass instead.")
        case AfterDraw.WAITS if rules.draws == 1:
            yield t("Drawing ends your turn, even if the card could be played.")
        case AfterDraw.WAITS:
            yield t("Your turn ends at your last draw, or at a drawn card that could be played.")
        case AfterDraw.MUST_PLAY:
            yield t("Once you have drawn, you must play if you can. If no draw helps, you pass.")


def wilds(t: Translator, rules: Rules) -> Iterator[str]:
    pack = rules.pack(FIRST_LEVEL)
    if rules.goal.has_levels:
        yield t("Cards of your level's rank are wild for you, with aces at level 1.")
        first = next(card for card in rules.deck if card.rank is level_rank(FIRST_LEVEL))
        if pack.jobs[first].names is Names.SUIT:
            yield t("They name the next suit.")
    if any(pack.jobs[card].own_colour for card in rules.deck):  # the pictures have four colours
        yield t("Hearts and diamonds are one colour, and clubs and spades the other.")
    if not pack.wilds:
        return
    match rules.wild_on_wild:
        case WildOnWild.YES:
            yield t("A wild can be played on any card.")
        case WildOnWild.NO:
            yield t("A wild can be played on any card, but not on a wild.")
        case WildOnWild.OTHER_RANK:
            yield t("A wild can be played on any card, but not on a wild of its own rank.")
            if rules.jokers:
                yield t("A joker can be played on a joker.")
    yield t("After a wild, follow the suit that it set. Its rank does not count.")


def penalties(t: Translator, rules: Rules) -> Iterator[str]:
    if not rules.pack().penalties:
        return
    if rules.penalties is Penalties.PAID_FIRST:
        yield t(
            "A penalty is drawn at once. Penalty cards played in a row add up: the next player "
            "draws the total."
        )
    elif rules.penalties is Penalties.EACH_ALONE:
        yield t("A penalty is drawn at once, and cannot be passed on.")
    elif rules.penalties is Penalties.COUNT:
        yield t(
            "A penalty starts a count. You must add to it with a penalty card of any suit. If you "
            "cannot, you draw it all."
        )
    elif rules.answers is Answers.SAME_RANK:
        yield t(
            "When a penalty comes to you, draw it, or pass the total on with a penalty card of "
            "the same rank."
        )
    else:
        yield t(
            "When a penalty comes to you, draw it, or pass the total on with a matching "
            "penalty card."
        )
    if rules.penalties.wait:
        if cards := _having(t, rules, "adds"):
            yield t("These pass it on too, in any suit: {cards}.", cards=cards)
        if rules.pack(FIRST_LEVEL).wilds:
            yield t("An ordinary wild does not stop a penalty.")
    if any(rules.jobs(card).backwards for card in rules.deck):
        yield t(
            "A penalty on the player before you is drawn at once. The player after you goes next."
        )
    match rules.after_penalty:
        case AfterPenalty.TURN_ENDS:
            yield t("After you draw a penalty, your turn ends.")
        case AfterPenalty.MAY_PLAY:
            yield t("After you draw a penalty, you may play or pass, but not draw again.")
        case AfterPenalty.MUST_PLAY:
            yield t("After you draw a penalty, you must play if you can. You do not draw again.")


def other_jobs(t: Translator, rules: Rules) -> Iterator[str]:
    pack = rules.pack()
    if pack.skips and rules.skipping is not Skipping.AT_ONCE:
        yield t("When you are skipped, accept it, or pass it on with a matching skip card.")
        if rules.skipping is Skipping.ADDS_UP:
            yield t("Skips add up: whoever accepts sits out a turn for each.")
    if pack.skips and rules.several and rules.skipping is not Skipping.ADDS_UP:
        yield t("However many skip cards you play together, no player loses more than one turn.")
    if any(rules.jobs(card).reverse for card in rules.deck):
        yield t("With two players, reversing changes nothing.")
    if pack.rank_namers and pack.plain_ranks:
        yield t(
            "You may demand one of these: {ranks}. Until your next turn is over, only that rank "
            "may be played, or another card that demands one.",
            ranks=t.one_of(ranks(t, rank) for rank in pack.plain_ranks),
        )
    if rules.partners and _having(t, rules, "second_draws"):
        yield t("With partners, it is your partner who draws in place of the player after next.")
    if _having(t, rules, "melee"):
        yield t(
            "In a melee the next player defends. Each player but the attacker is asked in turn for "
            "the next higher card of that suit, up to ten. Whoever lays it attacks, and the last "
            "attacker defends. When nobody does, the defender draws the top card's number and "
            "loses their turn."
        )
    if rules.finishes_effects:
        yield t(
            "A last card still takes effect. If it plays again, you draw one. A penalty goes "
            "round until it is drawn, and the round then ends if anyone has no cards."
        )
    if any(rules.jobs(card).special for card in rules.deck):
        if rules.starter_counts:
            yield t("If the card turned up first is special, it counts as the dealer's play.")
        else:
            yield t("The card turned up first is never wild or special.")


def last_card(t: Translator, rules: Rules) -> Iterator[str]:
    if rules.last_card is LastCard.NO_CALL:
        return
    penalty = card_count(t, rules.last_card_penalty)
    yield t("Press **Last card!** before the play that leaves you one card, or just after it.")
    if rules.last_card is LastCard.AUTOMATIC:
        yield t("If the next move comes before your call, you draw {cards}.", cards=penalty)
    else:
        yield t(
            "If you forget and someone presses **Catch** before the next move, you draw {cards}.",
            cards=penalty,
        )
        yield t("A wrong catch costs nothing.")
        if rules.partners:
            yield t("Nobody catches their own partner.")
    if rules.goal.has_levels:
        yield t("The one card that you draw for level 1 needs no call.")


def no_going_out(t: Translator, rules: Rules) -> Iterator[str]:
    if cards := _having(t, rules, "no_going_out"):
        yield t("You cannot go out on these: {cards}.", cards=cards)


def _having(t: Translator, rules: Rules, job: str) -> str:
    cards = [card for card in dict.fromkeys(rules.deck) if getattr(rules.jobs(card), job)]
    return cards_words(t, cards) if cards else ""
