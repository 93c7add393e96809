import json
import re
import zlib
from base64 import urlsafe_b64decode
from dataclasses import replace

from elbowroom.formats.scenes.links import SAFE_LENGTH, read_scene_link
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.model.grid import Door, Label
from elbowroom.model.squares import Direction, Square
from elbowroom.model.traps import Trap, TrapKind
from elbowroom.model.work import finished
from elbowroom.plan import lair
from page.sharing.actions.offering import tick_players
from page.sharing.state.shared import Shared
from page.shell import slices

SITE = "https://example.org/elbowroom/"


def den():
    scene = read_sketch("Den\n\nF..###...m..\n...4.k......\n...###......\n\nF: human\nk: kobold, foes\nm: orc, foes")
    at, orc = Square.named, scene.creature("Orc")
    grid = replace(
        scene.grid,
        labels=(Label(at("G1"), "Larder"), Label(at("H3"), "It smells of smoke."), Label(at("L3"), "1")),
        doors=(Door(tuple(Square(9, row).edge(Direction.WEST) for row in range(3)), secret=True),),
        traps=(Trap(TrapKind.TRAP, frozenset([at("E2")]), note="Darts"),),
    )
    return replace(scene.replacing(orc, orc.with_placement(hidden=True)), grid=grid, notes="Kobolds live here.")


def open_the_page(table):
    table.open_file("den.json", write_scene(den()).encode())
    table.press("Share", "Wiki")


def text_of(table):
    return table.field("Page").text


def test_the_game_masters_page_keys_each_room_and_says_who_fits_where(table):
    open_the_page(table)
    assert re.search(
        "Kobolds live here.*den-gm-map.png"
        ".*Room 1 15 x 15 ft, from J1 to L3. - Orc at J1 [^-]* Hidden. - Secret door between I1 and J1."
        ".*Room 2 .* Of the party: Human at A1."
        ".*Room 3: Larder .* Note at H3: It smells of smoke."
        ".*Passage 4 15 x 5 ft, from D2 to F2. Ceiling as low as 4 ft in places. - Kobold at F2 .* Trap at E2. Darts"
        r".*Who fits where \| Key \| Passage \| Human \| Kobold \| Orc \|.* A \| 4 ft high \| 15 ft",
        " ".join(text_of(table).split()),
    )
    picture = table.downloaded("Download the map")
    assert table.effects("Download")[0]["name"] == "den-gm-map.png"
    assert re.findall(r"</circle><text[^>]*>(\d)<", picture) == list("1234")
    table.press("Wikitext")
    assert "[[File:den-gm-map.png|" in text_of(table)
    table.press("HTML")
    assert '<img src="den-gm-map.png"' in text_of(table)


def test_the_players_page_has_no_secret_and_a_picture_of_its_own(table):
    open_the_page(table)
    table.tick("For players")
    words = text_of(table).partition("[Open in")[0]
    assert "den-players-map.png" in words
    assert "Kobold at F2" in words
    assert "| Key | Passage | Human | | --- |" in " ".join(words.split())
    assert not re.search("Orc|Secret|Larder|smoke|live here", words + table.downloaded("Download the map"))


def test_the_page_is_of_the_set_up_or_of_the_scene_as_it_stands(table):
    open_the_page(table)
    assert "As it stands" not in table.dialog.text
    table.press("Close")
    table.tap("A1", "B3", "B3")
    table.press("Share", "Wiki")
    assert "Human at A1" in text_of(table)
    table.press("As it stands")
    assert "Human at B3" in text_of(table)
    assert "den-gm-in-play-map.png" in text_of(table)


