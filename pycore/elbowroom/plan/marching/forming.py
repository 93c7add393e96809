"""Where the file stands when it stops: each as near behind the one before as there is room for."""

from collections.abc import Sequence
from dataclasses import replace

from elbowroom.geometry.poses import pose_of
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.work import Working, at_progress, finished
from elbowroom.plan.marching.halts import Halt, halt_at_the_start
from elbowroom.plan.marching.march import March, readied
from elbowroom.plan.marching.remedies import risky_move
from elbowroom.plan.marching.scouting import Country, Scout, Searching, Track, following, leading
from elbowroom.plan.marching.sightings import until_a_foe_is_seen
from elbowroom.plan.marching.tramps import Tramp
from elbowroom.plan.marching.trapped import as_far_as_a_trap
from elbowroom.play.marching_order import file_of, march_barred
from elbowroom.rules.book import Reason
from elbowroom.search.roaming import Stop

_SEEN_SQUARES = 40


def march_to(scene: Scene, side: str, goal: Square) -> Working[March | Reason]:
    """The march that takes that side's leader to the square, or as far as the whole file can go."""
    found = yield from _round_known_traps(scene, side, goal)
    if isinstance(found, Reason) and any(trap.is_armed and side in trap.known_to for trap in scene.grid.traps):
        safe = replace(scene, grid=replace(scene.grid, traps=()))
        over = yield from _round_known_traps(safe, side, goal)
        found = replace(over, scene=scene) if isinstance(over, March) else found
    return as_far_as_a_trap((yield from until_a_foe_is_seen(found))) if isinstance(found, March) else found


def _round_known_traps(scene: Scene, side: str, goal: Square) -> Working[March | Reason]:
    if reason := march_barred(scene, side):
        return reason
    file = [readied(one) for one in file_of(scene, side)]
    country = Country(scene, file)
    at_rest = tuple(Tramp(one, pose_of(scene.grid, one)) for one in file)
    for marcher in file:
        if halt := halt_at_the_start(scene, marcher):
            return March(scene, side, at_rest, halt)
    scouts = [Scout.near(country, file[0], [goal])]
    if isinstance(first := (yield from at_progress(0, leading(scouts[0], goal))), Reason):
        return first
    tracks = [first]
    for number, marcher in enumerate(file[1:], 1):
        scouts.append(Scout.near(country, marcher, (stop.pose.at for stop in first.stops)))
        tracks.append((yield from at_progress(number / len(file), following(scouts[-1], first))))
        if tracks[-1].halt and len(tracks[-1].stops) == 1:
            return March(scene, side, at_rest, tracks[-1].halt)
    return (yield from at_progress(1, _to_a_halt_it_can_pass(country, side, scouts, tracks)))


def _to_a_halt_it_can_pass(
    country: Country, side: str, scouts: Sequence[Scout], tracks: Sequence[Track]
) -> Searching[March]:
    """A follower with no room to end its round beyond a check waits, if another can go first."""
    waiting, marches = set[int](), list[March]()
    while True:
        tramps, halt = yield from _Forming(country, scouts, tracks, waiting).at_its_halt()
        marches.append(march := March(country.scene, side, tramps, halt))
        if not (halt and halt.check):
            return _with_no_room_beyond(marches[0])
        if risky_move(march.made(), halt):
            return march
        if halt.who.id == tracks[0].marcher.id:
            return _with_no_room_beyond(marches[0])
        waiting.add(halt.who.id)


def _with_no_room_beyond(march: March) -> March:
    """Any check that halts it cannot be tried, so nobody is asked to roll."""
    if not ((halt := march.halt) and halt.check):
        return march
    text = f"The way on takes a {halt.check.skill} check, and it has no free square to end that round in."
    return replace(march, halt=Halt(halt.who, Reason(text, halt.reason.rule)))


class Lookout:
    """The leader's own way to each square that it is dragged over. It lays out the map once, and only nearby."""

    def __init__(self, scene: Scene, side: str) -> None:
        self.scene, self._side, file = scene, side, [readied(one) for one in file_of(scene, side)]
        self._scout = Scout(Country(scene, file), file[0], _SEEN_SQUARES)
        self._start = Tramp(file[0], pose_of(scene.grid, file[0]))

    def glance_at(self, goal: Square) -> March | Reason | None:
        """None if only a search of the whole map could tell."""
        scout, (column, row) = self._scout, self._start.start.at
        if halt := halt_at_the_start(self.scene, scout.marcher):
            return March(self.scene, self._side, (self._start,), halt)
        if max(abs(goal.column - column), abs(goal.row - row)) > scout.radius:
            return None
        if isinstance(track := finished(leading(scout, goal, only_nearby=True)), Reason):
            is_certain = scout.everywhere() is scout or not self.scene.grid.terrain(goal)
            return track if is_certain else None
        leader = replace(self._start, footfalls=tuple(track.footfalls))
        return as_far_as_a_trap(March(self.scene, self._side, (leader,), track.halt))


