"""Each .po file is complete and safe to show, and reaches Discord and the wheel."""

import gettext
import re
import shutil
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from bot.screens.kit import catalogues
from scripts import messages, translations
from tests.languages import pseudo
from tests.languages.tour import LANGUAGES


@pytest.mark.parametrize("language", catalogues.FILES)
def test_a_catalogue_matches_the_source(language):
    catalogue = translations.read(catalogues.FILES[language])
    found = translations.problems(catalogue, pseudo.template())
    assert [*translations.glossary_problems(catalogue), *found] == [], (
        "Run `make translations`, and see docs/languages.md"
    )


def test_discords_locales_get_their_languages():
    assert set(catalogues.FILES) >= LANGUAGES
    locales = {"es-ES": "es", "es-419": "es", "pt-BR": "pt_BR", "en-GB": "en", "xx": "en"}
    assert {each: catalogues.language_of(each) for each in locales} == locales


SEASON, CARDS = "Season {number}", "{count} card"


@pytest.mark.parametrize(
    ("message", "translation", "problem"),
    [
        (SEASON, "", "missing"),
        (SEASON, "Сезон", "other fields"),
        (SEASON, "Сезон {номер}", "other fields"),
        (SEASON, "Сезон {number", "broken braces"),
        (SEASON, "Сезон {number:d}", "broken braces"),
        (SEASON, "**Сезон {number}", "other markup"),
        ("`/eights start` opens a new one.", "`/eights старт`", "other markup"),
        ("Refresh", "п" * 81, "over 80"),
        ("First press **Last card!**", "Нажми **Одна!**", "another name for a button"),
        ("Paste code", "п" * 46, "over 45"),
        (CARDS, ("карта", "{count} карты", "{count} карт"), "other fields"),
        (CARDS, ("{count} карта", "{count} карты", ""), "missing"),
    ],
)
def test_a_bad_translation_is_found(message, translation, problem):
    catalogue = pseudo.catalogue()
    catalogue[message].string = translation
    [found] = set(translations.problems(catalogue, pseudo.template()))
    assert found.startswith(problem)


def test_a_glossary_needs_a_word_of_its_own_for_every_term():
    catalogue = translations.read(catalogues.FILES["de"])
    catalogue.header_comment = re.sub(
        r"(# match =|# pass =).*", r"\1 passen", catalogue.header_comment
    ).replace("# draw =", "# drew =")
    assert list(translations.glossary_problems(catalogue)) == [
        "not in the glossary: 'draw'",
        "twice in the glossary: 'passen'",
    ]


def test_a_change_of_wording_is_found_and_keeps_the_old_translation_as_fuzzy(tmp_path):
    catalogue, path, template = pseudo.catalogue(), tmp_path / "ru.po", pseudo.template()
    catalogue.delete(SEASON)
    catalogue.add("A season {number}", "Сезон {number}")
    found = list(translations.problems(catalogue, template))
    assert found == [f"missing: {SEASON!r}", "stale: 'A season {number}'"]

    translations.write(path, catalogue)
    translations.write(path, translations.updated(path, template))
    assert list(translations.problems(translations.read(path), template)) == [f"fuzzy: {SEASON!r}"]
    written = path.read_bytes()
    translations.write(path, translations.updated(path, template))
    assert path.read_bytes() == written


def test_a_missing_or_fuzzy_message_is_shown_in_english(tmp_path, monkeypatch):
    catalogue, path = pseudo.catalogue(), tmp_path / "ru.po"
    catalogue[SEASON].flags.add("fuzzy")
    catalogue[CARDS].string = ("", "", "")
    catalogue.delete("Hint")
    translations.write(path, catalogue)
    monkeypatch.setitem(catalogues.FILES, "ru", path)
    t = catalogues.translator("ru")
    assert (t(SEASON, number=2), t("Hint")) == ("Season 2", "Hint")
    assert t.plural(CARDS, "{count} cards", 5) == "5 cards"
    assert t("Rules") == pseudo.disguised("Rules")


def test_a_wheel_holds_the_compiled_catalogues(tmp_path, pseudo_file):
    for name in ("pyproject.toml", "hatch_build.py", "README.md", ".gitignore"):
        shutil.copy(messages.ROOT / name, tmp_path)
    (tmp_path / "bot/locales").mkdir(parents=True)
    shutil.copy(pseudo_file, tmp_path / "bot/locales")
    [wheel] = WheelBuilder(str(tmp_path)).build(directory="dist", versions=["standard"])
    with zipfile.ZipFile(wheel) as files:
        assert [name for name in files.namelist() if "locales" in name] == ["bot/locales/ru.mo"]
        compiled = gettext.GNUTranslations(files.open("bot/locales/ru.mo"))
    assert compiled.gettext("Rules") == pseudo.disguised("Rules")


def parts_of(command):
    yield command
    for part in (*command.get("options", ()), *command.get("choices", ())):
        yield from parts_of(part)


def registered(server):
    return [call.json for call in server.env.http_requests if call.method == "PUT"][-1]


async def test_descriptions_and_choices_are_translated_and_names_are_not(pseudo_russian, server):
    for command in registered(server):
        size = 0
        for part in parts_of(command):
            field = "name" if "value" in part else "description"
            translated = part[f"{field}_localizations"]
            assert translated["ru"] == pseudo.disguised(part[field])
            assert field == "name" or not part.get("name_localizations")
            longest = max(map(len, [part[field], *translated.values()]))
            assert longest <= 100
            size += longest + len(str(part.get("value", part["name"])))
        assert size <= 8000


async def test_a_changed_translation_is_sent_at_the_next_start(
    pseudo_russian, server, tmp_path, monkeypatch
):
    catalogue = pseudo.catalogue()
    catalogue.get("Play Crazy Eights", "command description").string = "Играть"
    translations.write(tmp_path / "ru.po", catalogue)
    monkeypatch.setitem(catalogues.FILES, "ru", tmp_path / "ru.po")
    await server.restart()
    [eights] = [each for each in registered(server) if each["name"] == "eights"]
    assert eights["description_localizations"]["ru"] == "Играть"
