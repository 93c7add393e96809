"""The tables of the Rules screen, each worked out by the rules themselves."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from elbowroom.explain.verdict import capitalized, fit_words, signed
from elbowroom.formats.creatures.tables import weapons
from elbowroom.model.creature import plain_creature
from elbowroom.model.lengths import say_short
from elbowroom.model.options import DEFAULT_OPTIONS, Cramped
from elbowroom.model.sheet import Flight, Mode, Speeds
from elbowroom.model.sizes import Shape, Size
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.body import body_of
from elbowroom.rules.book import Rule
from elbowroom.rules.climbing import SURFACE_CHANGES, SURFACES
from elbowroom.rules.fit import Band, Clearance, Limit, ceiling_limits, width_limits
from elbowroom.rules.flying import ANY, HANDLING
from elbowroom.rules.overland import COUNTRY, Roadway
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.situation import Situation
from elbowroom.rules.water import SWIM_DC


class Table(NamedTuple):
    """A table of the Rules screen. The first row is the heading."""

    title: str
    rows: list[list[str]]


_ROOMS = {
    "narrow": (Band.PINCHED, Band.CLEAR),
    "low": (Band.CLEAR, Band.PINCHED),
    "narrow and low": (Band.PINCHED, Band.PINCHED),
    "crawl": (Band.CLEAR, Band.CRAWL),
    "narrow crawl": (Band.PINCHED, Band.CRAWL),
    "awkward width": (Band.AWKWARD, Band.CLEAR),
    "awkward ceiling": (Band.CLEAR, Band.AWKWARD),
    "tight": (Band.TIGHT, Band.CLEAR),
}
_GAITS = {Gait.ACTION_A_SQUARE: "a move each", Gait.MINUTE_A_SQUARE: "a minute each", Gait.BARRED: "no"}
_WEAPONS = ("dagger", "handaxe", "rapier", "longsword", "spear", "greatsword", "light crossbow", "shortbow")


def _situation(room: str, mode: Mode = Mode.LAND, flight: Flight = Flight.WINGS) -> Situation:
    speed = Speeds(land=30, climb=30, swim=30, fly=30, burrow=30)
    creature = plain_creature(Size.MEDIUM).with_sheet(speed=speed, flight=flight)
    return Situation(creature, Clearance(Cramped.TUNNELS, *_ROOMS[room]), DEFAULT_OPTIONS, mode)


@cache
def _sizes() -> Table:
    rows = [
        [
            capitalized(size),
            say_short(size.space),
            " / ".join(f"{size.reach_ft(shape)}′" for shape in Shape),
            signed(size.modifier),
            " / ".join(say_short(size.estimated_height(shape)) for shape in Shape),
        ]
        for size in Size
    ]
    return Table("Sizes", [["Size", "Space", "Reach, tall / long", "AC", "Estimated height, tall / long"], *rows])


@cache
def _fits() -> Table:
    body = body_of(plain_creature(Size.MEDIUM))
    widths, ceilings = width_limits(body, Cramped.TUNNELS), ceiling_limits(body, Cramped.TUNNELS)

    def least(limits: tuple[Limit, ...], band: Band) -> str:
        for limit in limits:
            if limit.band is band:
                return f"over {limit.name}" if limit.exclusive else limit.name
        return ""

    names = {band: fit_words(Clearance(Cramped.TUNNELS, band).fit) for band in Band} | {Band.PINCHED: "narrow, or low"}
    rows = [[capitalized(names[band]), least(widths, band), least(ceilings, band)] for band in list(Band)[:-1]]
    return Table("Fits: the worse of the two decides", [["Fit", "Least width", "Least ceiling"], *rows])


@cache
def _paces() -> Table:
    modes = {capitalized(mode): (mode, Flight.WINGS) for mode in Mode} | {"Fly, no wings": (Mode.FLY, Flight.MAGIC)}

    def cost(situation: Situation) -> str:
        pace = pace_of(situation)
        return _GAITS.get(pace.gait, f"×{pace.multiplier}")

    rows = [[capitalized(room), *(cost(_situation(room, *how)) for how in modes.values())] for room in _ROOMS]
    return Table("What a square costs", [["Fit", *modes], *rows])


@cache
def _attacks() -> Table:
    def penalty(room: str, weapon: str) -> str:
        total = attack_in(_situation(room), weapons().find(weapon)).total
        return "no" if total is None else signed(total)

    rows = [[capitalized(room), *(penalty(room, weapon) for weapon in _WEAPONS)] for room in _ROOMS]
    return Table("Attack penalties", [["Fit", *map(capitalized, _WEAPONS)], *rows])


@cache
def _surfaces() -> Table:
    rows = [[capitalized(name), str(dc)] for name, dc in SURFACES.items()]
    changes = [[capitalized(name), signed(change)] for name, change in SURFACE_CHANGES.items()]
    return Table("Climb DCs", [["Surface", "DC"], *rows, *changes])


@cache
def _waters() -> Table:
    return Table("Swim DCs", [["Water", "DC"], *([capitalized(current), str(dc)] for current, dc in SWIM_DC.items())])


@cache
def _handling() -> Table:
    def degrees(turn: int) -> str:
        return "any" if turn == ANY else f"{turn}°" if turn else "no"

    rows = [
        [
            capitalized(name),
            "none" if each.hovers else "half",
            "any" if each.turn == ANY else f"{degrees(each.turn)} per {5 * each.steps_a_turn} ft",
            degrees(each.extra_turn),
            degrees(each.most_turn),
            "up and down" if each.rises_straight else "down" if each.dives_straight else "no",
        ]
        for name, each in HANDLING.items()
    ]
    heading = ["Flier", "Least forward speed", "Turn", "Extra turn, for 5 ft", "Most in a square", "Straight"]
    return Table("Maneuverability", [heading, *rows])


@cache
def _country() -> Table:
    rows = [[capitalized(name), *(f"×{share}" for share in ways.values())] for name, ways in COUNTRY.items()]
    return Table("Overland speed", [["Country", *map(capitalized, Roadway)], *rows])


TABLES: dict[Rule, Callable[[], Table]] = {
    Rule.ESTIMATES: _sizes,
    Rule.OPEN: _fits,
    Rule.SWIMMING_IN_WORSE: _paces,
    Rule.AWKWARD_TOTAL: _attacks,
    Rule.CLIMB: _surfaces,
    Rule.SWIM: _waters,
    Rule.FLY: _handling,
    Rule.OVERLAND: _country,
}
"""The table that follows each rule."""
