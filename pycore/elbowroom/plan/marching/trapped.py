"""A march that comes onto a trap."""

from dataclasses import replace

from elbowroom.model.traps import Trap
from elbowroom.plan.marching.halts import Halt
from elbowroom.plan.marching.march import March
from elbowroom.plan.marching.remedies import risky_move
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.roaming import Stop
from elbowroom.search.springing import first_springing, springing_on

_MOST_STEPS_BACK = 6


def as_far_as_a_trap(march: March) -> March:
    """The file halts as somebody is about to step on one. That step is the halt's risk.

    It halts sooner if another of the file, such as a flier, would then be in the way of that step.
    """
    met = []
    for place, tramp in enumerate(march.tramps):
        if springing := first_springing(march.scene, tramp.marcher, [each.step for each in tramp.footfalls]):
            met.append((march.length - len(tramp.footfalls) + max(springing.steps, 1) - 1, place, springing.trap))
    if not met:
        return march
    steps, place, trap = min(met, key=lambda each: each[:2])
    nearest = _halted(march, steps, place, trap)
    if len(march.tramps) == 1 or _can_spring(nearest):
        return nearest
    sooner = (_halted(march, steps - back, place, trap) for back in range(1, min(steps, _MOST_STEPS_BACK) + 1))
    return next(filter(_can_spring, sooner), nearest)


def _halted(march: March, steps: int, place: int, trap: Trap) -> March:
    """The marcher's way on goes past the trap, since it may be passing through somebody there."""
    tramp = march.tramps[place]
    known = "know" if tramp.marcher.side in trap.known_to else "do not know"
    reason = Reason(f"The {tramp.marcher.side} {known} of it.", Rule.COVERED_PIT if trap.is_a_pit else Rule.TRAPS)
    halt = Halt(tramp.marcher, reason, is_a_risk=True, trap=trap)
    short = march.cut_short(steps, halt)
    ahead = []
    for step, _ in tramp.footfalls[len(short.tramps[place].footfalls) :]:
        height = step.after.placement.height_inches
        ahead.append(Stop(step.pose, height, step.site.level + height, is_strode_to=False))
    return replace(short, halt=replace(halt, ahead=tuple(ahead)))


def _can_spring(march: March) -> bool:
    move = march.halt and risky_move(march.made(), march.halt)
    return bool(move and move.route and springing_on(move.route))
