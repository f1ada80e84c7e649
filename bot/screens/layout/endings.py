"""The end of a round, and the end of a game, for the table and the hands alike."""

from collections.abc import Iterator
from enum import Enum, auto

from bot.screens.daily import tries as daily
from bot.screens.kit.card_words import card_count
from bot.screens.kit.component_types import Component, Style, Text
from bot.screens.kit.components import Accent, Screen, button, divider, panel, row, text
from bot.screens.kit.names import member_name, person_name, seat_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import bold, channel_link, dotted, medal, relative, sentence, small
from bot.screens.league.gains import gain_words, league_note
from bot.screens.lobby.actions import Rematch
from bot.screens.lobby.joining import join_button, queue_line
from bot.screens.nights.words import back_to_night, night_points, time_was_up
from bot.screens.replays import StepReplay, details_button
from bot.screens.review.actions import ShowReview, review_button
from bot.screens.seats.votes import open_vote, vote_buttons
from bot.screens.solo import games as solo
from bot.screens.solo.sharing import share_button
from bot.screens.table import pairs, showdown
from bot.screens.table.actions import NextRound, ShowCards, ShowMyHand
from bot.screens.table.hand_story import own_lines
from bot.screens.table.position import is_scored, small_print
from bot.services.table.refusals import MOVES_PER_GAME
from bot.services.table.visible_game import VisibleGame, only_absentees_stayed
from data.model.table import Table
from data.model.table_parts import Ending
from data.model.venue import Venue
from engine.goals import FixedRounds, KnockOut
from engine.view import View

MOST_NAMES = 3

_CUT_SHORT = {
    Ending.DESERTED: later("Everyone left, so the game is closed."),
    Ending.ABANDONED: later("Nobody was playing, so the game is closed."),
    Ending.UNREACHABLE: later("The game is closed: its channel is gone, or I was removed from it."),
    Ending.RESTORED: later(
        "I was restored from a backup, so the game is closed with no result. Sorry!"
    ),
    Ending.IDLE: later("The game stood idle, so it is closed. Nobody loses by that."),
    Ending.FAULT: later("Something went wrong on my side, so the game is closed, unranked. Sorry!"),
}


class ShownOn(Enum):
    TABLE = auto()
    HAND_IN_DM = auto()
    HAND_IN_CHANNEL = auto()


def round_end_screen(
    t: Translator, visible: VisibleGame, shown_on: ShownOn = ShownOn.TABLE, notice: str = ""
) -> Screen:
    table, view = visible.table, visible.view
    lines: list[str | None] = []
    for seat in pairs.one_of_each_side(table, sorted(view.seats, key=view.totals.__getitem__)):
        lines.append(_with_finish(t, visible, seat, pairs.side_heading(t, table, seat)))
        lines += showdown.cards_charged(t, table, view, seat)
    reader = None if view.seat is None else table.players[view.seat].user_id
    ready = reader in table.votes.ready or view.seat in view.knocked_out
    if shown_on is ShownOn.TABLE:
        onward = button(t("My hand"), ShowMyHand(table.id))
    else:
        onward = button(t("Refresh"), ShowCards(table.id))
    return panel(
        Accent.GOLD,
        _opening(t, visible, f"### {showdown.heading(t, table, view)}", shown_on, notice),
        text(*lines),
        divider(),
        text(
            open_vote(t, table),
            queue_line(t, table) if shown_on is ShownOn.TABLE else None,
            small(_match_end(t, view)),
            # A hand that has yet to press needs no names, and is then not redrawn at each press.
            small(_next_deal(t, visible, by_name=ready or shown_on is ShownOn.TABLE)),
        ),
        row(
            button(
                t("Next round"), NextRound(table.id, view.round), Style.GREEN, enabled=not ready
            ),
            onward,
            join_button(t, table) if shown_on is ShownOn.TABLE else None,
        ),
        vote_buttons(t, table, view),
    )


