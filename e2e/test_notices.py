import json
import re
import subprocess
from html import unescape
from zipfile import ZipFile

import pytest

from page.rulebook.views.book import CREDIT
from web.serve import DIST

ROOT = DIST.parent


def words(text):
    return " ".join(text.split())


@pytest.fixture(scope="module")
def notices():
    page = (DIST / "notices.html").read_text(encoding="utf-8")
    found = re.findall(r"<summary>([^ ,]+).*?<pre>(.*?)</pre>", page, re.DOTALL)
    return {name.casefold(): words(unescape(text)) for name, text in found}


def test_every_dependency_of_the_site_has_a_notice(notices):
    direct = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))["dependencies"]
    assert {*direct, "fflate", "d3-color", "polyscript", "coincident", "emscripten"} <= set(notices)
    assert not {"esbuild", "typescript", "ws"} & set(notices)


@pytest.mark.parametrize("name", ["@fontsource/alegreya", "lucide-static", "d3-ease", "@pyscript/core"])
def test_a_packages_own_text_is_given_whole(notices, name):
    assert notices[name] == words((ROOT / "node_modules" / name / "LICENSE").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("pyodide", ["github.com/pyodide/pyodide", "Mozilla Public License Version 2.0"]),
        ("cpython", ["Stichting Mathematisch Centrum", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"]),
        ("micropip", ["Mozilla Public License Version 2.0", "Donald Stufft"]),
        ("codedent", ["Andrea Giammarchi", "Permission to use, copy, modify"]),
    ],
)
def test_a_work_with_no_license_file_of_npms_has_its_holder_and_terms(notices, name, phrases):
    assert [phrase for phrase in phrases if phrase not in notices[name]] == []


def test_a_package_with_no_notice_stops_the_build(tmp_path):
    subprocess.run(["make", "--silent", "build/notices.mjs"], cwd=ROOT, check=True)
    (tmp_path / "package.json").write_text('{"name": "nameless", "version": "1.0.0"}', encoding="utf-8")
    script = "(await import('./build/notices.mjs')).packageNotice(process.argv[1])"
    command = ["node", "--input-type=module", "--eval", script, tmp_path]
    outcome = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert outcome.returncode
    assert "nameless 1.0.0 is shipped, but has no notice" in outcome.stderr


def test_the_readme_the_wheel_and_the_site_give_the_same_credit():
    with ZipFile(next(DIST.glob("wheel/*.whl"))) as wheel:
        metadata = wheel.read(next(name for name in wheel.namelist() if name.endswith("METADATA"))).decode()
    for text in (metadata, *(path.read_text(encoding="utf-8") for path in (ROOT / "README.md", DIST / "notices.html"))):
        assert CREDIT in words(text)
