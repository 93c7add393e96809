"""A move so far, as a chain of steps."""

from typing import NamedTuple

from elbowroom.rules.budget import Payment, Spent
from elbowroom.search.motions import Motion
from elbowroom.search.stances import Stance
from elbowroom.search.step_table import Place
from elbowroom.search.threat_map import Foes


class Progress(NamedTuple):
    """A move so far. `spent` and `provoked` include the earlier part of the turn, and `feet` does not.

    `run_up_ft` is how far it has walked unhampered on that `heading`. The fields from `before` on describe only the
    last step. One with no `motion` is standing up, and one with no `payment` is free.
    """

    place: Place
    stance: Stance
    spent: Spent
    feet: int
    provoked: Foes
    heading: int | None
    run_up_ft: int
    before: "Progress | None" = None
    motion: Motion | None = None
    payment: Payment | None = None
    provokes: Foes = 0

    @property
    def steps(self) -> list["Progress"]:
        """The move after each of its steps, free changes too."""
        steps, now = [], self
        while now.before:
            steps.append(now)
            now = now.before
        return steps[::-1]
