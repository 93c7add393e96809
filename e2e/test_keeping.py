"""Nothing is lost, whatever happens to the page or its store."""

import pytest
from playwright.sync_api import expect

from e2e.site import FILES, TABLET, Table, view_is_kept
from elbowroom import open_scene

IN_THE_STORE = """([changes]) => new Promise((done) => {
    indexedDB.open("elbowroom").onsuccess = ({ target: { result: database } }) => {
        const both = database.transaction(["heads", "texts"], "readwrite"), found = { heads: {}, texts: {} };
        for (const [store, key, value] of changes) both.objectStore(store).put(value, key);
        for (const store in found) both.objectStore(store).openCursor().onsuccess = ({ target: { result } }) => {
            if (result) { found[store][result.key] = result.value; result.continue(); }
        };
        both.oncomplete = () => { database.close(); done(found); };
    };
})"""
DENY = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
        configurable: true, get() { throw new DOMException("", "SecurityError"); }
    })"""


HOME_SCREEN_APP = """
    Object.assign(navigator, { standalone: true, canShare: () => true, share: async ({ files }) => {
        if (refusals.length) throw new DOMException("", refusals.shift());
        shared.push(files[0].name);
    } });
    Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
    Object.assign(window, { refusals: [], shared: [] });"""


def stored(table, *changes):
    return table.page.evaluate(IN_THE_STORE, [changes])


def heading(table):
    return table.panel.get_by_role("heading").first


def test_a_reload_returns_mid_turn_back_works_and_a_closed_page_keeps_its_last_edit(table, url):
    table.page.get_by_role("textbox", name="Ceiling").fill("2 ft")
    table.go("Map")
    assert not stored(table)["texts"]
    table.tap("M9", "N8", "N8", "M9")
    said, scene = table.verdict.inner_text(), table.scene()
    table.reload()
    expect(table.verdict).to_have_text(said)
    assert table.scene() == scene
    assert table.page.url.endswith("#/map")
    table.page.go_back()
    expect(table.card("Kobold")).to_be_visible()
    table.go("Map")
    table.press("Edit")
    table.press("Erase")
    table.tap("B2")
    table.page.close()
    again = Table(table.page.context.new_page(), url)
    assert again.page.url.endswith("#/map")
    again.go("Ask")
    expect(again.page.get_by_role("textbox", name="Ceiling")).to_have_value("2 ft")
    again.go("Map")
    assert again.scene().grid.open_count == scene.grid.open_count - 1


@pytest.mark.usefixtures("on_the_map")
def test_a_full_store_is_shown_at_once_and_catches_up_when_there_is_room(table, url):
    session, origin = table.page.context.new_cdp_session(table.page), url.split("/games")[0]
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    table.tap("M9", "N9", "N9")
    expect(table.alarm).to_contain_text("storage is full")
    with table.page.expect_download() as download:
        table.press("Download the scene")
    assert str(open_scene(download.value.path()).creatures[0].at) == "N9"
    table.press("Dismiss")
    reminder = table.page.get_by_role("button", name="Not saved")
    expect(reminder).to_be_visible()
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    table.page.evaluate("dispatchEvent(new Event('pagehide'))")
    expect(reminder).to_be_hidden()
    table.reload()
    expect(heading(table)).to_have_text("Fighter at N9")
    table.page.evaluate("new Promise((done) => { indexedDB.open('elbowroom', 2).onsuccess = done; })")
    table.tap("O9", "O9")
    expect(table.alarm).to_contain_text("a newer Elbowroom has taken over")


def test_with_storage_denied_scenes_last_the_visit_and_even_an_unexpected_error_keeps_them(page, url):
    page.add_init_script(DENY)
    table = Table(page, f"{url}#/map")
    expect(table.alarm).to_contain_text("refuses storage")
    table.tap("M9", "N9", "N9")
    table.open_text("Cave\n\n..")
    table.press("Scenes")
    table.press("Tallowtooth Warren")
    table.press("Fighter")
    with page.expect_download() as download:
        table.press("Download the scene")
    assert str(open_scene(download.value.path()).creatures[0].at) == "N9"

    scene = table.scene()
    page.locator("#tool-log").evaluate("(button) => { button.dataset.do = 'no_such_action'; button.click(); }")
    expect(table.alarm).to_contain_text("Something went wrong")
    with page.expect_download() as download:
        table.press("Download the scene")
    assert open_scene(download.value.path()) == scene


@pytest.mark.usefixtures("on_the_map")
def test_two_tabs_follow_each_other_and_one_that_missed_the_news_overwrites_nothing(table, url):
    table.tap("M9", "N9", "N9")
    page = table.page.context.new_page()
    page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    deaf = Table(page, f"{url}#/map")
    table.tap("K10", "K9", "K9")
    deaf.tap("M11", "N11", "N11")
    expect(table.toast).to_contain_text("changed in another tab")
    assert table.scene() == deaf.scene()
    assert [text for text in stored(table)["texts"].values() if '"K9"' in text]
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(deaf.toast).to_contain_text("also changed elsewhere")
    table.press("Undo")
    assert str(table.scene().creature("Rogue").at) == "K9"


@pytest.mark.usefixtures("on_the_map")
def test_a_backup_restores_into_a_clean_profile(table, browser, url, tmp_path):
    table.press("Keep this party")
    table.press("Keep")
    table.tap("M9", "N9", "N9")
    scene = table.scene()
    table.open_text("Cave\n\n..")
    table.press("Scenes")
    expect(table.dialog).to_contain_text("No backup has been made here.")
    with table.page.expect_download() as download:
        table.press("Back up everything")
    expect(table.dialog).to_contain_text("Last backup just now: nothing has changed since.")
    with browser.new_context(**TABLET) as profile:
        clean = Table(profile.new_page(), f"{url}#/map")
        (cut := tmp_path / "cut.backup").write_bytes(download.value.path().read_bytes()[:-200])
        clean.open_file(cut)
        expect(clean.dialog).to_contain_text("Could not open cut.backup: it is damaged or cut off")
        for words in ("Restored 2 scenes and 1 party.", "All of that backup is already here."):
            clean.press("Close")
            clean.open_file(download.value.path())
            expect(clean.dialog).to_contain_text(words)
        assert stored(clean)["texts"] == stored(table)["texts"]
        clean.press("Tallowtooth Warren", clean.dialog)
        expect(clean.dialog).to_be_hidden()
        assert clean.scene() == scene
        clean.open_file(FILES / "library-version-1.backup")
        clean.press("Rat Run", clean.dialog)
        expect(heading(clean)).to_have_text("Rat Run")


def test_a_home_screen_app_offers_files_by_the_share_sheet_and_counts_only_a_backup_that_went(page, url):
    page.add_init_script(HOME_SCREEN_APP)
    table = Table(page, f"{url}#/map")
    table.press("Save")
    page.wait_for_function("() => shared[0] === 'tallowtooth-warren.elbowroom.json'")
    page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    table.press("Scenes")
    table.press("Back up everything")
    expect(table.dialog).to_contain_text("No backup was made")
    expect(table.dialog).to_contain_text("No backup has been made here.")
    table.press("Back up everything")
    page.get_by_role("button", name="Save or send it").tap()
    expect(page.locator("#dialog-body")).to_contain_text("Last backup just now")
    assert page.evaluate("shared[1]").endswith(".backup")


@pytest.mark.usefixtures("on_the_map")
def test_a_damaged_picture_costs_only_itself_and_a_backup_mends_it(table, tmp_path):
    table.page.screenshot(path=tmp_path / "cave.png", clip={"x": 0, "y": 0, "width": 300, "height": 200})
    table.open_file(tmp_path / "cave.png")
    expect(table.dialog).to_be_hidden()
    table.press("Fit it under the open scene")
    image = table.scene().grid.backdrop.image
    table.press("Scenes")
    with table.page.expect_download() as backup:
        table.press("Back up everything")
    (key,) = (key for key in stored(table)["texts"] if key.startswith("picture/"))
    stored(table, ("texts", key, {"not": "a picture"}), ("heads", "scene/junk/1", {"not": "text"}))
    table.reload()
    expect(table.toast).to_contain_text("the scene is shown without it")
    with table.page.expect_download() as download:
        table.press("Save")
    expect(table.toast).to_contain_text("the file leaves it out")
    assert open_scene(download.value.path()).creatures
    table.open_file(backup.value.path())
    expect(table.dialog).to_contain_text("Restored 1 picture.")
    expect(table.dialog.get_by_text("Damaged: kept untouched")).to_have_count(1)
    assert stored(table)["texts"][key] == image


@pytest.mark.usefixtures("on_the_map")
def test_a_start_that_froze_is_followed_by_one_with_only_the_library(table, url):
    table.tap("M9", "N9", "N9")
    view_is_kept(table.page)
    frozen = table.page.context.new_page()
    # It stops for good just before the start would be over.
    frozen.add_init_script("""const later = setTimeout;
        window.setTimeout = (...call) => document.documentElement.hasAttribute("data-ready") || later(...call);""")
    expect(heading(Table(frozen, f"{url}#/map"))).to_have_text("Fighter at N9")
    table.reload()
    expect(table.dialog).to_contain_text("did not finish starting last time")
    table.press("Tallowtooth Warren", table.dialog)
    expect(table.dialog).to_be_hidden()
    assert str(table.scene().creatures[0].at) == "N9"
    assert table.page.evaluate("Object.keys(localStorage)") == ["elbowroom/screen"]
