"""The chips that set conditions and effects, and how long each lasts."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import EFFECTS, Condition
from elbowroom.play.conditions import rounds_left
from page.map.actions.conditions import time_condition, toggle_condition
from page.ui.controls import button_group, menu, row, toggle

_USUAL_ROUNDS = (*range(1, 11), 20, 30, 50, 100)
_SET_ELSEWHERE = (Condition.GRAPPLING,)


def condition_chips(creature: Creature) -> Content:
    offered = [each for each in Condition if each not in _SET_ELSEWHERE]
    groups = {
        "Conditions": sorted(each for each in offered if each not in EFFECTS),
        "Effects": [each for each in offered if each in EFFECTS],
    }
    chips = [button_group(title, _chips(creature, group)) for title, group in groups.items()]
    durations = [_duration(creature, each) for each in offered if creature.has(each)]
    return tag("div", chips, bool(durations) and row(durations), class_="conditions stays-open")


def _chips(creature: Creature, group: list[Condition]) -> list[Markup]:
    return [toggle(capitalized(each), toggle_condition.call(each), creature.has(each)) for each in group]


def _duration(creature: Creature, condition: Condition) -> Content:
    left = rounds_left(creature, condition)
    choices = sorted({*_USUAL_ROUNDS, left or 1})
    entries = [
        ("Until it is lifted", time_condition.call(condition, None)),
        *((counted(rounds, "round"), time_condition.call(condition, rounds)) for rounds in choices),
    ]
    key, chosen = f"lasts/{condition.name}", time_condition.call(condition, left)
    return menu(f"{capitalized(condition)} lasts", entries, key=key, chosen=chosen)
