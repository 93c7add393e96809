import pytest

from tests.page.table import Table


@pytest.fixture
def table(store):
    return Table(store, "ruling")


def verdict(table, name):
    return table.card(name).one(".verdict").text


def test_the_verdict_follows_typing_nudging_and_margins(table):
    assert verdict(table, "Human") == "Low ceiling: 10 ft a move, no Dex to AC, greatsword unusable, short sword fine."
    table.fill("Ceiling", "5’11”")
    assert table.value("Ceiling") == "5’11”"
    table.press("Ceiling: an inch more")
    assert table.value("Ceiling") == "6 ft"
    assert "Room enough" in verdict(table, "Human")
    table.press("1 in narrower", within=table.card("Human"))
    assert table.value("Width") == "4 ft 11 in"
    assert "Narrow passage" in table.card("Kobold").text


def test_a_bad_length_is_kept_and_explained(table):
    table.fill("Width", "4 parsecs")
    assert "is not a length" in table.region("passage").text
    assert table.value("Width") == "4 parsecs"
    table.fill("Width", "0,8 m")
    assert "Narrow and low" in table.card("Human").text
    assert "is not a length" not in table.region("passage").text


def test_gear_comes_off_for_a_crawlway(table):
    table.fill("Ceiling", "2")
    card = table.card("Human")
    assert card.one("figure").one("svg").label == "Human, crawling: 5 ft wide, ceiling 2 ft"
    table.press("Take off chainmail", within=card)
    assert "prone, 5 ft a move" in verdict(table, "Human")


def test_each_question_that_needs_no_map_is_answered_for_every_card(table):
    answers = {
        "Climb": "Climb DC 20",
        "Swim": "Swim DC 10",
        "Jump": "Jump DC 10",
        "Run": "80 ft a round",
        "Under water": "greatsword at −2 for half damage",
        "Travel": "16 miles in 8 hours",
    }
    for topic, words in answers.items():
        table.press(topic)
        assert words in verdict(table, "Human")
    table.choose("Country", "A long tunnel")
    table.fill("Ceiling", "4")
    assert "8 miles in 8 hours" in verdict(table, "Human")
    assert "24 miles in 8 hours" in verdict(table, "Kobold")


def test_an_option_switched_on_the_rules_screen_changes_a_ruling(table):
    table.go("Rules")
    assert "Open Game License" in table.region("book").text
    table.tick("Fire magic under water uses Spellcraft")
    table.go("Ask")
    table.press("Under water")
    assert "Spellcraft DC 23" in verdict(table, "Human")
