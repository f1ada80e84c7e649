"""Sound SQLite files that must not be played on: one mounted alone, and one left behind."""

import os
import re
from pathlib import Path

_MOUNTS = Path("/proc/self/mountinfo")


class Misplaced(Exception):
    """Its message has the remedy."""


def refuse_lone_mount(path: Path) -> None:
    """`os.path.ismount` compares devices, so it misses a file from the disk of Docker's volumes."""
    mounts = _MOUNTS.read_bytes().splitlines() if _MOUNTS.exists() else []
    escaped = re.sub(rb"[ \t\n\\]", lambda found: b"\\%03o" % ord(found[0]), os.fsencode(path))
    if path.is_file() and any(mount.split(b" ")[4] == escaped for mount in mounts):
        raise Misplaced(
            f"{path} is mounted by itself. The latest moves are kept in files beside it, which "
            "would be lost with the container. Put it in a folder that this user can write to, "
            f"and mount that folder at {path.parent}."
        )


def note_move(path: Path, to: object) -> None:
    _note(path).write_text(f"{to}\n", encoding="utf-8")


def forget_move(path: Path) -> None:
    _note(path).unlink(missing_ok=True)


def refuse_moved(path: Path) -> None:
    """Its open games may have been played on, and their cards shown."""
    if (note := _note(path)).exists():
        to = note.read_text(encoding="utf-8", errors="replace").strip()
        raise Misplaced(
            f"The league in {path} has moved to {to}, so set EIGHTS_DATABASE to that address. To "
            "go back, run `crazy-eights backup FILE` with that setting, and then `crazy-eights "
            f"restore FILE` with this file's. If nobody has played there, just delete {note}."
        )


def _note(path: Path) -> Path:
    return Path(f"{path.resolve()}.moved")
