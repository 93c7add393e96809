import pytest

from page import library
from tests.page.browser import Store


class Clock:
    def __init__(self):
        self.seconds = 1_800_000_000

    def wait(self, minutes):
        self.seconds += minutes * 60


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(library, "time", lambda: clock.seconds)
    return clock


@pytest.fixture
def store():
    return Store()
