"""PostgreSQL as a provider hands it out: its address, its proxy and what it refuses."""

import socket

import pytest

from data.db import schema
from data.db.opening import open_database
from data.db.postgres.url import PostgresUrl
from tests.hosting.commands import cli, free_port
from tests.postgres import query

SCHEMAS = "SELECT DISTINCT schemaname FROM pg_tables WHERE tableowner = 'eights'"


@pytest.fixture(autouse=True)
def own_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture
def roots(hosted, tmp_path):
    hosted.authority.cert_pem.write_to_path(tmp_path / "roots.pem")
    return tmp_path / "roots.pem"


async def test_a_providers_address_connects(command, hosted, roots, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(roots))
    for options in (
        "sslmode=require&channel_binding=prefer&connect_timeout=15",
        f"sslmode=verify-full&sslrootcert={roots}",
        "sslmode=verify-full&sslrootcert=system",
        "sslrootcert=system&target_session_attrs=read-write",
    ):
        code, output = await command(hosted.address(options), "doctor")
        assert code == 0, output
    code, output = await command(hosted.address("sslrootcert=system", "127.0.0.1"), "doctor")
    assert code == 1 and "IP address mismatch" in output


async def test_options_for_the_client_do_not_reach_the_server(command, url):
    options = "connect_timeout=5&keepalives=1&keepalives_idle=30&gssencmode=disable"
    assert (await command(f"{url.with_password}&{options}", "doctor"))[0] == 0
    code, output = await command(f"{url.with_password}&pgbouncer=true", "doctor")
    assert code == 1 and '"pgbouncer", so take that option out' in output


async def test_what_cannot_be_done_is_named_and_never_skipped(command, hosted, roots, tmp_path):
    (tmp_path / "notes.txt").write_text("No certificate")
    for options, words in (
        ("sslmode=require&channel_binding=require", "what channel_binding asks"),
        ("require_auth=scram-sha-256", "what require_auth asks"),
        ("ssl=true", "what ssl asks"),
        ("sslmode=verify-full", "Set sslrootcert"),
        ("sslmode=require&sslrootcert=system", "certificate is not trusted"),
        (f"sslrootcert=system&sslcrl={roots}", "with sslcrl"),
        ("sslmode=verify-ca&sslrootcert=gone.pem", "sslrootcert names gone.pem"),
        ("sslmode=verify-ca&sslrootcert=notes.txt", "check its ssl options"),
        ("sslmode=yes", "`sslmode` parameter must be one of"),
        ("options=-cdefault_transaction_read_only%3Don", "it is read-only"),
        ("connect_timeout=soon", "connect_timeout must be"),
    ):
        code, output = await command(hosted.address(options), "doctor")
        assert code == 1 and words in output, (options, output)


async def test_a_host_that_is_down_or_silent_is_passed_over(command, hosted):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        before = f"127.0.0.1:{free_port()},127.0.0.1:{silent.getsockname()[1]},"
        address = hosted.address("connect_timeout=1", before=before)
        assert (await command(address, "backup", "copy.db"))[1].startswith("There is no database")


async def test_settings_hold_behind_a_proxy_that_drops_them(command, hosted, url, league):
    address = hosted.address("target_session_attrs=read-write")
    assert (await command(address, "copy", league))[0] == 0
    assert query(url, SCHEMAS) == [("crazy_eights",)]
    assert (await command(address, "restore", league))[0] == 0
    db = await open_database(PostgresUrl(address))
    assert await db.rows("SHOW transaction_read_only") == [("on",)]
    async with db.transaction() as tx:
        assert await tx.rows("SHOW idle_in_transaction_session_timeout") == [("10s",)]
    await db.close()


@pytest.mark.parametrize("words", [("adopt", "--yes"), ("restore", "copy.db")])
async def test_tables_that_the_last_release_left_in_public_are_kept(
    command, hosted, url, league, monkeypatch, words
):
    with monkeypatch.context() as patch:
        released = schema.migrations()[:2]
        patch.setattr(schema, "migrations", lambda: released)
        await command(url, "copy", league)
    standings = query(url, "SELECT count(*) FROM standings")
    for (name,) in query(url, "SELECT tablename FROM pg_tables WHERE tableowner = 'eights'"):
        query(url, f"ALTER TABLE crazy_eights.{name} SET SCHEMA public")
    query(url, "CREATE TABLE public.not_the_bots ()")

    assert (await command(hosted.address(), "backup", "copy.db"))[0] == 0
    assert (await command(hosted.address(), *words))[0] == 0
    assert query(url, "SELECT count(*) FROM crazy_eights.standings") == standings != [(0,)]
    left = query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    assert left == [("not_the_bots",)]


async def test_a_start_that_cannot_succeed_does_not_stand_by(discord, url, tmp_path):
    query(url, "CREATE SCHEMA crazy_eights")
    query(url, "CREATE TABLE crazy_eights.games ()")
    code, output = await cli(discord, tmp_path, "run", EIGHTS_DATABASE=url.with_password)
    assert code == 1 and "already exists" in output


async def test_a_refused_function_is_named_by_doctor_and_run(
    command, discord, postgres, url, league, tmp_path
):
    await command(url, "copy", league)
    admin = postgres.url("league", "admin")
    query(admin, "REVOKE EXECUTE ON FUNCTION pg_current_wal_lsn FROM PUBLIC")
    try:
        for code, output in (
            await command(url, "doctor"),
            await cli(discord, tmp_path, "run", EIGHTS_DATABASE=url.with_password),
        ):
            assert code == 1 and "pg_current_wal_lsn()" in output and "EXECUTE" in output
        assert (await command(url, "backup", "copy.db"))[0] == 0
    finally:
        query(admin, "GRANT EXECUTE ON FUNCTION pg_current_wal_lsn TO PUBLIC")
