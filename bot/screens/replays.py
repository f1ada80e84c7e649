"""A finished game: move by move with every hand open, and its details."""

from bot.screens.kit.actions import Action, On
from bot.screens.kit.art import Art
from bot.screens.kit.card_words import whole_hand
from bot.screens.kit.component_types import Button
from bot.screens.kit.components import Accent, Screen, button, divider, download, panel, row, text
from bot.screens.kit.names import member_name, seat_name
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import bold, dotted, labelled, ordinal, sentence, small
from bot.screens.league.gains import rating_words, why_limited
from bot.screens.review.actions import ShowReview, review_button
from bot.screens.table import pairs, position
from bot.screens.table.story import story
from data.model.results import Frame
from data.model.table import Table
from data.model.table_parts import Ending
from engine.view import Phase


class StepReplay(Action, word="replay", on=On.TABLE | On.ANSWER):
    game: str
    move: int
    button: str  # two buttons may lead to one move, and their ids must differ

    @property
    def opens(self) -> bool:
        return self.button == "open"


class GetReplayFile(Action, word="replay_file", on=On.ANSWER):
    game: str


class ShowDetails(Action, word="details", on=On.TABLE | On.HAND | On.ANSWER):
    game: str


def details_button(t: Translator, table: Table) -> Button:
    # Translators: Shows a finished game's rating changes and proofs.
    return button(t("Details"), ShowDetails(table.id))


def details_screen(t: Translator, table: Table, *, void: bool) -> Screen:
    closing = table.closing
    assert closing is not None
    rated = [gain for gain in table.gains if gain.rating is not None and not void]
    return panel(
        Accent.GREY,
        text("### " + t("Details"), position.small_print(t, table, void=void)),
        text(
            *(labelled(t, member_name(t, table, g.user_id), rating_words(t, g)) for g in rated),
            small(why_limited(t)) if any(gain.rating_limited for gain in rated) else None,
        ),
        divider(),
        text(
            small(t("Seal `{seal}`", seal=table.seal)),
            small(t("Seed `{seed}`", seed=closing.seed)),
            t(
                "The seed decides every shuffle. The seal is made from it, and was under "
                "**Rules** from the start, so the cards were fixed before anyone moved."
            ),
        ),
        text(
            small(t("Fingerprint `{fingerprint}`", fingerprint=closing.fingerprint)),
            t("A replay file with this fingerprint has this game's players and moves."),
        )
        if closing.fingerprint
        else None,
        row(button(t("Get the file"), GetReplayFile(table.id))),
    )


def replay_screen(t: Translator, frame: Frame, art: Art) -> Screen:
    table, view, number = frame.table, frame.view, frame.number
    leap = 10 if frame.last < 200 else 50

    def go(label: str, name: str, to: int) -> Button:
        to = min(max(to, 0), frame.last)
        return button(label, StepReplay(table.id, to, name), enabled=to != number)

    heading = t("Replay: move {number} of {last}", number=number, last=frame.last)
    playing = view.phase is Phase.PLAYING
    return panel(
        Accent.GREY,
        position.with_top_card(
            t,
            view,
            art,
            "### " + (heading if number else t("Replay: the deal")),
            *story(t, table, frame.events, lines=4),
            position.to_follow(t, view, art) if playing else _round_over(t, frame),
        ),
        divider(),
        text(
            *(_open_hand(t, frame, seat) for seat in view.seats),
            small(sentence(dotted(position.stage(t, view), position.draw_pile(t, view)))),
        ),
        row(
            go(t.in_context("button for a replay's move", "Back"), "back", number - 1),
            go(t.in_context("button for a replay's move", "Next"), "next", number + 1),
            go(f"−{leap}", "far-back", number - leap),
            go(f"+{leap}", "far-on", number + leap),
        ),
        row(
            go(t.in_context("button for a replay's move", "First"), "first", 0),
            go(t.in_context("button for a replay's move", "Last"), "last", frame.last),
            button(t("Get the file"), GetReplayFile(table.id)),
        ),
        row(review_button(t, ShowReview(table.id)), details_button(t, table)),
        text(_result(t, frame), position.small_print(t, table, void=frame.void)),
    )


def _result(t: Translator, frame: Frame) -> str:
    if frame.table.ending is not Ending.FINISHED:
        return t("This game was closed before its end.")
    in_order = sorted(range(len(frame.places)), key=frame.places.__getitem__)
    placed = (
        f"{ordinal(t, frame.places[seat])} {pairs.side_heading(t, frame.table, seat)}"
        for seat in pairs.one_of_each_side(frame.table, in_order)
    )
    return t("Result: {places}", places=dotted(*placed))


def _round_over(t: Translator, frame: Frame) -> str:
    winner = frame.view.showdown.winner if frame.view.showdown else None
    if winner is None:
        return t("The round is over.")
    return t("{name} went out.", name=seat_name(t, frame.table, winner))


def _open_hand(t: Translator, frame: Frame, seat: int) -> str:
    view = frame.view
    marker = "▶\ufe0e " if view.phase is Phase.PLAYING and view.turn.seat == seat else ""
    name = pairs.marked(t, frame.table, seat, marker + bold(seat_name(t, frame.table, seat)))
    hand = whole_hand(t, frame.hands[seat]) or t("No cards")
    return f"{dotted(name, position.progress(t, view, seat))}\n{hand}"


def replay_file_screen(t: Translator, game_id: str, content: bytes) -> Screen:
    filename = f"eights-{game_id}.json"
    words = t(
        "`crazy-eights verify {file}` plays it again. Compare the seal and the fingerprint that it "
        "prints with the game's.",
        file=filename,
    )
    return Screen([text(words), download(filename)], files=((filename, content),))
