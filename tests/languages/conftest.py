import pytest

from bot.screens.kit import catalogues
from tests.languages import pseudo


@pytest.fixture(scope="session")
def pseudo_file(tmp_path_factory):
    return pseudo.write(tmp_path_factory.mktemp("locales"))


@pytest.fixture
def pseudo_russian(pseudo_file, monkeypatch):
    """Ask for it before `server`."""
    monkeypatch.setitem(catalogues.FILES, "ru", pseudo_file)
