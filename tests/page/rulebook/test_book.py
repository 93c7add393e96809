import pytest

from elbowroom.rules.book import Rule
from page.ui.verdicts import address
from tests.page.table import call_of


@pytest.fixture
def rules(table):
    table.go("Rules")
    return table


def search(table, text):
    """The ids of the rules that are showing, without the part that all share."""
    table.gesture(call_of(table.region("rule-search").one("input"), text))
    return [entry.attributes["id"].removeprefix("/rules/") for entry in table.region("book").all(".rule")]


def effects(cell):
    return ", ".join(effect.text for effect in cell.all("div"))


def first_table(table):
    rows = table.region("book").all("table")[0].one("tbody").all("tr")
    return [[row.one("a").text, row.one("small").text, *map(effects, row.all("td"))] for row in rows]


def test_it_opens_on_the_cramped_spaces_of_the_rule_set_in_force(rules):
    assert rules.region("book").all("h2")[0].text == "Cramped spaces"
    narrow, _, both, crawl, awkward, _, tight = first_table(rules)
    assert narrow[1:] == [
        "Width under its space, at least half its space",
        *("10 ft", "no Dex", "−2", "−4", "unusable"),
    ]
    assert both[2:] == ["20 ft", "no Dex", "−4", "−8", "unusable"]
    assert crawl[1:5] == [
        "Ceiling under half its height, at least a quarter of its height",
        *("a move action", "no Dex, prone, −4 melee, +4 ranged", "−6†"),
    ]
    assert awkward[2] == "a move action†, Escape Artist DC 15"
    assert tight[1:3] == ["Width under its shoulders, more than its head", "a minute†, Escape Artist DC 30"]

    rules.press("Squeezing rule only")
    squeezing, tight = first_table(rules)
    assert squeezing[2:] == ["10 ft", "−4", "−4", "−4", "−4"]
    assert tight[3:] == ["no Dex, −4", "−4", "−4", "−4"]
    rules.press("Standard 3.5")
    assert first_table(rules)[1][4:] == ["unusable"] * 3


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("charge", "charge"),
        ("  TUMBLING ", "tumble"),
        ("crawlway GEAR", "bulky-gear"),
        ("5-foot step", "five-foot-step"),
        ("low Ceilings", "narrow-or-low"),
        ("running", "run"),
        ("AoO", "opportunity"),
        ("five foot step", "five-foot-step"),
        ("5ft step", "five-foot-step"),
        ("underwater", "under-water"),
        ("drowning", "breath"),
        ("mounted", "riding"),
        ("AC", "armor-class"),
        ("cover", "cover-bonus"),
        ("swim", "swim"),
        ("How far can I jump?", "jump"),
    ],
)
def test_a_search_leads_with_the_rule_of_that_name(rules, text, first):
    assert search(rules, text)[0] == first


def test_every_word_must_match_the_start_of_one_in_a_rule_or_its_table(rules):
    assert search(rules, "dwarves wings") == ["encumbrance"]
    assert rules.region("rule-search").one("p").text == '1 rule found for "dwarves wings".'
    assert [mark.text for mark in rules.region("book").all("mark")] == ["dwarves", "Wings"]
    assert search(rules, "warves") == []
    assert search(rules, "jungle") == ["overland"]
    assert len(search(rules, "judgement call")) == sum(rule.reading for rule in Rule)
    assert {"difficult-leaving", "strict-step", "run"} <= set(search(rules, "house rule"))


@pytest.mark.parametrize("text", ["xyzzy", "<b>xyzzy</b>", "(*", "charge xyzzy"])
def test_nothing_found_says_so(rules, text):
    assert search(rules, text) == []
    assert rules.region("rule-search").one("p").text.startswith(f'Nothing found for "{text}".')
    assert len(search(rules, " ")) == len(Rule)


def test_a_link_to_a_rule_ends_the_search_that_hid_it(rules):
    assert "crawl" not in search(rules, "jungle")
    rules.go("Rules")
    assert address(Rule.CRAWL)[1:] in [entry.attributes["id"] for entry in rules.region("book").all(".rule")]
    assert not rules.region("rule-search").one("input").attributes.get("value")


def test_the_masthead_and_the_switches_say_where_the_rules_leave_standard_3_5(rules):
    def said():
        return rules.region("rule-set").one("button").text, len(rules.region("options").all("small"))

    assert said() == ("3.5 with house rules low ceilings count", 7)
    rules.press("Standard 3.5", "Squeezing rule only")
    assert said() == ("Standard 3.5 squeezing rule only", 0)
    rules.tick("Thrown weapons work under water")
    assert said() == ("3.5 with custom options squeezing rule only", 1)
    assert rules.region("options").one("small").text == "House rule: standard 3.5 has this off"
