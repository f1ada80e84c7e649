"""Of the system's time zones and the package's, the newer are used."""

import subprocess
import sys
from importlib.resources import files

import pytest

from tests.standin.process import environment

TOKYO = """
from datetime import datetime
from bot.services.league import zones
print(f"{datetime(2026, 1, 1, tzinfo=zones.clock('Asia/Tokyo')):%z}")
"""


@pytest.mark.parametrize(
    ("file", "text", "offset"),
    [
        ("tzdata.zi", "# version 2019c\n", "+0900"),
        ("tzdata.zi", "# version unknown\n", "+0900"),
        ("tzdata.zi", "# version 2999a\n", "+0000"),
        ("+VERSION", "2999a\n", "+0000"),
    ],
)
def test_a_system_on_which_tokyo_keeps_utc_is_believed_only_if_newer(tmp_path, file, text, offset):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia" / "Tokyo").write_bytes((files("tzdata") / "zoneinfo" / "UTC").read_bytes())
    (tmp_path / file).write_text(text)
    env = environment(tmp_path, PYTHONTZPATH=str(tmp_path))
    assert (
        subprocess.check_output([sys.executable, "-c", TOKYO], env=env).decode().strip() == offset
    )
