import pytest

from tests.daily.helpers import wait_until


@pytest.fixture
async def server(quick_days, server):
    """At noon, so that no test meets midnight by chance."""
    await wait_until(server, 12)
    return server
