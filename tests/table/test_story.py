"""Someone who reads only their hand is never surprised by it, and learns nothing more."""

import re

from engine.presets import CLASSIC
from tests.engine.positions import IDLE, house, position
from tests.simulated_server import sign


def signs(notation):
    return f"`{' '.join(map(sign, notation.split()))}`"


def news(member):
    """Their hand, less the line that says which round it is."""
    return member.hand.text.partition("\n")[2]


async def test_a_hand_tells_every_move_of_a_lap_of_ten(server):
    ranks = "23456799TJ"
    players = await server.deal_position(position(CLASSIC, *(f"{r}C KD KD" for r in ranks)))
    for player, rank in zip(players, ranks, strict=True):
        await player.tap(f"{rank}C")
    lines = players[0].hand.text.split("\n")
    assert lines[1] == f"You played {signs('2C')}."
    assert lines[2:11] == [
        f"-# {player.name}: played {signs(f'{rank}C')} · 2 cards"
        for player, rank in zip(players[1:], ranks[1:], strict=True)
    ]


async def test_a_missed_call_is_the_first_thing_that_a_hand_says(server):
    hands = "2C KH", "3C KD KD", "4C KD KD", "5C KD KD"
    ann, *others = await server.deal_position(position(CLASSIC, *hands, stock="AH 7S 6D 6D"))
    await ann.tap("2C")
    for player, card in zip(others, ("3C", "4C", "5C"), strict=True):
        await player.tap(card)
    assert news(ann).startswith(
        f"You played {signs('2C')}. You drew {signs('AH 7S')} for not calling last card."
    )


async def test_a_time_out_says_what_was_drawn_and_played(server):
    start = position(house("advanced"), "KH 5H 4H", IDLE, pile="2C", penalty=2, stock="AH 7S 6D 6D")
    ann, _ = await server.deal_position(start)
    await server.wait(61)
    assert "I moved for you" in ann.hand.text
    assert f"You drew {signs('AH 7S')} as a penalty." in ann.hand.text


