"""The roles that pass to a season's champion and a night's winner."""

import asyncio
import re
from pathlib import Path

import discord
import pytest
from simcord.backend.models.channel import Overwrite
from simcord.enums import OverwriteType

from bot.delivery.pacing import Priority
from bot.gateway.invite import PERMISSIONS
from tests.league.helpers import finish
from tests.nights.hall import Hall

pytestmark = pytest.mark.usefixtures("quick_days")

HOUR, DAY = 3600, 24 * 3600
ROLE_CALLS = "/guilds/*/members/*/roles/*"


class Club:
    """A server with two roles to win. Each new role goes below the older ones."""

    def __init__(self, server):
        self.server, self.backend, self.id = server, server.env.backend, server.guild.id
        self.boss = server.member("Boss", manage_guild=True, manage_roles=True)
        self.crown, self.star = map(server.guild.create_role, ("Crown", "Star"))
        self.ann, self.bob = server.member("Ann"), server.member("Bob")
        [self.bots_role] = (r for r in self.backend.get_guild(self.id).roles.values() if r.managed)

    def holders(self, role):
        members = self.backend.get_guild(self.id).members
        present = (each for each in self.server.members if each.id in members)
        return [each.name for each in present if role.id in members[each.id].role_ids]

    def changes(self):
        return [call.split()[0] for call in self.server.calls() if "/roles/" in call]

    def stored_ids(self):
        return [user_id for (user_id,) in self.server.sql("SELECT user_id FROM role_grants")]

    async def roles(self, **options):
        return await self.boss.command("league roles", **options)

    async def end_season(self):
        await self.boss.press(await self.boss.command("league end-season"), "End the season")
        await self.server.wait(3)

    async def season(self, winner, loser):
        game = await finish(self.server, [winner, loser], "3H")
        await self.end_season()
        return game

    async def crown_ann(self):
        await self.roles(champion=self.crown)
        game = await self.season(self.ann, self.bob)
        assert self.holders(self.crown) == ["Ann"]
        return game

    async def correct(self, command, **options):
        await self.boss.command(f"league {command}", reason="A test", **options)
        await self.server.wait(3)

    async def permit(self, role, **permissions):
        self.backend.edit_role(self.id, role.id, {"permissions": bits(**permissions)})
        await self.server.wait(3)

    async def let_bot_manage_roles(self, allowed):
        await self.permit(
            self.bots_role, **dict(PERMISSIONS) | {"create_events": True, "manage_roles": allowed}
        )

    async def overwrite(self, channel, role, **permissions):
        allowed = Overwrite(role.id, OverwriteType.ROLE, allow=bits(**permissions))
        self.backend.set_overwrite(channel.id, allowed)
        await self.server.wait(3)

    async def move(self, role, position):
        self.backend.reorder_roles(self.id, [{"id": role.id, "position": position}])
        await self.server.wait(3)

    async def forget(self, member):
        await member.press(await member.command("eights forget-me"), "Forget me")
        await self.server.wait(3)


def bits(**permissions):
    return discord.Permissions(**permissions).value


@pytest.fixture
def club(server):
    return Club(server)


@pytest.mark.both_databases
async def test_the_role_passes_to_each_champion_and_nothing_is_done_twice(club, server):
    assert "no role" in (await club.roles()).text
    assert "nobody for now" in (await club.roles(champion=club.crown)).text
    await club.season(club.ann, club.bob)
    assert club.holders(club.crown) == ["Ann"]
    assert f"<@&{club.crown.id}>\nIt goes to **Ann**." in (await club.roles()).text
    await club.season(club.ann, club.bob)
    await club.season(club.bob, club.ann)
    assert club.holders(club.crown) == ["Bob"]

    before = len(server.calls())
    await server.restart()
    await server.wait(2 * HOUR)
    assert not [call for call in server.calls(before) if "/guilds/" in call]
    assert club.changes() == ["PUT", "DELETE", "PUT"]

    await club.end_season()  # in which nobody played
    assert (club.holders(club.crown), club.stored_ids()) == ([], [])


