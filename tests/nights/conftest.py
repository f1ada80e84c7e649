import itertools

import pytest

from bot.services.nights import store
from tests.nights.hall import Hall


@pytest.fixture
def hall(server, monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(store, "new_seed", lambda: f"night {next(numbers)}")
    return Hall(server)
