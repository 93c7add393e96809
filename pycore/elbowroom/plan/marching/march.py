"""A march as a sequence of steps of the file: what it takes, cutting it short, and making it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import ceil

from elbowroom.geometry.sight import seen_by, squares_in_sight, squares_under
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY
from elbowroom.model.grid import Door
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.square_sets import NO_SQUARES, SquareSet
from elbowroom.model.turn import ROUNDS_A_MINUTE, TICKS_A_MOVE, Turn
from elbowroom.plan.marching.halts import Halt, doors_crossed
from elbowroom.plan.marching.tramps import Tramp
from elbowroom.play.areas import count_off_areas
from elbowroom.play.commands.gear import finished
from elbowroom.play.conditions import count_off
from elbowroom.play.marching_order import members_of, with_order
from elbowroom.play.pairs import mended, partner_of, trailed
from elbowroom.play.uncovering import remembering, sights_along
from elbowroom.rules.effects import in_effect
from elbowroom.rules.flying import is_too_slow_to_stay_aloft
from elbowroom.search.pacing import TICKS_A_ROUND

SECONDS_A_ROUND = 60 // ROUNDS_A_MINUTE


@dataclass(frozen=True)
class March:
    """One leg, not yet made. The first of `tramps` is the leader's. With a `halt`, it stops short of its goal."""

    scene: Scene
    side: str
    tramps: tuple[Tramp, ...]
    halt: Halt | None = None

    @property
    def length(self) -> int:
        """In steps of the file. All arrive together, so one with less far to go waits for the others to come up."""
        return max(len(tramp.footfalls) for tramp in self.tramps)

    def after(self, steps: int) -> tuple[Tramp, ...]:
        """What each has done after so many steps of the file. One may be passing through another."""
        still_to_go = self.length - steps
        return tuple(tramp.first(max(len(tramp.footfalls) - still_to_go, 0)) for tramp in self.tramps)

    def cut_short(self, steps: int, halt: Halt) -> "March":
        """At the last of its first so many steps after which everybody has a place to stand."""
        while steps and not self.can_stand(self.after(steps)):
            steps -= 1
        return replace(self, tramps=self.after(steps), halt=halt)

    def can_stand(self, tramps: Sequence[Tramp]) -> bool:
        """Whether each has a place to stand after those, which are parts of its own."""
        scene = self._with_its_doors_open
        squares = [square for tramp in tramps for square in tramp.squares_held(scene)]
        return len(squares) == len(set(squares)) and all(tramp.can_end(scene) for tramp in tramps)

    @cached_property
    def _with_its_doors_open(self) -> Scene:
        return _with_open(self.scene, self.doors)

    @cached_property
    def doors(self) -> dict[Door, Creature]:
        """Those that are opened, in order, each with whoever comes to it first."""
        first: dict[Door, Creature] = {}
        for _, door, marcher in self._doors_met:
            first.setdefault(door, marcher)
        return first

    @cached_property
    def _doors_met(self) -> list[tuple[int, Door, Creature]]:
        """In order, each after so many steps of the file."""
        met = [
            (self.length - len(tramp.footfalls) + count, door, tramp.marcher)
            for tramp in self.tramps
            for count, (here, there) in enumerate(pairwise(tramp.poses))
            for door in doors_crossed(self.scene.grid, tramp.marcher, here, there)
            if not (door.locked or door.secret)
        ]
        return sorted(met, key=lambda each: each[0])

    def sights(self) -> Iterator[SquareSet]:
        """What the party sees in each step of the file, through the doors that are open by then."""
        scene, opened, ways = self.scene, set[Door](), [tramp.poses for tramp in self.tramps]
        for done in range(self.length):
            seen = []
            if doors := {door for when, door, _ in self._doors_met if when == done} - opened:
                scene, opened = _with_open(scene, doors), opened | doors
                seen.append(self._seen_by_those_left(scene))
            for tramp, way in zip(self.tramps, ways, strict=True):
                taken = done + len(way) - self.length
                seen += sights_along(scene, tramp.marcher, way[max(taken - 1, 0) : max(taken, 0) + 1])
            yield NO_SQUARES.union(*seen)

    def _seen_by_those_left(self, scene: Scene) -> SquareSet:
        marchers = {tramp.marcher.id for tramp in self.tramps}
        left = [one for one in scene.creatures if one.side == PARTY and one.id not in marchers]
        staying = (one for one in left if not (one.pairing and one.pairing.partner_id in marchers))
        return NO_SQUARES.union(*(seen_by(scene, one, squares_under(scene, one)) for one in staying))

    @property
    def slowest(self) -> Tramp:
        return max(self.tramps, key=lambda tramp: tramp.ticks)

    @property
    def waiting_rounds(self) -> int:
        """For whoever is still in a squeeze, or taking its armor off."""
        ids = {tramp.marcher.id for tramp in self.tramps}
        return max(one.timers.busy for one in self.scene.creatures if one.id in ids) if self.length else 0

    @property
    def rounds(self) -> int:
        """The slowest marcher's time, with a move action for each door."""
        return self.waiting_rounds + ceil((self.slowest.ticks + len(self.doors) * TICKS_A_MOVE) / TICKS_A_ROUND)

    @property
    def threatening(self) -> list[str]:
        """The names of those whom the same steps would provoke in a fight."""
        steps = (each.step for tramp in self.tramps for each in tramp.footfalls)
        return list(dict.fromkeys(foe.name for step in steps for foe in step.provokes))

    def made(self) -> Scene:
        """The scene afterwards, in which every marcher has a whole turn."""
        if not self.length:
            return self.scene
        scene = _with_open(with_order(self.scene, members_of(self.scene, self.side)), self.doors)
        if scene.fog:
            scene = remembering(scene, squares_in_sight(self.scene), *self.sights())
        told = [f"{who.name} opens the {door.kind} at {door.edges[0].square}." for door, who in self.doors.items()]
        for tramp in self.tramps:
            arrived = _arrived(scene, tramp, self.rounds)
            scene = trailed(scene.replacing(tramp.marcher, arrived), arrived, tramp.poses, [])
            if partner := partner_of(scene, arrived):
                scene = scene.replacing(partner, replace(partner, turn=Turn()))
        return time_passed(mended(scene.logging(*told, self._summary)), self.rounds)

    def halted_in(self, scene: Scene) -> "March":
        """What is left of it in the scene that it has `made`: no steps, and its halt."""
        marchers = ((scene.by_id(tramp.marcher.id) or tramp.marcher, tramp.end) for tramp in self.tramps)
        return March(scene, self.side, tuple(Tramp(*each) for each in marchers), self.halt)

    @property
    def _summary(self) -> str:
        leader, *others = self.tramps
        if leader.footfalls:
            way = f"{leader.feet} ft from {leader.start.named} to {leader.end.named}"
            deed = f"{leader.marcher.name} {'leads the march' if others else 'marches'} {way}"
        else:
            deed = f"The others close up on {leader.marcher.name}"
        return f"{deed}, in {time_words(self.rounds)}."


