"""The chips that set conditions and effects, and how long each lasts."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import EFFECTS, Condition
from elbowroom.play.conditions import rounds_left
from page.map.actions.conditions import time_condition, toggle_condition
from page.shell.actions import show
from page.shell.calls import Awaiting
from page.shell.routing import Screen
from page.ui.controls import button_group, menu, row, toggle

_USUAL_ROUNDS = (*range(1, 11), 20, 30, 50, 100)
_SET_ELSEWHERE = (Condition.GRAPPLING,)


def offered_conditions() -> dict[str, list[Condition]]:
    offered = [each for each in Condition if each not in _SET_ELSEWHERE]
    return {
        "Conditions": sorted(each for each in offered if each not in EFFECTS),
        "Effects": [each for each in offered if each in EFFECTS],
    }


def condition_chips(creature: Creature) -> Content:
    groups = offered_conditions()
    chips = [button_group(title, _chips(creature, group)) for title, group in groups.items()]
    durations = [
        duration_menu(each, {rounds_left(creature, each)}, time_condition.awaiting(each))
        for group in groups.values()
        for each in group
        if creature.has(each)
    ]
    return tag("div", chips, bool(durations) and row(durations), class_="conditions stays-open")


def _chips(creature: Creature, group: list[Condition]) -> list[Markup]:
    return [toggle(capitalized(each), toggle_condition.call(each), creature.has(each)) for each in group]


def duration_menu(condition: Condition, left: set[int | None], does: Awaiting[int | None]) -> Content:
    """`left` has the rounds that remain to each of those who have it."""
    choices = sorted({*_USUAL_ROUNDS, *(rounds for rounds in left if rounds)})
    entries = [
        ("Until it is lifted", does.call(None)),
        *((counted(rounds, "round"), does.call(rounds)) for rounds in choices),
    ]
    chosen = does.call(next(iter(left)))
    if len(left) > 1:
        chosen = show.call(Screen.MAP)
        entries.insert(0, ("Not the same for all", chosen))
    return menu(f"{capitalized(condition)} lasts", entries, key=f"lasts/{condition.name}", chosen=chosen)