async def test_a_missed_break_is_told_until_ones_own_first_move(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C", "6C 7C TC"))
    await ann.tap("2C")
    await server.wait(31)
    assert "Ann won round 1. It cost you 23.\n" in bob.hand.text
    assert signs("6C 7C TC") in (await bob.press(bob.hand, "Last round")).text
    assert "You won round 1." in ann.hand.text
    assert "Ann won round 1." in server.table.text
    await server.play([ann, bob], until=lambda: re.search("deal.* 1:", server.stored().moves))
    assert "round 1" not in bob.hand.text
    assert "Scores: Ann\xa00, **you\xa023**" in bob.hand.text


async def test_a_result_shows_all_that_is_charged_and_how_it_came_about(server):
    hands = "2C KH", "3C", "TD JD QD KD TH JH QH KS 8H"
    start = position(CLASSIC, *hands, stock="AH 7S 6D", totals=(0, 0, 10), called=(1,))
    ann, bob, _ = await server.deal_position(start)
    await ann.tap("2C")
    await bob.tap("3C")
    result = server.table.text
    assert f"Bob went out with {signs('3C')}." in result
    assert "Ann: drew 2 (no call)" in result
    assert "**Ann** · +18 · score **18**" in result
    assert (
        "**Cy** · +130 · score **140**\n-# `♦\ufe0e 10 J Q K` `♠\ufe0e K` `♥\ufe0e 8 10 J Q`"
        in result
    )
    assert f"You drew {signs('AH 7S')} for not calling" in ann.hand.text


async def test_a_blocked_game_says_so(server):
    ann, _ = await server.deal_position(
        position(house("kids", reshuffle=False), "2C KH 4H", "KD", stock="")
    )
    await ann.tap("2C")
    assert "Bob wins!" in server.table.text
    assert "Nobody could go out, so every hand counts" in server.table.text


async def test_others_learn_of_a_turns_draws_when_it_ends(server):
    ann, bob = await server.deal_position(position(CLASSIC, "KH QH", IDLE, stock="6D 2C 6D 6D"))
    await ann.tap("Refresh")
    before, since = (server.table.text, bob.hand.text), len(server.calls())
    await ann.tap("Draw")
    assert f"You drew {signs('6D 2C')}." in ann.hand.text
    assert (server.table.text, bob.hand.text) == before
    assert len(server.calls(since)) == 1, "nor does an edit give the draw away"
    await ann.tap("2C")
    assert f"Ann: drew 2, played {signs('2C')}" in server.table.text


async def test_a_penalty_is_not_followed_by_a_pass_that_would_show_an_empty_suit(server):
    start = position(house("pesten"), "KH QH", IDLE, pile="2C", penalty=2)
    ann, _ = await server.deal_position(start)
    await ann.tap("Draw 2")
    assert server.on_turn() is ann
    assert "Pass" in ann.hand.lit


async def test_a_cards_button_outlasts_a_draw_and_a_second_draw_needs_a_new_one(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH QH", IDLE))
    card, draw = ann.hand.id_of(sign("2C")), ann.hand.id_of("Draw")
    await ann.tap("Draw")
    assert ann.hand.id_of(sign("2C")) == card
    assert ann.hand.id_of("Draw") != draw


async def test_a_hint_stays_while_its_suit_is_chosen(server):
    [ann] = await server.deal_position(position(CLASSIC, "8H KD", "3C"), computers=1)
    await ann.tap("Hint")
    [hint] = re.findall("💡.*", ann.hand.text)
    await ann.tap("8H")
    assert "Name a suit" in ann.hand.text
    assert hint in ann.hand.text
    await ann.tap("Diamonds (1)")
    assert "💡" not in ann.hand.text


async def test_a_hand_says_which_moves_were_made_while_its_player_was_away(server):
    start = position(CLASSIC, "2C 3C KH KH QH", "4C 5C KD KD QD")
    ann, bob = await server.deal_position(start)
    await ann.tap("2C", "Take a break", "Step away")
    await bob.tap("4C")
    await server.wait(2.1)
    await ann.tap("I'm back")
    assert news(ann).startswith(
        f"You played {signs('2C')}.\n-# ▶\ufe0e **Bob**: played {signs('4C')} · 4 cards\n"
        f"💤 I moved for you. You played {signs('3C')}.\n"
    )
    await bob.tap("5C")
    await ann.tap("Draw")
    assert "for you" not in ann.hand.text


async def test_a_forced_move_is_told_as_made_for_its_player(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C 3C 4C", "KH QH JH"))
    await bob.choose(await bob.command("eights preferences"), "With only one move: make it for me")
    await ann.tap("2C")
    await server.wait(2.1)
    assert news(bob).split("\n")[1].startswith("💤 I moved for you. You drew")


async def test_a_draw_leaves_the_others_moves_until_the_turn_is_over(server):
    start = position(CLASSIC, "2C KH QH", "3C KD KD", stock="4C 6D 6D")
    ann, bob = await server.deal_position(start)
    await ann.tap("2C")
    await bob.tap("3C")
    await ann.tap("Draw")
    assert news(ann).startswith(
        f"You played {signs('2C')}.\n-# Bob: played {signs('3C')} · 2 cards\n"
        f"You drew {signs('4C')}."
    )
    await ann.tap("4C")
    assert signs("3C") not in ann.hand.text


async def test_a_hand_keeps_the_order_of_events_through_a_reverse(server):
    hands = "3C KH KH", "4C 5C KD KD", "AC KD KD", IDLE
    ann, bob, cy, _ = await server.deal_position(position(house("advanced"), *hands))
    for player, card in ((ann, "3C"), (bob, "4C"), (cy, "AC"), (bob, "5C")):
        await player.tap(card)
    assert news(ann).split("\n")[1:6] == [
        f"-# Bob: played {signs('4C')}",
        f"-# Cy: played {signs('AC')} · 2 cards",
        "-# Play changed direction.",
        f"-# Bob: played {signs('5C')} · 2 cards",
        "-# Dee · 3 cards",
    ]


async def test_the_deal_stands_above_the_moves_that_follow_it(server):
    players = server.people(5)
    await server.deal(*players)
    first = server.on_turn()
    await server.play(players, until=lambda: server.on_turn() is not first)
    lines = news(server.on_turn()).split("\n")
    assert "dealt and turned up" in lines[0]
    assert first.name in lines[1]


async def test_a_stand_ins_very_first_move_is_told_as_made_for_its_player(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH QH", IDLE))
    await ann.tap("Take a break", "Step away")
    await server.wait(2.1)
    await ann.tap("I'm back")
    assert f"💤 I moved for you. You played {signs('2C')}." in ann.hand.text


async def test_each_missed_turn_is_marked_and_ones_own_draw_is_not(server):
    start = position(CLASSIC, "2C 3C KH KH QH", "4C 5C KD KD QD", stock="6C 6D 6D")
    ann, bob = await server.deal_position(start)
    for card in ("4C", "5C"):
        await server.wait(61)
        await bob.tap(card)
    await ann.tap("Draw")
    assert ann.hand.text.count("💤 I moved for you. You played") == 2
    assert f"\nYou drew {signs('6C')}." in ann.hand.text


async def test_levels_have_a_line_of_their_own(server):
    ann, _ = await server.deal_position(position(house("countdown"), "2C KH", IDLE, levels=(8, 6)))
    assert "Levels: Bob\xa06, **you\xa08**\n-# Bob · 3 cards\n" in ann.hand.text
