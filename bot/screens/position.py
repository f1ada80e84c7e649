"""The lines that the table, the hands and replays all use to show a position."""

from collections import Counter
from dataclasses import replace

from bot.screens.art import Art
from bot.screens.parts import Part, Verb, beside, button, custom_id, row, text
from bot.screens.words import card_name, count, dotted, listed, name_of, plain, rank_name, ranks
from data.tables import Kind, Table
from engine.cards import JOKER
from engine.legality import card_refusal
from engine.rules import LastCard, Length
from engine.view import View


def with_top_card(view: View, art: Art, *lines: str | None) -> Part:
    return beside(text(*lines), art.picture(view.top), f"Top card: {card_name(view.top)}")


def to_follow(view: View, art: Art) -> str:
    top = f"Top card: **{card_name(view.top)}**"
    if view.penalty:
        return top
    suit = f"**{art.suit(view.suit)}**"
    if view.wild_on_top:
        return f"{top}, wild\nFollow {suit}"
    return f"{top}\nFollow {suit} or **{ranks(view.top.rank)}**"


def pending_penalty(table: Table, view: View) -> str | None:
    if view.run:
        return f"-# A penalty card played now draws {view.run} more."
    if not view.penalty:
        return None
    rules, top, names = view.rules, view.top, _answers(view)
    clearing = [card_name(card) for card in rules.clearing_cards if card.rank is top.rank]
    who = "Draw" if view.on_turn else f"{name_of(table.players[view.turn.seat])} must draw"
    return (
        f"⚠️ {who} **{view.penalty}**"
        + (f", or pass it on with {listed(names, 'or')}" if names else "")
        + (f". The {listed(clearing, 'or')} cancels it" if clearing else "")
        + "."
    )


def _answers(view: View) -> list[str]:
    """What would pass the pending penalty on, of the cards that someone could hold."""
    rules, top = view.rules, view.top
    theirs = replace(view, seat=view.turn.seat, hand=())
    answers = [
        card
        for card in dict.fromkeys(rules.deck)
        if rules.effects[card].draw and card_refusal(theirs, card) is None
    ]
    by_rank = Counter(card.rank for card in answers)
    names = []
    for card in answers:
        if by_rank[card.rank] == 4 or card is JOKER:
            names.append(f"a {rank_name(card.rank)}")
        elif card is not top or rules.decks(len(view.counts)) > 1:
            names.append(f"the {card_name(card)}")
    return list(dict.fromkeys(names))


def level_words(view: View, seat: int) -> str:
    level = view.levels[seat]
    return f"level {level}, wild {rank_name(view.rules.wild_rank(level))}"


def progress(view: View, seat: int) -> str | None:
    """A seat's level or total, in games that have one."""
    if view.rules.length is Length.COUNTDOWN:
        return level_words(view, seat)
    return f"total {view.totals[seat]}" if view.rules.length is Length.MATCH else None


def stage(view: View) -> str:
    stock = f"Stock {view.stock}"
    if view.rules.length is Length.MATCH:
        return dotted(f"Round {view.round}", f"To {view.rules.target}, lowest wins", stock)
    return stock


def seat_line(table: Table, view: View, seat: int) -> str:
    player = table.players[seat]
    on_turn = seat == view.turn.seat
    held = count(view.counts[seat], "card")
    return dotted(
        f"▶\ufe0e **{name_of(player)}**" if on_turn else name_of(player),
        f"**{held}**" if view.counts[seat] == 1 else held,
        progress(view, seat),
        "💤 away" if player.missed else None,
    )


def _may_try_catch(view: View) -> bool:
    """For any last card, called or not, so that the offer does not give the answer away."""
    others = (held for seat, held in enumerate(view.counts) if seat != view.seat)
    return view.rules.last_card is LastCard.IF_CAUGHT and 1 in others


def out_of_turn(table: Table, action: str) -> str:
    """The id names no decision: Discord refuses a click on one that a redraw has replaced."""
    return custom_id(Verb.MOVE, table.id, 0, action)


def catch_button(table: Table, view: View) -> Part | None:
    action = out_of_turn(table, "catch")
    return button("Catch", action) if _may_try_catch(view) else None


def vote_buttons(table: Table, view: View) -> Part | None:
    if not table.stop_votes:
        return None
    agreed = view.seat is not None and table.players[view.seat].user_id in table.stop_votes
    return row(
        None if agreed else button("Agree to stop", custom_id(Verb.STOP, table.id)),
        button("Keep playing", custom_id(Verb.PLAY_ON, table.id)),
    )


def stop_vote(table: Table) -> str | None:
    if table.played_on is not None:
        return f"-# {name_of(table.players[table.played_on])} voted to keep playing."
    if not table.stop_votes:
        return None
    voters = listed(plain(table.people[user_id].name) for user_id in table.stop_votes)
    return f"✋ {voters} asked to stop. It takes all {len(table.people)} players."


def small_print(table: Table) -> str:
    standing = "Ranked" if table.kind is Kind.RANKED else "Unranked"
    proof = f"seed `{table.open_seed}`" if table.open_seed else f"seal `{table.seal}`"
    return f"-# {dotted(f'Game `{table.id}`', standing, f'Fair-deal {proof}')}"
