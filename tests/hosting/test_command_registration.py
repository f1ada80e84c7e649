"""Slash commands reach Discord when they change, and a failure keeps nobody from playing."""

from discord import Locale, app_commands

from bot.gateway.commands import RETRY_SECONDS, CommandRegistration


def updates(server, since):
    return sum(call.startswith("PUT") for call in server.calls(since))


class French(app_commands.Translator):
    def __init__(self, words):
        self._words = words

    async def translate(self, string, locale, context):
        wanted = locale is Locale.french and string.message == "Play Crazy Eights"
        return self._words if wanted else None


async def test_a_changed_translation_is_sent_and_an_unchanged_one_is_not(server):
    bot, sent = server.env.bot, []

    async def register():
        CommandRegistration(bot, bot.context.db, bot.background).start()

    bot.add_listener(register, "on_register")
    for words in ("Jouer au huit", "Jouer au huit", "Jouer au huit américain"):
        since = len(server.calls())
        await bot.tree.set_translator(French(words))
        await server.gateway_event("register")
        sent.append(updates(server, since))
    assert sent == [1, 0, 1]


async def test_games_go_on_while_discord_refuses_the_commands_and_it_is_tried_again(server, caplog):
    server.sql("UPDATE synced_commands SET fingerprint = 'of an older release'")
    server.env.inject_error("PUT", "/applications/*/commands", status=400, code=50035, times=1)
    await server.restart()
    assert "could not be registered (HTTP 400, code 50035)" in caplog.text
    players = server.people(2)
    await server.deal(*players, pace="slow")
    assert server.on_turn() in players

    since = len(server.calls())
    await server.wait(2 * RETRY_SECONDS + 1)
    assert updates(server, since) == 1
