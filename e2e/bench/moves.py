"""Tap to paint over pits, water, walls and air, in runs of the baseline on its cave in the same Pyodide.

The mover of each scene is named M.
"""

from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from math import dist
from pathlib import Path
from statistics import median

from e2e.bench import baseline
from e2e.bench.goals import squares_to_tap
from e2e.bench.in_pyodide import INTERPRETER
from e2e.bench.report import longer
from e2e.bench.scenes import CAVE, among_foes
from e2e.site import TABLET, Table
from elbowroom import read_scene
from elbowroom.formats.scenes.scene_file import write_scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Manner
from elbowroom.play import commands
from elbowroom.rules.action_table import ACTIONS

SCENES = Path(__file__).with_name("slow_scenes")
RANGE_GOALS = {
    "adult-cave60": 0.5,
    "wyrm-air60": 0.5,
    "horse-pool": 0.2,
    "monk-pool-ledge": 0.2,
    "monk-orcs42": 0.2,
    "waterelem": 0.2,
}
SQUARE_GOAL, CROWD_GOAL = 0.15, 0.3
CROWD, FAR_SIDE = "monk-orcs42", Square.named("AG9")
LONGEST_BLOCK_MS = 1000
ROUNDS = 3
CANCEL = "#panel button[data-do='map.cancel']"
DESELECT = "#panel button[data-do='map.select'][data-args='[null]']"
TUMBLE = "#panel button[data-do='map.set_tumbling']"
HEIGHT = "#panel button[data-do='map.aim']:not(.primary) >> nth=-1"
LOAD_BASELINE = f"""async ([source, rows]) => {{
    const python = {INTERPRETER};
    const globals = python.toPy({{ __name__: "baseline", rows }});
    python.runPython(source, {{ globals }});
    window.baseline = () => {{
        const start = performance.now();
        python.runPython("field(rows); None", {{ globals }});
        return performance.now() - start;
    }};
}}"""
# A gesture is a button to press or a square to tap, which may be out of view. Its time is the handling of the events
# and then the next frame, rasterised. The wait for that frame is left out.
TIMED = """async (gesture) => {
    const board = document.querySelector("#board");
    let frameStart;
    requestAnimationFrame(() => { frameStart = performance.now(); });
    const [box, camera, start] = [board.getBoundingClientRect(), board.__zoom, performance.now()];
    if (Array.isArray(gesture)) {
        const clientX = box.x + camera.x + (gesture[0] + 0.5) * camera.k;
        const clientY = box.y + camera.y + (gesture[1] + 0.5) * camera.k;
        for (const kind of ["pointerdown", "pointerup"])
            board.dispatchEvent(new PointerEvent(kind, { clientX, clientY, isPrimary: true }));
    } else gesture.click();
    const handling = performance.now() - start;
    await new Promise(requestAnimationFrame);
    board.getContext("2d").getImageData(0, 0, 1, 1);
    return handling + performance.now() - frameStart;
}"""


class Stopwatch:
    """A page with the baseline loaded. Each gesture returns its milliseconds, or None if there is no such button."""

    def __init__(self, table):
        self.table, self.page = table, table.page
        self.page.evaluate(LOAD_BASELINE, [Path(baseline.__file__).read_text(encoding="utf-8"), CAVE])

    def baseline(self):
        return self.page.evaluate("baseline()")

    def press(self, selector):
        button = self.page.query_selector(selector)
        return button and self.timed(button)

    def tap(self, square):
        elapsed = self.timed(list(square))
        assert self.page.query_selector(CANCEL), f"{square} was not previewed"
        return elapsed

    def select(self, mover):
        self.press(DESELECT)
        return self.timed(list(mover.at))

    def timed(self, gesture):
        elapsed = self.page.evaluate(TIMED, gesture)
        assert self.table.alarm.is_hidden()
        return elapsed


@contextmanager
def stopwatch(browser, url):
    with browser.new_context(**TABLET) as context:
        yield Stopwatch(Table(context.new_page(), f"{url}#/map"))


def opened(watch, text):
    """The scene and its mover, which has moved in the round before so that it may run."""
    scene = read_scene(text)
    mover = scene.creature("M").with_timers(moved_last_round=True)
    scene = scene.replacing(scene.creature("M"), mover)
    file = {"name": "scene.json", "mimeType": "application/json", "buffer": write_scene(scene).encode()}
    watch.table.open_file(file)
    watch.table.dialog.wait_for(state="hidden")
    watch.table.painted()
    return scene, mover


def manners_of(scene, mover):
    """Each action that is not barred, and the same with Tumble for a mover that has ranks in it."""
    for move in commands.moves(mover):
        if not move.barred(scene):
            yield Manner(move.action)
            if mover.sheet.skills.tumble and ACTIONS[move.action].allows_tumbling:
                yield Manner(move.action, tumbling=True)


