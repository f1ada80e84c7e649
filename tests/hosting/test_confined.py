"""The bot as Docker and systemd confine it, by the same namespaces of Linux."""

import asyncio
import re
import shutil
import subprocess

import pytest

from data.db import schema
from tests.standin.process import COMMAND, ROOT, environment

pytestmark = pytest.mark.skipif(
    not shutil.which("unshare") or subprocess.run(["unshare", "-Urm", "true"]).returncode != 0,
    reason="This system gives users no namespaces",
)


async def confined(prefix, *words, env):
    command = [*prefix, *COMMAND, *words]
    options = {"env": env, "capture_output": True, "text": True, "timeout": 30}
    done = await asyncio.to_thread(subprocess.run, command, **options)
    return done.returncode, done.stdout + done.stderr


def mounting(source, target):
    script = 'mount --bind "$1" "$2" && shift 2 && exec "$@"'
    return ["unshare", "-Urm", "sh", "-c", script, "sh", source, target]


async def test_a_file_mounted_without_its_folder_is_refused(discord, tmp_path):
    outside, inside = tmp_path / "host", tmp_path / "the data"
    schema.prepare(outside / "eights.db")
    inside.mkdir()
    (inside / "eights.db").touch()
    env = environment(inside, **discord.environment())
    alone = mounting(outside / "eights.db", inside / "eights.db")

    assert (await confined(alone, "backup", "copy.db", env=env))[0] == 0
    for words in (["doctor"], ["run"], ["restore", "copy.db"]):
        code, output = await confined(alone, *words, env=env)
        assert code == 1 and f"mount that folder at {inside}" in output
    assert (await confined(mounting(outside, inside), "doctor", env=env))[0] == 0


async def test_the_unit_reaches_postgres_though_homes_are_closed(discord, hosted, tmp_path):
    """A user namespace with nobody in it holds root to a folder's mode too."""
    (tmp_path / "homes").mkdir(mode=0)
    env = environment(tmp_path, **discord.environment(), HOME=str(tmp_path / "homes" / "bot"))
    env["EIGHTS_DATABASE"] = hosted.address()
    code, output = await confined(["unshare", "-U"], "doctor", env=env)
    assert code == 1 and "Set HOME" in output

    unit = (ROOT / "deploy" / "crazy-eights.service").read_text()
    unit = unit.replace("/var/lib/crazy-eights", str(tmp_path))
    by_unit = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
    env |= by_unit | {"EIGHTS_DATABASE": hosted.address()}
    code, output = await confined(["unshare", "-U"], "doctor", env=env)
    (tmp_path / "homes").rmdir()
    assert code == 0, output
