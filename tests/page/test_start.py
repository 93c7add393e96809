"""What a new interpreter imports."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from page.shell.dispatch import all_actions

pytestmark = pytest.mark.skipif(sys.platform == "emscripten", reason="Pyodide cannot start another Python")
START = """
import json, sys
from page.app import App
app = App()
visit = ["ruling", "https://example.org/", False, False]
update = json.loads(app.handle(json.dumps(["library.resume", [visit, [{}, False, True], ""]])))
assert "Kobold" in update["regions"]["cards"]
"""
LATER = (
    *("elbowroom.search", "elbowroom.plan", "elbowroom.formats.maps", "elbowroom.draw.map_picture"),
    *("page.map.actions", "page.map.views", "page.plan", "page.imports", "page.rulebook", "page.sharing.views"),
)


def printed_by(script):
    web = Path(__file__).parents[2] / "web"
    return json.loads(subprocess.run([sys.executable, "-c", script], cwd=web, capture_output=True, check=True).stdout)


def test_the_first_screen_starts_without_importing_the_rest():
    modules = printed_by(START + "print(json.dumps(list(sys.modules)))")
    assert [name for name in modules if f"{name}.".startswith(tuple(f"{later}." for later in LATER))] == []


def test_an_action_is_found_by_its_name_with_nothing_imported():
    one_of_each_folder = list({each.name.partition(".")[0]: each.name for each in all_actions()}.values())
    for name in one_of_each_folder:
        script = f"import json; from page.shell.dispatch import *; print(json.dumps(find_action({name!r}).name))"
        assert printed_by(script) == name