async def test_a_month_ends_in_the_background_and_only_a_named_role_costs_calls(
    club, server, monkeypatch
):
    await club.boss.command("league monthly", on=True, timezone="Asia/Kolkata")
    await finish(server, [club.ann, club.bob], "3H")
    await server.restart(downtime=32 * DAY)
    await server.wait(3)
    assert not [call for call in server.calls() if "/guilds/" in call]
    await club.roles(champion=club.crown)
    assert club.holders(club.crown) == ["Ann"]

    await finish(server, [club.bob, club.ann], "3H")
    [(ends_at,)] = server.sql("SELECT season_ends_at FROM servers")
    await server.restart(downtime=ends_at - server.env.bot.context.now() - 60)
    limiter, asked = server.env.bot.limiter, []
    acquire = limiter.acquire
    monkeypatch.setattr(limiter, "acquire", lambda p: asked.append(p) or acquire(p))
    before = len(server.calls())
    await server.wait(65)  # half past the hour, by UTC
    assert club.holders(club.crown) == ["Bob"]
    assert asked.count(Priority.BACKGROUND) == sum("/guilds/" in c for c in server.calls(before))


async def test_a_shared_title_and_corrections(club, server, monkeypatch):
    monkeypatch.setattr("bot.services.league.titles.PAGE", 1)
    await club.roles(champion=club.crown)
    await finish(server, [club.ann, club.bob], "3H")
    bobs = await club.season(club.bob, club.ann)
    assert club.holders(club.crown) == ["Ann", "Bob"]
    for command, options, holders in [
        ("void", {"game": bobs}, ["Ann"]),
        ("hide", {"player": "Ann"}, []),
        ("restore", {"game": bobs}, ["Bob"]),
        ("unhide", {"player": "Ann"}, ["Ann", "Bob"]),
    ]:
        await club.correct(command, **options)
        assert club.holders(club.crown) == holders, command


@pytest.mark.both_databases
async def test_the_latest_nights_winner_and_one_role_for_both_titles(club, server):
    await club.crown_ann()
    await club.roles(night=club.crown)
    hall = Hall(server)
    await hall.begin(4, rounds=1)
    await hall.won_by(hall.guests[2])
    await hall.settle()
    assert club.holders(club.crown) == ["Ann", "Guest2"]
    await club.correct("void", player="Guest2")
    assert club.holders(club.crown) == ["Ann"]
    await club.correct("restore", player="Guest2")
    await club.season(hall.guests[2], club.ann)
    assert club.holders(club.crown) == ["Guest2"]
    await club.boss.press(await club.roles(), "Clear champion role")
    assert club.holders(club.crown) == ["Guest2"]

    await hall.begin(4, rounds=1)
    thread = server.channel.threads[-1]
    for guest in hall.guests[5:]:
        await guest.command("eights leave", thread)
    await server.wait(6)
    assert club.holders(club.crown) == ["Guest4"]


async def test_changing_or_clearing_takes_the_role_back_and_is_logged(club):
    await club.crown_ann()
    shown = await club.roles(champion=club.star)
    assert (club.holders(club.crown), club.holders(club.star)) == ([], ["Ann"])
    again = club.boss.start_press(shown, "Clear champion role")
    await club.boss.press(shown, "Clear champion role")
    await again()
    assert (club.holders(club.star), club.stored_ids(), shown.labels) == ([], [], [])
    log = (await club.boss.command("league log")).text
    assert re.findall(r"\*\*Boss\*\* (\w+) the role <@&(\d+)> \(Season champion\)", log) == [
        ("cleared", str(club.star.id)),
        ("named", str(club.star.id)),
        ("named", str(club.crown.id)),
    ]


async def test_a_role_that_someone_else_gave_is_never_taken(club):
    club.backend.add_member_role(club.id, club.ann.id, club.crown.id)
    await club.crown_ann()
    await club.season(club.bob, club.ann)
    assert club.holders(club.crown) == ["Ann", "Bob"]
    await club.boss.press(await club.roles(), "Clear champion role")
    assert (club.holders(club.crown), club.stored_ids()) == (["Ann"], [])


