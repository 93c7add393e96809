"""Changing what the party cannot see changes not one byte of the players' view, or of what a second window is sent.

A game is drawn from two seeds: one for what the party sees, and one for each kind of secret. The party is in a hall.
A secret door leads east from it and, with fog on, a shut door leads south and a corridor runs out of sight to the west.
"""

import json
import os
from dataclasses import replace
from random import Random

import pytest

from elbowroom.model.squares import Square
from elbowroom.play.secrets import projection
from page.map.actions.selecting import select
from page.map.state.fight import Fight, count_field
from page.shell.actions import tap_board
from page.shell.page import Draft
from page.shell.screens import Tap
from tests.page.browser import Store
from tests.page.second_window import SecondWindow
from tests.page.table import Table, call_of

SECRETS = ("foes", "traps", "rooms", "fogged")
HALL = [Square(column, row) for column in range(10, 16) for row in range(1, 5)]
CORRIDOR = [Square(column, 2) for column in range(4, 10)]
LEGEND = {"4": {"ceiling": 4}, "r": {"difficult": True}, "w": {"water": 3}}
KINDS = ("kobold", "orc", "ogre")
COUNTS = {"Fighter": 18, "Rogue": 9, "Kobold": 12}
UNSEEN = ({"hidden": True}, {"conditions": ["invisible"]})
ONLY_LOOKS = ("map.select", "map.choose_action", "map.choose_route", "map.go_via", "map.set_tumbling", "map.cancel")


class Game:
    """`varied` names the secrets that are drawn afresh. No creature is on `kept_clear`, so a tap there is a goal."""

    def __init__(self, seed, fog, varied=()):
        seen = Random(seed)
        chance = {kind: Random(f"{seed} {kind} {kind in varied}") for kind in SECRETS}
        self.floor = {square: seen.choice("....4r") for square in HALL} | dict.fromkeys(CORRIDOR, ".")
        free = seen.sample(HALL, len(HALL))
        self.party, visible, self.kept_clear, self._free = free[:2], free[2:4], free[4:10], free[10:]
        self.doors = [{"edges": ["M6 north"], "locked": chance["rooms"].random() < 0.5}]
        self.foes, self.traps, self.labels = [], [], []
        self.floor[Square.named("M6")] = "."
        self._hide_foes(chance["foes"], visible)
        self._set_traps(chance["traps"])
        self._dig(chance["rooms"], Square.named("Q3"), range(17, 17 + chance["rooms"].randint(1, 6)), range(1, 4))
        self.doors.append({"edges": ["Q3 west"], "secret": True})
        if fog:
            self._dig(chance["fogged"], Square.named("M7"), range(9, 16), range(6, 7 + chance["fogged"].randint(1, 5)))
            self._dig(chance["fogged"], Square.named("D3"), range(3), range(5))
        self.more = {"notes": f"Secret {chance['rooms'].random()}"} | ({"fog": {"sight": 25}} if fog else {})

    def _hide_foes(self, chance, visible):
        numbers = sorted(chance.sample(range(1, 9), 2))
        self.foes += [
            {"kind": "kobold", "name": f"Kobold {n}", "at": str(at)} for n, at in zip(numbers, visible, strict=True)
        ]
        for number in chance.sample([n for n in range(1, 9) if n not in numbers], chance.randint(1, 3)):
            kind, at = chance.choice(KINDS[:2]), self._free.pop(chance.randrange(len(self._free)))
            foe = {"kind": kind, "name": f"{kind.title()} {number}", "at": str(at), "weapons": ["longspear"]}
            self.foes.insert(chance.randint(0, len(self.foes)), foe | chance.choice(UNSEEN))

    def _set_traps(self, chance):
        for at in chance.sample(self.kept_clear, chance.randint(1, 3)):
            self.traps.append({"kind": chance.choice(["trap", "covered pit"]), "squares": [str(at)], "note": "Darts"})

    def _dig(self, chance, way_in, columns, rows):
        squares = [Square(column, row) for column in columns for row in rows]
        self.floor |= {square: chance.choice("..4rw") for square in [way_in, *squares]}
        at = str(chance.choice(squares))
        self.labels.append({"at": at, "text": f"Hoard {chance.random()}"})
        self.foes.append({"kind": "goblin", "name": f"Guard at {at}", "at": at})

    def opened(self, fight):
        columns, rows = (max(axis) + 2 for axis in zip(*self.floor, strict=True))
        party = [
            {"kind": kind, "name": name, "at": str(at), "weapons": ["short sword"], "skills": {"tumble": 5}}
            for kind, name, at in zip(("human", "halfling"), ("Fighter", "Rogue"), self.party, strict=True)
        ]
        document = {
            "format": "elbowroom-scene",
            "version": 2,
            "map": ["".join(self.floor.get((column, row), "#") for column in range(columns)) for row in range(rows)],
            "legend": LEGEND,
            "doors": self.doors,
            "traps": self.traps,
            "labels": self.labels,
            "creatures": [*(foe | {"side": "foes"} for foe in self.foes), *party],
        }
        table = Table(Store())
        table.open(json.dumps(document | self.more))
        if fight:
            table.press("Start a fight")
            for entrant in Fight.of(table.page).entrants(table.page):
                name = entrant.members[0].name
                count = COUNTS.get(name.split()[0]) or Random(name).choice([3, 10, 15, 25])
                table.page.drafts[count_field(entrant)] = Draft(str(count))
            table.press("Roll and start")
        return table


