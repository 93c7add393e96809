import json

from tests.page.table import Table


def key_of(store, title):
    return max(key for key, head in store.heads.items() if key.startswith("scene/") and title in head)


def test_scenes_are_renamed_copied_trashed_and_taken_back_to_an_earlier_version(table, store):
    table.open_text("Cave\n\nF..\n\nF: human")
    table.tap("A1", "C1", "C1")
    table.press("Scenes")
    table.press("More for Cave")
    table.fill("Name", "<i>Den</i>")
    table.press("Duplicate")
    table.press("More for <i>Den</i>")
    table.press("Restore")
    assert "Restored" in table.notice
    assert str(table.scene.creatures[0].at) == "A1"
    table.press("Undo")
    table = Table(store)
    table.press("Scenes")
    assert [title.text for title in table.dialog.all(".shelf")[0].all("b")] == ["<i>Den</i>", "<i>Den</i> (copy)"]
    table.press("More for <i>Den</i> (copy)")
    table.press("Move to the trash")
    assert "Trash (1)" in table.dialog.text
    assert "Put back" in table.dialog.text
    table.press("Empty the trash")
    table.press("Delete for good")
    assert not [text for text in store.texts.values() if "(copy)" in text]


def test_damaged_and_newer_records_are_reported_and_untouched_and_the_rest_open(table, store):
    for title in ("Sound", "Future", "Broken"):
        table.open_text(f"{title}\n\nF..\n\nF: human")
    table.tap("A1", "B1", "B1")
    future = json.dumps({"version": 99, "title": "Future", "saved": 5})
    store.texts[key_of(store, "Broken")] = '{"format": "elbowr'
    store.heads |= {key_of(store, "Future"): future, "scene/junk/1": '{"not": "text"}'}
    before = dict(store.heads), dict(store.texts)
    table = Table(store)
    assert "The stored copy of Broken is damaged. It is kept untouched" in table.notice
    table.press("Scenes")
    assert table.dialog.text.count("Damaged: kept untouched") == 2
    assert table.dialog.text.count("From a newer Elbowroom: kept untouched") == 1
    table.press("Broken")
    table.press("Restore")
    assert table.heading == "Broken"
    table.press("Scenes")
    table.press("Sound")
    assert table.heading == "Sound"
    for records, after in zip(before, (store.heads, store.texts), strict=True):
        assert all(after[key] == record for key, record in records.items() if key.startswith("scene/"))
