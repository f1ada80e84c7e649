import pytest

from bot.client import modules_in
from bot.screens.kit.actions import every_action, parse
from bot.screens.league.actions import EndSeason, ShowBoard
from bot.screens.lobby.actions import Rematch, SetCasual
from bot.screens.replays import StepReplay
from bot.screens.table.actions import PickCards
from cogs.core.clicks import HANDLERS
from engine.cards import cards


def test_every_action_has_a_handler():
    modules_in("cogs")
    assert set(HANDLERS) == set(every_action())


@pytest.mark.parametrize(
    "action",
    [
        EndSeason(3, "Spring: the return"),
        SetCasual("k7m2qd", False),
        PickCards("k7m2qd", 4, ()),
        PickCards("k7m2qd", 4, cards("3C 3H")),
    ],
)
def test_an_action_is_read_back_from_its_id(action):
    assert parse(action.custom_id) == action


def test_buttons_that_the_first_release_left_in_channels_are_still_read():
    assert parse("rematch:k7m2qd") == Rematch("k7m2qd")
    assert parse("replay:k7m2qd:0:open") == StepReplay("k7m2qd", 0, "open")
    assert parse("board::0", "rating") == ShowBoard("", 0, "rating")


@pytest.mark.parametrize("custom_id", ["dance:1", "hand:k7m2qd:first", "pick:k7m2qd:4:ZZ", "move"])
def test_an_id_that_no_action_makes_is_refused(custom_id):
    with pytest.raises(ValueError, match=r"dance|validation error"):
        parse(custom_id)
