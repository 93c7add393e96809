"""What the searches by masks share. A ring is a set of states that have come alike, and it moves on by whole shifts."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from elbowroom.geometry.window import Mask
from elbowroom.model.sheet import Mode
from elbowroom.rules.budget import Cost, Payment, Spent
from elbowroom.rules.jumping import RUN_UP_FT
from elbowroom.search.course import Course
from elbowroom.search.motions import Gap, Motion
from elbowroom.search.progress import Progress
from elbowroom.search.stances import Effect, Stance
from elbowroom.search.step_table import Exit, Place, Shift, builds_a_run_up


class Payments(dict[Spent, Payment | None]):
    """For one cost, after each turn so far. None if it cannot be afforded. No cost leaves the turn as it is."""

    def __init__(self, course: Course, cost: Cost | None) -> None:
        self._course, self._cost = course, cost

    def __missing__(self, spent: Spent) -> Payment | None:
        payment = self._course.budget.pay(spent, self._cost) if self._cost else Payment(0, spent)
        self[spent] = payment if isinstance(payment, Payment) else None
        return self[spent]


class Branch(NamedTuple):
    """The shifts open to one stance that have one cost and lead to one stance: each one's index, and its bits."""

    payments: Payments
    after: "Outlook"
    shifts: list[tuple[int, int]]
    is_free: bool
    is_a_jump: bool


class Outlook:
    """A stance, with the branches open to it. There is one of each, so they are compared by identity.

    `rivals` are those that are at least as good whatever comes next, itself among them.
    """

    __slots__ = ("branches", "by_family", "known", "mode", "number", "prospects", "rank", "rivals", "stance")

    def __init__(self, stance: Stance, number: int) -> None:
        self.stance, self.mode, self.rank, self.number = stance, stance.mode, stance.risk.rank, number
        self.prospects = f"{stance.mode} {stance.landed} {has_ended(stance)}"
        """All of it that bears on how far it can still go."""
        self.branches: dict[object, Branch] = {}
        self.by_family: dict[object, Branch | None] = {}
        self.known = 0
        self.rivals = [self]


class Outlooks:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._all: dict[Stance, Outlook] = {}
        self._by_posture: dict[object, list[Outlook]] = {}
        self._payments: dict[Cost | None, Payments] = {}

    def of(self, stance: Stance) -> Outlook:
        if stance not in self._all:
            new = self._all[stance] = Outlook(stance, len(self._all))
            alike = self._by_posture.setdefault(stance.posture, [])
            for other in alike:
                if other.stance.is_no_worse_than(stance):
                    new.rivals.append(other)
                if stance.is_no_worse_than(other.stance):
                    other.rivals.append(new)
            alike.append(new)
        return self._all[stance]

    def branches(self, outlook: Outlook) -> Iterable[Branch]:
        """By all the shifts that the table has so far."""
        shifts, by_family = self._course.table.layers[outlook.mode].shifts, outlook.by_family
        for index in range(outlook.known, len(shifts)):
            motion, bits, run_up = shifts[index]
            if (family := (motion.family, run_up)) not in by_family:
                by_family[family] = self._branch(outlook, motion, run_up)
            if branch := by_family[family]:
                branch.shifts.append((index, bits))
        outlook.known = len(shifts)
        return outlook.branches.values()

    def _branch(self, outlook: Outlook, motion: Motion, run_up: int) -> Branch | None:
        if has_ended(outlook.stance) and not motion.facts.change:
            return None
        if not isinstance(effect := self._course.stances.after(outlook.stance, motion), Effect):
            return None
        cost, after, is_a_jump = effect.cost, self.of(effect.stance), motion.facts.leap is not None
        if cost and run_up:
            cost = cost._replace(halves=cost.halves + run_up * (3 if motion.facts.step.diagonal else 2))
        if (payments := self._payments.get(cost)) is None:
            payments = self._payments[cost] = Payments(self._course, cost)
        return outlook.branches.setdefault((cost, after, is_a_jump), Branch(payments, after, [], not cost, is_a_jump))

    def standing_up(self, ring: "Ring") -> tuple[Spent, Outlook, Mask] | None:
        """The turn and the stance after it, and the states of the ring that have the headroom."""
        course, stance, stood = self._course, ring.outlook.stance, ring.spent.after_a_whole_action()
        if stance.prone and course.rules.allows_standing_up and course.budget.affords(stood):
            return stood, self.of(stance._replace(prone=False)), ring.states & course.ground.headroom
        return None


