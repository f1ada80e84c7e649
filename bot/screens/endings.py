"""The end of a round, and the end of a game, for the table and the hands alike."""

from collections.abc import Iterator
from enum import Enum, auto

from bot.screens.parts import (
    Accent,
    Part,
    Screen,
    Style,
    Verb,
    button,
    custom_id,
    divider,
    link,
    panel,
    row,
    text,
)
from bot.screens.position import small_print, stop_vote, vote_buttons
from bot.screens.words import (
    by_suit,
    channel_link,
    count,
    dotted,
    jump_url,
    listed,
    medal,
    name_of,
    plain,
    points,
    relative,
    signs,
)
from bot.services.scene import Scene
from data.tables import Ending, Gain, Kind, Pace, Table
from engine.events import Dealt
from engine.rules import Length
from engine.view import View

_CUT_SHORT = {
    Ending.DESERTED: "Everyone left, so the game is closed.",
    Ending.ABANDONED: "Nobody was playing any more, so the game is closed, unranked.",
    Ending.UNREACHABLE: "The game is closed: its channel is gone, or I was removed from it.",
    Ending.FAULT: "Something went wrong on my side, so the game is closed, unranked. Sorry!",
}


class Spot(Enum):
    """Which message a screen is for."""

    TABLE = auto()
    DM = auto()
    CHANNEL = auto()  # a hand that only its owner sees


def _where(table: Table, spot: Spot) -> str | None:
    return None if spot is Spot.TABLE else f"-# {channel_link(table)}"


def round_end_screen(scene: Scene, spot: Spot = Spot.TABLE, notice: str = "") -> Screen:
    table, view = scene.table, scene.view
    assert view.showdown is not None
    costs = view.showdown.costs
    lines = [
        f"**{name_of(table.players[seat])}** · +{costs[seat]} · total **{view.totals[seat]}**"
        + _cards_left(view, seat)
        for seat in sorted(view.seats, key=view.totals.__getitem__)
    ]
    ready = view.seat is not None and table.players[view.seat].user_id in table.ready
    waiting = [plain(p.name) for user_id, p in table.people.items() if user_id not in table.ready]
    # A hand that has yet to press needs no names, and is then not redrawn at each press.
    awaited = waiting if ready or spot is Spot.TABLE else ["everyone"]
    action = custom_id(Verb.NEXT_ROUND, table.id, view.round)
    return panel(
        Accent.GOLD,
        text(f"### {_round_winner(table, view)}", _where(table, spot), notice),
        text(*lines),
        divider(),
        text(
            stop_vote(table),
            f"-# The match ends at {view.rules.target}, and the lowest total wins.",
            f"-# Next deal {relative(table.deadline)}, or once {listed(awaited)} "
            f"{'is' if len(awaited) == 1 else 'are'} ready.",
        ),
        row(
            button("Next round", action, Style.GREEN, enabled=not ready),
            _way_to_next_hand(table, spot, ready),
        ),
        vote_buttons(table, view),
    )


def last_round(scene: Scene) -> str | None:
    """For a slow game's first turns, as most players are away when a round ends."""
    table, showdown = scene.table, scene.table.last_showdown
    if table.pace is not Pace.SLOW or not showdown or not isinstance(scene.events[0], Dealt):
        return None
    outcomes = (
        f"{name_of(table.players[seat])} "
        + ("went out" if seat == showdown.winner else f"+{showdown.costs[seat]}")
        for seat in scene.view.seats
    )
    return f"-# Last round: {', '.join(outcomes)}."


def _way_to_next_hand(table: Table, spot: Spot, ready: bool) -> Part | None:
    if spot is Spot.TABLE:
        return button("My hand", custom_id(Verb.MY_HAND, table.id))
    if spot is Spot.CHANNEL and ready:
        return button("Refresh", custom_id(Verb.HAND, table.id, 0))
    return None


def _round_winner(table: Table, view: View) -> str:
    winner = view.showdown.winner if view.showdown else None
    if winner is None:
        return f"Round {view.round} is blocked: every hand counts"
    who = "You win" if winner == view.seat else f"{name_of(table.players[winner])} wins"
    return f"🏁 {who} round {view.round}"


def _cards_left(view: View, seat: int) -> str:
    hand = view.showdown.hands[seat] if view.showdown else ()
    return f"\n-# {signs(sorted(hand, key=by_suit))}" if hand else ""


def game_end_screen(scene: Scene, spot: Spot = Spot.TABLE, notice: str = "") -> Screen:
    table = scene.table
    finished = table.ending is Ending.FINISHED
    too_soon = finished and table.kind is not Kind.CASUAL and not table.gains
    return panel(
        Accent.GOLD if finished else Accent.QUIET,
        text(_verdict(scene), _where(table, spot), notice),
        text(*_standings(scene)),
        divider(),
        text(
            "-# It ended before everyone had a turn, so it gives no points." if too_soon else None,
            small_print(table),
        ),
        row(
            # A DM does not show that its reader may still use the channel.
            link("Back to the table", jump_url(table.guild_id, table.channel_id))
            if spot is Spot.DM
            else button("Rematch", custom_id(Verb.REMATCH, table.id), Style.GREEN),
            button("Replay", custom_id(Verb.REPLAY, table.id, 0, "open")),
        )
        if table.ending is not Ending.UNREACHABLE
        else None,
    )


def _verdict(scene: Scene) -> str:
    table = scene.table
    if table.ending in _CUT_SHORT:
        return f"### Game closed\n{_CUT_SHORT[table.ending]}"
    if table.stopped_by:
        name = plain(table.stopped_by.name)
        who = (
            f"{name} asked, and every player agreed" if table.stop_votes else f"By moderator {name}"
        )
        return f"### Game stopped\n{who}. It counts only as a loss for anyone who had left."
    winners = [seat for seat, place in enumerate(scene.places) if place == 1]
    if winners == [scene.view.seat]:
        return "## 🏆 You win!"
    names = listed(name_of(table.players[seat]) for seat in winners)
    return f"## 🏆 {names} {'wins' if len(winners) == 1 else 'share the win'}!"


def _standings(scene: Scene) -> Iterator[str]:
    table, view = scene.table, scene.view
    finished = table.ending is Ending.FINISHED
    gains = {gain.user_id: gain for gain in table.gains}
    for place, seat in sorted((place, seat) for seat, place in enumerate(scene.places)):
        player = table.players[seat]
        name = f"**{name_of(player)}**"
        yield dotted(f"{medal(place)} {name}" if finished else name, _finish(view, seat))
        hand = view.showdown.hands[seat] if view.showdown else ()
        if hand:
            yield f"-# {signs(sorted(hand, key=by_suit), 8)}"
        if player.user_id in gains:
            yield f"-# {_gain_words(gains[player.user_id])}"


def _finish(view: View, seat: int) -> str:
    held = count(view.counts[seat], "card")
    if seat in view.leavers:
        return "left"
    if view.rules.length is Length.COUNTDOWN:
        return f"level {view.levels[seat]}, {held}" if view.counts[seat] else "went out"
    if view.rules.length is Length.MATCH:
        return f"total {view.totals[seat]}"
    if view.showdown is None:
        return held
    return f"{held}, costing {view.totals[seat]}" if view.counts[seat] else "went out"


def _gain_words(gain: Gain) -> str:
    earned = f"+{points(gain.points)}"
    if gain.rating is None:
        return f"{earned} against computers"
    provisional = ", provisional" if gain.provisional else ""
    return dotted(earned, f"rating {gain.rating} ({gain.change:+}{provisional})")
