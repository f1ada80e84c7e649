"""Commands and suggestions are limited for each person, as clicks are, and in their length."""

import unicodedata
from inspect import isfunction, signature
from unittest import mock

import pytest
from discord import AppCommandOptionType

from bot import simcord_internals
from bot.client import modules_in
from bot.screens.kit.component_types import Form
from bot.screens.kit.components import form
from bot.screens.kit.translator import ENGLISH
from bot.services.core.refusals import CLICKS_PER_SECOND, TYPED_LENGTH
from data.stored import rules_code
from engine.cards import Rank


async def test_commands_past_the_limit_are_refused_for_that_person_and_that_second(server):
    ann, bob = server.people(2)
    for _ in range(CLICKS_PER_SECOND):
        await ann.actor.slash(server.channel, "eights help")
    refused = await ann.actor.slash(server.channel, "eights start")
    assert "Wait a moment" in str(refused.response.components)
    assert server.messages() == []
    assert "Wait a moment" not in (await bob.command("eights help")).text
    await server.wait(1)
    assert "Join" in (await ann.command("eights start")).lit


async def test_a_flood_of_typing_gets_no_suggestions_and_does_not_block_the_command(server):
    ann = server.member()
    for _ in range(CLICKS_PER_SECOND):
        assert await ann.actor.autocomplete(server.channel, "eights start", "rules", "cl")
    assert await ann.actor.autocomplete(server.channel, "eights start", "rules", "cla") == []
    assert "Join" in (await ann.command("eights start")).lit


def typed_options(bot, member):
    """The name of each command that takes free text, with that option and the required ones."""
    usual = {"string": "x", "integer": 1, "boolean": True, "user": member.actor}
    for command in bot.tree.walk_commands():
        options = getattr(command, "parameters", ())
        for option in options:
            if option.type is AppCommandOptionType.string and not option.choices:
                required = {o.name: usual[o.type.name] for o in options if o.required}
                yield command.qualified_name, option, required


async def test_every_typed_option_has_a_limit_and_names_it_past_that(server):
    boss, sent = server.member(administrator=True), {}

    def lengthen(payload):
        """Discord would not pass this on, once the commands are registered with their limits."""
        options = payload["data"]["options"]
        for each in options[0].get("options", options):
            each["value"] = sent.get(each["name"], each["value"])

    simcord_internals.rewrite_interactions(server.env, lengthen)
    found = list(typed_options(server.env.bot, boss))
    assert len(found) > 20
    for command, option, required in found:
        assert 0 < (option.max_value or 0) <= rules_code.LONGEST, (command, option.name)
        for length in (option.max_value + 1, option.max_value):
            sent = {option.name: "\ufdfa" * length}
            answer = await boss.command(command, **required | {option.name: "x"})
            refused = f"I read there is {option.max_value} characters" in answer.text
            assert refused == (length > option.max_value), (command, option.name)


async def test_long_typing_gets_no_suggestions(server):
    boss = server.member(administrator=True)
    assert await boss.suggestions("eights start", "rules", "classic".ljust(TYPED_LENGTH))
    for command, option, _ in typed_options(server.env.bot, boss):
        if option.autocomplete:  # to most of them, blanks would match everything
            assert await boss.suggestions(command, option.name, " " * (TYPED_LENGTH + 1)) == []


async def test_every_form_limits_its_fields(server):
    await server.lobby(server.member())
    given = {"t": ENGLISH, "table": server.stored().table, "target": Rank.ACE, "draft_id": "d"}
    forms = [
        make(**{name: given[name] for name in signature(make).parameters})
        for module in modules_in("bot.screens")
        for make in vars(module).values()
        if isfunction(make) and make is not form and signature(make).return_annotation is Form
    ]
    assert len(forms) >= 3
    for field in (label["component"] for each in forms for label in each["components"]):
        assert 0 < field["max_length"] <= rules_code.LONGEST


@pytest.mark.parametrize("filler", ["C8 ", "\u33a6 C8 ", "\ufdfa"])
async def test_looking_up_the_longest_text_takes_bounded_work(server, filler):
    ann, typed = server.member(), (filler * 1000)[: rules_code.LONGEST]
    with (
        mock.patch.object(rules_code, "crc_hqx", wraps=rules_code.crc_hqx) as checksums,
        mock.patch.object(unicodedata, "normalize", wraps=unicodedata.normalize) as normalised,
    ):
        answer = await ann.command("eights rules", rules=typed)
    assert "no rules of that name" in answer.text or "code is damaged" in answer.text
    assert checksums.call_count <= 5 * len(typed)
    assert sum(len(call.args[1]) for call in normalised.call_args_list) <= 20 * len(typed)
