"""A finished game, move by move, with every hand open."""

from bot.screens import position
from bot.screens.art import Art
from bot.screens.parts import (
    Accent,
    Part,
    Screen,
    Verb,
    button,
    custom_id,
    divider,
    download,
    panel,
    row,
    text,
)
from bot.screens.story import story
from bot.screens.words import by_suit, dotted, name_of, signs
from bot.services.replays import Frame
from engine.view import Phase


def replay_screen(frame: Frame, art: Art) -> Screen:
    table, view, number = frame.table, frame.view, frame.number
    leap = 10 if frame.last < 200 else 50

    def go(label: str, to: int) -> Part:
        to = min(max(to, 0), frame.last)
        return button(label, custom_id(Verb.REPLAY, table.id, to, label), enabled=to != number)

    return panel(
        Accent.QUIET,
        position.with_top_card(
            view,
            art,
            f"### Replay: {f'move {number} of {frame.last}' if number else 'the deal'}",
            *story(table, frame.events, None, art, lines=4),
            position.to_follow(view, art) if view.phase is Phase.PLAYING else _round_over(frame),
        ),
        divider(),
        text(*(_open_hand(frame, seat) for seat in view.seats), f"-# {position.stage(view)}"),
        row(
            go("Back", number - 1),
            go("Next", number + 1),
            go(f"−{leap}", number - leap),
            go(f"+{leap}", number + leap),
        ),
        row(
            go("First", 0),
            go("Last", frame.last),
            button("Get the file", custom_id(Verb.REPLAY_FILE, table.id)),
        ),
        text(position.small_print(table)),
    )


def _round_over(frame: Frame) -> str:
    winner = frame.view.showdown.winner if frame.view.showdown else None
    return (
        "The round is over."
        if winner is None
        else f"{name_of(frame.table.players[winner])} went out."
    )


def _open_hand(frame: Frame, seat: int) -> str:
    view = frame.view
    marker = "▶\ufe0e " if view.phase is Phase.PLAYING and view.turn.seat == seat else ""
    name = f"{marker}**{name_of(frame.table.players[seat])}**"
    hand = signs(sorted(frame.hands[seat], key=by_suit), most=104)
    return f"{dotted(name, position.progress(view, seat))}\n{hand or 'No cards'}"


def replay_file_screen(game_id: str, content: bytes) -> Screen:
    filename = f"eights-{game_id}.json"
    return Screen(
        [
            text(f"`crazy-eights verify {filename}` checks the deal and the result."),
            download(filename),
        ],
        files=((filename, content),),
    )
