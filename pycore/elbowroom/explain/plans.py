"""The Plan screen's findings in words."""

from collections.abc import Iterable, Sequence

from elbowroom.explain.verdict import capitalized, counted, signed, slow_pace_words
from elbowroom.explain.wiki_tables import Rows
from elbowroom.model.lengths import Feet, say
from elbowroom.plan.access import Passing, Trek
from elbowroom.plan.chase import Leg, Pursuit
from elbowroom.plan.handicap import Handicap
from elbowroom.plan.handout import Handout, Kind
from elbowroom.plan.refuges import Hideout
from elbowroom.play.travel import summary
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.defense import defense_in
from elbowroom.rules.escape import escape_check
from elbowroom.rules.fit import Fit
from elbowroom.rules.speed import speed_in

PASSINGS = {
    Passing.FREE: "Free",
    Passing.SLOWED: "Slowed",
    Passing.CRAWL: "Crawl",
    Passing.CHECK: "A check",
    Passing.CLIMB_OR_SWIM: "Climb or swim",
    Passing.NEVER: "Never",
}
FACES = {
    Passing.FREE: "walks there freely",
    Passing.SLOWED: "is slowed",
    Passing.CRAWL: "must crawl",
    Passing.CHECK: "must pass Escape Artist",
    Passing.CLIMB_OR_SWIM: "must climb, swim or fly",
    Passing.NEVER: "cannot get there",
}
_GOING = {
    Fit.OPEN: "walk{s}",
    Fit.NARROW: "sidle{s}",
    Fit.LOW: "stoop{s}",
    Fit.NARROW_AND_LOW: "stoop{s} and sidle{s}",
    Fit.SQUEEZING: "squeeze{s}",
    Fit.CRAWL: "crawl{s}",
    Fit.AWKWARD: "wriggle{s}, with checks",
    Fit.TIGHT: "barely squeeze{s} through, with checks",
    Fit.IMPASSABLE: "cannot get in",
}


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def journey_words(journey: Trek | None) -> str:
    """Such as "must crawl: 85 ft, 4 rounds, plus the time to shed its gear"."""
    if journey is None:
        return FACES[Passing.NEVER]
    if not journey.way.prices:
        return "is there already"
    rounds = counted(journey.rounds, "round")
    parts = [f"{journey.feet} ft", f"at least {rounds}" if journey.worst is Passing.CLIMB_OR_SWIM else rounds]
    if journey.checks:
        parts.append(counted(journey.checks, "check"))
    if journey.sheds:
        parts.append("plus the time to shed its gear")
    return f"{FACES[journey.worst]}: {', '.join(parts)}"


def refuge_words(refuge: Hideout) -> str:
    size, struck = len(refuge.squares), len(refuge.struck)
    part = "all of it" if struck == size else f"{struck} of them"
    melee = f"{refuge.striker} can strike {part}" if struck else "Out of melee reach"
    shots = f" {refuge.shooter} can shoot in." if refuge.shooter else ""
    return f"{counted(size, 'square')}. {melee}.{shots}"


def going_words(handicaps: Sequence[Handicap]) -> str:
    """Such as "Kobold walks; Human crawls, without medium or heavy armor or a backpack"."""

    def going(each: Handicap) -> str:
        room = each.situation.clearance
        if room.forces_prone and room.fit is not Fit.IMPASSABLE:
            return f"{_GOING[room.fit]}, without medium or heavy armor or a backpack"
        return _GOING[room.fit]

    names: dict[str, list[str]] = {}
    for each in handicaps:
        names.setdefault(going(each), []).append(each.situation.creature.name)
    return "; ".join(f"{listed(who)} {words.format(s='s' if len(who) == 1 else '')}" for words, who in names.items())


def outcome_words(chase: Pursuit) -> tuple[str, str]:
    flees, follows = (one.name for one in chase.scene.creatures)
    return {
        "escapes": (f"{flees} gets away", f"in round {chase.rounds}, and {follows} never gets within reach."),
        "caught": (f"{follows} gets within reach", f"in round {chase.rounds}, with {flees} at {chase.at}."),
        "cut off": (f"{flees} cannot get there", f"on foot from {chase.at}, as it is equipped."),
        "undecided": (f"{flees} is still fleeing", f"after {chase.rounds} rounds, at {chase.at}."),
    }[chase.outcome]


def leg_words(leg: Leg) -> str:
    if not leg.route:
        return f"{leg.who} {leg.deed}."
    checks = dict.fromkeys(f"{check.skill} DC {check.dc} ({check.chance}% chance)" for check in leg.route.checks)
    asides = [f"Taken to pass {listed(checks)}."] if checks else []
    return " ".join([summary(leg.route), *asides, *(f"Provokes {foe.name}." for foe in leg.route.attackers)])


def handout_rows(handout: Handout) -> Rows:
    head = ("Key", "Passage", *(one.name for one in handout.party))
    return [head, *((kind.letter, _kind_words(kind), *map(fare_words, kind.handicaps)) for kind in handout.kinds)]


def fare_words(each: Handicap) -> str:
    """Its speed, AC against melee, best weapon and check."""
    situation = each.situation
    if situation.fit is Fit.IMPASSABLE:
        return "Cannot get in"
    weapon = next((weapon for weapon in situation.creature.sheet.weapons if weapon.name == each.weapon), None)
    attack, speed, check = weapon and attack_in(situation, weapon).total, speed_in(situation), escape_check(situation)
    slowest = "no land speed" if speed.barred else slow_pace_words(situation)
    parts = (
        "prone" if situation.prone else "",
        f"{speed.total} ft" if speed.total else slowest,
        f"AC {defense_in(situation).melee.total}",
        f"{weapon.name} {signed(attack) if attack else ''}".strip() if weapon else "no weapon",
        f"{check.skill} DC {check.dc}" if check else "",
        "gear off" if each.sheds else "",
    )
    return capitalized(", ".join(filter(None, parts)))


def _kind_words(kind: Kind) -> str:
    def between(lengths: list[Feet | None], adjective: str) -> str:
        if not (known := sorted({length for length in lengths if length is not None})):
            return ""
        if None in lengths:
            return f"{say(known[0])} {adjective} or more"
        return f"{' to '.join(map(say, dict.fromkeys((known[0], known[-1]))))} {adjective}"

    width = between([passage.width for passage in kind.passages], "wide")
    ceiling = between([passage.ceiling for passage in kind.passages], "high")
    if not kind.letter:
        return f"Any corridor {width}" if width else "Room enough"
    return ", ".join(filter(None, (width, ceiling)))
