from engine.cards import cards
from engine.events import Drew, Passed, Reshuffled, Why
from engine.legality import Illegal
from engine.view import Phase
from tests.engine.positions import IDLE, after, events_of, house, options, position, refused


def test_cards_are_drawn_one_at_a_time_from_the_top():
    state = position(house(), IDLE, IDLE, stock="4H 5H 6H")
    assert events_of(state, "0:draw") == [Drew(0, 1, Why.TURN, cards("4H"))]
    assert after(state, "0:draw").stock == cards("5H 6H")


def test_after_a_draw_both_the_drawn_and_a_held_card_play():
    state = after(position(house(), f"3C {IDLE}", IDLE, stock="4C 6D"), "0:draw")
    assert options(state) == {"3C", "4C", "draw"}


def test_passing_is_allowed_only_once_the_draws_are_used_up():
    state = after(position(house(), f"3C {IDLE}", IDLE), "0:draw 0:draw")
    assert refused(state, "0:pass") is Illegal.MUST_DRAW
    state = after(state, "0:draw")
    assert options(state) == {"3C", "pass"}
    assert refused(state, "0:draw") is Illegal.NO_DRAWS_LEFT


def test_each_turn_has_its_own_draws():
    state = after(position(house(draws=1), IDLE, IDLE), "0:draw 0:pass 1:draw 1:pass")
    assert options(state) == {"draw"}


def test_with_nothing_to_draw_an_able_player_must_play():
    state = position(house(), f"3C {IDLE}", IDLE, stock="")
    assert refused(state, "0:pass") is Illegal.MUST_PLAY
    assert refused(state, "0:draw") is Illegal.STOCK_EMPTY


def test_with_nothing_to_draw_an_unable_player_passes():
    assert options(position(house(), IDLE, f"3C {IDLE}", stock="")) == {"pass"}


def test_drawing_until_playable_is_used_up_by_a_drawn_card_not_a_held_one():
    state = after(position(house(draws=None), f"3C {IDLE}", IDLE, stock="6D 4C 6D"), "0:draw")
    assert options(state) == {"3C", "draw"}
    assert options(after(state, "0:draw")) == {"3C", "4C", "pass"}


def test_drawing_until_playable_does_not_tell_the_table_when_one_comes():
    found, missed = (
        after(position(house(draws=None), IDLE, IDLE, stock=f"{card} 6D"), "0:draw")
        for card in ("4C", "4H")
    )
    assert found.view(1) == missed.view(1)
    assert found.view(None) == missed.view(None)


def test_where_the_able_may_not_draw_drawing_stops_at_a_playable_card():
    state = position(house(free_draw=False), IDLE, IDLE, stock="6D 4C 6D")
    state = after(state, "0:draw 0:draw")
    assert options(state) == {"4C"}
    assert refused(state, "0:draw") is Illegal.MUST_PLAY


def test_a_lone_wild_counts_as_playable():
    assert options(position(house(free_draw=False), "8H", IDLE)) == {"8H"}


def test_where_a_drawn_card_waits_the_turn_ends_at_a_playable_one():
    state = after(position(house(after_draw="waits"), IDLE, IDLE, stock="6D 4C 6D"), "0:draw")
    assert state.turn.seat == 0
    assert events_of(state, "0:draw")[-1] == Passed(0)
    assert after(state, "0:draw").turn.seat == 1


def test_where_a_drawn_card_waits_the_turn_ends_at_the_limit():
    state = position(house(after_draw="waits"), IDLE, IDLE)
    assert after(state, "0:draw 0:draw 0:draw").turn.seat == 1


def test_a_drawn_card_that_waits_joins_no_set_until_the_next_turn():
    rules = house(after_draw="waits", several=True)
    state = position(rules, f"3C 3S 4C {IDLE}", f"5C {IDLE}", stock="3H 6D")
    state = after(state, "0:draw")
    assert options(state) == {"3C", "3C+3S", "4C", "draw"}
    assert refused(state, "0:3C+3H") is Illegal.NOT_IN_HAND
    assert refused(state, "0:3C+3H+3S") is Illegal.NOT_IN_HAND
    assert "3C+3H" in options(after(state, "0:4C 1:5C"))


def test_the_discards_but_the_top_are_reshuffled_as_the_stock_runs_out():
    state = position(house(), IDLE, IDLE, pile="4H 5H 6H 9C", stock="6D")
    assert events_of(state, "0:draw")[-1] == Reshuffled()
    state = after(state, "0:draw")
    assert (sorted(state.stock), state.pile) == (list(cards("4H 5H 6H")), cards("9C"))


def test_a_play_refills_an_empty_stock():
    state = after(position(house(), f"3C {IDLE}", IDLE, stock=""), "0:3C")
    assert (state.stock, state.pile) == (cards("9C"), cards("3C"))


def test_each_reshuffle_has_an_order_of_its_own():
    state = position(house(), IDLE, IDLE, pile="AH 2H 3H 4H 5H 6H 7H 9H 9C", stock="6D")
    first = after(state, "0:draw")
    again = position(
        house(), IDLE, IDLE, pile=" ".join(state.pile), stock="6D", shuffles=first.shuffles
    )
    assert len({state.pile[:-1], first.stock, after(again, "0:draw").stock}) == 3


def test_a_blocked_round_has_no_winner_and_every_hand_is_scored():
    state = position(house(reshuffle=False), "4H", "5S KS", pile="3C 9C", stock="6D")
    state = after(state, "0:draw")
    assert (state.phase, state.showdown.winner) == (Phase.BETWEEN_ROUNDS, None)
    assert state.totals == (10, 15)


def test_a_round_is_not_blocked_while_anyone_can_play():
    state = position(house(reshuffle=False), "4H", "5S KS", "KC KS", stock="6D")
    assert after(state, "0:draw 0:pass 1:pass").phase is Phase.PLAYING


def test_a_round_is_blocked_after_2000_moves():
    state = after(position(house(), IDLE, IDLE, moves=1998), "0:draw")
    assert state.phase is Phase.PLAYING
    state = after(state, "0:draw")
    assert (state.showdown.winner, state.totals) == (None, (42, 30))


def test_going_out_on_the_2000th_move_wins():
    assert after(position(house(), "3C", IDLE, moves=1999), "0:3C").showdown.winner == 0
