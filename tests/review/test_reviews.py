"""The Review button, wherever a game ends."""

import asyncio
import re

import pytest

from bot.services.nights import store
from bot.services.review.reviews import Reviews
from data.stored import to_format3
from engine.presets import CLASSIC
from engine.replay import replay
from engine.review.decisions import has_choice
from tests.daily import helpers as daily
from tests.languages.tour import prefer_words
from tests.nights.hall import Hall
from tests.simulated_chat import Chat
from tests.solo.helpers import play_out
from tests.table.games import course, dealt


def choices(seen):
    return int(re.search(r"hard computer: \d+ of (\d+)", seen.text)[1])


def positions(game):
    """Each with the move that was made in it."""
    moves = game.moves.split()
    states = replay(game.table.rules, len(game.table.players), game.seed, moves)
    return [(state, move) for (state, _), move in zip(states, moves, strict=False)]


def choices_in(game, seat, since=0):
    turns = [s for s, move in positions(game)[since:] if re.match(rf"{seat}:(?!call|catch)", move)]
    return sum(has_choice(state.view(seat)) for state in turns)


async def draw_once_in_place_of_going_out(server, players):
    """Returns who did, and the move's number."""

    def last_card_plays():
        state = server.stored().state
        view = state.view(state.turn.seat)
        return len(view.hand) == 1 and state.owes_call is None and has_choice(view)

    await server.play(players, until=last_card_plays)
    await server.wait(2)
    game = server.stored()
    [slow] = [p for p in players if game.table.seat_of(p.id) == game.state.turn.seat]
    await slow.tap("Draw")
    await server.play(players)
    return slow, len(game.moves.split()) + 1


@pytest.mark.both_databases
async def test_each_player_gets_their_own_review_and_the_same_after_a_restart(server):
    players = server.people(2)
    await server.deal(*players, length="round")
    slow, number = await draw_once_in_place_of_going_out(server, players)
    [other] = set(players) - {slow}
    review = await slow.press(server.table, "Review")
    assert review.message.ephemeral
    first = review.text.split("### ")[1]
    assert first.startswith(f"Move {number}\n")
    assert "Your move: Draw\n💡 Better: **Play the" in first
    assert "emptied your hand. Your chance of winning fell from about **100%**" in first
    assert "emptied your hand" not in (await other.press(server.table, "Review")).text
    game = server.stored()
    assert choices(review) == choices_in(game, game.table.seat_of(slow.id))

    await server.restart()
    assert (await slow.press(slow.dms[-1], "Review")).text == review.text
    shown = await slow.press(review, f"Move {number}")
    assert f"Replay: move {number} of" in shown.text
    assert (await slow.press(shown, "Review")).text == review.text
    assert "only for those who played" in (await server.member().press(server.table, "Review")).text


async def test_a_screen_reader_hears_cards_by_name_and_each_reader_has_their_language(server):
    players = server.people(2)
    await server.deal(*players, length="round")
    slow, _ = await draw_once_in_place_of_going_out(server, players)
    await prefer_words(slow)
    spoken = (await slow.press(server.table, "Review")).text
    assert re.search(r"Your hand: \w+ of \w+", spoken)
    assert not re.search("[♣♦♠♥💡]|<:", spoken)
    slow.locale = "de"
    assert "Du hättest deine Hand leeren können" in (await slow.press(server.table, "Review")).text


@pytest.mark.parametrize("how", ["time-outs", "a stand-in"])
async def test_moves_made_for_a_player_are_not_theirs(server, how):
    ann, bob = players = server.people(2)
    await server.deal(*players)
    if how == "a stand-in":
        await ann.command("eights away")
    await server.play(
        [bob], until=lambda: choices_in(game := server.stored(), game.table.seat_of(ann.id)) > 1
    )
    await server.restart()
    await ann.command("eights hand")
    await ann.press(ann.hand, "Refresh")
    back_at = len(server.stored().moves.split())
    await server.play(players)
    game, review = server.stored(), await ann.press(server.table, "Review")
    seat = game.table.seat_of(ann.id)
    assert 0 < choices(review) == choices_in(game, seat, back_at) < choices_in(game, seat)
    assert "made for you are left out" in review.text
    assert "left out" not in (await bob.press(server.table, "Review")).text


