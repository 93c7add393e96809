"""What release 0.1.0 wrote opens whole. Its own site made everything in `files/`: never edit them."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from elbowroom import creature, read_scene, write_scene
from elbowroom.formats.scenes.links import read_scene_link
from elbowroom.formats.scenes.records import read_head
from elbowroom.formats.scenes.ruling_links import read_ruling_link
from elbowroom.model.options import Base, Cramped, Options
from elbowroom.model.passage import Passage
from page.library.actions.resuming import resume_turn
from tests.page.browser import Store, Tab
from tests.released.library_program import without_additions

FILES = Path(__file__).parent / "files"


def text_of(name):
    return (FILES / name).read_text(encoding="utf-8").strip()


def contents(scene):
    return without_additions(write_scene(scene))


def released_scene(*left_out):
    return {key: value for key, value in without_additions(text_of("scene.json")).items() if key not in left_out}


def linked_scene():
    """The release put no picture in a link, and dropped this one's log to keep it short."""
    return released_scene("picture", "image") | {"log": []}


def dumped_store():
    dump = json.loads(text_of("store.json"))
    return dump["heads"], dump["texts"]


def unpacked_backup():
    with ZipFile(FILES / "library.backup") as backup:
        texts = {name.removesuffix(".json"): backup.read(name).decode() for name in backup.namelist()}
    return json.loads(texts.pop("elbowroom-backup"))["heads"], texts


def test_the_scene_opens_with_every_key():
    assert contents(read_scene(text_of("scene.json"))) == released_scene()


def test_the_scene_goes_on_mid_turn():
    scene = read_scene(text_of("scene.json"))
    assert scene.creature("Aldith").turn.provoked == {scene.creature("Snik").id, scene.creature("Snak").id}
    heights = {name: scene.creature(name).placement.height_inches for name in ("Flier", "Climber", "Diver")}
    assert heights == {"Flier": 180, "Climber": 120, "Diver": -120}


def test_the_scene_link_opens_whole():
    assert contents(read_scene_link(text_of("scene-link.txt"))) == linked_scene()


def test_the_frames_address_opens_whole():
    link = re.fullmatch(r"embed/#[\w-]+(/scene/.*)", text_of("frame-address.txt"))[1]
    assert contents(read_scene_link(f"#{link}")) == linked_scene()


def test_the_ruling_link_opens_with_its_creatures_passage_and_rules():
    question = read_ruling_link(text_of("ruling-link.txt"))
    brak = creature(
        size="medium", name="Brak", height=6, armor="full plate", weapon="greatsword", strength=18, base_reflex=3
    )
    assert question.creatures == (brak, creature("kobold"))
    assert question.passage == Passage(3, 4.5)
    assert question.options == Options(cramped=Cramped.SQUEEZING).with_base(Base.SRD35)


@pytest.mark.parametrize("records", [dumped_store, unpacked_backup])
def test_every_stored_version_opens_whole(records):
    heads, texts = records()
    keys = [key for key in heads if key.startswith("scene/")]
    assert len(keys) == 6
    for key in keys:
        head, then = read_head(heads[key]), json.loads(heads[key])
        assert (head.problem, head.title, head.saved) == ("", then["title"], then["saved"])
        assert contents(read_scene(texts[key])) == without_additions(texts[key])


@pytest.mark.parametrize("records", [dumped_store, unpacked_backup])
def test_the_page_starts_where_the_user_was_with_the_whole_library(records):
    heads, texts = records()
    store = Store()
    store.heads.update(heads)
    store.texts.update(texts)
    tab = Tab(store)
    tab.do(resume_turn.call())
    scene, library = tab.scene, tab.library

    assert contents(scene) == released_scene("image")
    assert library.has_picture(scene.grid.backdrop.id)
    assert store.texts[f"picture/{scene.grid.backdrop.id}"] == released_scene()["image"]
    assert len(library.versions(library.scene_id)) == 3
    assert [each.head.title for each in library.scenes()] == ["Smugglers’ Stair", "Camp"]
    assert [each.head.title for each in library.parties()] == ["Corwen, Berrin"]
    assert [each.head.title for each in library.trash()] == ["Old Mine"]
    assert texts.items() <= store.texts.items()

    then, now = (json.loads(each["place/1"]) for each in (heads, store.heads))
    assert {key: now[key] for key in then} == then
    assert (tab.selected.name, str(tab.map.mode.target.square)) == ("Aldith", "F2")
