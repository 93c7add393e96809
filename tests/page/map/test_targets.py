import json

from elbowroom.model.grid import DoorKind

ROGUE = (
    "R....\n.....\n..kF.\n.....\n\nR: human, named Rogue, short sword, shortbow\nF: human, longsword\nk: kobold, foes"
)


def verdicts(table):
    return [each.text for each in table.panel.all(".verdict")]


def test_a_rogue_finds_the_flanking_square(table):
    table.open_text(ROGUE)
    table.tap("A1", "C3")
    assert table.verdict == "Short sword: no attack. 15 ft is past its reach of 5 ft."
    assert table.overlay["aim"]["flanks"] == table.overlay["aim"]["best"] == [[1, 2]]
    assert len(table.overlay["aim"]["strikes"]) == 6
    table.press("Best from B3")
    assert verdicts(table)[1] == "Short sword at +2 against AC 15: flanking +2."
    table.press("Move to B3", "Attack")
    assert table.scene.log[-1] == "Rogue attacks Kobold with its short sword, at +2 against AC 15."
    table.press("Undo")
    assert not table.scene.creature("Rogue").turn.standard_taken


def test_a_wizard_is_told_why_the_shot_is_at_minus_four_against_four_more_ac(table):
    table.open_text(
        "W..Fk\n\nW: human, named Wizard, light crossbow\nF: human, named Tordek, longsword\nk: kobold, foes"
    )
    table.gestures = 0
    table.tap("A1", "E1")
    assert table.gestures == 2
    assert table.verdict == (
        "Light crossbow at −4 against AC 19: shooting into melee −4; it has +4 AC for soft cover from Tordek."
    )
    assert {"Shooting into melee", "Soft cover"} <= {link.text for link in table.panel.all("a")}
    assert "soft" in {line["cover"] for line in table.overlay["aim"]["lines"]}


def test_a_second_tap_selects_the_foe_and_cancel_lets_it_go(table):
    table.open_text(ROGUE)
    table.tap("A1", "C3")
    table.press("Cancel")
    assert (table.heading, table.overlay["aim"]) == ("Rogue at A1", None)
    table.tap("C3", "C3")
    assert (table.heading, table.overlay["aim"]) == ("Kobold at C3", None)


def test_a_foe_can_be_tapped_from_a_square_being_previewed(table):
    table.open_text(ROGUE)
    table.tap("A1", "B3", "C3")
    assert "flanking +2" in verdicts(table)[1]
    assert table.heading == "Rogue at A1"


def test_another_weapon_is_a_move_action_away_or_free_for_the_game_master(table):
    table.open_text(ROGUE)
    table.tap("A1", "C3")
    table.press("Shortbow at −4", "Switch to shortbow", "Attack")
    assert table.scene.log[-2] == "Rogue switches to its shortbow, as a move action."
    table.press("Undo", "Undo", "Cancel", "Hold shortbow")
    rogue = table.scene.creature("Rogue")
    assert (rogue.sheet.weapons[0].name, rogue.turn.begun) == ("shortbow", False)


def test_the_editor_draws_an_arrow_slit(table):
    table.open_text("F..\n\nF: human")
    table.press("Edit", "Wall", "Arrow slit")
    table.tap("B1")
    assert [door.kind for door in table.scene.grid.doors] == [DoorKind.ARROW_SLIT]
    table.press("Play")
    table.tap("B1")
    assert "arrow slit" in table.verdict
    assert "Open arrow slit" not in table.panel.text


def with_an_area(table, kind, squares, **attacker):
    cast = [
        {"name": "Al", "size": "medium", "at": "A2", "weapon": "longsword", **attacker},
        {"name": "Bo", "size": "medium", "at": "E2", "side": "foes"},
    ]
    scene = {"map": ["......"] * 3, "creatures": cast, "areas": [{"kind": kind, "squares": squares}]}
    table.open_text(json.dumps({"format": "elbowroom-scene", "version": 2, **scene}))


def best_place(table):
    return next(button.label for button in table.panel.all("button") if "Best from" in button.label)


def test_the_best_square_keeps_out_of_a_web(table):
    with_an_area(table, "web", ["D2", "D3"])
    table.tap("A2", "E2")
    assert best_place(table) == "★ Best from D1: at +0 against AC 10."


def test_the_best_square_gives_its_miss_chance(table):
    with_an_area(table, "fog", ["E2"], weapon="longbow")
    table.tap("A2", "E2")
    assert best_place(table) == "★ Best from D2: at +0 against AC 10, 20% miss chance."


def test_the_best_square_counts_standing_up_on_the_way(table):
    with_an_area(table, "grease", ["F1"], conditions=["prone"])
    table.tap("A2", "E2")
    assert best_place(table) == "★ Best from D2: at +0 against AC 10. Getting there takes the whole turn."


def test_one_in_a_web_is_shown_as_entangled_until_it_ends(table):
    with_an_area(table, "web", ["E2"])
    assert "Boentangled" in table.panel.text
    assert [token["conditions"] for token in table.update["board"]["tokens"]] == [[], ["entangled"]]
    table.press("Remove")
    assert "entangled" not in table.panel.text
    assert [token["conditions"] for token in table.update["board"]["tokens"]] == [[], []]


def test_a_foe_whose_square_could_be_entered_is_first_a_target_from_here(table):
    table.open_text("A...k\n\nA: human, named Al, longbow\nk: medium, named Bo, foes, helpless")
    table.tap("A1", "E1")
    assert "Against Bo, 20 ft away" in table.panel.text
    table.tap("E1")
    table.press("Move to E1")
    assert table.scene.log[-1].startswith("Al moves from A1 to E1")
