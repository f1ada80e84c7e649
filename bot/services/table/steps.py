"""Pure steps from one game to the next. People, computers and the clock all go through these."""

from dataclasses import replace

from bot.services.core.refusals import Refused
from bot.services.table.refusals import (
    BARRED_PER_TABLE,
    KNOCKED_OUT,
    MOVES_PER_GAME,
    NOT_DEALT,
    NOT_SEATED,
)
from bot.services.table.time_limits import turn_left, whole_turn, wound
from bot.services.table.visible_game import RECENT
from data.model.game import Game
from data.model.people import Person
from data.model.player import STAND_IN, Departure, Player, Topic
from data.model.table import Kind, Pace, Table
from data.model.table_parts import Closing, Ending, Pause, Stakes, Votes
from data.model.venue import Venue
from engine.computers.choice import MEMORY
from engine.dealing import has_room
from engine.legality import Illegal, IllegalMove
from engine.moves import AddSeat, Deal, End, Leave, Move, TurnMove, write_move
from engine.play import apply
from engine.scoring import played_out
from engine.state import State, drop, put
from engine.view import Phase

TURNED_DOWN_SECONDS = 60  # for which the table says who voted to keep playing
VOTE_SECONDS = {Pace.FAST: 300, Pace.LIVE: 300, Pace.SLOW: 48 * 3600}


def still_open(game: Game) -> Game:
    if game.table.ending:
        raise Refused(Illegal.GAME_OVER)
    return game


def in_play(game: Game) -> State:
    state = still_open(game).state
    if state is None:
        raise Refused(NOT_DEALT)
    return state


def seat_of(game: Game, user_id: int) -> int:
    seat = game.table.seat_of(user_id)
    if seat is None or game.table.players[seat].departure:
        raise Refused(NOT_SEATED)
    return seat


def seat_still_in(game: Game, user_id: int) -> int:
    """For whatever changes the others' game."""
    seat = seat_of(game, user_id)
    if game.table.players[seat].is_out:
        raise Refused(KNOCKED_OUT)
    return seat


def with_player(game: Game, seat: int, player: Player) -> Game:
    return replace(game, table=replace(game.table, players=put(game.table.players, seat, player)))


def restart_clock(game: Game, now: float) -> Game:
    if game.table.ending:
        return game
    return game.having(wound(game, whole_turn(game), now))


def carry_clock_over(game: Game, now: float) -> Game:
    """As the last person goes or the first comes back, neither of which renews the turn."""
    if game.table.ending:
        return game
    return game.having(replace(wound(game, turn_left(game, now), now), given_back_at=now))


def close(game: Game, ending: Ending, by: Person | None = None) -> Game:
    if game.table.ending:
        return game
    walked_out = ending is Ending.FINISHED and not played_out(in_play(game))
    table = game.table.having(Closing(ending, game.seed, by, absence_counts=not walked_out))
    if table.lobby.queue and table.venue.has_channel_routes and ending is not Ending.UNREACHABLE:
        table = replace(table, notices=tuple(p.notice(Topic.GAME_OVER) for p in table.lobby.queue))
    return replace(game, table=table)


def move(game: Game, made: Move, now: float) -> Game:
    if isinstance(made, Deal):
        game = _seat_latecomers(game, now)
    before = in_play(game)
    try:
        state, events = apply(before, made)
    except IllegalMove as illegal:
        raise Refused(illegal.reason) from None
    clock = replace(game.table.clock, moved_at=now, played_at=now)
    table = game.table.having(clock, _open_votes(game.table, now))
    if isinstance(made, Deal):
        table = replace(table, votes=replace(table.votes, ready=()), last_showdown=before.showdown)
        game = replace(game, events=(), news_from=(), clicked_to=())
    told = (*game.events, *events)
    dropped = _events_to_drop(game, len(told))
    game = replace(
        game,
        table=table,
        state=state,
        events=told[dropped:],
        news_from=tuple(max(at - dropped, 0) for at in game.news_from),
        clicked_to=tuple(max(at - dropped, 0) for at in game.clicked_to),
        moves=f"{game.moves}{write_move(made)} ",
    )
    if (state.phase, state.turn.number) == (before.phase, before.turn.number):
        return game
    if isinstance(made, TurnMove):
        player = table.players[made.seat]
        game = with_player(game, made.seat, replace(player, turns=player.turns + 1))
    if state.phase is Phase.OVER:
        return close(game, Ending.FINISHED)
    if state.knock_outs != before.knock_outs:
        game = _knock_out(game, state.knocked_out)
    # Some rules would hardly ever end a game. Countdown has no break to wait for.
    may_end = state.phase is Phase.BETWEEN_ROUNDS or state.rules.goal.has_levels
    only_computers_left = state.knock_outs and not game.table.still_in
    if may_end and (state.decision >= MOVES_PER_GAME or only_computers_left):
        return move(game, End(), now)
    return restart_clock(game, now)


def _knock_out(game: Game, seats: tuple[int, ...]) -> Game:
    """An open vote lapses, since it was put to other voters."""
    for seat in seats:
        game = with_player(game, seat, replace(game.table.players[seat], is_out=True))
    return game.having(replace(game.table.votes, to_stop=(), to_pause=None))


def _seat_latecomers(game: Game, now: float) -> Game:
    for user_id, player in game.table.queued.items():
        table = game.table
        if table.may_deal_in(user_id) and has_room(table.rules, len(table.players)):
            table = replace(table.without_queued(user_id), players=(*table.players, player))
            game = move(replace(game, table=table), AddSeat(), now)
    return game


