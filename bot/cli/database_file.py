"""What the commands make sure of before they use the database, and what they say if they cannot."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.settings import SetupProblem
from data.db.database import DamagedDatabase, StorageError
from data.db.file_place import Misplaced
from data.db.opening import Location
from data.db.schema import Contents
from data.db.sqlite import storage_errors


@contextmanager
def using_database(path: Location) -> Iterator[None]:
    try:
        with storage_errors():
            yield
    except Misplaced as error:
        raise SetupProblem(error) from None
    except DamagedDatabase as damage:
        raise SetupProblem(
            f"The database {path} is damaged: {damage.cause}. It has been left as it is. "
            "Put a backup in its place with `crazy-eights restore FILE`. To start a new league "
            f"instead, move every {Path(str(path)).name}* file away."
        ) from None
    except StorageError as error:
        problem = f"The database {path} cannot be used: {error}."
        if isinstance(path, Path):
            problem += " EIGHTS_DATABASE must name a file in a folder that this user can write to."
        raise SetupProblem(problem) from None


@contextmanager
def sole_user_of(database: Location) -> Iterator[None]:
    """The system drops the lock with the process, so a crash leaves nothing to clean up."""
    if not isinstance(database, Path):  # PostgreSQL's lock is taken by the connection that writes
        yield
        return
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(f"{database}.lock").acquire(blocking=False)
    except Timeout:
        raise SetupProblem(
            f"Another copy of the bot is running on {database}. Stop it first."
        ) from None
    with lock:
        yield


def require_league(path: Location, contents: Contents) -> None:
    if not contents.version:
        raise SetupProblem(f"There is no database at {path}. Run this with the bot's own settings.")


def require_owner(path: Location, contents: Contents, application_id: int) -> None:
    """Another bot is on other servers, so it would close every game and delete every league."""
    if not (others := contents.applications - {application_id}):
        return
    verb = "has also been used by" if application_id in contents.applications else "belongs to"
    raise SetupProblem(
        f"The database {path} {verb} application {', '.join(map(str, sorted(others)))}, and "
        f"DISCORD_TOKEN is for application {application_id}. It has been left as it is. Give a "
        "test bot a database of its own with EIGHTS_DATABASE. To hand the league to this token's "
        "application, run `crazy-eights adopt`."
    )
