import pytest

from elbowroom import creature, fit, verdict
from elbowroom.explain.routes import price_words, route_figures
from tests.scenes import route, sketch


@pytest.mark.parametrize(
    ("who", "passage", "sentence"),
    [
        ("kobold", {"ceiling": 4}, "Room enough: 30 ft a move, no penalties."),
        ("kobold", {"width": 3}, "Narrow passage: 15 ft a move, no Dex to AC, spear at −4, sling at −2."),
        (
            "ogre",
            {"ceiling": 4},
            "Crawlway: prone, stuck until its hide armor comes off, no Dex to AC, no weapon usable.",
        ),
        (
            "ogre",
            {"width": 5, "rules": {"cramped": "squeezing"}},
            "Squeezing: 15 ft a move, −4 AC, greatclub at −4, javelin at −4.",
        ),
        ("medium shark", {"ceiling": 2}, "Low ceiling: swim 60 ft a move, no Dex to AC, natural attack at −2."),
        (
            creature(size="small", speed=5, conditions=["entangled"]),
            {},
            "Room enough: cannot move, −2 AC, natural attack at −2.",
        ),
        ("badger", {"width": "1 in"}, "Impassable: it cannot get through, except by burrowing."),
        (
            creature(size="small", speed=15),
            {"width": 3, "ceiling": 2},
            "Narrow and low: 5 ft a round, no Dex to AC, natural attack at −4.",
        ),
    ],
)
def test_the_verdict_is_one_sentence(who, passage, sentence):
    assert verdict(fit(who, **passage)) == sentence


def test_a_routes_terms_add_up_to_its_price():
    way = route(sketch("F..44"), "E1")
    assert price_words(way) == "30 of 30 ft for 4 squares, one move"
    assert [(term.value, term.text) for term in route_figures(way)[0].terms] == [
        (10, "B1 to C1: 2 straight"),
        (20, "D1 to E1: 2 straight, low ceiling ×2"),
    ]
