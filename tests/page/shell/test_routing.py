import re
from pathlib import Path

import pytest

from page.shell.actions import open_dialog
from page.shell.routing import Dialog, Screen

INDEX = Path(__file__).parents[3] / "web" / "index.html"


@pytest.mark.parametrize("screen", Screen)
def test_every_screen_is_where_routing_says_and_fills_elements_that_the_page_has(table, screen):
    table.go(screen)
    assert table.update["screen"] == screen
    assert table.regions.keys() <= set(re.findall(r' id="([^"]+)"', INDEX.read_text(encoding="utf-8")))


@pytest.mark.parametrize("dialog", Dialog)
def test_every_dialog_is_where_routing_says(table, dialog):
    table.do(open_dialog.call(dialog))
    assert table.dialog.all("h2")[0].text == dialog.title
