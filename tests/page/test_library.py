"""Versions, tabs, parties and starts."""

import json
from dataclasses import replace

from elbowroom import read_scene, write_scene
from elbowroom.formats.creatures.document import with_traits
from elbowroom.model.sheet import Condition
from page.library import BACKUP, DAY, PLACE
from tests.page.browser import Tab

CAVE = "Cave\n\nFG..\n\nF: human, named Aldith, chainmail\nG: dwarf, named Berrin"


def logs(store, scene_id):
    return [scene.log for _, scene in store.versions(scene_id)]


def test_old_versions_thin_to_the_latest_few_and_one_a_day(store, clock):
    tab = Tab(store, "ruling")
    scene_id = tab.open("..")
    damaged = {f"scene/{scene_id}/{DAY}": "damaged", f"scene/{scene_id}/5": "damaged"}
    store.heads |= damaged
    tab.hear_news()
    first_day = clock.seconds * 1000 // DAY + 1
    for day in range(30):
        for minute in range(0, 60, 5):
            clock.seconds = (first_day + day) * DAY // 1000 + minute * 60
            tab.change(f"{day} {minute}")
    latest = [log[-1] for log in reversed(logs(store, scene_id))]
    assert latest[:12] == [f"{day} {minute}" for day in (29, 28) for minute in range(55, 0, -10)]
    assert latest[12:] == [f"{day} 55" for day in range(27, 7, -1)]
    assert damaged.items() <= store.heads.items()


def test_a_full_store_loses_no_version_and_catches_up(store, clock):
    tab = Tab(store)
    scene_id = tab.open(CAVE)
    for number in range(11):
        clock.wait(10)
        tab.change(f"Saved {number}.")
    before, tab.full = store.versions(scene_id), True
    for number in range(30):
        clock.wait(10)
        tab.change(f"Unsaved {number}.")
    assert tab.behind
    assert store.versions(scene_id) == before
    tab.full = False
    tab.hear_news()
    assert not tab.behind
    assert store.versions(scene_id)[:-1] == before
    assert store.versions(scene_id)[-1][1] == tab.state.scene


def test_a_scene_that_the_store_refused_can_be_opened_again_and_is_in_a_backup(store):
    tab = Tab(store)
    tab.full = True
    cave = tab.open(CAVE)
    tab.open("Mine\n\n..")
    tab.do("open_kept", cave)
    assert tab.state.scene.title == "Cave"
    _, records = tab.do("back_up")["errand"]
    assert [read_scene(each["text"]).title for each in json.loads(records) if each["text"]] == ["Cave", "Mine"]


def test_a_clock_put_back_does_not_hide_new_work(store, clock):
    tab = Tab(store)
    tab.open(CAVE)
    clock.wait(-600)
    tab.change("Later.")
    assert Tab(store).state.scene.log == ("Later.",)


def test_two_tabs_that_take_turns_keep_one_version_each(store, clock):
    first = Tab(store)
    scene_id = first.open(CAVE)
    tabs = [first, Tab(store)]
    for number in range(40):
        clock.seconds += 5
        tabs[number % 2].change(f"{number}.")
        tabs[1 - number % 2].hear_news()
    assert [len(log) for log in logs(store, scene_id)] == [0, 39, 40]


def test_going_back_and_forth_between_scenes_makes_no_more_versions(store, clock):
    tab = Tab(store)
    scene_ids = [tab.open(CAVE), tab.open("Mine\n\n..")]
    for number in range(20):
        tab.do("open_kept", scene_ids[number % 2])
        tab.change(f"{number}.")
    assert [len(log) for log in logs(store, scene_ids[0])] == [0, 10]


def test_changes_made_in_two_tabs_at_once_are_both_kept(store, clock):
    first = Tab(store)
    scene_id = first.open(CAVE)
    second = Tab(store)
    first.change("First.")
    clock.wait(1)
    second.change("Second.")
    first.hear_news()
    first.change("Third.")
    assert logs(store, scene_id) == [(), ("First.",), ("Second.",), ("Second.", "Third.")]


def test_a_scenes_dialog_keeps_up_with_another_tab(store, clock):
    first, second = Tab(store), Tab(store)
    scene_id = first.open(CAVE)
    second.hear_news()
    second.do("inspect", scene_id)
    for name in ("D", "Den"):
        first.change(f"Before {name}.")
        second.hear_news()
        second.do("type_title", "scene/title", name)
        first.hear_news()
    assert (first.state.scene.title, first.state.scene.log) == ("Den", ("Before D.", "Before Den."))
    first.change("Last.")
    second.hear_news()
    clock.wait(1)
    second.do("duplicate_scene")
    assert logs(store, second.state.library.scenes()[0].scene_id) == [first.state.scene.log]


def test_emptying_the_trash_spares_what_another_tab_has_saved_since(store, clock):
    first = Tab(store)
    scene_id = first.open(CAVE)
    first.change("Early.")
    second = Tab(store)
    second.do("trash_scene", scene_id)
    clock.wait(1)
    first.change("Late.")
    second.do("empty_trash")
    assert logs(store, scene_id) == [("Early.", "Late.")]


