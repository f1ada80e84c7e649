"""Filling a lobby with partners, and making its pairs."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.services.table import pairs
from data.model.table import Kind
from data.stored import rules_code
from tests import reading
from tests.partners.helpers import MATCH, first_pair_wins, pair_up, pairs_of
from tests.simulated_chat import Chat
from tests.table.games import dealt


async def test_a_lobby_without_partners_says_nothing_of_them(server):
    lobby = await server.lobby(*server.people(4))
    assert not lobby.parts(3) and "pair" not in lobby.text.lower()


@pytest.mark.parametrize("road", ["option", "menu", "code", "saved", "default", "season"])
async def test_partners_can_be_switched_on_with_any_number_seated(server, road):
    ann, (bob, cy) = server.member("Meg", manage_guild=True), server.people(2)
    code = rules_code.write(MATCH)
    await ann.command("houserules save", name="doubles", rules=code)
    if road == "default":
        await ann.command("houserules default", name="doubles")
    if road == "season":
        await ann.command("league rules", rules="doubles")
    options = {"option": {"partners": True}, "code": {"rules": code}, "saved": {"rules": "doubles"}}
    lobby = await server.lobby(ann, bob, cy, **options.get(road, {}))
    if road == "menu":
        await ann.choose(await ann.host_option(lobby, "House rules"), "Partners: yes")
        await server.wait(2)
    assert "Pairs need 1 more player." in lobby.text and "9 points for a win" in lobby.text
    assert server.stored().table.kind is Kind.RANKED


async def test_only_start_needs_an_even_number_and_it_offers_computers(server):
    ann, *others = server.people(6)
    lobby = await server.lobby(ann, partners=True)
    assert "Pairs need 3 more players." in lobby.text and not lobby.parts(3)
    for each in others:
        await each.press(lobby, "Join")
    assert "Pairs need" not in lobby.text
    await others[-1].press(lobby, "Leave")
    refusal = await ann.press(lobby, "Start")
    assert refusal.text == "Pairs need 1 more player. A computer can take the seat."
    await ann.press(refusal, "Start with computers 🤖")
    game = server.stored()
    assert len(game.state.hands) == 6 and sum(bool(p.computer) for p in game.table.players) == 1


async def test_no_computer_is_added_once_someone_has_taken_the_seat(server):
    ann, bob, cy, dee = server.people(4)
    lobby = await server.lobby(ann, bob, cy, partners=True)
    refusal = await ann.press(lobby, "Start")
    await dee.press(lobby, "Join")
    await ann.press(refusal, "Start with computers 🤖")
    game = server.stored()
    assert game.state is None and len(game.table.players) == 4


async def test_a_lone_host_gets_three_computers(server):
    lobby = await server.lobby(ann := server.member(), partners=True)
    await server.wait(62)
    await ann.press(lobby, "Start with computers 🤖")
    assert len(server.stored().state.hands) == 4


async def test_a_pair_takes_both_choices_and_notifies_nobody(server):
    ann, bob, cy, dee = server.people(4)
    lobby = await server.lobby(ann, bob, cy, dee, partners=True)
    await ann.choose(lobby, "Bob")
    assert "By lot: everyone" in lobby.text and "Ann has chosen Bob." in lobby.text
    await server.restart()
    await bob.choose(lobby, "Ann")
    assert "🔵 Ann and Bob\n🔶 Cy and Dee" in lobby.text and "has chosen" not in lobby.text
    await cy.choose(lobby, "Bob")
    assert "🔵 Ann and Bob" in lobby.text
    await bob.choose(lobby, "Leave it to the lot")
    assert "By lot: everyone" in lobby.text
    await bob.choose(lobby, "Cy")
    assert "🔵 Bob and Cy\n🔶 Ann and Dee" in lobby.text
    assert len(server.messages()) == 1 and not any(each.dms for each in server.members)
    await ann.press(lobby, "Start")
    assert [p.name for p in server.stored().table.players] == ["Bob", "Ann", "Cy", "Dee"]
    assert "🔵 Bob and Cy" in server.table.text


async def test_choices_that_make_no_sense_are_refused(server):
    ann, bob, cy, stranger = server.people(4)
    lobby = await server.lobby(ann, bob, cy, partners=True)
    assert "That is you" in (await ann.choose(lobby, "Ann")).text
    assert "Join the table first" in (await stranger.choose(lobby, "Ann")).text
    assert not server.stored().table.lobby.wishes


async def test_leaving_the_lobby_undoes_a_pair_for_good(server):
    ann, bob, cy = server.people(3)
    lobby = await server.lobby(ann, bob, cy, partners=True)
    await pair_up(lobby, bob, cy)
    assert "🔵 Bob and Cy\n🎲 By lot: Ann" in lobby.text
    await cy.press(lobby, "Leave")
    await cy.press(lobby, "Join")
    assert "By lot: everyone" in lobby.text and "has chosen" not in lobby.text


async def test_a_computer_goes_to_the_first_who_asks(server):
    ann, bob, cy = server.people(3)
    lobby = await server.lobby(ann, bob, cy, partners=True, difficulty="hard")
    await cy.choose(lobby, "Hard computer 🤖")
    await ann.choose(lobby, "Hard computer 🤖")
    await cy.choose(lobby, "Hard computer 🤖")
    await ann.press(lobby, "Start")
    assert pairs_of(server.stored().table) == {frozenset({"Cy", "Otto"}), frozenset({"Ann", "Bob"})}


async def test_the_lot_is_the_seeds_and_a_one_sided_choice_does_not_sway_it(server):
    ann, bob, cy, dee = server.people(4)
    lobby = await server.lobby(ann, bob, cy, dee, partners=True)
    before = server.stored()
    await ann.choose(lobby, "Bob")
    wished = server.stored().table
    drawn = Counter()
    for seed in map(str, range(600)):
        assert pairs.seated(wished, seed).players == pairs.seated(before.table, seed).players
        drawn[pairs.seated(wished, seed).players[2].name] += 1
    assert drawn.keys() == {"Bob", "Cy", "Dee"} and min(drawn.values()) > 160
    await ann.press(lobby, "Start")
    assert server.stored().table.players == pairs.seated(before.table, before.seed).players


@pytest.mark.parametrize("seats", [4, 6, 8, 10])
def test_the_lot_seats_everyone_once(seats):
    table = dealt(MATCH, seats, "seed").table
    assert Counter(pairs.seated(table, "seed").players) == Counter(table.players)
    alone = replace(table, rules=replace(MATCH, partners=False))
    assert pairs.seated(alone, "seed").players == table.players


async def test_a_rematch_keeps_chosen_pairs_until_someone_changes_their_mind(server):
    ann, bob, cy, dee = players = server.people(4)
    await first_pair_wins(server, players)
    await dee.press(server.table, "Rematch")
    lobby = server.table
    for each in (ann, bob, cy):
        await each.press(lobby, "Join")
    assert "🔵 Dee and Bob\n🔶 Ann and Cy" in lobby.text
    await ann.choose(lobby, "Leave it to the lot")
    await bob.choose(lobby, "Leave it to the lot")
    assert "By lot: everyone" in lobby.text


async def test_a_rematch_draws_lots_again(server):
    ann, *others = players = server.people(4)
    lobby = await server.lobby(*players, partners=True, rules="kids", length="round")
    await ann.choose(lobby, "Bob")
    await ann.press(lobby, "Start")
    await server.play(players)
    await ann.press(server.table, "Rematch")
    for each in others:
        await each.press(server.table, "Join")
    assert "By lot: everyone" in server.table.text and "has chosen" not in server.table.text


async def test_someone_who_is_forgotten_is_in_no_rematchs_choices(server):
    ann, _, cy, _ = players = server.people(4)
    await first_pair_wins(server, players)
    await ann.press(server.table, "Rematch")
    question = await cy.command("eights forget-me")
    await cy.press(question, question.labels[-1])
    snapshots = [snapshot for (snapshot,) in server.sql("SELECT snapshot FROM games")]
    assert len(snapshots) == 2 and not any(str(cy.id) in each for each in snapshots)


@pytest.mark.parametrize(("seated", "kind"), [(4, Kind.CASUAL), (5, Kind.RANKED)])
async def test_an_absent_host_is_left_out_only_if_that_leaves_pairs(server, seated, kind):
    ann, bob, *others = server.people(seated)
    lobby = await server.lobby(ann, bob, *others, partners=True)
    await server.wait(301)
    await bob.press(lobby, "Start")
    table = server.stored().table
    assert (len(table.players), table.kind) == (4, kind)
    assert ann.id not in table.present


async def test_guests_can_fill_a_seat_only_once_the_host_is_absent(server):
    ann, bob, cy = server.people(3)
    lobby = await server.lobby(ann, bob, cy, partners=True)
    assert "Only the host" in (await bob.press(lobby, "Start")).text
    await server.wait(301)
    await bob.press(await bob.press(lobby, "Start"), "Start with computers 🤖")
    assert len(server.stored().state.hands) == 4


async def test_a_chat_plays_in_pairs_and_remembers_it(server):
    ann, bob, cy = players = server.people(3)
    chat = Chat(server, ann)
    lobby = await server.lobby(*players, partners=True, computers=1, rules="kids", length="round")
    await pair_up(lobby, bob, cy)
    await ann.press(lobby, "Start")
    for each in players:
        await each.press(server.table, "My hand")
    assert "Cy" in next(line for line in bob.hand.text.split("\n") if "your partner" in line)
    await server.play(players)
    assert "Bob and Cy" in server.table.text and " win!" in server.table.text
    again = await ann.command("eights start")
    assert "Pairs need 3" in again.text
    await ann.press(again, "Leave")
    assert "Pairs" not in (await ann.command("eights start", partners=False)).text
    chat.check_calls()


async def test_the_fullest_lobby_fits_a_message_and_names_stay_text(server):
    players = [server.member(f"@everyone{'*' * 22}{number}") for number in range(10)]
    lobby = await server.lobby(*players, partners=True)
    for one, other in zip(players, players[1:] + players[:1], strict=True):
        await one.choose(lobby, other.name)
    assert lobby.text.count("has chosen") == 10 and "@everyone" not in lobby.text
    assert not reading.limit_problems(lobby.components)
