"""Settings, from the environment or a `.env` file in the working folder."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import (
    AnyHttpUrl,
    AnyWebsocketUrl,
    Field,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from data.db.postgres.url import PostgresUrl

_QUOTES = "\"'“”„‘’«»"
_QUOTED = re.compile(rf"\A\s*([{_QUOTES}])((?:(?!\1).)*)[{_QUOTES}]\s*\Z")
_VARIABLE = re.compile(r"\$\{?[A-Za-z_]\w*\}?|%\w+%")


class SetupProblem(Exception):
    """Its message tells the host what is wrong and how to mend it."""


def default_database() -> Path:
    return user_data_path("crazy-eights", appauthor=False) / "eights.db"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,  # or an error would print the token
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = None
    eights_database: Path | PostgresUrl = Field(default_factory=default_database)
    eights_processes: Annotated[int, Field(ge=1, le=1024)] = 1
    eights_contact: Annotated[str | None, Field(max_length=300)] = None
    eights_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    eights_metrics_port: Annotated[int | None, Field(ge=1, le=65535)] = None
    eights_metrics_host: IPvAnyAddress = IPv4Address("127.0.0.1")
    discord_api_url: AnyHttpUrl | None = None
    discord_gateway_url: AnyWebsocketUrl | None = None
    discord_requests_per_second: Annotated[int, Field(ge=2)] = 50
    discord_new_dms_per_second: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 2
    discord_shard_multiple: Annotated[int | None, Field(ge=1)] = None
    https_proxy: SecretStr | None = None  # it can hold a password
    no_proxy: str = ""

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Docker passes them on. The database's are kept, to find a file that has them."""
        bare = {
            name: _QUOTED.sub(r"\2", value).strip()
            for name, value in given.items()
            if isinstance(value, str) and name != "eights_database"
        }
        return {name: value for name, value in (given | bare).items() if value != ""}

    @model_validator(mode="after")
    def _enough_to_share(self) -> Self:
        if self.eights_processes > 1 and isinstance(self.eights_database, Path):
            raise SetupProblem("EIGHTS_PROCESSES needs a postgresql:// address in EIGHTS_DATABASE.")
        if self.own_requests_per_second < 1:
            raise SetupProblem(
                "DISCORD_REQUESTS_PER_SECOND must be at least twice EIGHTS_PROCESSES."
            )
        return self

    @field_validator("eights_log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("eights_database", mode="plain")
    @classmethod
    def _file_or_url(cls, given: str | Path | PostgresUrl) -> Path | PostgresUrl:
        if isinstance(given, PostgresUrl):
            return given
        typed = str(given).strip().strip(_QUOTES).strip()
        if re.search(r"://|^postgres(ql)?:|\bpassword=", typed):  # a file's name would be logged
            return _postgres_url(typed)
        if not typed.isprintable():
            raise ValueError(
                "it holds a no-break space or another unseen character. Between double quotes a "
                "backslash makes one, so leave the quotes out"
            )
        literal, meant = Path(given).resolve(), _expanded(typed).resolve()
        if os.path.isfile(literal) and not os.path.exists(meant):  # noqa: PTH110, PTH113
            raise ValueError(f"this means {meant}, but the league is in {literal}; move it there")
        if re.search(r"\s#", meant.name) and not os.path.exists(meant):  # noqa: PTH110
            raise ValueError("Docker and systemd take a comment as part of the value, so move it")
        return meant

    @property
    def own_requests_per_second(self) -> float:
        """One less than an even share, since the processes' bursts can fall in one second."""
        shared_by = self.eights_processes
        return self.discord_requests_per_second / shared_by - (shared_by > 1)

    def proxy_for(self, url: URL) -> str | None:
        """As in curl: only for encrypted addresses, and not for hosts that NO_PROXY lists."""
        proxy = self.https_proxy.get_secret_value() if self.https_proxy else ""
        exempt = proxy_bypass_environment(f"{url.host}:{url.port}", {"no": self.no_proxy})
        if not proxy or exempt or url.scheme not in ("https", "wss"):
            return None
        try:
            return str(AnyHttpUrl(proxy if "://" in proxy else f"http://{proxy}"))
        except ValidationError:
            raise SetupProblem(
                "HTTPS_PROXY must be an HTTP proxy, such as http://proxy.example:3128. "
                "SOCKS is not supported."
            ) from None

    def token(self) -> str:
        token = _bare_token(self.discord_token.get_secret_value() if self.discord_token else "")
        if not token:
            raise SetupProblem(
                "DISCORD_TOKEN is not set. Copy .env.example to .env in this folder, and paste in "
                "the token from the Bot page at https://discord.com/developers/applications."
            )
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise SetupProblem(
                "DISCORD_TOKEN holds a space or another character that no token has. Paste the "
                "token again, with nothing around it."
            )
        return token


def _bare_token(typed: str) -> str:
    return typed.strip().strip(_QUOTES).removeprefix("Bot ")


def token_source() -> str:
    def token_in(variables: Mapping[str, str | None]) -> str:
        by_name = {name.upper(): value for name, value in variables.items()}
        return _bare_token(by_name.get("DISCORD_TOKEN") or "")

    if not (used := token_in(os.environ)):
        return ".env"
    if token_in(dotenv_values(".env", encoding="utf-8-sig")) in ("", used):
        return "the environment"
    return "the environment, which overrides a different one in .env"


def _postgres_url(typed: str) -> PostgresUrl:
    url = PostgresUrl(typed)
    if not find_spec("asyncpg"):
        raise SetupProblem(
            "PostgreSQL needs its driver. In the project's folder, with the bot's own pip, run: "
            "pip install -c constraints.txt '.[postgres]'"
        )
    return url


def _expanded(typed: str) -> Path:
    """No shell stands between `.env` and the bot, so `$HOME` and `~` are filled in here."""
    text = os.path.expandvars(typed)
    if unset := _VARIABLE.search(text):
        raise ValueError(f"{unset[0]} is not set in the environment; write the path in full")
    path = Path(text)
    if not text.startswith("~"):
        return path
    home, *rest = path.parts
    with suppress(RuntimeError, OSError):  # no such user, or a home that is closed to this one
        if (folder := Path(home).expanduser()).is_dir():
            return folder.joinpath(*rest)
    raise ValueError(f"{home} names no home folder here; write the path in full")


def _check_dotenv(file: Path) -> None:
    """The library skips a line that it cannot parse, and takes an unset `${NAME}` as empty.

    Either would start a new league somewhere else.
    """
    with file.open(encoding="utf-8-sig") as lines:
        bindings = list(parse_stream(lines))
    known = {*os.environ, *(binding.key for binding in bindings)}
    for binding in bindings:
        text = binding.original.string
        line = binding.original.line + text.count("\n", 0, len(text) - len(text.lstrip()))
        if binding.error and re.search("|".join(Settings.model_fields), text, re.IGNORECASE):
            raise SetupProblem(
                f"Line {line} of .env cannot be read. Write it as NAME=value, and close its quotes."
            )
        if (binding.key or "").lower() in Settings.model_fields:
            for name in set(re.findall(r"\$\{(\w+)\}", binding.value or "")) - known:
                raise SetupProblem(f"Line {line} of .env uses ${{{name}}}, which is not set.")


def load_settings() -> Settings:
    try:
        if (dotenv := Path(".env")).is_file():
            _check_dotenv(dotenv)
        return Settings()
    except ValidationError as invalid:
        problems = (
            f"{str(error['loc'][0]).upper()}: {error['msg'].removeprefix('Value error, ')}."
            for error in invalid.errors()
        )
        raise SetupProblem(" ".join(problems) + " Correct it in .env or the environment.") from None
    except UnicodeDecodeError:
        raise SetupProblem(".env is not UTF-8. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise SetupProblem(f".env cannot be read: {error.strerror}.") from None
