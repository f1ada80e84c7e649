"""Words and punctuation that a language cannot get right unless the code leaves them to it."""

import re

import pytest

from bot.screens.kit import catalogues
from bot.screens.league.managing import percent
from bot.screens.rules.explanation import rules_pages
from bot.screens.table.hints import hint_words
from engine.cards import Card
from engine.computers.hints import Hint, Reason
from engine.moves import Play
from engine.presets import CLASSIC
from tests import reading
from tests.engine.positions import IDLE, house, position
from tests.languages import tour
from tests.rules.helpers import busy
from tests.table.games import game_at

NO_SPACE_BEFORE = re.compile(r"\S[:;?!%](?= |$)", re.MULTILINE)


async def dealt(server, locale, state):
    """Returns the table and the first player."""
    ann, _ = await server.deal_position(state)
    table = server.table
    ann.locale = locale
    await ann.press(ann.hand, "Refresh")
    return table, ann


async def test_french_has_a_space_before_its_double_punctuation(server):
    table, ann = await dealt(server, "fr", position(CLASSIC, "2C 3C 4C", IDLE))
    await ann.tap("2C")
    await server.wait(3)
    assert "Ann\N{NO-BREAK SPACE}: joue" in table.text
    rules = await ann.press(table, tour.controls(table, "rules")[0]["label"])
    assert not NO_SPACE_BEFORE.findall(rules.text)
    for page in rules_pages(catalogues.translator("fr"), "classic", busy(48)):
        assert not NO_SPACE_BEFORE.findall(reading.words(page.components))


@pytest.mark.parametrize(("language", "share"), [("en", "40%"), ("fr", "40\N{NO-BREAK SPACE}%")])
def test_a_share_is_written_as_the_language_writes_it(language, share):
    assert percent(catalogues.translator(language), 0.4) == share


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        ("cs", ("křížové eso", "křížová 7", "křížový kluk", "křížová dáma", "křížový král")),
        ("nl", ("klaverenaas", "klaveren 7", "klaverenboer", "klaverenvrouw", "klaverenheer")),
        ("pl", ("as trefl", "7 trefl", "walet trefl", "dama trefl", "król trefl")),
        ("ru", ("туз треф", "7 треф", "валет треф", "дама треф", "король треф")),
    ],
)
async def test_cards_are_named_as_their_players_say_them(server, locale, names):
    _, ann = await dealt(server, locale, position(CLASSIC, "AC 7C JC QC KC", IDLE))
    await tour.prefer_words(ann)
    assert ", ".join(names[:-1]) in ann.hand.text
    assert names[-1] in ann.hand.text


@pytest.mark.parametrize(
    ("locale", "words"),
    [("fr", "Manche 1 sur 3"), ("it", "Manche 1 di 3"), ("ru", "Раунд 1 из 3")],
)
async def test_a_round_of_a_match_is_not_called_a_round_of_a_night(server, locale, words):
    rules = house(length="rounds", rounds=3)
    _, ann = await dealt(server, locale, position(rules, "2C 3C", IDLE))
    assert words in ann.hand.text


@pytest.mark.parametrize(
    ("language", "card", "advice"),
    [
        ("fr", "QH", "la dame de cœur"),
        ("es", "7C", "el 7 de tréboles"),
        ("it", "8H", "l'8 di cuori"),
        ("pl", "QH", "damę kier"),
        ("ru", "QH", "даму червей"),
    ],
)
def test_a_hint_gives_a_card_its_article_or_ending(language, card, advice):
    state = position(CLASSIC, f"{card} 2C 3C", IDLE)
    hint = Hint(Play(0, (Card(card),)), Reason.BEST_RATED)
    t = catalogues.translator(language)
    assert advice in hint_words(t, game_at(state, ()).table, state.view(0), hint)


@pytest.mark.parametrize(("locale", "jack"), [("de", "Bube"), ("fr", "valet")])
async def test_the_rules_and_the_help_say_what_the_letters_are(server, locale, jack):
    server.usual_locale = locale
    ann = server.member()
    for command in ("eights rules", "eights help"):
        assert re.search(rf"\bJ\b[^,]*{jack}", (await ann.command(command)).text)