class Ring:
    """`seeds` are the moves that it starts with, by their bits, and that did not come from another ring."""

    __slots__ = ("arrivals", "outlook", "seeds", "spent", "states")

    def __init__(self, spent: Spent, outlook: Outlook) -> None:
        self.spent, self.outlook, self.states = spent, outlook, 0
        self.arrivals: list[tuple[Ring, Mask, list[tuple[int, int]]]] = []
        """Each earlier ring, those of its states that led here, and by which shifts. With none, they stood up."""
        self.seeds: dict[int, Progress] | None = None

    def seed(self, bit: int, now: Progress) -> None:
        self.states |= 1 << bit
        self.seeds = {bit: now} | (self.seeds or {})


def spread(states: Mask, shifts: list[tuple[int, int]], sources: list[Mask]) -> Mask:
    reached = 0
    for index, bits in shifts:
        if movers := states & sources[index]:
            reached |= movers << bits if bits > 0 else movers >> -bits
    return reached


def traced(course: Course, ring: Ring, bit: int, stray: Callable[[Place], float]) -> Progress:
    """A way to that state of the ring. Among equal ways it keeps to the places that stray least."""
    table, steps = course.table, list[tuple[Shift | None, Place]]()
    while not (ring.seeds and bit in ring.seeds):
        ways = _ways_into(course, ring, bit)
        before, shift, source = min(ways, key=lambda way: stray(table.place(way[0].outlook.mode, way[2])))
        steps.append((shift, table.place(ring.outlook.mode, bit)))
        ring, bit = before, source
    now = ring.seeds[bit]
    for shift, to in reversed(steps):
        after = _follow(course, now, shift, to) if shift else course.stand(now)
        assert isinstance(after, Progress), f"the masks allowed a step that is refused: {after}"
        now = after
    return now


def _ways_into(course: Course, ring: Ring, bit: int) -> Iterator[tuple[Ring, Shift | None, int]]:
    for before, states, shifts in ring.arrivals:
        layers = course.table.layers[before.outlook.mode]
        if not shifts and states >> bit & 1:
            yield before, None, bit
        for index, bits in shifts:
            if (source := bit - bits) >= 0 and states >> source & 1 and layers.sources[index] >> source & 1:
                yield before, layers.shifts[index], source


def has_ended(stance: Stance) -> bool:
    """A route goes on after a jump only if that was over a drop."""
    return stance.jumped not in (None, Gap.DROP)


def counts_diagonals_apart(course: Course) -> bool:
    """Whether to keep both diagonal counts for a place.

    At one speed, to be half a square sooner is never worse. With several, or in flight, the dear diagonal can be
    arranged to fall where it costs least.
    """
    speeds = {course.budget.squares_a_move[mode] for mode in course.modes}
    return len(speeds) > 1 or Mode.FLY in course.modes


def seeds(course: Course, start: Progress) -> Iterator[Progress]:
    """The start, and the jumps that finish a run-up begun before it, which the table's own run-ups cannot know of."""
    if course.rules.is_free:
        yield from course.beginnings
        return
    yield start
    now: Progress | None = start
    while now and now.run_up_ft and course.rules.allows_jumps:
        jumps = [leaving for leaving in course.table.jumps(now.place) if leaving.motion.facts.heading == now.heading]
        if now.run_up_ft >= RUN_UP_FT:
            yield from (after for leaving in jumps if isinstance(after := course.advance(now, leaving), Progress))
        now = _run_on(course, now, now.heading) if now.feet - start.feet < RUN_UP_FT else None


def _follow(course: Course, now: Progress, shift: Shift, to: Place) -> Progress | None:
    """Take a shift of the table that leads to that place: its run-up, if it has one, and then its step."""
    after: Progress | None = now
    for _ in range(shift.run_up):
        after = after and _run_on(course, after, shift.motion.facts.heading)
    if after is None:
        return None
    taken = course.advance(after, Exit(shift.motion, to))
    return taken if isinstance(taken, Progress) else None


def _run_on(course: Course, now: Progress, heading: int | None) -> Progress | None:
    node = now.place.node + course.ground.window.shift_of(heading or 0)
    for leaving in course.table.exits(now.place):
        if leaving.to.node == node and leaving.motion.facts.heading == heading and builds_a_run_up(leaving.motion):
            after = course.advance(now, leaving)
            return after if isinstance(after, Progress) else None
    return None
