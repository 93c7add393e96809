"""Every step of one mover, in every mode and at every height, as masks. Ranges, routes and `judge` all read it.

A node is a state of the `Ground`: one pose. For each mode the heights lie end to end in one integer, in the order that
they are first met, as the planes do within each:

    bit 0                          size                      2 x size
    | the nodes, at the first height | the nodes, at the next | ...

So any kind of step, rising and jumping too, is a mask of where it can start and a shift. The table is filled in as a
search comes to each kind of spot at each height.
"""

from collections.abc import Callable, Generator, Iterator
from functools import cache, cached_property
from math import ceil
from typing import NamedTuple

from elbowroom.geometry.window import Bits, Mask, lowest_bit, shifted, union
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.model.squares import HEADINGS
from elbowroom.model.work import finished
from elbowroom.rules.jumping import RUN_UP_FT
from elbowroom.rules.steps import Step
from elbowroom.search.crowd import Crowd
from elbowroom.search.ground import Ground
from elbowroom.search.jumps import Jumps
from elbowroom.search.motions import Change, Facts, Motion, Motions
from elbowroom.search.spots import Spot, Spots
from elbowroom.search.strides import Neighbour, Stride, Strides

RUN_UP_STEPS = (RUN_UP_FT // SQUARE_FT, 3)
"""Straight, and diagonal: three diagonals are 20 or 25 ft, and two only 15."""


class Place(NamedTuple):
    """`height` is inches above the floor or, if negative, under the water's surface."""

    mode: Mode
    height: int
    node: int


class Exit(NamedTuple):
    """One step out of a place."""

    motion: Motion
    to: Place


class Shift(NamedTuple):
    """A kind of step as a shift of a mode's mask. A jump may have a `run_up` of so many plain steps before it."""

    motion: Motion
    bits: int
    run_up: int = 0


class _Entry(NamedTuple):
    """From any node of `sources`, shifting the node by `shift` is this step. It ends at `height` and `altitude`."""

    motion: Motion
    height: int
    altitude: int
    shift: int
    sources: Bits


class Layers:
    """One mode's heights, and the shifts out of them that have been filled in."""

    def __init__(self, size: int) -> None:
        self.size, self.one_layer = size, (1 << size) - 1
        self.offsets: dict[int, int] = {}
        self.filled: Mask = 0
        self.shifts: list[Shift] = []
        self.sources: list[Mask] = []
        self._indexes: dict[Shift, int] = {}

    def offset(self, height: int) -> int:
        return self.offsets.setdefault(height, len(self.offsets) * self.size)

    def height_and_node(self, bit: int) -> tuple[int, int]:
        layer, node = divmod(bit, self.size)
        return list(self.offsets)[layer], node

    def flattened(self, states: Mask) -> Mask:
        """Their nodes, whatever the height."""
        return union(states >> offset & self.one_layer for offset in self.offsets.values())

    def at_every_height(self, nodes: Mask) -> Mask:
        states, layers = nodes & self.one_layer, 1
        while layers < len(self.offsets):
            states |= states << layers * self.size
            layers *= 2
        return states

    def add(self, shift: Shift, sources: Mask) -> None:
        if not sources:
            return
        if shift not in self._indexes:
            self._indexes[shift] = len(self.shifts)
            self.shifts.append(shift)
            self.sources.append(0)
        self.sources[self._indexes[shift]] |= sources


class Surroundings(NamedTuple):
    """What a step table is made from. `tumbled_from` gives the nodes that a tumbler tumbles out of, at an altitude."""

    ground: Ground
    spots: Spots
    crowd: Crowd
    motions: Motions
    strides: Strides
    jumps: Jumps | None
    tumbled_from: Callable[[int], Mask] | None


class StepTable:
    def __init__(self, surroundings: Surroundings) -> None:
        self._ground, self._spots, self._crowd, self._motions, self._strides, self._jumps, self._tumbled_from = (
            surroundings
        )
        every_node = self._ground.window.size * len(self._ground.planes.all)
        self.layers = {mode: Layers(every_node) for mode in Mode} | {Mode.FLY: Layers(self._nodes_flown())}
        self._entries = cache(self._entries_from)
        self._neighbours = cache(self._neighbours_of)
        self.exits = cache(self._exits)
        self.jumps = cache(self._jumps_from)
        self._jumps_added = False
        self._found_jumps: list[_Entry] = []
        self._unfound_jumps = iter(self._jumps or ())

    def bit(self, place: Place) -> int:
        return self.layers[place.mode].offset(place.height) + place.node

    def place(self, mode: Mode, bit: int) -> Place:
        return Place(mode, *self.layers[mode].height_and_node(bit))

    def fill_in(self, mode: Mode, states: Mask) -> None:
        """Make the mode's shifts whole for these states. Those that somebody is in the way of are left out."""
        layers = self.layers[mode]
        if states & layers.filled != states or (mode is Mode.LAND and not self._jumps_added):
            finished(self.filling_in(mode, states))

    def filling_in(self, mode: Mode, states: Mask) -> Generator[None, None, None]:
        """The same, with a pause after each part, since over a whole map it takes long."""
        layers = self.layers[mode]
        while missing := states ^ states & layers.filled:
            height, node = layers.height_and_node(lowest_bit(missing))
            spot, offset = self._spots.at(node), layers.offset(height)
            layers.filled |= spot.states << offset
            for entry in self._entries(mode, height, spot):
                layers.add(self._shift(entry, offset), self._unblocked(entry) << offset)
            yield
        if mode is Mode.LAND and not self._jumps_added:
            self._jumps_added = True
            yield from self._finding_jumps()
            for entry in self._jump_entries:
                layers.add(self._shift(entry, 0), self._unblocked(entry))
                yield
            runways = (yield from self._runways()) if self._jump_entries else []
            for shift, sources in self._run_ups(runways):
                layers.add(shift, sources)
                yield

    @property
    def has_jumps(self) -> bool:
        return bool(self._jump_entries)

    def _run_ups(self, runways: list[Mask]) -> Iterator[tuple[Shift, Mask]]:
        """Each jump with its run-up before it, and where that starts."""
        for entry in self._jump_entries:
            heading, leap = entry.motion.facts.heading or 0, entry.motion.facts.leap
            if leap and leap.jump:
                steps, (dx, dy) = RUN_UP_STEPS[heading % 2], HEADINGS[heading]
                shift, sources = dy * self._ground.window.width + dx, self._unblocked(entry)
                for _ in range(steps):
                    sources = shifted(sources, -shift) & runways[heading]
                yield Shift(self._motions.with_run_up(entry.motion), entry.shift + steps * shift, steps), sources

    def _runways(self) -> Generator[None, None, list[Mask]]:
        """For each heading, the nodes from which a step that way can be part of a run-up."""
        runways, width = [0] * len(HEADINGS), self._ground.window.width
        for spot in self._spots.all:
            for entry in (
                self._entries(Mode.LAND, 0, spot) if self._strides.resting_mode(spot.site) is Mode.LAND else ()
            ):
                heading = entry.motion.facts.heading
                if heading is not None and builds_a_run_up(entry.motion):
                    dx, dy = HEADINGS[heading]
                    runways[heading] |= self._unblocked(entry) if entry.shift == dy * width + dx else 0
            yield
        return runways

    def _exits(self, place: Place) -> list[Exit]:
        """All but jumps, whoever is in the way."""
        return _exits_by(self._entries(place.mode, place.height, self._spots.at(place.node)), place.node)

    def _jumps_from(self, place: Place) -> list[Exit]:
        return _exits_by(self._jump_entries, place.node) if place.mode is Mode.LAND else []

    def _shift(self, entry: _Entry, from_offset: int) -> Shift:
        to_offset = self.layers[entry.motion.facts.ends_in].offset(entry.height)
        return Shift(entry.motion, to_offset - from_offset + entry.shift)

    def _unblocked(self, entry: _Entry) -> Mask:
        if entry.motion.facts.change:
            return entry.sources.mask
        return shifted(shifted(entry.sources.mask, entry.shift) & self._crowd.passable(entry.altitude), -entry.shift)

    def _finding_jumps(self) -> Generator[None, None, None]:
        for facts, site, shift, sources in self._unfound_jumps:
            if sources and (motion := self._motions.of(facts)):
                self._found_jumps.append(_Entry(motion, 0, site.level, shift, Bits(sources)))
            yield

    @cached_property
    def _jump_entries(self) -> list[_Entry]:
        finished(self._finding_jumps())
        return self._found_jumps

    def _entries_from(self, mode: Mode, height: int, spot: Spot) -> list[_Entry]:
        strides = [(stride, spot, 0, spot.states) for stride in self._strides.in_place(mode, height, spot)]
        for to, shift, sources in self._neighbours(spot):
            strides += [(stride, to.spot, shift, sources) for stride in self._strides.across(mode, height, spot, to)]
        shift_of_space = Stride(Facts(Step(spot.site.footing, mode=mode), mode, change=Change.SHIFT), height)
        strides += [(shift_of_space, spot, shift, sources & spot.states) for shift, sources in self._ground.free]
        if mode is Mode.LAND and (trapped := self._ground.trapped):
            strides = [(stride, there, shift, sources & ~trapped) for stride, there, shift, sources in strides]
        entries = []
        for (facts, after), there, shift, sources in strides:
            altitude = there.site.level + after
            if spot.site.fillings or there.site.fillings:
                step = facts.step._replace(onto=there.site.in_the_air(facts.step.onto, after))
                facts = facts._replace(step=step.leaving(spot.site.footing_at(height)))
            for variant, part in self._tumbled_or_not(facts, sources, shift, spot.site.level + height, altitude):
                if part and (motion := self._motions.of(variant)):
                    entries.append(_Entry(motion, after, altitude, shift, Bits(part)))
        return entries

    def _tumbled_or_not(
        self, facts: Facts, sources: Mask, shift: int, from_altitude: int, altitude: int
    ) -> Iterator[tuple[Facts, Mask]]:
        """A tumbler tumbles out of a threatened square, and into a foe's. Only a walked step can be tumbled."""
        if not self._tumbled_from or facts.change:
            yield facts, sources
            return
        through = sources & shifted(self._crowd.tumbled_through(altitude), -shift)
        plain = self._motions.of(facts)
        if facts.step.mode is not Mode.LAND or not plain or plain.price.gait:
            yield facts, sources & ~through
            return
        tumbled = facts._replace(step=facts.step._replace(tumbling=True))
        past = sources & self._tumbled_from(from_altitude) & ~through
        yield facts, sources & ~(through | past)
        yield tumbled, past
        yield tumbled._replace(through_a_foe=True), through

    def _neighbours_of(self, spot: Spot) -> list[tuple[Neighbour, int, Mask]]:
        """Each with the shift of a node that leads to it, and the nodes that it is open to."""
        found = []
        for dx, dy, shift, sources in self._ground.links:
            ahead, over = shifted(spot.states & sources, shift), self._ground.over_obstacle(dx, dy)
            for over_obstacle, nodes in ((False, ahead & ~over), (True, ahead & over)) if ahead else ():
                for there, part in self._spots.among(nodes):
                    found.append(
                        (Neighbour(there, HEADINGS.index((dx, dy)), over_obstacle), shift, shifted(part, -shift))
                    )
        return found

    def _nodes_flown(self) -> int:
        """Few fliers can fly squeezed, so a flier's layers hold only the planes that it can fly in."""
        flown = union(states for site, states in self._spots.sites.items() if self._strides.can_fly(site, 0))
        size = self._ground.window.size
        return size * ceil((flown | self._ground.start).bit_length() / size)


def builds_a_run_up(motion: Motion) -> bool:
    facts, price = motion.facts, motion.price
    is_walked = facts.step.mode is Mode.LAND and not (facts.leap or facts.change)
    return is_walked and not (price.hindrances or motion.hazards)


def _exits_by(entries: list[_Entry], node: int) -> list[Exit]:
    return [
        Exit(motion, Place(motion.facts.ends_in, height, node + shift))
        for motion, height, _, shift, sources in entries
        if node in sources
    ]
