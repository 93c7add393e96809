import re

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


@pytest.fixture
def table(page, url):
    """The started site. A test fails if the page throws, or asks for anything outside its own folder."""
    errors, requests = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on(
        "console", lambda message: re.search("Traceback|Content Security", message.text) and errors.append(message.text)
    )
    page.on("request", lambda request: requests.append(request.url))
    yield Table(page, url)
    assert not errors
    assert [request for request in requests if not request.startswith((url, "data:", "blob:"))] == []


@pytest.fixture
def on_the_map(table):
    table.go("Map")
