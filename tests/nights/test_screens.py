from dataclasses import replace

from bot.screens.kit.translator import ENGLISH
from bot.screens.nights.board import board_screen, standings_screen
from bot.screens.nights.notices import notice_screen
from bot.services.nights import guests, steps
from data.model.night import Attendance, Stage
from tests import reading
from tests.nights.values import full_night, play_round


def test_a_full_night_of_long_names_fits_discords_limits_and_shows_every_table():
    night = full_night()
    played = play_round(night, lambda user_ids: ((1, 1, 3, 4, 5), ()))
    pages = [standings_screen(ENGLISH, played, page, 0) for page in range(10)]
    for screen in (board_screen(ENGLISH, night), board_screen(ENGLISH, played), *pages):
        assert not reading.limit_problems(screen.components)
    assert reading.words(board_screen(ENGLISH, played).components).count("Table ") == 40
    assert sum(reading.words(page.components).count(" point") - 1 for page in pages) == 200


def test_the_reminder_of_a_full_night_pings_everyone_once_within_discords_limits():
    night = full_night()
    night = replace(night, stage=Stage.SIGN_UP, plan=replace(night.plan, starts_at=600), deadline=0)
    everyone = night.who(Attendance.PRESENT)
    night = steps.at_deadline(guests.with_attendance(night, set(everyone), Attendance.SIGNED_UP), 0)
    screens = [notice_screen(ENGLISH, night, each, None, None) for each in night.notices]
    assert [user_id for each in screens for user_id in each.mentions] == everyone
    assert all(len(each.plain_text) <= 2000 and len(each.mentions) <= 100 for each in screens)