def game_end_screen(
    t: Translator, visible: VisibleGame, shown_on: ShownOn = ShownOn.TABLE, notice: str = ""
) -> Screen:
    table = visible.table
    return panel(
        Accent.GOLD if _winners(visible) else Accent.GREY,
        _opening(t, visible, _verdict(t, visible), shown_on, notice),
        text(*_standings(t, visible)),
        divider(),
        *(() if table.ending is Ending.UNREACHABLE else _ways_on(t, visible, shown_on)),
        text(small(league_note(t, visible)), small_print(t, table)),
    )


def _ways_on(t: Translator, visible: VisibleGame, shown_on: ShownOn) -> list[Component | None]:
    table, seat, in_dm = visible.table, visible.view.seat, shown_on is ShownOn.HAND_IN_DM
    if table.daily:
        return daily.ending(t, table, in_dm=in_dm)
    # Translators: Steps through the finished game.
    replay = button(t("Replay"), StepReplay(table.id, 0, "open"))
    review, details = review_button(t, ShowReview(table.id)), details_button(t, table)
    if table.venue is Venue.SOLO and seat is not None:
        won = seat in _winners(visible)
        friends = None if in_dm else solo.friends_button(t, table)
        share = None if in_dm else share_button(t, table)
        again = solo.again_buttons(t, table, won=won)
        return [row(*again), row(review, replay, details), row(share, friends)]
    if table.night:
        onward = back_to_night(t, table.league_id, table.night)
    else:
        onward = button(t("Rematch"), Rematch(table.id), Style.GREEN)
    return [row(onward), row(review, replay, details)]


def _opening(
    t: Translator, visible: VisibleGame, heading: str, shown_on: ShownOn, notice: str
) -> Text:
    how = [time_was_up(t, visible.table.night), *showdown.how_it_ended(t, visible)]
    if visible.ended_early and visible.view.knock_outs and not visible.table.still_in:
        how.append(t("Only computers are left in, so the game ends here."))
    elif visible.ended_early:
        how.append(t("The game reached its limit of {number} moves.", number=MOVES_PER_GAME))
    if shown_on is ShownOn.TABLE:
        return text(heading, *how)
    where = channel_link(visible.table) if visible.table.venue is Venue.SERVER else None
    own = own_lines(t, visible, slice(0, len(visible.news)))
    return text(heading, *own, *how, night_points(t, visible), small(where), notice)


def _match_end(t: Translator, view: View) -> str:
    if isinstance(goal := view.rules.goal, FixedRounds):
        last = goal.length(len(view.counts))
        return t("The match ends after round {number}, and the lowest score wins.", number=last)
    if isinstance(goal, KnockOut):
        return t("A score of {target} puts you out. The last one left wins.", target=goal.target)
    return t("The match ends at {target}, and the lowest score wins.", target=view.rules.target)


def _next_deal(t: Translator, visible: VisibleGame, *, by_name: bool) -> str:
    table, when = visible.table, relative(visible.table.clock.deadline)
    if table.venue is Venue.SOLO:
        return solo.about(t, table)
    awaited = [user_id for user_id in table.present if user_id not in table.votes.ready]
    if not by_name or len(awaited) > MOST_NAMES:
        return t("Next deal {when}, or once everyone is ready.", when=when)
    names = t.all_of(member_name(t, table, user_id) for user_id in awaited)
    return t("Next deal {when}, or sooner. Waiting for: {names}.", when=when, names=names)


def _verdict(t: Translator, visible: VisibleGame) -> str:
    table = visible.table
    if table.ending in _CUT_SHORT:
        return f"### {t('Game closed')}\n{t(_CUT_SHORT[table.ending])}"
    if table.stopped_by:
        name = person_name(t, table.stopped_by.name)
        if table.votes.to_stop:
            who = t("{name} asked, and every player agreed.", name=name)
        else:
            who = t("By moderator {name}.", name=name)
        return f"### {t('Game stopped')}\n{who}"
    if not (winners := _winners(visible)):
        return _no_winner(t, visible)
    if winners == [visible.view.seat]:
        return "## 🏆 " + t("You win!")
    names = t.all_of(seat_name(t, table, seat) for seat in winners)
    if len(winners) == 1:
        return "## 🏆 " + t("{name} wins!", name=names)
    if tuple(winners) == table.side(winners[0]):
        is_ours = visible.view.seat in winners
        return "## 🏆 " + (t("Your pair wins!") if is_ours else t("{names} win!", names=names))
    return "## 🏆 " + t("{names} share the win!", names=names)


