"""A whole fight by touch, five against twelve, with every gesture counted: taps, drags, pans, scrolls and menus."""

from collections import Counter
from math import dist

from playwright.sync_api import expect

from e2e.site import PHONE, TABLET, Table
from elbowroom import reach
from elbowroom.model.squares import Square

SCREENS = {
    "1024 x 768": TABLET,
    "768 x 1024": TABLET | {"viewport": {"width": 768, "height": 1024}},
    "390 x 844": PHONE,
}
SKETCH = """The Ambush

##############################
#################....k..44444#
################......k.44k44#
################..##....44444#
###############...##...k....k#
###############..............#
#EDCBA..............^^...O...#
###############.....^^.......#
###############........k....k#
################..##.........#
################..##..k...k..#
#################....k.....W.#
##############################

A: human, full plate, longsword, named Aldric
B: dwarf, chain shirt, battleaxe, named Berrin
C: elf, rapier, named Cael
D: halfling, short sword, named Dilly
E: human, quarterstaff, named Edda
k: kobold, foes
O: ogre, foes
W: wolf, foes
"""
LEADER, CAVE_MOUTH = "F7", "N7"
ROUNDS, MARCH_BUDGET, MOVER_BUDGET, STANDER_BUDGET = 3, 3, 2, 1
# Typed, so that every run plays the same fight. The order crosses the cave as often as it can.
INITIATIVE = {"Aldric": 20, "Kobold": 18, "Berrin": 16, "Ogre": 14, "Cael": 12, "Wolf": 10, "Dilly": 8, "Edda": 6}
# An ogre's corner stays this many squares away, which keeps it out of the crush and within its reach.
STANDS_OFF = {"Ogre": 3}
RULER_PX, FINGER_PX = 18, 8
IS_UNDER_A_FINGER = """(button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


class Hand:
    """Touches only what is in view, and counts what it takes to bring the rest there."""

    def __init__(self, table):
        self.table, self.page, self.gestures = table, table.page, Counter()

    def counted(self):
        """The gestures since the last count."""
        gestures, self.gestures = self.gestures, Counter()
        return gestures

    def press(self, name):
        within = self.table.dialog if self.table.dialog.is_visible() else self.page
        buttons = within.get_by_role("button", name=name)
        if not buttons.count():
            self._touch(self.page.get_by_role("toolbar").locator("summary:visible"), "menus")
        in_view = [button for button in buttons.all() if button.evaluate(IS_UNDER_A_FINGER)]
        self._touch(in_view[0] if in_view else buttons.first, "taps")

    def _touch(self, button, kind):
        if not button.evaluate(IS_UNDER_A_FINGER):
            self.gestures["scrolls"] += 1
        button.tap()
        self.gestures[kind] += 1
        self.table.painted()

    def drag(self, start, end):
        self._bring_into_view(start, end)
        self.table.drag((self._point(start), self._point(end)), steps=3)
        self.gestures["drags"] += 1

    def _point(self, square):
        (column, row), camera, box = Square.named(square), self.table.camera(), self._box()
        return box["x"] + camera["x"] + (column + 0.5) * camera["k"], box["y"] + camera["y"] + (row + 0.5) * camera["k"]

    def _box(self):
        return self.page.locator("#board").bounding_box()

    def _bring_into_view(self, *squares):
        """One pan of two fingers, if any of them is off the map's view or under a ruler."""
        self.table.painted()
        box, points = self._box(), [self._point(square) for square in squares]
        left, right = box["x"] + RULER_PX, box["x"] + box["width"] - FINGER_PX
        top, bottom = box["y"] + RULER_PX, box["y"] + box["height"] - FINGER_PX
        if all(left < x < right and top < y < bottom for x, y in points):
            return
        x, y = (left + right) / 2, (top + bottom) / 2
        dx, dy = x - sum(x for x, _ in points) / len(points), y - sum(y for _, y in points) / len(points)
        self.table.drag(*(((x + side - dx / 2, y - dy / 2), (x + side + dx / 2, y + dy / 2)) for side in (-40, 40)))
        self.gestures["pans"] += 1


def goal_of(scene, creature, flees):
    """The square within one move that is nearest an enemy, or farthest if it flees. None if it would gain nothing."""
    enemies = [other.at for other in scene.creatures if other.side != creature.side]

    def badness(square):
        gap = min(max(abs(square[0] - column), abs(square[1] - row)) for column, row in enemies)
        return -gap if flees else max(gap, STANDS_OFF.get(creature.name, 1))

    squares = [Square.named(name) for name, (moves, _) in reach(scene, creature.name).items() if moves == 1]
    best = min(squares, key=lambda square: (badness(square), dist(square, creature.at), square), default=creature.at)
    return str(best) if badness(best) < badness(creature.at) else None


def take_turn(hand, is_rout):
    """Plays whoever the game has selected. Returns whether it moved."""
    table = hand.table
    scene, heading = table.scene(), table.panel.get_by_role("heading").first.inner_text()
    creature = scene.creature(heading.split(" at ")[0].strip())
    goal = goal_of(scene, creature, flees=is_rout and creature.side == "foes")
    if goal:
        hand.drag(str(creature.at), goal)
    is_waiting = table.page.get_by_role("button", name="Move and end turn").count()
    hand.press("Move and end turn" if is_waiting else "End turn")
    after = table.scene()
    assert str(after.creature(creature.name).at) == (goal or str(creature.at)), f"{creature.name} is not at {goal}"
    return bool(goal)


def report(title, gestures, budget=None):
    is_met = budget is None or gestures.total() <= budget
    kinds = ", ".join(f"{kind} {count}" for kind, count in gestures.items())
    verdict = "" if budget is None else f"; budget {budget}: {'met' if is_met else 'MISSED'}"
    print(f"  {title}: {gestures.total()} ({kinds}){verdict}", flush=True)
    return is_met


def play(table):
    hand = Hand(table)
    table.open_text(SKETCH)
    for name in ("Select several", "Foes", "Hide", "Done"):
        hand.press(name)
    assert sum(creature.hidden for creature in table.scene().creatures) == 12
    yield report("Hide twelve foes", hand.counted())

    hand.press("March")
    hand.drag(LEADER, CAVE_MOUTH)
    expect(table.toast).to_contain_text(f"40 ft from {LEADER} to {CAVE_MOUTH}")
    hand.press("Stop marching")
    yield report("March five 40 ft", hand.counted(), MARCH_BUDGET)

    hand.press("Start a fight")
    for name, count in INITIATIVE.items():
        table.page.get_by_label(f"Initiative of {name}").fill(str(count))
    hand.press("Roll and start")
    yield report("Start a fight, typing aside", hand.counted())

    for number in range(1, ROUNDS + 1):
        assert table.page.locator("#strip").get_by_role("button", name=f"Round {number}").count()
        moved = [take_turn(hand, is_rout=number == ROUNDS) for _ in range(17)]
        movers, standers = moved.count(True), moved.count(False)
        budget = movers * MOVER_BUDGET + standers * STANDER_BUDGET
        yield report(f"Round {number}, in which {movers} move and {standers} stand", hand.counted(), budget)


def run(browser, url):
    for name, screen in SCREENS.items():
        print(f"Gestures at {name}", flush=True)
        with browser.new_context(**screen) as context:
            yield from play(Table(context.new_page(), f"{url}#/map"))
