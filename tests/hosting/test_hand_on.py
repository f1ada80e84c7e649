"""Which process gets each kind of click, when it arrives at the first of two."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from bot.background import Background
from bot.client import modules_in
from bot.processes.hand_on import CLICK, HandOn
from bot.screens import people
from bot.screens.daily import tries as daily
from bot.screens.kit.actions import every_action, parse
from bot.screens.league import actions as league
from bot.screens.lobby import actions
from bot.screens.nights import actions as night
from bot.screens.solo import games as solo
from bot.screens.solo.sharing import ShareResult
from bot.services.core.context import Context
from data.core import servers
from data.db.database import Part
from data.db.opening import open_database
from tests.standin.models import Interaction, Message, User

SERVER = 1 << 22  # the second's

# Any other action must name its game in a field `game`, which is all that routes a click in a DM.
OF_THE_PLACE = {
    *(actions.OpenTable, solo.PlayWithFriends),
    *(actions.StartAlerts, actions.StopAlerts, league.ShareRecord, ShareResult),
    people.SetServerLanguage,
    league.ClearRole,
    *(daily.PlayDaily, daily.ShareDaily, daily.ShowDailyBoard, daily.ReviewDaily),
    *(league.ShowBoard, league.ShowLog, league.AllowAnyRules, league.EndSeason),
    # A night writes only in its own channel and threads.
    *(night.JoinNight, night.LeaveNight, night.FindMyTable),
    *(night.ShowNightStandings, night.ExplainNight, night.JoinEveryWeek, night.SkipWeek),
    *(night.PlayInstead, night.CancelNight, night.KeepOut, night.ListNight, night.StopPinging),
    *(
        night.PickDay,
        night.PickHour,
        night.PickMinute,
        night.TakeTime,
        night.TypeZone,
        night.PickZone,
        night.PickWeeks,
    ),
}
OF_THE_PERSON = {
    people.SetOwnLanguage,
    people.SetPreference,
    people.ForgetMe,
    actions.StopInvitations,
}
STARTS_SOLO = {solo.PlaySolo, solo.PlayAgain, solo.StartAfresh, solo.PlayStandard}
SAMPLES = {"game": "theirs", "difficulty": "easy", "pace": "live", "target": "8", "cards": "8H"}
SAMPLES["length"] = "round"
SAMPLES["title"] = "champion"
SAMPLES["faces"] = "8H"


def custom_id(kind):
    made = ":".join([kind.word, *(SAMPLES.get(name, "1") for name in kind.in_id)])
    assert type(parse(made)) is kind
    return made


@pytest.mark.parametrize("solo_game", [None, "solo"])
async def test_every_click_in_a_dm_goes_to_the_owner_of_what_it_is_about(location, solo_game):
    db = await open_database(location)
    db.part = Part(0, 2)
    await servers.ensure(db, SERVER, 0)
    for number, game_id in enumerate(("theirs", "solo")):
        await db.run("INSERT INTO games VALUES (?, ?, ?, 'open', 0, '')", game_id, SERVER, number)
    bot, kept = discord.Client(intents=discord.Intents.none()), []
    bot.context = Context(db, lambda: 0)
    bot._connection.parsers["INTERACTION_CREATE"] = kept.append
    link = SimpleNamespace(tell=AsyncMock(), ask=AsyncMock(return_value={1: solo_game}))
    hand_on, person = HandOn(bot, link, Background()), User("Ann")
    modules_in("cogs")
    handed_on = set()
    for kind in every_action():
        click = Interaction(
            person, person.dm, {"custom_id": custom_id(kind)}, Message(person.dm, 0)
        )
        link.tell.reset_mock()
        await hand_on.receive(payload := click.json(), is_final=False)
        if payload not in kept:
            link.tell.assert_awaited_once_with(1, CLICK, payload, True)
            handed_on.add(kind)
    await db.close()
    stay = OF_THE_PLACE | OF_THE_PERSON | (set() if solo_game else STARTS_SOLO)
    assert handed_on == set(every_action()) - stay