def _no_winner(t: Translator, visible: VisibleGame) -> str:
    if not visible.walked_out:
        return f"### {t('Nobody wins')}\n" + t("A computer played most of the turns.")
    if only_absentees_stayed(visible.table, visible.view.seats):
        why = t("The others left, and the last player had missed most of their turns.")
    else:
        why = t("The game was left before everyone had played.")
    return f"### {t('Game closed')}\n{why}"


def _standings(t: Translator, visible: VisibleGame) -> Iterator[str | None]:
    table, view = visible.table, visible.view
    in_order = sorted(range(len(visible.places)), key=visible.places.__getitem__)
    for seat in pairs.one_of_each_side(table, in_order):
        name = pairs.side_heading(t, table, seat)
        if _winners(visible):
            name = f"{medal(t, visible.places[seat])} {name}"
        yield _with_finish(t, visible, seat, name)
        yield from showdown.cards_charged(t, table, view, seat)
        for note in (_cost_of_absence, _gain):
            notes = {each: note(t, visible, each) for each in table.side(seat)}
            yield from pairs.about_each(t, table, notes)


def _gain(t: Translator, visible: VisibleGame, seat: int) -> str | None:
    user_id = visible.table.players[seat].user_id
    gain = next((gain for gain in visible.table.gains if gain.user_id == user_id), None)
    return gain_words(t, visible, seat, gain) if gain else None


def _winners(visible: VisibleGame) -> list[int]:
    table = visible.table
    # A night's table must have a winner, so there any walk-over will do.
    if table.ending is not Ending.FINISHED or (visible.walked_out and not table.night):
        return []
    first = (seat for seat, place in enumerate(visible.places) if place == 1)
    return [s for s in first if not (table.placed_as_absent(s) or table.left_partner(s))]


def _cost_of_absence(t: Translator, visible: VisibleGame, seat: int) -> str | None:
    if visible.table.left_partner(seat) and seat not in visible.view.leavers:
        return t("Left, so this is a loss, whatever the pair's place.")
    stayed = seat in (*visible.view.seats, *visible.view.placed)
    if stayed and visible.table.placed_as_absent(seat) and _winners(visible):
        return t("Placed behind the others, for missing most of the game.")
    return None


def _with_finish(t: Translator, visible: VisibleGame, seat: int, heading: str) -> str:
    """Two names fill a phone's line."""
    finish = _finish(t, visible.table, visible.view, seat)
    return (
        f"{heading}\n{sentence(finish)}"
        if visible.table.rules.partners
        else dotted(heading, finish)
    )


def _finish(t: Translator, table: Table, view: View, seat: int) -> str:
    """Of this seat's side."""
    counts = [view.counts[each] for each in table.side(seat)]
    held = sum(counts) if all(counts) else 0
    charged = sum(view.showdown.costs[each] for each in table.side(seat)) if view.showdown else 0
    if seat in view.leavers and seat not in view.placed:
        return t("left the game")
    if is_scored(view):
        out_in = dict(view.knock_outs).get(seat)
        return dotted(
            f"{charged:+}" if view.showdown and out_in in (None, view.round) else None,
            t("score {score}", score=bold(str(view.totals[seat]))),
            t("knocked out") if out_in else None,
        )
    if not held:
        # Translators: Beside a player's name: they got rid of their last card.
        return t("went out")
    if view.rules.goal.has_levels:
        # Translators: In Countdown.
        return dotted(t("level {level}", level=view.levels[seat]), card_count(t, held))
    if view.showdown is None:
        return card_count(t, held)
    return t.plural(
        "{count} card, worth {cost}",
        "{count} cards, worth {cost}",
        held,
        cost=charged,
    )