async def test_a_role_taken_off_by_hand_returns_with_a_new_title_or_on_request(club, server):
    await club.crown_ann()
    for again in (
        lambda: club.season(club.ann, club.bob),
        lambda: club.roles(champion=club.crown),
    ):
        club.backend.remove_member_role(club.id, club.ann.id, club.crown.id)
        await server.wait(HOUR)
        assert club.holders(club.crown) == []
        await again()
        assert club.holders(club.crown) == ["Ann"]


async def test_winners_who_leave_the_server(club, server):
    await club.crown_ann()
    await finish(server, [club.bob, club.ann], "3H")
    for each in (club.ann, club.bob):
        server.guild.remove_member(each.actor)
    await club.end_season()
    assert "No longer on this server: **Bob**" in (await club.roles()).text
    assert club.stored_ids() == [club.bob.id]
    server.guild.add_member(club.bob.user)
    await server.wait(HOUR + 3)
    assert club.holders(club.crown) == ["Bob"]


async def test_who_may_name_which_role(club, server):
    guild = server.guild
    low = server.member("Low", manage_guild=True, manage_roles=True)
    below_all = guild.create_role("Plain")
    unable = server.member("Unable", manage_guild=True)
    lowest = guild.create_role("Lowest")
    # In a channel the same bit only lets them edit its overwrites.
    own = Overwrite(unable.id, OverwriteType.MEMBER, allow=bits(manage_roles=True))
    club.backend.set_overwrite(server.channel.id, own)
    for who, role, words in [
        (low, club.crown, "could give yourself"),
        (unable, lowest, "could give yourself"),
        (club.boss, guild.default_role, "Discord itself decides"),
        (club.boss, guild.create_role("Booster", managed=True), "Discord itself decides"),
    ]:
        answer = await who.command("league roles", champion=role)
        assert words in answer.text
    await low.command("league roles", champion=below_all, night=club.crown)
    assert server.sql("SELECT * FROM title_roles") == []

    club.backend.edit_guild(club.id, {"owner_id": unable.id})
    assert "nobody for now" in (await unable.command("league roles", night=club.crown)).text


async def test_a_role_with_a_moderators_powers_is_refused(club, server):
    for power in ("administrator", "ban_members", "manage_messages", "mute_members"):
        await club.permit(club.crown, **{power: True})
        assert "moderator's powers" in (await club.roles(champion=club.crown)).text
    for place in (server.guild.create_text_channel("news"), server.guild.create_category("All")):
        await club.overwrite(place, club.star, manage_channels=True)
        assert f"<#{place.id}>" in (await club.roles(night=club.star)).text
    assert server.sql("SELECT * FROM title_roles") == []

    await club.permit(
        server.guild.default_role,
        view_channel=True,
        mention_everyone=True,
        use_application_commands=True,
    )
    await club.permit(club.crown, attach_files=True, mention_everyone=True)
    assert "nobody for now" in (await club.roles(champion=club.crown)).text


async def test_a_role_that_gains_powers_is_taken_back_until_it_loses_them(club, server):
    await club.crown_ann()
    for change in (
        lambda **powers: club.permit(club.crown, **powers),
        lambda **powers: club.overwrite(server.channel, club.crown, **powers),
    ):
        await change(manage_messages=True)
        assert club.holders(club.crown) == []
        assert "moderator's powers" in (await club.roles()).text
        await change()
        assert club.holders(club.crown) == ["Ann"]

    await club.overwrite(server.guild.create_category("All"), club.crown, manage_channels=True)
    await club.season(club.bob, club.ann)  # after a restart, which leaves no category in the cache
    assert club.holders(club.crown) == []
    assert "moderator's powers" in (await club.roles()).text


