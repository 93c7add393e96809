from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from elbowroom import creature, edge, fit, handout, sizes, stands
from elbowroom.explain.digs import leeway_words, round_words
from elbowroom.formats.creatures.tables import creature_rows, find_creature
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.model.options import Cramped, Options
from elbowroom.plan import handout as handouts
from elbowroom.plan.sizing import Chart
from elbowroom.rules.fit import Fit
from tests.scenes import sketch

HUMAN = creature("human", height=6, weapons=["greatsword", "short sword"])
sides = st.lists(st.sampled_from(creature_rows().search("e")).map(find_creature), min_size=1, max_size=3)


def test_the_size_for_kobolds_against_a_tall_human():
    assert sizes("kobold", HUMAN).advised[0].text == (
        "5 ft wide or more, 2 ft 3 in to just under 3 ft high: "
        "Kobold walks; Human crawls, without medium or heavy armor or a backpack."
    )


def test_what_grounds_a_dragon_or_keeps_it_out():
    found, dragon = sizes("halfling", "adult red dragon"), creature("adult red dragon")
    narrow, low = found.ground[dragon.name]
    assert narrow.text.startswith("7 ft 6 in to just under 15 ft wide")
    assert "to just under 6 ft high" in low.text
    assert [fit(dragon, width=size.width, ceiling=size.ceiling).fit for size in found.keep_out[dragon.name]] == [
        Fit.IMPASSABLE
    ] * 2
    assert sizes("kobold", HUMAN).ground == {"Human": ()}


@given(sides, sides, st.sampled_from(Cramped))
def test_every_recommended_size_gives_its_fits_from_end_to_end(residents, intruders, cramped):
    def ends(span):
        top = span.until.length - Fraction(1, 10_000) * (not span.until.exclusive) if span.until else span.least + 50
        return span.least, top

    chart = Chart(residents, intruders, Options(cramped))
    stopping = [dig for one in chart.intruders for dig in (*chart.to_ground(one), *chart.to_keep_out(one))]
    for dig in (*chart.advised(), *stopping):
        for each in (*dig.residents, *dig.intruders):
            for width, ceiling in zip(ends(dig.width), ends(dig.ceiling), strict=True):
                ruling = fit(each.situation.creature, width=width, ceiling=ceiling, rules={"cramped": cramped})
                assert (ruling.fit, ruling.prone) == (each.situation.fit, each.situation.prone)
    assert all(dig.edge > 0 and dig.livable for dig in chart.advised())


def test_the_edge_is_the_difference_of_what_the_space_costs():
    scene = sketch("FK4n", F="human, height 6 ft, named F, greatsword, short sword", K="kobold, named K, foes")
    # Under 4 ft the human gives up a greatsword (2) and half its speed (2). In 3 ft the kobold's spear is at −4.
    assert edge(scene, "K", "F") == {"A1": 0, "B1": 0, "C1": 4, "D1": -3}
    assert edge(scene, "F", "K")["C1"] == -4


def test_the_best_stand_against_the_dragon_is_in_the_adit():
    best = stands(sample_scene("mine"), "party", "dragon")[0]
    assert (best.at, best.weapons["Fighter"]) == ("T5", "longsword")


def test_three_round_sizes_are_suggested_for_kobolds_against_a_tall_human():
    suggested = Chart([creature("kobold")], [HUMAN], Options()).suggested()
    assert len(suggested) == 3
    assert round_words(suggested[0]) == "5 ft wide, 2 ft 6 in high"
    assert leeway_words(suggested[0]).endswith("5 ft wide or more, and 2 ft 3 in to 2 ft 11 in high.")


@given(sides, sides, st.sampled_from(Cramped))
def test_a_round_size_gives_the_fits_that_are_shown_for_it(residents, intruders, cramped):
    chart = Chart(residents, intruders, Options(cramped))
    assert bool(chart.suggested()) == bool(chart.advised())
    for dig in chart.suggested():
        width, ceiling = dig.width.roundest, dig.ceiling.roundest
        assert chart.at(width, ceiling) is dig
        assert dig.livable
        assert dig.edge > 0
        for each in (*dig.residents, *dig.intruders):
            ruling = fit(each.situation.creature, width=width, ceiling=ceiling, rules={"cramped": cramped})
            assert ruling.fit is each.situation.fit


def test_the_handout_keys_passages_that_the_party_fits_alike_as_one():
    scene = sketch("F4#5.2", F="human, height 6 ft, named F, chainmail, greatsword, short sword")
    assert handout(scene) == [
        ("Key", "Passage", "F"),
        ("", "Room enough", "20 ft, AC 15, greatsword"),
        ("A", "4 ft to 5 ft high", "10 ft, AC 15, short sword"),
        ("B", "2 ft high", "Prone, 5 ft, AC 6, short sword −4, gear off"),
    ]
    labels = handouts.handout(scene, scene.creatures).scene.grid.labels
    assert [(str(label.at), label.text) for label in labels] == [("B1", "A"), ("D1", "A"), ("F1", "B")]


def test_the_handout_gives_no_pace_to_one_that_cannot_walk():
    scene = sketch("FSt", F="medium, named F, speed 0", S="medium shark, named S, party", t="width 1 ft")
    assert [[cell.split(",")[0] for cell in row[2:]] for row in handout(scene)[1:]] == [
        ["Cannot move", "No land speed"]
    ] * 2


def test_intruders_of_one_name_each_get_an_answer_and_no_size_is_given_twice():
    laden = creature("eagle", load="heavy")
    grounding = sizes("kobold", ["eagle", laden]).ground
    assert {name: len(found) for name, found in grounding.items()} == {"Eagle 1": 2, "Eagle 2": 1}
