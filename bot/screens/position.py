"""The lines that the table, the hands and replays all use to show a position."""

from bot.screens.art import Art
from bot.screens.parts import Part, Style, Verb, beside, button, custom_id, text
from bot.screens.words import card_name, count, dotted, listed, name_of, plain, rank_name, ranks
from data.tables import Kind, Table
from engine.rules import LastCard, Length
from engine.view import Phase, View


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
        return f"-# Penalties in a row so far: {view.run}. The next one adds to that."
    if not view.penalty:
        return None
    rules = view.rules
    answers = [
        card
        for card in dict.fromkeys(rules.deck)
        if rules.effects[card].draw
        and (card.rank is view.top.rank or card.suit in (view.suit, None))
    ]
    whole_ranks = [card.rank for card in answers if sum(c.rank is card.rank for c in answers) == 4]
    names = dict.fromkeys(
        f"a {rank_name(card.rank)}" if card.rank in whole_ranks else f"the {card_name(card)}"
        for card in answers
    )
    clearing = [card_name(card) for card in rules.clearing_cards if card.rank is view.top.rank]
    who = "Draw" if view.on_turn else f"{name_of(table.players[view.turn.seat])} must draw"
    return (
        f"⚠️ {who} **{view.penalty}**"
        + (f", or pass it on with {listed(names, 'or')}" if names else "")
        + (f". The {listed(clearing, 'or')} clears it" if clearing else "")
        + "."
    )


def level_words(view: View, seat: int) -> str:
    level = view.levels[seat]
    return f"level {level}, {rank_name(view.rules.wild_rank(level))}s wild"


def progress(view: View, seat: int) -> str | None:
    """A seat's level or total, in games that have one."""
    if view.rules.length is Length.COUNTDOWN:
        return level_words(view, seat)
    return f"score {view.totals[seat]}" if view.rules.length is Length.MATCH else None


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


def catch_button(table: Table, view: View) -> Part | None:
    """There for any last card, called or not, so that it does not give the answer away."""
    others = (held for seat, held in enumerate(view.counts) if seat != view.seat)
    if view.rules.last_card is LastCard.IF_CAUGHT and view.phase is Phase.PLAYING and 1 in others:
        return button("Catch", custom_id(Verb.MOVE, table.id, view.decision, "catch"), Style.RED)
    return None


def stop_vote(table: Table) -> str | None:
    if not table.stop_votes:
        return None
    voters = listed(plain(table.people[user_id].name) for user_id in table.stop_votes)
    return f"✋ {voters} asked to stop. It takes all {len(table.people)} players."


def small_print(table: Table) -> str:
    standing = "Ranked" if table.kind is Kind.RANKED else "Unranked"
    proof = f"Seed `{table.open_seed}`" if table.open_seed else f"Seal `{table.seal}`"
    return f"-# {dotted(f'Game `{table.id}`', standing, proof)}"
