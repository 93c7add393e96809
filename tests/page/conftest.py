import pytest

from page.library.state import versions
from page.shell import slices
from tests.page.browser import Store
from tests.page.table import Table


class Clock:
    def __init__(self):
        self.seconds = 1_800_000_000

    def wait(self, minutes):
        self.seconds += minutes * 60


@pytest.fixture(autouse=True)
def whole_slices(monkeypatch):
    """Where a slice of work ends would otherwise depend on how busy the machine is."""
    monkeypatch.setattr(slices, "SLICE_SECONDS", 60)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(versions, "time", lambda: clock.seconds)
    return clock


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def table(store):
    """The page, started on the map."""
    return Table(store)
