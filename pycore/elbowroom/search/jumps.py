"""Every jump that can be made on a ground, found for all take-offs at once."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import inf
from typing import NamedTuple

from elbowroom.geometry.sites import Site
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.window import Mask, merged, shifted, split, union
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, SQUARE_FT, Feet, say
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import HEADINGS
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.fit import Band
from elbowroom.rules.jumping import Jump, headroom_needed, jump_check
from elbowroom.rules.steps import STEP_INCHES, Footing, Step
from elbowroom.rules.threats import squares_apart
from elbowroom.search.crowd import Crowd
from elbowroom.search.ground import Ground
from elbowroom.search.motions import Facts, Gap, Leap
from elbowroom.search.spots import Spots

_LONGEST_TRIED = 10
"""Squares of gap, for one that could not clear more even on a 20."""


class FoundJump(NamedTuple):
    """From any state of `sources`, shifting by `shift` is this jump. It lands on `site`."""

    facts: Facts
    site: Site
    shift: int
    sources: Mask


class _InTheAir(NamedTuple):
    """What a jump has cleared so far: the lowest ceiling over it, as an altitude, and the best kind of gap in it."""

    roof: float = inf
    gap: Gap | None = None


class Jumps:
    """Unless it is `asked_for`, a jump goes only over drops, deep water and known traps, and never falls."""

    def __init__(self, ground: Ground, spots: Spots, crowd: Crowd, asked_for: bool) -> None:
        self._ground, self._crowd, self._asked_for = ground, crowd, asked_for
        self._sites = split(spots.sites, ground.trapped, lambda site: site._replace(trapped=True))
        self._take_offs = merged(
            ((site.level, site.footing.balance_dc), states)
            for site, states in self._sites.items()
            if not (site.trapped or site.footing.deep_water or site.footing.web or site.footing.solid_fog)
        )

    def __iter__(self) -> Iterator[FoundJump]:
        for (level, balance_dc), states in self._take_offs.items():
            clearable = union(theirs for site, theirs in self._sites.items() if self._gap(site, level))
            for heading, (dx, dy) in enumerate(HEADINGS) if clearable or self._asked_for else ():
                shift = dy * self._ground.window.width + dx
                linked = union(link.sources for link in self._ground.links if link.shift == shift)
                take_off = Facts(
                    Step(Footing(), diagonal=heading % 2 == 1), Mode.LAND, heading, from_balance_dc=balance_dc
                )
                yield from self._long_jumps(take_off, level, states & shifted(clearable, -shift), linked, shift)
                if self._asked_for and heading % 2 == 0:
                    yield from self._up_and_down(take_off, level, states & linked, shift)

    def _gap(self, site: Site, level: int) -> Gap | None:
        """What the site is to a jump over it from that level, or None if it is not jumped."""
        footing = site.footing
        if site.level > level or site.flooded or footing.width > Band.PINCHED:
            return None
        if (air := site.footing_at(level - site.level)).web or air.solid_fog:
            return None
        if _is_a_drop(site, level) or site.trapped:
            return Gap.DROP
        if not self._asked_for:
            return None
        return Gap.HINDRANCE if site.level < level or footing.difficult or footing.balance_dc else Gap.FLOOR

    def _long_jumps(self, take_off: Facts, level: int, states: Mask, linked: Mask, shift: int) -> Iterator[FoundJump]:
        mover, fronts, squares = self._ground.mover, {_InTheAir(): states}, 0
        while fronts := {so_far: ahead for so_far, at in fronts.items() if (ahead := shifted(at & linked, shift))}:
            length = SQUARE_FT * squares_apart(squares, squares if take_off.step.diagonal else 0)
            jump = Jump(Feet(length))
            if squares > _LONGEST_TRIED and not jump_check(mover, jump, run_up=True).chance:
                return
            roof_needed, passable = level + 12 * float(headroom_needed(mover, jump)), self._crowd.passable(level)
            onward: list[tuple[_InTheAir, Mask]] = []
            for so_far, ahead in fronts.items():
                for site, theirs in self._sites.items() if so_far.roof >= roof_needed else ():
                    if not (part := ahead & theirs):
                        continue
                    if so_far.gap:
                        leap = Leap(jump, so_far.gap, squares)
                        yield from self._landings(take_off, leap, site, level, part, shift * (squares + 1))
                    if gap := self._gap(site, level):
                        # A walkable square in it makes it one that is jumped only when asked.
                        kind = gap if so_far.gap in (None, gap) else Gap.HINDRANCE
                        onward.append((_InTheAir(min(so_far.roof, site.roof), kind), part & passable))
            fronts, squares = merged(onward), squares + 1

    def _landings(
        self, take_off: Facts, leap: Leap, site: Site, level: int, states: Mask, shift: int
    ) -> Iterator[FoundJump]:
        drop = level - site.level
        if site.footing.deep_water or drop < -STEP_INCHES or (drop > STEP_INCHES and not self._asked_for):
            return
        if drop > STEP_INCHES:
            leap = leap._replace(drop=drop, gap=Gap.FLOOR)
        dx, dy = HEADINGS[take_off.heading or 0]
        over = self._ground.over_obstacle(dx, dy)
        for over_obstacle, part in ((False, states & ~over), (True, states & over)):
            if part:
                step = take_off.step._replace(
                    onto=site.footing, over_obstacle=over_obstacle, up_onto_stairs=site.rises(dx, dy)
                )
                yield FoundJump(take_off._replace(step=step, leap=leap), site, shift, shifted(part, -shift))

    def _up_and_down(self, take_off: Facts, level: int, states: Mask, shift: int) -> Iterator[FoundJump]:
        """Onto the next square, which is up or down a ledge."""
        for site, theirs in self._sites.items():
            rise, sources = site.level - level, states & shifted(theirs, -shift)
            if not sources or site.flooded or abs(rise) <= STEP_INCHES:
                continue
            facts = take_off._replace(step=take_off.step._replace(onto=site.footing._replace(deep_water=False)))
            if rise < 0 and site.roof > level:
                ends_in = Mode.SWIM if site.footing.deep_water else Mode.LAND
                leap = Leap(None, Gap.DROP, drop=-rise)
                yield FoundJump(facts._replace(leap=leap, ends_in=ends_in), site, shift, sources)
            elif rise > 0 and not site.footing.deep_water:
                jump = Jump(rise * INCH, high=True)
                roof_needed = level + 12 * headroom_needed(self._ground.mover, jump)
                sources &= union(own for here, own in self._sites.items() if here.roof >= roof_needed)
                yield FoundJump(facts._replace(leap=Leap(jump, Gap.HINDRANCE)), site, shift, sources)


def why_no_jump(mover: Creature, way: Sequence[Standing]) -> Iterator[Reason]:
    """For the first gap on the way, if it is too narrow or too low to be jumped."""
    for index, brink in enumerate(way):
        level = brink.site.level
        gap = _gap_after(level, way[index + 1 :])
        if not gap or index + len(gap) + 1 == len(way):
            continue
        needed = headroom_needed(mover, Jump(Feet(SQUARE_FT * len(gap))))
        if narrow := next((there for there in gap if there.site.footing.width > Band.PINCHED), None):
            yield Reason(f"{narrow.pose.named} is too narrow to be jumped.", Rule.JUMP_HEADROOM)
        elif low := next((there for there in gap if there.site.roof < level + 12 * needed), None):
            text = f"A jump over {low.pose.named} needs {say(needed)} of headroom above its take-off."
            yield Reason(text, Rule.JUMP_HEADROOM)
        return


def _gap_after(level: int, ahead: Sequence[Standing]) -> list[Standing]:
    return list(takewhile(lambda there: _is_a_drop(there.site, level), ahead))


def _is_a_drop(site: Site, level: int) -> bool:
    return site.level < level - STEP_INCHES or site.footing.deep_water
