import pytest

from elbowroom.model.options import DEFAULT_OPTIONS
from page.sharing.actions.links import open_link
from tests.page.table import Table

LINK = "#/ruling?who=ogre&width=5ft&cramped=squeezing"


@pytest.fixture
def table(store):
    return Table(store, "ruling")


def names(table):
    return [card.label for card in table.region("cards").all("article")]


def verdict(table, name):
    return table.card(name).one(".verdict").text


def test_a_link_outlasts_a_reload_and_so_do_the_readers_own_cards_and_rules(table, store):
    table.press("Remove Kobold")
    table.fill("Width", "2 ft")
    table.do(open_link.call(LINK))
    table.do(open_link.call(LINK))
    linked = verdict(table, "Ogre")
    assert linked.startswith("Squeezing")
    table = Table(store, "ruling")
    assert verdict(table, "Ogre") == linked
    assert "queezing" in table.region("rule-set").text
    table.press("Back to mine")
    assert (names(table), table.value("Width"), table.scene.options) == (["Human"], "2 ft", DEFAULT_OPTIONS)
    assert verdict(Table(store, "ruling"), "Human").startswith("Awkward")


def test_a_link_can_be_kept(table, store):
    table.do(open_link.call(LINK))
    table.press("Replace mine with these")
    table = Table(store, "ruling")
    assert verdict(table, "Ogre").startswith("Squeezing")
    assert "From a link" not in table.region("passage").text


def test_a_reload_keeps_the_tab_and_every_tabs_fields(table, store):
    table.press("Travel")
    table.fill("Hours", "3")
    table.press("Jump")
    table.fill("Gap or height", "15 ft")
    table.tick("With a 20-ft run-up")
    table = Table(store, "ruling")
    assert verdict(table, "Kobold").startswith("Jump DC 30")
    table.press("Travel")
    assert table.value("Hours") == "3"


def test_a_typed_passage_outlasts_a_change_of_tab_even_if_it_is_the_example(table):
    table.fill("Width", "5 ft")
    table.fill("Ceiling", "4 ft")
    table.press("Climb")
    assert (table.value("Width"), table.value("Ceiling")) == ("5 ft", "4 ft")


def test_an_empty_field_greys_out_only_its_own_tab(table):
    table.press("Jump")
    table.fill("Gap or height", "")
    assert "stale" in table.card("Human").attributes["class"]
    table.press("Swim")
    assert "stale" not in table.card("Human").attributes["class"]


def test_removed_cards_come_back_in_their_places(table):
    table.press("Remove Human", "Remove Kobold", "Undo", "Undo")
    assert names(table) == ["Human", "Kobold"]


def test_the_question_asked_is_the_one_shared(table):
    table.press("Jump", "Share", "Embed", "No frames")
    assert "Jump DC 10" in table.field("Markdown table").text
    assert "gap or height: 10 ft" in table.field("Markdown table").text
    assert "Jump DC 10" in table.dialog.one("img").attributes["src"]
    assert "Room enough" not in table.dialog.text


def test_the_mode_of_a_run_can_be_changed(table):
    table.do(open_link.call("#/ruling?who=eagle&ask=run"))
    table.choose("Going", "On foot")
    assert verdict(table, "Eagle").startswith("40 ft a round, on foot")


def test_a_new_size_drops_a_height_that_does_not_suit_it(table):
    table.choose("Size", "Large")
    assert "about 12 ft tall" in table.card("Human").text
    table.fill("Height", "20 ft")
    table.choose("Size", "Huge")
    assert "Huge, 20 ft tall" in table.card("Human").text


def test_the_form_edits_what_the_list_gives(table, store):
    for label, text in {
        "Speed before armor": "9 m",
        "Weight": "70 kg",
        "Climb ranks": "0",
        "Jump: other bonus": "-2",
        "Greatsword: attack bonus": "+7",
        "Greatsword: longer reach": "10 ft",
    }.items():
        table.fill(label, text)
    table.choose("Breathes", "Water")
    table.tick("No Constitution")
    table = Table(store, "ruling")
    labels = (
        "Speed before armor",
        "Weight",
        "Climb ranks",
        "Swim ranks",
        "Jump: other",
        "Greatsword: a",
        "Greatsword: l",
    )
    assert [table.value(label) for label in labels] == ["30", "154.32 lb", "0", "", "-2", "+7", "10"]
    table.press("Climb")
    assert "assuming" not in verdict(table, "Human")
    table.press("Run")
    assert "never tires" in verdict(table, "Human")
