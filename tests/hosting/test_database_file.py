"""A damaged database is named and left alone, and no bad copy is made of it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from data.db import backups, file_check, schema
from tests.hosting.commands import RELEASED

PAGE = 4096


@pytest.fixture
def path(tmp_path, monkeypatch):
    """A released league, one of whose games is too long for a page."""
    path = tmp_path / "eights.db"
    monkeypatch.setenv("EIGHTS_DATABASE", str(path))
    monkeypatch.setattr("bot.cli.run.set_up_logging", lambda _: None)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(RELEASED.read_text(encoding="utf-8"))
        connection.executescript(
            f"UPDATE games SET snapshot = snapshot || '{' ' * 3 * PAGE}' WHERE status = 'open';"
            "VACUUM; PRAGMA journal_mode = WAL;"
        )
    return path


def command(*words):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    return result.exit_code, result.output


def wiped(content, page):
    return content[: page * PAGE] + bytes(PAGE) + content[(page + 1) * PAGE :]


def test_whichever_page_is_zeroed_backup_says_so_and_leaves_no_copy(path, tmp_path):
    whole = path.read_bytes()
    for page in range(len(whole) // PAGE):
        path.write_bytes(wiped(whole, page))
        code, output = command("backup", "copy.db")
        assert (code, "is damaged" in output, "page" in output) == (1, True, True), (page, output)
        assert not list(tmp_path.glob("copy*"))


@pytest.mark.parametrize("words", [("run",), ("doctor",), ("backup", "copy.db"), ("adopt",)])
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: b"", "it is empty"),
        (lambda content: content[:1], "cut short"),
        (lambda content: content[: len(content) // 2], "cut short"),
        (lambda content: content[:-2000], "cut short"),
        (lambda content: wiped(content, 0), "first page has been wiped"),
        (lambda content: wiped(content, 3), "a page is unreadable"),
    ],
)
def test_damage_is_named_and_nothing_is_written_over(path, tmp_path, words, damage, cause):
    path.write_bytes(damaged := damage(path.read_bytes()))
    code, output = command(*words)
    assert (code, cause in output, "crazy-eights restore" in output) == (1, True, True), output
    assert path.read_bytes() == damaged
    assert not [*tmp_path.glob("*.format-*"), *tmp_path.glob("copy*")]


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_the_journal_of_a_lost_file_is_kept(path, lose):
    (journal := Path(f"{path}-wal")).write_bytes(b"the latest moves")
    lose(path)
    assert "is damaged" in command("run")[1]
    assert journal.read_bytes() == b"the latest moves"


def test_the_league_can_go_on_without_one_wiped_game(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        [(game_id,)] = connection.execute(
            "UPDATE games SET snapshot = snapshot || char(0) WHERE status = 'open' RETURNING id"
        ).fetchall()
        assert f"game {game_id} has been wiped" in command("backup", "copy.db")[1]
        # As docs/hosting.md says.
        connection.execute("UPDATE games SET status = 'unreadable' WHERE id = ?", [game_id])
    assert command("backup", "copy.db")[0] == 0


def test_a_copy_is_checked_itself(path, tmp_path):
    path.write_bytes(wiped(path.read_bytes(), 3))
    with pytest.raises(file_check.Damaged):
        backups.back_up(path, tmp_path / "copy.db")
    assert not list(tmp_path.glob("copy*"))


def test_a_first_start_that_fails_leaves_no_empty_file(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "migrations", lambda: ["NONSENSE"])
    with pytest.raises(sqlite3.Error):
        schema.prepare(tmp_path / "new.db")
    assert not list(tmp_path.iterdir())


def test_restore_keeps_the_damaged_file_and_its_journal_aside(path, tmp_path):
    before = schema.inspect(path)
    assert command("backup", "copy.db")[0] == 0
    assert [each.name for each in tmp_path.glob("copy*")] == ["copy.db"]
    path.write_bytes(b"what is left")
    Path(f"{path}-wal").write_bytes(b"a journal")
    assert command("restore", "copy.db")[0] == 0
    assert schema.inspect(path) == before
    aside = {each.read_bytes() for each in tmp_path.glob("eights.db.replaced-*")}
    assert {b"what is left", b"a journal"} <= aside


def test_a_folder_is_no_backup(path):
    code, output = command("restore", ".")
    assert code == 1 and "it is a folder" in output


def test_a_bad_backup_replaces_nothing(path, tmp_path):
    whole = path.read_bytes()
    (tmp_path / "half.db").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "notes.txt").write_text("Not a database")
    assert "Try an older backup" in command("restore", "half.db")[1]
    assert "no backup at" in command("restore", "missing.db")[1]
    assert "not a database" in command("restore", "notes.txt")[1]
    assert path.read_bytes() == whole
