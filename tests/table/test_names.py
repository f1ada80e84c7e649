"""Every name identifies its player, and leaves its line as it was."""

import pytest


async def seat_lines(server, *names):
    players = [server.member(name) for name in names]
    lobby = await server.lobby(*players)
    listed = [line for line in lobby.text.split("\n") if line.startswith("- ")]
    await players[0].press(lobby, "Start")
    seats = [line for line in server.table.text.split("\n") if line.endswith("cards")]
    seats = [line.removeprefix("▶\ufe0e ").replace("**", "").rpartition(" · ")[0] for line in seats]
    assert [line[2:].removesuffix(" · host") for line in listed] == seats
    return seats


@pytest.mark.parametrize("twin", ["Sam", "sam", "Sam\u200b", "𝐒𝐚𝐦", "Sám", "S a m"])
async def test_names_that_look_alike_get_their_usernames(server, twin):
    assert await seat_lines(server, "Sam", twin, "Samantha") == [
        "Sam (user0)",
        f"{twin} (user1)",
        "Samantha",
    ]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("שרה", "\u2068שרה\u2069"),
        ("محمد 2", "\u2068محمد 2\u2069"),
        ("\u202eboB", "boB"),
        ("\u3164", "user0"),
        ("\u2800\u2800", "user0"),
        ("1. Bob", "1\\. Bob"),
        ("Otto 🤖", "Otto 🤖 (user0)"),
        ("Z" + "\u0301" * 25 + "ed", "Z" + "\u0301" * 3 + "ed"),
        ("Nguyễn", "Nguyễn"),
        ("🐱", "🐱"),
    ],
)
async def test_a_name_as_people_really_write_them(server, name, shown):
    assert await seat_lines(server, name, "🐶") == [shown, "🐶"]


async def test_no_screen_passes_discords_limits_with_the_worst_names(server):
    """The fixture checks every message that was sent."""
    players = [server.member("*_" * 16) for _ in range(10)]
    for player in players:
        player.close_dms()
    await server.deal(*players, rules="advanced", length="round")
    for player in players[1:]:
        await player.command("eights stop")
    assert "9 of 10 agree" in server.table.text
    await server.play(players)
    assert all(f"(user{number})" in server.table.text for number in range(10))
