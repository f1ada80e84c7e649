"""`crazy-eights verify`."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.running import without_traceback
from bot.services.replays import files as replay_files
from bot.settings import SetupProblem
from data.model.game import MAX_BYTES, Replay
from data.stored.codec import REPLAY, NewerFormat


def verify(file: Annotated[Path, typer.Argument(help="A file from /eights replay.")]) -> None:
    """Play a replay file again, check it, and print its fingerprint."""
    with without_traceback():
        record = _read(file)
    if differences := replay_files.verify(record):
        typer.echo(f"Game {_shown(record.game)} does NOT check out.")
        for each in differences:
            typer.echo(
                f"- {each.what}: the file has {_shown(each.recorded)}, "
                f"but replaying gives {_shown(each.replayed)}"
            )
        raise typer.Exit(1)
    typer.echo(
        f"Game {_shown(record.game)} is consistent: the seed makes this deal, all "
        f"{len(record.moves)} moves are legal, and they give this result."
    )
    typer.echo(f"Seal {record.seal}. If the table showed this, the cards were fixed beforehand.")
    names = [name or "Former player" for name in record.players]
    if proof := record.proof:
        typer.echo(
            f"Fingerprint {proof.fingerprint}. If the finished game shows this, these are the "
            "seats, rules and moves that were played."
        )
        # Without its salt a name cannot be checked, so whatever the file says is not repeated.
        salts = (each.salt for each in proof.names)
        names = ["(forgotten)" if s is None else n for n, s in zip(names, salts, strict=True)]
    else:
        typer.echo(
            "This file has no fingerprint, so nothing shows that these are the names, rules and "
            "moves that were played."
        )
    if not record.result.finished:
        typer.echo("The game was stopped before its end.")
        return
    for place, name in sorted(zip(record.result.places, names, strict=True)):
        typer.echo(f"{place:>2}. {_shown(name)}")


def _read(file: Path) -> Replay:
    try:
        with file.open(encoding="utf-8-sig") as opened:
            content = opened.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise SetupProblem(f"{file} is over {MAX_BYTES:,} bytes, the limit for a replay.")
        return REPLAY.parse(content)
    except OSError as error:
        raise SetupProblem(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SetupProblem(f"{file} is not a replay: it is not UTF-8 text.") from None
    except NewerFormat:
        raise SetupProblem(f"{file} is from a newer release. Upgrade to check it.") from None
    except ValueError as invalid:
        problem = _shown(_first_problem(invalid))
        raise SetupProblem(f"{file} is damaged, or not a replay ({problem}).") from None


def _first_problem(invalid: ValueError) -> str:
    if not isinstance(invalid, ValidationError):
        return str(invalid)
    first = invalid.errors()[0]
    where = ".".join(map(str, first["loc"]))
    return f"{where}: {first['msg']}" if where else first["msg"]


def _shown(value: object) -> str:
    """A file's text must not steer the terminal."""
    return "".join(c if c.isprintable() else "?" for c in str(value)[:400])
