from elbowroom.model.squares import Square

CORRIDOR = "RF...P....\n\nF: human, named Mira\nR: human, named Tam\nP: {}"


def squares(table):
    return {one.name: str(one.at) for one in table.page.scene.creatures}


def test_a_covered_pit_is_laid_widened_changed_and_removed_by_taps(table):
    table.open_text("F....\n\nF: human")
    table.press("Edit", "Trap")
    table.tap("C1", "D1")
    table.fill("Depth", "20 ft")
    table.fill("Note, shown when it springs", "Spikes")
    table.press("Party")
    (pit,) = table.page.scene.grid.traps
    assert (len(pit.squares), pit.depth, pit.note, pit.known_to) == (2, 20, "Spikes", {"party", "foes"})
    table.press("Remove it")
    assert table.page.scene.grid.traps == ()


def test_a_token_dropped_beyond_a_trap_waits_with_a_warning(table):
    table.open_text(CORRIDOR.format("trap"))
    table.drag("B1", "H1")
    assert "It will spring the trap at F1, unknown to the party" in table.panel.text
    assert squares(table)["Mira"] == "B1"


def test_a_route_that_springs_a_trap_promises_nothing_for_its_end(table):
    for ground, promises in (("difficult", True), ("trap", False)):
        table.open_text(CORRIDOR.format(ground))
        table.tap("B1", "G1")
        assert ("Left:" in table.panel.text) is promises


def test_a_march_over_a_covered_pit_asks_for_the_save_and_ends_there(table):
    table.open_text(CORRIDOR.format("covered pit"))
    table.press("March")
    table.tap("J1", "J1")
    assert "Reflex" in table.panel.text
    table.fill("Your d20", "3")
    table.press("Use")
    assert sorted(squares(table).values()) == ["D1", "F1"]
    assert table.page.scene.grid.terrain(Square.named("F1")).elevation == -10


def test_a_march_springs_a_trap_and_waits_before_one_that_is_known(table):
    table.open_text(CORRIDOR.format('trap "Darts", ceiling 4 ft'))
    table.press("March")
    table.tap("J1", "J1")
    assert sorted(squares(table).values()) == ["D1", "F1"]
    assert any(line.endswith("sets off the trap at F1: Darts.") for line in table.page.scene.log)
    table.open_text(CORRIDOR.format("trap, known to party, ceiling 4 ft"))
    table.press("March")
    table.tap("J1", "J1")
    assert "is about to step on the trap at F1" in table.verdict
    assert not table.page.scene.grid.traps[0].sprung
