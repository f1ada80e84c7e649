"""Checking a replay file as its owner would."""

import json

from typer.testing import CliRunner

from bot.cli.app import app


def verify(path, content):
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return CliRunner().invoke(app, ["verify", str(path)])
