"""Settings as people write them."""

import pytest
from yarl import URL

from bot.settings import SetupProblem, load_settings


@pytest.mark.parametrize(
    "content",
    [
        "DISCORD_TOKEN=a.b-c",
        '\ufeffDISCORD_TOKEN = "a.b-c" \r\n\r\nEIGHTS_DATABASE=\r\n',
        "# mine\r\n discord_token=' Bot a.b-c ' # here\r\nOTHER=1\r\n",
    ],
)
def test_a_dotenv_file_works_as_people_save_it(tmp_path, content):
    (tmp_path / ".env").write_bytes(content.encode())
    assert load_settings().token() == "a.b-c"
    assert load_settings().eights_database.is_absolute()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("DISCORD_TOKEN=hush".encode("utf-16"), "not UTF-8"),
        ("DISCORD_TOKEN=hush…".encode(), "character that no token has"),
        (b"DISCORD_TOKEN=hush\nEIGHTS_METRICS_PORT=yes", "EIGHTS_METRICS_PORT"),
        (b'DISCORD_TOKEN=hush\nEIGHTS_DATABASE="C:\\new\\eights.db"', "leave the quotes out"),
    ],
)
def test_a_bad_setting_is_named_and_the_token_is_not(tmp_path, content, words):
    (tmp_path / ".env").write_bytes(content)
    with pytest.raises(SetupProblem, match=words) as caught:
        load_settings().token()
    assert "hush" not in str(caught.value)


@pytest.mark.parametrize("quoted", ['"{}"', "'{}' ", "“{}”", "„{}“"])
def test_quotes_that_docker_passes_on_are_dropped_from_every_setting(monkeypatch, quoted):
    typed = {
        "DISCORD_TOKEN": "a.b-c",
        "EIGHTS_CONTACT": "the moderators in #help",
        "EIGHTS_LOG_LEVEL": "debug",
        "EIGHTS_METRICS_PORT": "9188",
        "EIGHTS_PROCESSES": "",
        "HTTPS_PROXY": "http://127.0.0.1:3128",
    }
    for name, value in typed.items():
        monkeypatch.setenv(name, value)
    meant = load_settings()
    for name, value in typed.items():
        monkeypatch.setenv(name, quoted.format(value))
    assert load_settings() == meant


def test_quotes_within_a_setting_stay(monkeypatch):
    monkeypatch.setenv("EIGHTS_CONTACT", '"Ann" or "Bo"')
    assert load_settings().eights_contact == '"Ann" or "Bo"'


async def test_doctor_says_where_the_token_came_from(discord, doctor, tmp_path):
    good = discord.environment()["DISCORD_TOKEN"]
    code, output = await doctor(DISCORD_TOKEN=f'"{good}"')
    assert code == 0 and "It is from the environment\n" in output
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={good}")
    code, output = await doctor(DISCORD_TOKEN=None)
    assert code == 0 and "It is from .env" in output
    code, output = await doctor(DISCORD_TOKEN="stale")
    assert code == 1 and "overrides a different one in .env. Unset DISCORD_TOKEN" in output
    assert not any(words in output for words in ("Reset Token", "stale", good))


@pytest.fixture
def home(tmp_path, monkeypatch):
    (home := tmp_path / "ann").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    return home


@pytest.mark.parametrize("source", [".env", "environment"])
@pytest.mark.parametrize(
    "typed",
    [
        "$HOME/my games/x.db",
        "${HOME}/my games/x.db",
        "~/my games/x.db",
        "“~/my games/x.db”",
        "‘ann/my games/x.db’\N{NO-BREAK SPACE}",
        '"$HOME/my games/x.db"',
    ],
)
def test_the_database_is_where_it_was_meant_to_be(tmp_path, monkeypatch, home, source, typed):
    if source == ".env":
        (tmp_path / ".env").write_text(f"EIGHTS_DATABASE={typed}\n", encoding="utf-8")
    else:
        monkeypatch.setenv("EIGHTS_DATABASE", typed)
    assert load_settings().eights_database == home / "my games" / "x.db"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("EIGHTS_DATABASE=$NOWHERE/x.db", r"\$NOWHERE is not set"),
        ("EIGHTS_DATABASE=%NOWHERE%/x.db", "%NOWHERE% is not set"),
        ("EIGHTS_DATABASE=${NOWHERE}/x.db", r"Line 3 of .env uses \${NOWHERE}"),
        ("EIGHTS_DATABASE=~nobody/x.db", "~nobody names no home folder"),
        ("EIGHTS_DATABASE=~no-such-user/x.db", "~no-such-user names no home folder"),
        ('EIGHTS_DATABASE="x.db', "Line 3 of .env cannot be read"),
        ("EIGHTS_DATABASE: x.db", "Line 3 of .env cannot be read"),
    ],
)
def test_a_path_that_cannot_be_worked_out_starts_no_league_elsewhere(tmp_path, line, words):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=a\n\n{line}\n")
    with pytest.raises(SetupProblem, match=words):
        load_settings()


def test_a_comment_that_docker_passes_on_starts_no_league_elsewhere(tmp_path, monkeypatch):
    monkeypatch.setenv("EIGHTS_DATABASE", "eights.db # the league")
    with pytest.raises(SetupProblem, match="take a comment as part of the value"):
        load_settings()
    (tmp_path / "eights.db # the league").touch()
    assert load_settings().eights_database.name == "eights.db # the league"


def test_a_league_in_a_folder_named_after_a_variable_is_not_left_behind(tmp_path, home):
    (tmp_path / "$HOME").mkdir()
    (tmp_path / "$HOME" / "x.db").touch()
    (tmp_path / ".env").write_text("EIGHTS_DATABASE=$HOME/x.db")
    with pytest.raises(SetupProblem, match="move it there"):
        load_settings()
    (tmp_path / "$HOME" / "x.db").rename(home / "x.db")
    assert load_settings().eights_database == home / "x.db"


@pytest.mark.parametrize(
    ("no_proxy", "proxied"),
    [
        ("", [True, True]),
        ("localhost, .discord.gg", [True, False]),
        ("Discord.com:443", [False, True]),
        ("cord.com", [True, True]),
        ("*", [False, False]),
    ],
)
def test_no_proxy_goes_by_host(monkeypatch, no_proxy, proxied):
    monkeypatch.setenv("https_proxy", "127.0.0.1:3128")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    urls = ("https://discord.com/api/v10", "wss://gateway-b.discord.gg")
    assert [load_settings().proxy_for(URL(url)) for url in urls] == [
        "http://127.0.0.1:3128/" if each else None for each in proxied
    ]
    assert load_settings().proxy_for(URL("http://127.0.0.1:8080")) is None
