"""Commands and suggestions are limited for each person, as clicks are."""

from bot.services.core.refusals import CLICKS_PER_SECOND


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