def keep_party(tab, name=None):
    tab.do("open_dialog", "party")
    if name:
        tab.do("type_party_name", "dialog/party", name)
    form = tab.regions["dialog-body"]
    tab.do("save_party")
    return form


def test_parties_are_kept_by_name_and_one_that_is_replaced_can_be_had_back(store, clock):
    tab = Tab(store)
    library = tab.state.library
    tab.open(CAVE)
    assert "replaces" not in keep_party(tab)
    tab.open("..E\n\nE: elf, named Corwen")
    assert "replaces" not in keep_party(tab)
    assert sorted((each.head.title, each.head.creatures) for each in library.parties()) == [
        ("Party", 2),
        ("Party 2", 1),
    ]
    assert len(library.scenes()) == 2
    clock.wait(1)
    assert "This replaces Party and its 2 members." in keep_party(tab, " party ")
    replaced, earlier = library.versions(library.parties()[0].scene_id)
    tab.do("inspect", replaced.scene_id)
    tab.do("restore_version", earlier.key)
    tab.do("pick_party", replaced.scene_id)
    assert [one.name for one in tab.state.placing] == ["Aldith", "Berrin"]
    assert tab.state.scene.creatures[0].name == "Corwen"


def test_a_party_arrives_fresh_even_if_it_was_stored_worn_out(store):
    tab = Tab(store)
    scene = read_scene(CAVE)
    conditions = frozenset({Condition.HELPLESS, Condition.PRONE, Condition.ENLARGED})
    worn_out = with_traits(scene.creatures[0], conditions=conditions, armor_off=True, hidden=True)
    tab.state.library.save_apart("party", replace(scene, creatures=(worn_out,)))
    tab.do("pick_party", "party")
    assert tab.state.placing == (with_traits(scene.creatures[0], at=None),)


def test_the_scene_opens_before_its_turn_is_restored(store):
    first = Tab(store)
    first.open(CAVE)
    first.do("select", "Aldith")
    again = Tab(store, slow=True)
    assert (again.state.scene.title, again.state.selected) == ("Cave", None)
    again.do("resume_turn")
    assert again.state.selected == "Aldith"


def test_a_wary_start_restores_only_the_library_and_loses_nothing(store):
    first = Tab(store)
    first.open(CAVE)
    first.do("select", "Aldith")
    first.do("open_link", "", "#/ruling?who=ogre&width=3ft")
    wary = Tab(store, wary=True)
    assert "did not finish starting" in wary.notice
    wary.do("resume_turn")
    assert (wary.state.sample, wary.state.selected, wary.state.dialog) == ("warren", None, "scenes")
    assert "Ogre" not in [one.name for one in wary.state.compared().values()]
    assert "Cave" in wary.regions["dialog-body"]
    assert json.loads(store.heads[PLACE])["selected"] is None
    assert [one.name for one in Tab(store).state.compared().values()] == ["Ogre"]


def test_only_a_backup_that_was_handed_over_is_recorded(store):
    tab = Tab(store)
    for how, is_recorded in (("declined", False), ("unconfirmed", False), ("shared", True)):
        tab.do("back_up")
        tab.do("backed_up", how, "0")
        assert (BACKUP in store.heads) is is_recorded


def test_a_scene_opens_without_its_damaged_picture_and_says_so(store):
    picture = {"id": "gone", "left": 0, "top": 0, "width": 4, "height": 1}
    whole = json.dumps(json.loads(write_scene(read_scene(CAVE))) | {"picture": picture, "image": "@"})
    for text in (whole, whole.replace('"@"', '"{"not": "text"}"'), whole[:-3], whole.replace('"@"', "null")):
        tab = Tab(store)
        tab.open(text)
        assert tab.state.scene == read_scene(CAVE)
        assert "Its picture is damaged or missing" in tab.notice


def test_one_save_under_a_clock_set_ahead_leaves_later_versions_their_own_days(store, clock):
    tab = Tab(store)
    scene_id = tab.open(CAVE)
    clock.wait(400 * 24 * 60)
    tab.change("Ahead.")
    clock.wait(-400 * 24 * 60)
    for day in range(16):
        clock.wait(24 * 60)
        tab.change(f"Day {day}.")
    assert len(store.versions(scene_id)) == 18
    tab.do("inspect", scene_id)
    assert "15 days ago" in tab.regions["dialog-body"]


def test_a_party_cannot_be_renamed_to_anothers_name(store):
    tab = Tab(store)
    tab.open(CAVE)
    for name in ("Tue", "Fri"):
        keep_party(tab, name)
    (friday,) = (each for each in tab.state.library.parties() if each.head.title == "Fri")
    tab.do("inspect", friday.scene_id)
    tab.do("type_title", "scene/title", "tue")
    assert "Another party has that name" in tab.regions["dialog-body"]
    assert sorted(each.head.title for each in tab.state.library.parties()) == ["Fri", "Tue"]


def test_the_list_marks_a_scene_that_the_store_refused(store):
    tab = Tab(store)
    tab.open(CAVE)
    tab.full = True
    tab.open("Mine\n\n..")
    tab.do("open_dialog", "scenes")
    assert tab.regions["dialog-body"].count("Not saved") == 1