def tap(table, square):
    table.gesture(tap_board.call(Tap(*square)))


def in_the_players_view(game, seed, fight):
    """All that is drawn and said, by the tablet and by a second window, as the players look about and plan."""
    table, chance = game.opened(fight), Random(seed)
    table.press("Players")
    window, shown = SecondWindow(table), []

    def note(*dragged):
        shown.append(json.dumps({key: part for key, part in table.update.items() if key != "transactions"}))
        window.catch_up(*dragged)

    note()
    goals = [*HALL, *CORRIDOR, *map(Square.named, ("Q3", "R3", "M6", "M8", "B3", "W3"))]
    for at in game.party:
        for square in [at, *chance.sample([goal for goal in goals if goal not in game.party], 3)]:
            tap(table, square)
            note()
        if looks := [one for one in table.in_reach.all("button") if one.attributes.get("data-do") in ONLY_LOOKS]:
            table.gesture(call_of(chance.choice(looks)))
            note()
    way = str(game.party[0]), str(chance.choice(HALL))
    table.carry(*way)
    note(*way)
    if not fight:
        table.press("March")
        tap(table, chance.choice(goals))
        note()
    return shown, window.heard


def in_a_second_window(game, seed, fight):
    """All that it is sent while the game master plans the party's moves on the true map."""
    table, chance = game.opened(fight), Random(seed)
    window = SecondWindow(table)
    goals = [*game.kept_clear, *CORRIDOR, Square.named("Q3"), Square.named("M7")]
    for name, at in zip(("Fighter", "Rogue"), game.party, strict=True):
        table.gesture(select.call(table.scene.creature(name).id))
        window.catch_up()
        for square in chance.sample(goals, 3):
            tap(table, square)
            window.catch_up()
        way = str(at), str(chance.choice(goals))
        table.carry(*way)
        window.catch_up(*way)
    if not fight:
        table.press("March")
        tap(table, chance.choice(goals))
    return window.catch_up().heard


WATCHERS = pytest.mark.parametrize("watch", [in_the_players_view, in_a_second_window])


@WATCHERS
@pytest.mark.parametrize("seed", range(int(os.environ.get("GAMES", "4"))))
def test_what_the_party_cannot_see_changes_not_one_byte(watch, seed):
    fog, fight = seed % 2, seed // 2 % 2
    assert watch(Game(seed, fog), seed, fight) == watch(Game(seed, fog, varied=SECRETS), seed, fight)


def _with_no_foe_hidden(scene):
    return replace(
        scene, creatures=tuple(replace(one, placement=replace(one.placement, hidden=False)) for one in scene.creatures)
    )


def _with_traps_known(scene):
    traps = tuple(replace(trap, known_to=frozenset({"party"})) for trap in scene.grid.traps)
    return replace(scene, grid=replace(scene.grid, traps=traps))


def _with_no_door_secret(scene):
    doors = tuple(replace(door, secret=False) for door in scene.grid.doors)
    return replace(scene, grid=replace(scene.grid, doors=doors))


@WATCHERS
@pytest.mark.parametrize(
    ("secret", "leak"),
    [
        ("foes", _with_no_foe_hidden),
        ("traps", _with_traps_known),
        ("rooms", _with_no_door_secret),
        ("fogged", lambda scene: replace(scene, fog=None)),
    ],
)
def test_a_projection_that_leaks_is_caught(monkeypatch, watch, secret, leak):
    for module in ("page.players.go_between", "page.second_window.state"):
        monkeypatch.setattr(f"{module}.projection", lambda scene, side: projection(leak(scene), side))
    fog = secret == "fogged"
    assert watch(Game(0, fog), 0, fight=False) != watch(Game(0, fog, varied=[secret]), 0, fight=False)
