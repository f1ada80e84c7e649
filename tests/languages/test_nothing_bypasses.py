"""With the pseudo-language in place of English, the only Latin letters left are people's own."""

import re
from contextlib import asynccontextmanager

import pytest

from bot.screens.kit import catalogues
from bot.screens.lobby import waiting
from bot.services.table.dealing import COMPUTER_NAMES
from tests import reading
from tests.languages import tour
from tests.languages.pseudo import disguised
from tests.monkey import monkey, typing_in
from tests.simulated_server import open_server

WORD = re.compile("[A-Za-z]{2,}")
TYPED = [*typing_in.TEXTS, *COMPUTER_NAMES, *tour.NAMES, "Newcomer Mod Odd user more cards English"]
NOT_PROSE = re.compile(
    "|".join(
        [
            r"<a?:\w+:\d+>|<t:\d+:\w>|https://\S+",
            r"`(?![^`]*Joker)[^`]*`",  # commands, ids and cards
            r"C8[\w-]{6,}",  # a rules code
            r"\bUTC\b",
            r"\(\w+\)$|-\w{6}\]",  # a night's id, in the name of its thread or a link to that
            disguised("Tell ") + r"\*\*.*\*\*",  # the name of whoever runs the bot
            disguised("decides who has ") + "Crazy Eights",  # the name of the bot's own role
            # What to type: the names of rules and of seasons.
            *(
                re.escape(disguised(words)) + ".*"
                for words in ("Start from: ", "On offer here: ", "The latest are: ")
            ),
        ]
    )
)


@pytest.fixture
def only_pseudo(pseudo_russian, monkeypatch):
    monkeypatch.setattr(catalogues, "ENGLISH", catalogues.translator("ru"))
    monkeypatch.setattr(catalogues, "FILES", {})


def texts_of(call):
    body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
    yield from (body.get("content"), body.get("title"))
    if call.path.endswith("/threads"):
        yield body.get("name")
    for choice in body.get("choices", ()):
        yield choice["name"].rpartition(" · ")[2] * (" · " in choice["name"])  # after the value
    for part in reading.walk(body.get("components") or ()):
        for each in (part, *part.get("options", ()), *part.get("items", ())):
            yield from (each.get(key) for key in ("content", "label", "description", "placeholder"))


def bypasses(server):
    """Each stray word, with a line that has it."""
    typed = {word.lower() for each in TYPED for word in WORD.findall(each)}
    texts = {text for call in server.env.http_requests for text in texts_of(call) if text}
    return {
        word: line
        for text in texts
        for line in text.splitlines()
        for word in WORD.findall(NOT_PROSE.sub(" ", line))
        if word.lower() not in typed
    }


@pytest.mark.parametrize("seed", range(2))
async def test_in_random_use(only_pseudo, tmp_path, monkeypatch, seed):
    found = []

    @asynccontextmanager
    async def watched(database):
        async with open_server(database) as server:
            yield server
            found.append(bypasses(server))

    monkeypatch.setattr(monkey, "open_server", watched)
    await monkey.run(seed, 150, tmp_path / "eights.db", moves_to_finish=20)
    assert found == [{}]


async def test_on_the_main_screens(only_pseudo, server):
    async def look(name, member, seen):
        assert seen.text

    await tour.Tour(server, "en-US", look).run()
    assert bypasses(server) == {}


async def test_a_word_that_bypasses_the_catalogue_is_found(only_pseudo, server, monkeypatch):
    monkeypatch.setattr(waiting, "rules_name", lambda t, name: name)
    monkeypatch.setattr(waiting.explanation, "rules_name", lambda t, name: name)
    await server.member("North").command("eights start")
    assert list(bypasses(server)) == ["Classic"]
