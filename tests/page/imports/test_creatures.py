def test_pasted_creatures_are_shown_before_they_are_added_and_go_out_as_csv(table):
    table.open_text("......")
    table.open_text("Name\tRace\tHeight\tMood\tCount\n=Zoë\tdwarf\t1,3 m\tgrim\nBo\thalfling\t3'\t\t2\n")
    assert [heading.text for heading in table.dialog.all("h3")] == ["=Zoë", "Bo × 2"]
    assert "Not understood" in table.dialog.text
    table.press("Add 3 creatures")
    table.tap("A1")
    table.open_text("Mud Lurker\nSize/Type: Large Aberration\nSpeed: 20 ft., swim 40 ft.\nSpace/Reach: 10 ft./5 ft.")
    assert "Estimated" in table.dialog.text
    table.press("Cancel")
    table.press("Share")
    table.press("Export")
    assert "'=Zoë" in table.downloaded("Cast as CSV")


def test_the_preview_shows_how_each_will_move_and_its_side_can_be_switched(table):
    table.open_text("......")
    table.open_text("Name,Race,Base speed,Armor,Count\nCorwen,human,30,full plate,1\nKobold,,,,2\n")
    assert "Moves 20 ft. Reach 5 ft. AC 18." in table.dialog.text
    table.press("Party")
    table.press("Add 3 creatures")
    table.tap("A1")
    assert [one.side for one in table.scene.creatures] == ["party"] * 3
