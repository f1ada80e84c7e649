"""`crazy-eights verify`."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.commands.failing import without_traceback
from bot.services import replays
from bot.settings import Trouble
from data.replays import MAX_BYTES, Replay


def verify(file: Annotated[Path, typer.Argument(help="A file from /eights replay.")]) -> None:
    """Play a replay file again, and confirm its deal and its result."""
    with without_traceback():
        record = _read(file)
    if differences := replays.verify(record):
        typer.echo(f"Game {_shown(record.game)} does NOT check out.")
        for each in differences:
            typer.echo(
                f"- {each.what}: the file has {_shown(each.recorded)}, "
                f"but replaying gives {_shown(each.replayed)}"
            )
        raise typer.Exit(1)
    typer.echo(
        f"Game {_shown(record.game)} checks out: the seed makes this deal, all "
        f"{len(record.moves)} moves are legal, and they give this result."
    )
    typer.echo(f"Its seal is {record.seal}. Compare it with the one that the table showed.")
    if not record.result.finished:
        typer.echo("The game was stopped before its end.")
        return
    for place, name in sorted(zip(record.result.places, record.players, strict=True)):
        typer.echo(f"{place:>2}. {_shown(name)}")


def _read(file: Path) -> Replay:
    try:
        with file.open(encoding="utf-8-sig") as opened:
            content = opened.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise Trouble(f"{file} is over {MAX_BYTES:,} bytes, the limit for a replay.")
        return Replay.model_validate_json(content)
    except OSError as error:
        raise Trouble(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Trouble(f"{file} is not a replay: it is not UTF-8 text.") from None
    except ValidationError as invalid:
        first = invalid.errors()[0]
        where = ".".join(map(str, first["loc"]))
        problem = f"{where}: {first['msg']}" if where else first["msg"]
        raise Trouble(f"{file} is damaged, or not a replay ({_shown(problem)}).") from None


def _shown(value: object) -> str:
    """A file's text must not steer the terminal."""
    return "".join(c if c.isprintable() else "?" for c in str(value)[:400])