def readied(creature: Creature) -> Creature:
    """With a whole turn, and done with whatever it was busy with. A flier has had time to come round."""
    return replace(finished(creature), turn=Turn()).with_placement(heading=None).with_timers(running=0, rushed=None)


def time_passed(scene: Scene, rounds: int) -> Scene:
    """Effects and areas that last a number of rounds are so much nearer their end."""
    for _ in range(rounds):
        if (later := count_off_areas(count_off(scene))) is scene:
            break
        scene = later
    return scene


def time_words(rounds: int) -> str:
    """Such as "1 minute 12 seconds"."""
    minutes, seconds = divmod(rounds * SECONDS_A_ROUND, 60)
    parts = ((minutes // 60, "hour"), (minutes % 60, "minute"), (seconds, "second"))
    return " ".join(f"{count} {unit}{'' if count == 1 else 's'}" for count, unit in parts if count) or "no time"


def _arrived(scene: Scene, tramp: Tramp, rounds: int) -> Creature:
    """On its feet if there is room. It stays in the air only if it was flying, and can hover or cannot land."""
    marcher = tramp.marcher
    now = readied(tramp.footfalls[-1].step.after if tramp.footfalls else marcher)
    now = now.with_timers(resting=max(marcher.timers.resting - rounds, 0), moved_last_round=True)
    if now.flying and not now.placement.height_inches and in_effect(now).speed.land:
        is_over_water = standing_of(scene, now).site.footing.deep_water
        if not is_over_water and (not marcher.flying or is_too_slow_to_stay_aloft(now)):
            now = now.grounded()
    situation = standing_of(scene, now).situation
    if tramp.footfalls and situation.mode is Mode.LAND and not situation.clearance.forces_prone:
        now = now.with_condition(Condition.PRONE, False)
    return now


def _with_open(scene: Scene, doors: Iterable[Door]) -> Scene:
    if not (opened := set(doors)):
        return scene
    changed = tuple(replace(door, open=True) if door in opened else door for door in scene.grid.doors)
    return replace(scene, grid=replace(scene.grid, doors=changed))
