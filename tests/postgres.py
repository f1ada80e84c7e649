"""A real PostgreSQL for the tests: a server of their own, on a socket in a scratch folder."""

import asyncio
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from data.db.postgres.session import connected
from data.db.postgres.url import PostgresUrl

PASSWORD = "open-sesame"


def programs():
    """The folder of `initdb`, which Debian keeps off the path, or None."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=0
    )
    return Path(found).resolve().parent if found else None


def query(url, statement, *values):
    """Blocks, as sqlite3 does."""

    async def ask():
        async with connected(url) as session:
            return await session.rows(statement, *values)

    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, ask()).result()


class Postgres:
    def __init__(self, folder, options):
        self.folder, self._options = folder, options

    def url(self, name, user="eights", password=PASSWORD):
        return PostgresUrl(f"postgresql://{user}:{password}@/{name}?host={self.folder}")

    def admin(self, statement):
        return query(self.url("postgres", "admin"), statement)

    def empty_database(self):
        """Always the same one, which is quicker than making another. Its owner is no superuser."""
        self.admin(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = 'league'"
        )
        query(self.url("league", "admin"), "DROP OWNED BY eights")
        return self.url("league")

    def run(self, program, *words):
        user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        command = [programs() / program, *words]
        done = subprocess.run(command, cwd=self.folder, user=user, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def control(self, action):
        options = f"-k {self.folder} -c listen_addresses= {self._options}"
        self.run("pg_ctl", action, "-D", "data", "-l", "log", "-m", "fast", "-o", options)


@contextmanager
def running_postgres(options="-c fsync=off"):
    with TemporaryDirectory(prefix="eights-pg-") as folder:
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
        Path(folder, "password").write_text(PASSWORD)
        server = Postgres(Path(folder), options)
        server.run(
            *("initdb", "data", "--no-sync", "--encoding=UTF8", "--locale=C"),
            *("--username=admin", "--pwfile=password", "--auth=password"),
        )
        server.control("start")
        try:
            server.admin(f"CREATE USER eights PASSWORD '{PASSWORD}'")
            server.admin("CREATE DATABASE league OWNER eights")
            yield server
        finally:
            server.control("stop")
