import re
from contextlib import contextmanager

import pytest

from e2e.site import LAUNCH, TABLET, Table, served


@pytest.fixture(scope="session")
def url():
    with served() as address:
        yield address


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # A test is over before optimising the WebAssembly would repay its third of the CPU time.
    return browser_type_launch_args | LAUNCH | {"args": ["--js-flags=--liftoff-only"]}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | TABLET


@contextmanager
def watched(page, url):
    """A test fails if the page throws, or asks for anything outside its own folder."""
    errors, requests = [], []
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "console": lambda message: (
            re.search("Traceback|Content Security", message.text) and errors.append(message.text)
        ),
        "request": lambda request: requests.append(request.url),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert not errors
    assert [request for request in requests if not request.startswith((url, "data:", "blob:"))] == []


@pytest.fixture
def table(page, url):
    """The site, newly started in a clean profile."""
    with watched(page, url):
        yield Table(page, url)


@pytest.fixture
def on_the_map(table):
    table.go("Map")


@pytest.fixture(scope="session")
def started_once(browser, url):
    with browser.new_context(**TABLET) as profile:
        yield Table(profile.new_page(), f"{url}#/map")


@pytest.fixture
def shared(started_once, url):
    """One page for all tests that need no clean store, since a start takes seconds. It is on the first sample's map."""
    table = started_once
    with watched(table.page, url):
        table.page.emulate_media(media="screen")
        if table.dialog.is_visible():
            table.press("Close")
        table.go("Map")
        table.press("Scenes")
        table.press("Tallowtooth Warren", table.dialog.locator(".choices"))
        yield table
