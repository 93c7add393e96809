"""A march that comes onto a trap."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from elbowroom.model.traps import Trap
from elbowroom.plan.marching.halts import Halt
from elbowroom.plan.marching.march import March
from elbowroom.plan.marching.remedies import risky_move
from elbowroom.plan.marching.tramps import Tramp
from elbowroom.rules.book import Reason, Rule
from elbowroom.search.roaming import Stop
from elbowroom.search.springing import first_springing, springing_on

_MOST_STEPS_BACK = 6


def as_far_as_a_trap(march: March) -> March:
    """The file halts as somebody is about to step on one. That step is the halt's risk."""
    met = []
    for place, tramp in enumerate(march.tramps):
        if springing := first_springing(march.scene, tramp.marcher, [each.step for each in tramp.footfalls]):
            safe = max(springing.steps, 1) - 1
            met.append((march.length - len(tramp.footfalls) + safe, place, safe, springing.trap))
    if not met:
        return march
    steps, place, safe, trap = min(met, key=lambda each: each[:2])
    halts = _halts(march, steps, place, safe, trap)
    nearest = next(halts)
    if len(march.tramps) == 1 or _can_spring(nearest):
        return nearest
    return next(filter(_can_spring, halts), nearest)


def _halts(march: March, steps: int, place: int, safe: int, trap: Trap) -> Iterator[March]:
    """Where the file might wait, best first. The marcher in that `place` has so many `safe` steps.

    The file halts sooner if one of it, such as a flier, would be in the way. If it has to halt far back, as when a big
    leader is passing through it, that marcher goes ahead alone.
    """
    whole = march.tramps[place]
    known = "know" if whole.marcher.side in trap.known_to else "do not know"
    reason = Reason(f"The {whole.marcher.side} {known} of it.", Rule.COVERED_PIT if trap.is_a_pit else Rule.TRAPS)
    halt = Halt(whole.marcher, reason, is_a_risk=True, trap=trap)
    for back in range(min(steps, _MOST_STEPS_BACK) + 1):
        file = march.cut_short(steps - back, halt).tramps
        counts = range(safe, len(file[place].footfalls), -1)
        alone = ((*file[:place], whole.first(count), *file[place + 1 :]) for count in counts)
        for tramps in chain([file], islice(filter(march.can_stand, alone), 1)):
            yield replace(march, tramps=tramps, halt=replace(halt, ahead=_way_on(whole, tramps[place])))


def _way_on(whole: Tramp, part: Tramp) -> tuple[Stop, ...]:
    """It goes past the trap, since the marcher may be passing through somebody there."""
    ahead = []
    for step, _ in whole.footfalls[len(part.footfalls) :]:
        height = step.after.placement.height_inches
        ahead.append(Stop(step.pose, height, step.site.level + height, is_strode_to=False))
    return tuple(ahead)


def _can_spring(march: March) -> bool:
    move = march.halt and risky_move(march.made(), march.halt)
    return bool(move and move.route and springing_on(move.route))
