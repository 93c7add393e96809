from tests.formats.maps.test_foundry import PACK


def test_the_preview_offers_a_packs_scenes_their_levels_and_their_tokens(table):
    table.open_file("scenes.db", PACK.encode())
    assert table.heading == "Cellar"
    table.choose("Scene", "Realm")
    assert ("hex grid" in table.notice, table.heading) == (True, "Cellar")
    table.choose("Scene", "Tower")
    table.choose("Level", "Upper")
    assert "The other levels: Ground" in table.panel.text
    assert len(table.tokens) == 1
    table.tick("Bring its 1 token")
    assert not table.tokens
    table.tick("Bring its 1 token")
    table.press("Open it")
    assert ([one.name for one in table.scene.creatures], len(table.scene.grid.doors)) == (["Orc"], 1)