def _events_to_drop(game: Game, count: int) -> int:
    """Those that no hand has yet to tell. Computers and hints need all that they can remember."""
    table, dropped = game.table, 0
    if table.kind is Kind.RANKED and game.news_from:
        unread = (
            at for at, p in zip(game.news_from, table.players, strict=True) if not p.departure
        )
        dropped = min(count - RECENT, min(unread, default=0))
    return max(dropped, count - MEMORY, 0)


def _open_votes(table: Table, now: float) -> Votes:
    """Old ones lapse, or a player could keep another's agreement until a day that suits them."""
    votes = table.votes
    if votes.to_pause and now >= votes.pause_asked_at + VOTE_SECONDS[table.pace]:
        votes = replace(votes, to_pause=None)
    if votes.to_stop and now >= votes.stop_voted_at + VOTE_SECONDS[table.pace]:
        return replace(votes, to_stop=())
    if votes.played_on is not None and now >= votes.stop_voted_at + TURNED_DOWN_SECONDS:
        return replace(votes, played_on=None)
    return votes


def deal_if_ready(game: Game, now: float) -> Game:
    table = game.table
    between = game.state is not None and game.state.phase is Phase.BETWEEN_ROUNDS
    held = table.ending or table.stands_still
    if between and not held and table.present.keys() <= set(table.votes.ready):
        return move(game, Deal(), now)
    return game


def stop_if_agreed(game: Game) -> Game:
    """The stop is put down to whoever asked first."""
    table = game.table
    if table.still_in and table.still_in.keys() <= set(table.votes.to_stop):
        first = table.votes.to_stop[0]
        return close(game, Ending.STOPPED, Person(first, table.people[first].name))
    return game


def may_end_pause(table: Table, user_id: int | None) -> bool:
    """Alone. A player who never agreed to it may. So may anyone, if it is one person's."""
    pause = table.clock.pause
    if pause is None:
        return False
    if user_id is not None and user_id in table.people:
        return user_id in table.still_in and table.seat_of(user_id) not in pause.agreed_by
    return len(pause.agreed_by) == 1


def end_pause(game: Game, now: float) -> Game:
    return restart_clock(game.having(replace(game.table.clock, pause=None)), now)


def without_wish_to_pause(game: Game, seat: int) -> Game:
    clock, votes = game.table.clock, game.table.votes
    if pause := clock.pause:
        clock = replace(clock, pause=replace(pause, wanted_by=drop(pause.wanted_by, seat)))
    if vote := votes.to_pause:
        wanted_by = drop(vote.wanted_by, seat)
        votes = replace(votes, to_pause=replace(vote, wanted_by=wanted_by) if wanted_by else None)
    return game.having(clock, votes)


def settle_pause(game: Game, now: float) -> Game:
    """It begins once everyone who is present wants it, and ends early once nobody does."""
    table, clock, vote = game.table, game.table.clock, game.table.votes.to_pause
    if clock.pause and not clock.pause.wanted_by:
        return end_pause(game, now)
    if vote and all(table.seat_of(user) in vote.wanted_by for user in table.present):
        pause = Pause(now + vote.days * 24 * 3600, vote.wanted_by, agreed_by=vote.wanted_by)
        clock = replace(clock, pause=pause, pauses_taken=clock.pauses_taken + 1)
        return restart_clock(game.having(clock, replace(table.votes, to_pause=None)), now)
    return game


def stop_waiting(game: Game, now: float) -> Game:
    """After someone has left or stepped away, whom the others may have been waiting for."""
    if game.table.everyone_is_away:
        game = carry_clock_over(game, now)
    return deal_if_ready(settle_pause(game, now), now)


def bar(table: Table, user_id: int) -> Table:
    barred = (*table.lobby.barred, user_id)[-BARRED_PER_TABLE:]
    return table.having(replace(table.lobby, barred=barred))


def depart(game: Game, seat: int, why: Departure, now: float) -> Game:
    """Works in every phase. In the lobby the seat simply goes."""
    players = still_open(game).table.players
    if why is Departure.REMOVED and (user_id := players[seat].user_id):
        game = replace(game, table=bar(game.table, user_id))
    if game.state is None:
        remaining = players[:seat] + players[seat + 1 :]
        table = game.table.without_wishes(players[seat].user_id or 0)
        game = restart_clock(
            replace(game, table=replace(table, players=remaining, stakes=Stakes())), now
        )
    else:
        gone = replace(players[seat], departure=why)
        if game.table.rules.partners:  # the seat is played on for as long as the partner stays
            gone = replace(gone, stand_in=None if seat in game.state.placed else STAND_IN)
        game = without_wish_to_pause(with_player(game, seat, gone), seat)
        if all(game.table.players[each].departure for each in game.table.side(seat)):
            game = move(game, Leave(seat), now)
    table = game.table
    people = table.people
    if not people:
        return close(game, Ending.DESERTED)
    if table.host_id not in people:
        table = replace(
            table, host_id=next(iter(people)), lobby=replace(table.lobby, host_awaited_from=now)
        )
    votes = replace(
        table.votes,
        ready=tuple(user_id for user_id in table.votes.ready if user_id in people),
        to_stop=tuple(user_id for user_id in table.votes.to_stop if user_id in people),
    )
    return stop_waiting(stop_if_agreed(replace(game, table=table.having(votes))), now)


def offers_stand_ins(table: Table) -> bool:
    return table.night is None and table.venue is not Venue.SOLO


def hand_over(game: Game, seat: int, now: float) -> Game:
    game = with_player(game, seat, replace(game.table.players[seat], stand_in=STAND_IN))
    return stop_waiting(game, now)


def went_out(game: Game, user_id: int) -> bool:
    """Or was knocked out, while the others play on. Leaving then costs nothing."""
    return game.state is not None and game.table.seat_of(user_id) in game.state.placed
