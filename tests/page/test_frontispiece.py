import json

from tests.page.html_tree import parsed
from web.build.frontispiece import GOAL, frontispiece


def test_the_first_screens_caption_is_what_the_map_says_of_that_move(table):
    table.go("Map")
    table.tap("M9", str(GOAL))
    assert "Low ceiling" in table.verdict
    assert parsed(json.loads(frontispiece())["caption"]).text == f"The fighter’s move: {table.verdict}"
