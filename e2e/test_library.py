"""The library's own bookkeeping, with no browser."""

from dataclasses import replace

from elbowroom import read_scene
from page import library as shelf


def test_old_versions_thin_to_the_latest_few_and_one_a_day(monkeypatch):
    library, scene = shelf.Library(loaded=True), read_scene("..")
    library.take_in({f"scene/{library.scene_id}/{shelf.DAY}": "damaged", f"scene/{library.scene_id}/5": "damaged"})
    for day in range(2, 42):
        for minute in range(0, 60, 5):
            monkeypatch.setattr(shelf, "now", lambda time=day * shelf.DAY + minute * shelf.MINUTE: time)
            library.autosave(replace(scene, title=f"{day} {minute}"))
    titles = [version.head.title for version in library.versions(library.scene_id)]
    assert titles[:14] == [f"{day} {minute}" for day in (41, 40) for minute in range(55, 0, -10)] + ["39 55", "38 55"]
    assert titles[-3:] == ["20 55", "Unreadable scene", "Unreadable scene"]


def test_a_clock_put_back_does_not_hide_new_work(monkeypatch):
    library, scene = shelf.Library(loaded=True), read_scene("..")
    library.autosave(scene)
    monkeypatch.setattr(shelf, "now", lambda: 1)
    library.autosave(replace(scene, title="Later"))
    assert library.newest(library.scene_id).head.title == "Later"