def test_an_older_game_leaves_out_everyone_who_missed_a_turn():
    old = {"table": {"players": [{"turns_missed": 0}, {"turns_missed": 1}]}}
    assert to_format3._made_for(old | {"moves": "0:2C 1:draw 1:3C deal 0:draw "}) == "1 2 "


async def test_a_missed_call_is_mentioned_to_whoever_missed_it(server):
    ann, bob = players = server.people(2)
    await server.deal(*players, length="round")

    def missed():
        return [e for e in server.stored().events if getattr(e, "why", None) == "missed_call"]

    while not missed():
        await ann.move(calls=False) or await bob.move(calls=False) or await server.wait(1)
    [drew] = missed()
    await server.play(players)
    for player in players:
        said = "last card cost you 2 cards" in (await player.press(server.table, "Review")).text
        assert said == (server.stored().table.seat_of(player.id) == drew.seat)


async def test_someone_who_left_before_moving_had_no_choice(server):
    ann, bob = server.people(2)
    await server.deal(ann, bob)
    await ann.command("eights leave")
    await server.wait(3)
    assert "no choices of yours" in (await ann.press(server.table, "Review")).text


async def test_a_chat_without_the_bot(server):
    chat = Chat(server, server.member())
    _, bob = players = [chat.installer, server.member()]
    await server.deal(*players, length="round")
    for player in players:
        await player.press(server.table, "My hand")
    await server.play(players)
    review = await bob.press(server.table, "Review")
    assert review.message.ephemeral
    game = server.stored()
    assert choices(review) == choices_in(game, game.table.seat_of(bob.id))
    chat.check_calls()


@pytest.mark.parametrize("rules", ["classic", "creights", "last-one"])
async def test_a_solo_game(server, rules):
    ann = server.member()
    hand = await ann.command("eights solo", rules=rules, length="round")
    await play_out(ann, hand)
    game = server.stored(hand.id_of("Review").split(":")[1])
    assert choices(await ann.press(hand, "Review")) == choices_in(game, game.table.seat_of(ann.id))
    assert "Play again" in hand.labels


async def test_a_nights_table(server, monkeypatch):
    monkeypatch.setattr(store, "new_seed", lambda: "night")
    hall = Hall(server)
    await hall.begin(4, rules="classic", length="round", rounds=1)
    [thread] = hall.threads.values()

    def results():
        return [seen for seen in server.messages(thread) if "Review" in seen.labels]

    await hall.play(until=results)
    assert choices(await hall.guests[0].press(results()[-1], "Review"))


@pytest.mark.both_databases
async def test_a_daily_deal_is_reviewed_once_its_day_is_over(quick_days, server):
    await daily.wait_until(server, 12)
    ann = server.member()
    first = await daily.finish(ann)
    assert not (await ann.press(first, "Review")).labels
    [game_id] = re.findall(r"Game `(\w+)`", first.text)
    forged = await ann._deliver(first, f"review:{game_id}")
    assert "its cards are secret" in forged.text
    await daily.wait_until(server, 0.5)  # tries under way may still be finished
    assert "This review opens" in (await ann.press(first, "Review")).text

    await daily.wait_until(server, 2)
    review = await ann.press(first, "Review")
    assert "That set you back about" in review.text
    later = await ann.press(await daily.finish(ann), "Review")
    assert "This review opens" in later.text
    assert (await ann.press(later, later.labels[0])).text == review.text


async def test_reviews_give_way_to_other_work_and_are_made_once():
    game, reviews, turns = course(dealt(CLASSIC, 2, "busy"))[-1], Reviews(None), 0
    asking = asyncio.gather(*(reviews.of(game, 0) for _ in range(10)))
    while not asking.done():
        turns += 1
        await asyncio.sleep(0)
    assert len(set(map(id, asking.result()))) == 1
    assert turns >= len(game.moves.split()) // 10
