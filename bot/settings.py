"""Settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AnyHttpUrl, AnyWebsocketUrl, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Trouble(Exception):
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
    eights_database: Path = Field(default_factory=default_database)
    eights_contact: Annotated[str | None, Field(max_length=300)] = None
    eights_log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    eights_metrics_port: Annotated[int | None, Field(ge=1, le=65535)] = None
    discord_api_url: AnyHttpUrl | None = None
    discord_gateway_url: AnyWebsocketUrl | None = None
    discord_requests_per_second: Annotated[int, Field(ge=2)] = 50

    @field_validator("eights_log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.strip().upper()

    @field_validator("eights_database")
    @classmethod
    def _full_path(cls, path: Path) -> Path:
        if not str(path).isprintable():
            raise ValueError("between double quotes a backslash is an escape; leave the quotes out")
        return Path(str(path).strip()).expanduser().resolve()

    def token(self) -> str:
        token = self.discord_token.get_secret_value().strip() if self.discord_token else ""
        token = token.removeprefix("Bot ")
        if not token:
            raise Trouble(
                "DISCORD_TOKEN is not set. Copy .env.example to .env in this folder, and paste in "
                "the token from the Bot page at https://discord.com/developers/applications."
            )
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise Trouble(
                "DISCORD_TOKEN holds a space, a curly quote or another character that no token "
                "has. Paste the token again, with nothing around it."
            )
        return token


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        problems = (f"{str(e['loc'][0]).upper()}: {e['msg']}." for e in invalid.errors())
        raise Trouble(" ".join(problems) + " Correct it in .env or the environment.") from None
    except UnicodeDecodeError:
        raise Trouble(".env is not UTF-8. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise Trouble(f".env cannot be read: {error.strerror}.") from None
