"""Demands, skips to pass on, runs, places and fixed rounds, as hands and the table show them."""

from tests.engine.positions import IDLE, giving, house, position
from tests.simulated_server import sign

MAKAO = house("makao", last_card="no-call")
PLACES = house("kids", play_on=True)


async def test_a_demanded_rank_shows_for_as_long_as_it_holds(server):
    ann, bob = await server.deal_position(position(MAKAO, "JC 7H 7S 5D", "7D 5C JH 9D"))
    await ann.tap("JC", "Sevens (2)")
    for seen in (server.table, ann.hand, bob.hand):
        assert "Demanded: **sevens**" in seen.text
    assert "until Ann has had a turn. To change it: jacks." in bob.hand.text
    assert "You demanded sevens." in ann.hand.text
    assert ", demanded sevens" in server.table.text
    assert set(bob.hand.cards) & set(bob.hand.lit) == {sign("7D"), sign("JH")}
    await bob.tap("7D")
    assert "until your turn is over" in ann.hand.text
    await ann.tap("7H")
    assert "Demanded:" not in server.table.text


async def test_skips_add_up_and_the_turns_left_to_sit_out_show(server):
    ann, bob, cy = await server.deal_position(position(MAKAO, "4C 5H 6H 9S", "4H 7H 8H 9S", IDLE))
    await ann.tap("4C")
    assert "Bob must sit out **1** turn. To pass it on: fours." in server.table.text
    await bob.tap("4H")
    assert "Sit out **2** turns." in cy.hand.text
    await cy.tap("Accept skip")
    assert "You accepted 2 skips." in cy.hand.text
    assert "You sit out your next turn." in cy.hand.text
    assert "Cy · 3 cards · sits out 1 turn" in server.table.text
    assert "Cy: accepted 2 skips · 3 cards · sits out 1 turn" in ann.hand.text
    await ann.tap("5H")
    await bob.tap("7H")
    assert "· 2 cards\nYou lost a turn.\n" in cy.hand.text
    assert "sits out" not in server.table.text
    assert server.on_turn() is ann


async def test_a_run_is_picked_card_by_card_and_one_card_stays_one_click(server):
    ann, _ = await server.deal_position(position(house("black-jack"), "4C 5C 6C KH QS", IDLE))
    assert ann.hand.id_of(sign("5C")).startswith("move")
    await ann.tap("Play several", "4C")
    assert "In a run, only the last card takes effect." in ann.hand.text
    await ann.tap("5C", f"Add {sign('6C')} and play")
    assert f"played `{sign('4C')} {sign('5C')} {sign('6C')}`" in server.table.text


async def test_playing_on_for_places(server):
    ann, bob, cy = await server.deal_position(position(PLACES, "2C", "3C 4C", "5C KH KS"))
    await ann.tap("2C")
    await bob.tap("3C")
    await cy.tap("5C")
    assert "**You went out 1st.** The rest play on" in ann.hand.text
    for seen in (server.table, bob.hand, cy.hand):
        assert "Ann · 🏁 went out 1st" in seen.text
    assert "0 cards" not in server.table.text + ann.hand.text
    await bob.tap("4C")
    for words in ("Ann wins!", f"Bob went out with `{sign('4C')}`", "2nd **Bob** · went out"):
        assert words in server.table.text


async def test_play_for_places_that_is_blocked_says_so(server):
    rules = house("kids", play_on=True, reshuffle=False)
    ann, *_ = await server.deal_position(position(rules, "2C", "KH", "3D", stock=""))
    await ann.tap("2C")
    assert (
        "Nobody else could go out, so the cheapest hand takes the next place." in server.table.text
    )
    assert "2nd **Cy**" in server.table.text


async def test_play_for_places_that_ends_by_leaving_claims_no_block(server):
    ann, bob, _ = await server.deal_position(position(PLACES, "2C", IDLE, IDLE))
    await ann.tap("2C")
    await bob.command("eights leave")
    assert "Ann wins!" in server.table.text
    assert "could go out" not in server.table.text


async def test_a_fixed_number_of_rounds_is_counted(server):
    rules = house("kids", length="rounds", rounds=2)
    ann, bob = await server.deal_position(position(rules, "2C", IDLE))
    assert all("Round 1 of 2" in seen.text for seen in (server.table, bob.hand))
    await ann.tap("2C")
    assert "The match ends after round 2" in bob.hand.text
    await server.play([ann, bob], until=lambda: "Round 2 of 2" in server.table.text)
    await server.play([ann, bob])
    assert "🏆" in server.table.text
    assert server.stored().state.round == 2


async def test_whoever_went_out_is_told_that_leaving_costs_nothing(server):
    ann, bob, cy = await server.deal_position(position(PLACES, "2C", "3C", IDLE))
    await ann.tap("2C")
    assert "keep your place" in (await ann.command("eights leave")).text
    await bob.tap("3C")
    assert "Ann wins!" in cy.hand.text


async def test_whoever_went_out_and_leaves_only_computers_behind_has_won(server):
    [ann] = await server.deal_position(position(PLACES, "2C", IDLE, IDLE), computers=2)
    await ann.tap("2C")
    await ann.command("eights leave")
    assert server.sql("SELECT wins, games FROM standings") == [(1, 1)]
    assert "Counts as a win against medium computers" in server.table.text
    assert "loss" not in server.table.text


async def test_the_losers_cannot_vote_away_the_win_of_someone_who_went_out(server):
    ann, *losers = await server.deal_position(position(PLACES, "2C", IDLE, IDLE))
    await ann.tap("2C")
    await ann.command("eights leave")
    for each in losers:
        await each.command("eights stop")
    assert server.stored().table.ending == "stopped"
    assert server.sql("SELECT user_id, wins FROM standings WHERE board = 0") == [(ann.id, 1)]
    assert "+3" in server.table.text
    assert "loss" not in server.table.text


async def test_a_long_choice_of_first_cards_has_pages(server):
    rules = giving(house("black-jack"), "3 5 7", wild=True)
    hand = [rank + "C" for rank in "A23456789TJQK"] + [r + s for r in "A3579" for s in "DSH"]
    ann, _ = await server.deal_position(position(rules, " ".join(hand), IDLE))
    await ann.tap("Play several")
    first = ann.hand.cards
    await ann.tap("More cards (1/2)")
    assert len({*first, *ann.hand.cards}) == len(hand)
