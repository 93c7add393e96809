"""Versions, tabs, parties and starts."""

import json
from dataclasses import replace

from elbowroom import read_scene, write_scene
from elbowroom.formats.creatures.document import with_traits
from elbowroom.model.sheet import Condition
from page.library.actions.backups import back_up, backed_up
from page.library.actions.parties import choose_party_name, pick_party, save_party
from page.library.actions.resuming import resume_turn
from page.library.actions.scenes import (
    duplicate_scene,
    empty_trash,
    inspect,
    open_kept,
    restore_version,
    trash_scene,
    type_title,
)
from page.library.state.versions import BACKUP, BOOKMARK, DAY
from page.map.actions.selecting import select
from page.ruling.state import RulingState
from page.sharing.actions.links import open_link
from page.shell.actions import open_dialog, type_in
from page.shell.routing import Dialog
from tests.page.browser import Tab

CAVE = "Cave\n\nFG..\n\nF: human, named Aldith, chainmail\nG: dwarf, named Berrin"


def logs(store, scene_id):
    return [scene.log for _, scene in store.versions(scene_id)]


def on_the_cards(tab):
    return [one.name for one in RulingState.of(tab.page).compared(tab.scene).values()]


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
    assert store.versions(scene_id)[-1][1] == tab.scene


def test_a_scene_that_the_store_refused_can_be_opened_again_and_is_in_a_backup(store):
    tab = Tab(store)
    tab.full = True
    cave = tab.open(CAVE)
    tab.open("Mine\n\n..")
    tab.do(open_kept.call(cave))
    assert tab.scene.title == "Cave"
    tab.do(back_up.call())
    records = tab.effects("BackUp")[0]["unwritten"]
    assert [read_scene(each["text"]).title for each in records if each["text"]] == ["Cave", "Mine"]


def test_a_clock_put_back_does_not_hide_new_work(store, clock):
    tab = Tab(store)
    tab.open(CAVE)
    clock.wait(-600)
    tab.change("Later.")
    assert Tab(store).scene.log == ("Later.",)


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
        tab.do(open_kept.call(scene_ids[number % 2]))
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
    second.do(inspect.call(scene_id))
    for name in ("D", "Den"):
        first.change(f"Before {name}.")
        second.hear_news()
        second.do(type_title.call(name))
        first.hear_news()
    assert (first.scene.title, first.scene.log) == ("Den", ("Before D.", "Before Den."))
    first.change("Last.")
    second.hear_news()
    clock.wait(1)
    second.do(duplicate_scene.call())
    assert logs(store, second.library.scenes()[0].scene_id) == [first.scene.log]


def test_emptying_the_trash_spares_what_another_tab_has_saved_since(store, clock):
    first = Tab(store)
    scene_id = first.open(CAVE)
    first.change("Early.")
    second = Tab(store)
    second.do(trash_scene.call(scene_id))
    clock.wait(1)
    first.change("Late.")
    second.do(empty_trash.call())
    assert logs(store, scene_id) == [("Early.", "Late.")]


def keep_party(tab, name=None):
    tab.do(open_dialog.call(Dialog.KEEP_PARTY))
    if name:
        tab.do(choose_party_name.call(name))
    form = tab.regions["dialog-body"]
    tab.do(save_party.call())
    return form


def test_parties_are_kept_by_name_and_one_that_is_replaced_can_be_had_back(store, clock):
    tab = Tab(store)
    library = tab.library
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
    tab.do(inspect.call(replaced.scene_id))
    tab.do(restore_version.call(earlier.key))
    tab.do(pick_party.call(replaced.scene_id))
    assert [one.name for one in tab.map.mode.creatures] == ["Aldith", "Berrin"]
    assert tab.scene.creatures[0].name == "Corwen"


def test_a_party_arrives_fresh_even_if_it_was_stored_worn_out(store):
    tab = Tab(store)
    scene = read_scene(CAVE)
    conditions = frozenset({Condition.HELPLESS, Condition.PRONE, Condition.ENLARGED})
    worn_out = with_traits(scene.creatures[0], conditions=conditions, armor_off=True, hidden=True)
    tab.library.save_apart("party", replace(scene, creatures=(worn_out,)))
    tab.do(pick_party.call("party"))
    assert tab.map.mode.creatures == (with_traits(scene.creatures[0], at=None),)


def test_the_scene_opens_before_its_turn_is_restored(store):
    first = Tab(store)
    first.open(CAVE)
    first.do(select.call(first.scene.creature("Aldith").id))
    again = Tab(store, slow=True)
    assert (again.scene.title, again.selected) == ("Cave", None)
    again.do(resume_turn.call())
    assert again.selected.name == "Aldith"


def test_a_wary_start_restores_only_the_library_and_loses_nothing(store):
    first = Tab(store)
    first.open(CAVE)
    first.do(select.call(first.scene.creature("Aldith").id))
    first.do(open_link.call("#/ruling?who=ogre&width=3ft"))
    wary = Tab(store, wary=True)
    assert "did not finish starting" in wary.notice
    wary.do(resume_turn.call())
    assert (wary.library.sample, wary.selected, wary.page.dialog) == ("warren", None, Dialog.SCENES)
    assert "Ogre" not in on_the_cards(wary)
    assert "Cave" in wary.regions["dialog-body"]
    assert json.loads(store.heads[BOOKMARK])["selected"] is None
    assert on_the_cards(Tab(store)) == ["Ogre"]


def test_only_a_backup_that_was_handed_over_is_recorded(store):
    tab = Tab(store)
    for how, is_recorded in (("declined", False), ("unconfirmed", False), ("shared", True)):
        tab.do(back_up.call())
        tab.do(backed_up.call(how, 0))
        assert (BACKUP in store.heads) is is_recorded


def test_a_scene_opens_without_its_damaged_picture_and_says_so(store):
    picture = {"id": "gone", "left": 0, "top": 0, "width": 4, "height": 1}
    whole = json.dumps(json.loads(write_scene(read_scene(CAVE))) | {"picture": picture, "image": "@"})
    for text in (whole, whole.replace('"@"', '"{"not": "text"}"'), whole[:-3], whole.replace('"@"', "null")):
        tab = Tab(store)
        tab.open(text)
        assert tab.scene == read_scene(CAVE)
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
    tab.do(inspect.call(scene_id))
    assert "15 days ago" in tab.regions["dialog-body"]


def test_a_party_cannot_be_renamed_to_anothers_name(store):
    tab = Tab(store)
    tab.open(CAVE)
    for name in ("Tue", "Fri"):
        keep_party(tab, name)
    (friday,) = (each for each in tab.library.parties() if each.head.title == "Fri")
    tab.do(inspect.call(friday.scene_id))
    tab.do(type_in.call("scene/title", type_title.awaiting().so_far, "tue"))
    assert "Another party has that name" in tab.regions["dialog-body"]
    assert sorted(each.head.title for each in tab.library.parties()) == ["Fri", "Tue"]


def test_the_list_marks_a_scene_that_the_store_refused(store):
    tab = Tab(store)
    tab.open(CAVE)
    tab.full = True
    tab.open("Mine\n\n..")
    tab.do(open_dialog.call(Dialog.SCENES))
    assert tab.regions["dialog-body"].count("Not saved") == 1