def test_the_players_page_as_set_up_has_nothing_that_they_do_not_have_now(table):
    def page_after_a_march(*, ambush):
        ann, orc = {"kind": "human", "at": "A1"}, {"kind": "orc", "side": "foes", "at": "A2"}
        scene = {"format": "elbowroom-scene", "version": 2, "map": ["." * 30, "." + "#" * 29]}
        if ambush:
            scene["map"] += [".." + "#" * 28]
        table.open(json.dumps(scene | {"creatures": [ann, orc] if ambush else [ann]}))
        table.press("March")
        table.tap("Z1", "Z1")
        table.press("Stop marching", "Fog of war", "On", "Share", "Wiki")
        table.do(tick_players.call(True))
        table.press("As it stands", "As set up")
        text = text_of(table)
        table.press("Close")
        return text

    assert page_after_a_march(ambush=True) == page_after_a_march(ambush=False)


def test_it_is_written_in_slices_and_a_cancelled_page_does_not_leave_the_last_one(table, monkeypatch):
    open_the_page(table)
    monkeypatch.setattr(slices, "SLICE_SECONDS", -1)
    table.do(tick_players.call(True))
    assert table.dialog.all("progress")
    table.press("Cancel")
    assert "Larder" not in table.dialog.text
    monkeypatch.undo()
    table.press("Write the page")
    assert "den-players-map.png" in text_of(table)


def test_what_is_in_a_room_past_the_limit_is_still_listed(monkeypatch):
    monkeypatch.setattr(lair, "MOST_ROOMS", 3)
    found = finished(lair.keying(den(), []))
    assert (len(found.rooms), found.left_out) == (3, 1)
    assert [one.name for one, _ in found.elsewhere.creatures] == ["Kobold"]


def test_a_frames_picture_is_what_the_live_board_is_handed(table):
    table.open_file("den.json", write_scene(den()).encode())
    live, address = table.update["board"], Shared(SITE, table.scene, rulings=[]).frame_address
    poster = json.loads(zlib.decompress(urlsafe_b64decode(re.search(r"#([\w-]+)", address)[1] + "==")))
    assert poster["tokens"] == live["tokens"]
    assert poster["terrain"] | {"labels": None} == live["terrain"] | {"labels": None}


def test_an_address_alone_gives_up_the_picture_and_then_the_log_to_be_short():
    small = Shared(SITE, read_sketch("..."), rulings=[])
    assert small.lone_address == small.frame_address
    lengths = set()
    for lines in range(0, 90, 6):
        scene = sample_scene().logging(*(f"{number**9:x}" for number in range(lines)))
        address = Shared(SITE, scene, rulings=[]).lone_address
        assert address.startswith(f"{SITE}?embed#/scene/")
        assert replace(read_scene_link(address), log=()) == replace(scene, log=())
        lengths.add(len(address))
    assert SAFE_LENGTH - 200 < max(lengths) < SAFE_LENGTH


def test_the_page_tells_of_slits_of_who_hangs_from_the_ceiling_and_of_who_is_yet_to_come(table):
    scene = sample_scene("toolkit")
    scene = scene.replacing(skarn := scene.creature("Skarn"), skarn.with_placement(at=None))
    table.open_file("gate.json", write_scene(scene).encode())
    table.press("Share", "Wiki")
    words = " ".join(text_of(table).split())
    assert "Choker at P8 (Small, about 3 ft tall). On the ceiling, 10 ft up, hidden." in words
    assert "Arrow slits between H6 and H7; between J6 and J7; between L6 and L7. ###" in words
    assert "a bell rings in the gallery." in words
    assert "Not on the map: Skarn." in words


def test_a_passages_number_is_drawn_in_the_part_that_it_is_named_for():
    scene = sample_scene("toolkit")
    (gallery,) = (label for label in scene.grid.labels if label.text == "South gallery")
    (keyed,) = (each for each in finished(lair.keying(scene, [])).rooms if gallery in each.contents.labels)
    assert keyed.at == gallery.at


def test_a_pit_that_has_been_sprung_is_still_on_the_page(table):
    table.open_text('F.P.\n\nF: human\nP: covered pit, note "Spikes"')
    table.tap("A1", "D1")
    table.press("Roll")
    table.press("Share", "Wiki")
    assert "Covered pit at C1, 10 ft deep. Spikes." in text_of(table)
    table.press("As it stands")
    assert "Open pit at C1, 10 ft deep. Spikes." in text_of(table)
