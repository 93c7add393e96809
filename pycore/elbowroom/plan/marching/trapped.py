"""A march that comes onto a trap."""

from elbowroom.plan.marching.halts import Halt
from elbowroom.plan.marching.march import March
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.roaming import Stop
from elbowroom.search.springing import first_springing


def as_far_as_a_trap(march: March) -> March:
    """The file halts as somebody is about to step on one. That step is the halt's risk."""
    met = []
    for place, tramp in enumerate(march.tramps):
        if springing := first_springing(march.scene, tramp.marcher, [each.step for each in tramp.footfalls]):
            met.append((march.length - len(tramp.footfalls) + max(springing.steps, 1), place, springing))
    if not met:
        return march
    steps, place, springing = min(met, key=lambda each: each[:2])
    tramp, trap = march.tramps[place], springing.trap
    known = "know" if tramp.marcher.side in trap.known_to else "do not know"
    reason = Reason(f"The {tramp.marcher.side} {known} of it.", Rule.COVERED_PIT if trap.is_a_pit else Rule.TRAPS)
    done = len(march.cut_short(steps - 1, Halt(tramp.marcher, reason)).tramps[place].footfalls)
    ahead = tuple(
        Stop(step.pose, step.after.placement.height_inches, step.site.level + step.after.placement.height_inches, False)
        for step, _ in tramp.footfalls[done : springing.steps + 1 if springing.steps == done else springing.steps]
    )
    return march.cut_short(steps - 1, Halt(tramp.marcher, reason, is_a_risk=True, ahead=ahead, trap=trap))
