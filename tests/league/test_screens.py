"""The league's longest screens fit Discord's limits."""

from dataclasses import replace

from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.endings import game_end_screen
from bot.screens.league.managing import log_screen
from bot.screens.replays import replay_screen
from bot.services.core.refusals import REASON_LENGTH
from bot.services.league.corrections import LOG_PAGE
from bot.services.replays import fingerprints
from bot.services.table.visible_game import visible_to
from data.model.league import Entry, EntryKind
from data.model.people import Person
from data.model.results import Frame
from data.model.table_parts import Gain
from engine.presets import CLASSIC
from tests import reading
from tests.table.games import ART, course, dealt, leave

NAME = "*" * 32


def test_a_full_page_of_the_log():
    person = Person(1, NAME)
    entry = Entry(
        2e9, EntryKind.RESTORED_GAMES, person, "10000", "*" * REASON_LENGTH, person, person
    )
    assert not reading.limit_problems(
        log_screen(ENGLISH, [entry] * LOG_PAGE, 1, more=True).components
    )


def test_a_result_for_ten_namesakes_to_whom_every_rule_applied():
    game = fingerprints.add_to(course(leave(dealt(CLASSIC, 10, "ten"), 9))[-1])
    table = replace(
        game.table,
        players=tuple(
            replace(each, name=NAME, username="_" * 32, turns=999, turns_missed=100)
            for each in game.table.players
        ),
        closing=replace(
            game.table.closing,
            gains=tuple(
                Gain(user, 60_001, 1000, -10, True, -600_001, True) for user in range(1, 11)
            ),
        ),
    )
    visible = visible_to(replace(game, table=table), 1)
    frame = Frame(table, game.state.view(None), game.state.hands, [], 1, 1, visible.places, False)
    for screen in (game_end_screen(ENGLISH, visible), replay_screen(ENGLISH, frame, ART)):
        assert not reading.limit_problems(screen.components)