def one_manner(watch, mover, manner, squares):
    """The kind of each gesture, what it was, and its time. Selecting afresh leaves no search to reuse."""
    name = f"{manner.action} with Tumble" if manner.tumbling else str(manner.action)
    elapsed = watch.select(mover)
    if manner.action is not Action.MOVE:
        elapsed = watch.press(f"#panel button[data-do='map.choose_action'][data-args='[\"{manner.action}\"]']")
    if manner.tumbling:
        elapsed = watch.press(TUMBLE)
    yield "select" if manner == Manner() else "range", name, elapsed
    if elapsed := watch.press(HEIGHT):
        yield "height", f"{name}, on the spot", elapsed
    for kind, each in squares.items():
        for square in each:
            yield kind, f"{name} to {square}", watch.tap(square)
            if square == each[-1] and (elapsed := watch.press(HEIGHT)):
                yield "height", f"{name} at {square}", elapsed


def one_scene(watch, name):
    """Each kind of gesture is judged by its slowest case."""
    scene, mover = opened(watch, (SCENES / f"{name}.txt").read_text(encoding="utf-8"))
    plan = [(manner, squares_to_tap(scene, mover, manner)) for manner in manners_of(scene, mover)]
    pairs = defaultdict(lambda: defaultdict(list))
    for _ in range(ROUNDS):
        unit = watch.baseline()
        for manner, squares in plan:
            for kind, case, elapsed in one_manner(watch, mover, manner, squares):
                pairs[kind][case].append((elapsed, unit))
    for kind, cases in pairs.items():
        goal = RANGE_GOALS[name] if kind in ("select", "range") else SQUARE_GOAL
        if name == CROWD and kind == "in range":
            goal = CROWD_GOAL
        runs = {case: median(ours / unit for ours, unit in times) for case, times in cases.items()}
        slowest = max(runs, key=runs.get)
        yield longer(f"{name}, {kind}, slowest of {len(cases)}: {slowest}", cases[slowest], goal)
        listed = [f"{case} {ratio:.2f}" for case, ratio in runs.items() if kind == "range" or ratio > goal]
        if len(listed) > 1:
            print(f"    {'; '.join(listed)}")
    longest = max(ours for cases in pairs.values() for times in cases.values() for ours, _ in times)
    yield within_a_second(f"{name}, the longest of all its gestures", longest)


def within_a_second(title, elapsed):
    met = elapsed <= LONGEST_BLOCK_MS
    print(f"{title}: {elapsed:.0f} ms; goal at most {LONGEST_BLOCK_MS}: {'met' if met else 'MISSED'}", flush=True)
    return met


def through_foes(watch):
    crowd, times = (SCENES / f"{CROWD}.txt").read_text(encoding="utf-8"), {}
    for foes in (6, 12, 24, 42):
        _, mover = opened(watch, among_foes(crowd, foes))
        unit, times[foes] = watch.baseline(), []
        for _ in range(5):
            watch.select(mover)
            times[foes].append(watch.tap(FAR_SIDE))
        assert watch.page.query_selector("#panel button[data-do='map.move']")
        yield longer(f"The route to {FAR_SIDE} through {foes} foes", [(ours, unit) for ours in times[foes]], CROWD_GOAL)
    yield longer("The same through 42 foes, against 6", list(zip(times[42], times[6], strict=True)), 42 // 6)


def fewer_foes(text):
    """The nine that are nearest the mover."""
    scene = read_scene(text)
    nearest = sorted(scene.creatures, key=lambda one: dist(one.at, scene.creature("M").at))[:10]
    return write_scene(replace(scene, creatures=tuple(nearest)))


def at_the_limits(watch):
    """Longspears, which double a reach: past the limits, and then just within them."""
    text = (SCENES / "reach100.txt").read_text(encoding="utf-8")
    _, mover = opened(watch, text)
    elapsed = watch.select(mover)
    said = watch.table.panel.locator(".barred-why").inner_text()
    assert said.startswith("Orc 1 reaches 200 ft, which is past the limit"), said
    yield within_a_second("reach100, refused by name", elapsed)
    _, mover = opened(watch, fewer_foes(text.replace("reach 100", "reach 35")))
    elapsed = watch.select(mover)
    assert not watch.table.panel.locator(".barred-why").count()
    yield within_a_second("Nine of them with a reach of 70 ft, selected", elapsed)


def run(browser, url):
    with stopwatch(browser, url) as watch:
        for name in RANGE_GOALS:
            yield from one_scene(watch, name)
        yield from through_foes(watch)
        yield from at_the_limits(watch)