class _Forming:
    """All the tracks end at the goal, so one marcher is behind another if it has more stops `to_go`."""

    def __init__(self, country: Country, scouts: Sequence[Scout], tracks: Sequence[Track], waiting: set[int]) -> None:
        self._scene = replace(country.scene, grid=country.survey.scene.grid)
        self._scouts, self._tracks, self._taken = scouts, tracks, country.taken
        self._waiting = waiting
        """The ids of the followers whose halts do not stop the file."""
        self._trail = {square for stop in tracks[0].stops for square in stop.pose.squares}
        self._whole = [Tramp(track.marcher, track.stops[0].pose, tuple(track.footfalls)) for track in tracks]
        self._staying: set[int] = set()
        """The places in the file of those who would have nowhere to go, if another took their squares."""

    def at_its_halt(self) -> Searching[tuple[tuple[Tramp, ...], Halt | None]]:
        """The leader goes on until somebody behind has room to take a step that it cannot take."""
        leader, count = self._tracks[0], len(self._tracks[0].footfalls)
        if hindered := [track for track in self._tracks[1:] if track.halt]:
            earliest = min(len(leader.stops) - len(track.stops) + len(track.footfalls) for track in hindered)
            for sooner in range(max(earliest, 0), count):
                if (yield from self._formed(sooner, searching=False))[1]:
                    count = sooner
                    break
        tramps, halt = yield from self._formed(count, searching=True)
        if leader.halt and not halt:
            halt = replace(leader.halt, ahead=tuple(leader.stops[len(tramps[0].footfalls) + 1 :]))
        return tramps, halt

    def _formed(self, leaders_steps: int, searching: bool) -> Searching[tuple[tuple[Tramp, ...], Halt | None]]:
        """Only if it is `searching` does one that has no place on its own track go and find one."""
        tramps, halt, taken = list[Tramp](), None, set(self._taken)
        to_go = len(self._tracks[0].stops) - 1 - leaders_steps
        for place, track in enumerate(self._tracks):
            yield
            kept = (self._whole[other].first(0).squares_held(self._scene) for other in self._staying - {place})
            closed = taken.union(*kept)
            most = len(track.stops) - 1 - to_go
            tramp = self._farthest(place, most, closed)
            is_astray = searching and tramp and not track.halt and self._trail.isdisjoint(tramp.end.squares)
            if is_astray and (in_line := (yield from self._into_line(place, to_go, closed))):
                tramp = in_line
            elif tramp:
                to_go = len(track.stops) - 1 - len(tramp.footfalls)
            elif searching and not (tramp := (yield from self._out_of_the_way(place, to_go, closed))):
                self._staying.add(place)
                return (yield from self._formed(leaders_steps, searching))
            tramps.append(tramp or self._whole[place].first(0))
            may_halt = place and not halt and track.marcher.id not in self._waiting
            if may_halt and track.halt and (wanted := _wanted(track, most, closed)):
                halt = replace(track.halt, ahead=_way_on(track, tramps[-1], wanted))
            taken |= tramps[-1].squares_held(self._scene)
            to_go += 1
        return tuple(tramps), halt

    def _farthest(self, place: int, most: int, closed: set[Square]) -> Tramp | None:
        """Along its own track, by at most so many steps."""
        whole = self._whole[place]
        for count in range(min(most, len(whole.footfalls)), -1, -1):
            tramp = whole.first(count)
            if closed.isdisjoint(tramp.squares_held(self._scene)) and tramp.can_end(self._scene):
                return tramp
        return whole.first(0) if place == 0 or place in self._staying else None

    def _into_line(self, place: int, to_go: int, closed: set[Square]) -> Searching[Tramp | None]:
        """Straight to its place on the trail, for one that began ahead of it. None if the trail is too short."""
        trail = self._tracks[0].stops
        behind = (stop.pose.squares for stop in reversed(trail[: max(len(trail) - to_go, 0)]) if not stop.height)
        own_place = next((squares for squares in behind if closed.isdisjoint(squares)), None)
        return (yield from self._to(place, own_place, closed)) if own_place else None

    def _out_of_the_way(self, place: int, to_go: int, closed: set[Square]) -> Searching[Tramp | None]:
        """Into line or else, if another needs its square, to the nearest room."""
        if tramp := (yield from self._into_line(place, to_go, closed)):
            return tramp
        staying = self._whole[place].first(0)
        if closed.isdisjoint(staying.squares_held(self._scene)):
            return staying
        return (yield from self._to(place, None, closed))

    def _to(self, place: int, squares: Sequence[Square] | None, closed: set[Square]) -> Searching[Tramp | None]:
        if not (track := (yield from self._scouts[place].safely_to(squares, closed))):
            return None
        tramp = replace(self._whole[place], footfalls=tuple(track.footfalls))
        return tramp if closed.isdisjoint(tramp.squares_held(self._scene)) and tramp.can_end(self._scene) else None


def _way_on(track: Track, tramp: Tramp, wanted: int) -> tuple[Stop, ...]:
    """As far as that stop. One that has stepped out of another's way first goes back to its track."""
    done = len(tramp.footfalls)
    if tramp.footfalls == tuple(track.footfalls[:done]):
        return tuple(track.stops[done + 1 : wanted + 1])
    back = (track.stops[0]._replace(pose=pose, height=0) for pose in reversed(tramp.poses[:-1]))
    return (*back, *track.stops[1 : wanted + 1])


def _wanted(track: Track, most: int, closed: set[Square]) -> int | None:
    """The stop beyond its halt where it would stand, if there is room for it at one."""
    beyond = range(most, track.brink, -1)
    stops = ((count, track.stops[count]) for count in beyond)
    free = (count for count, stop in stops if closed.isdisjoint(stop.pose.squares) and not stop.height)
    return next((count for count in free if not track.stops[count].in_a_run_up), None)