async def test_without_the_permission_it_asks_makes_no_calls_and_catches_up(club, server):
    await club.crown_ann()
    await club.let_bot_manage_roles(False)
    await club.season(club.bob, club.ann)
    shown = await club.roles(champion=club.star)
    assert shown.text.count("I need the Manage Roles permission") == 1
    assert f"yet to take back <@&{club.crown.id}>" in shown.text
    [url] = (part["url"] for part in shown.parts(2) if "url" in part)
    assert f"permissions={PERMISSIONS.value | bits(manage_roles=True, create_events=True)}" in url
    await server.wait(3 * HOUR)
    assert club.changes() == ["PUT"]

    await club.let_bot_manage_roles(True)
    assert (club.holders(club.crown), club.holders(club.star)) == ([], ["Bob"])
    assert "⚠️" not in (await club.roles()).text


async def test_a_role_above_the_bots_and_a_deleted_one(club, server):
    await club.crown_ann()
    await club.move(club.crown, 50)
    await club.season(club.bob, club.ann)
    assert f"Move my role above <@&{club.crown.id}>" in (await club.roles()).text
    assert club.changes() == ["PUT"]
    await club.move(club.crown, 1)
    assert club.holders(club.crown) == ["Bob"]

    club.backend.delete_role(club.id, club.crown.id)
    await club.season(club.ann, club.bob)
    assert "has been deleted" in (await club.roles()).text
    assert (club.changes(), club.stored_ids()) == (["PUT", "DELETE", "PUT"], [])


async def test_a_refusal_that_the_cache_cannot_foresee_is_tried_once_a_day(club, server):
    await club.roles(champion=club.crown)
    server.env.inject_error("PUT", ROLE_CALLS, status=403, code=60003, times=2)
    await club.season(club.ann, club.bob)
    await club.overwrite(server.channel, club.star, attach_files=True)
    await server.wait(DAY - HOUR)
    assert (club.changes(), club.stored_ids()) == (["PUT"], [])
    assert "two-factor" in (await club.roles()).text
    await server.wait(DAY + 2 * HOUR)
    assert club.holders(club.crown) == ["Ann"]


async def test_a_call_that_landed_unanswered_still_counts_as_given(club, server):
    await club.roles(champion=club.crown)
    server.env.inject_error("PUT", ROLE_CALLS, status=503, times=None)
    await club.season(club.ann, club.bob)
    assert "did not answer" in (await club.roles()).text
    club.backend.add_member_role(club.id, club.ann.id, club.crown.id)
    club.backend.faults.clear()
    await server.restart()
    await club.season(club.bob, club.ann)
    assert club.holders(club.crown) == ["Bob"]


@pytest.mark.both_databases
@pytest.mark.parametrize("trouble", [None, "permission", "refusal", "short outage", "long outage"])
async def test_forget_me_takes_the_role_off_and_leaves_no_id(club, server, trouble):
    await club.crown_ann()
    if trouble == "permission":
        await club.let_bot_manage_roles(False)
    elif trouble:
        status = 403 if trouble == "refusal" else 503
        server.env.inject_error("DELETE", ROLE_CALLS, status=status, times=None)
    await club.forget(club.ann)
    if trouble == "short outage":
        club.backend.faults.clear()
        await server.restart()
        await server.wait(3)
    elif trouble == "long outage":
        await server.wait(DAY)
    assert club.holders(club.crown) == ([] if trouble in (None, "short outage") else ["Ann"])
    assert club.stored_ids() == []
    if isinstance(path := server.settings.eights_database, Path):
        stored = b"".join(each.read_bytes() for each in path.parent.glob(f"{path.name}*"))
        assert club.bob.id.to_bytes(8) in stored and club.ann.id.to_bytes(8) not in stored


@pytest.mark.parametrize("call", ["roles_of", "set_role"])
async def test_forget_me_while_the_role_is_being_given(club, server, monkeypatch, call):
    await club.roles(champion=club.crown)
    await finish(server, [club.ann, club.bob], "3H")
    real = getattr(server.env.bot.api, call)

    async def slow(*ids, **options):
        await asyncio.sleep(10)
        return await real(*ids, **options)

    monkeypatch.setattr(server.env.bot.api, call, slow)
    await club.end_season()
    await club.forget(club.ann)
    await server.wait(30)
    assert (club.holders(club.crown), club.stored_ids()) == ([], [])
    assert club.changes() == ([] if call == "roles_of" else ["PUT", "DELETE"])
