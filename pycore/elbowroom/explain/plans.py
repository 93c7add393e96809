"""The Tactics screen's findings in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from elbowroom.explain.verdict import capitalized, counted, signed, slow_pace_words
from elbowroom.explain.wiki_tables import Rows
from elbowroom.model.lengths import Feet, minus, say
from elbowroom.model.sheet import Mode
from elbowroom.plan.access import Passing
from elbowroom.plan.chase import Pursuit
from elbowroom.plan.handicap import Handicap
from elbowroom.plan.handout import Handout, Kind
from elbowroom.plan.journeys import Trek
from elbowroom.plan.refuges import Hideout
from elbowroom.plan.travelling import Leg
from elbowroom.play.commands import UseDoor
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.checks import Check
from elbowroom.rules.defense import defense_in
from elbowroom.rules.escape import escape_check
from elbowroom.rules.fit import Fit
from elbowroom.rules.speed import speed_in

PASSINGS = {
    Passing.FREE: "Free",
    Passing.SLOWED: "Slowed",
    Passing.CRAWL: "Crawl",
    Passing.CHECK: "A check",
    Passing.CLIMB_OR_SWIM: "Climb, jump, swim or fly",
    Passing.IMPOSSIBLE_CHECK: "An impossible check",
    Passing.NEVER: "Never",
}
FACES = {
    Passing.FREE: "gets there freely",
    Passing.SLOWED: "is slowed",
    Passing.CRAWL: "must crawl",
    Passing.CHECK: "must pass a check",
    Passing.CLIMB_OR_SWIM: "must climb, jump, swim or fly",
    Passing.IMPOSSIBLE_CHECK: "cannot pass a check on the way",
    Passing.NEVER: "cannot get there",
}
_DOES = {"fly": "flies"}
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


def journey_words(journey: Trek) -> str:
    """Such as "must crawl: 85 ft, 4 rounds, plus the time to shed its gear."."""
    if not journey.arrived:
        last = journey.legs[-1].told[-1:] if journey.legs and not journey.legs[-1].steps else ()
        return " ".join([f"gets no farther than {journey.poses[-1].named}.", *last])
    if not journey.steps:
        return "is there already."
    verbs = dict.fromkeys("jump" if step.leap else step.mode for step in journey.steps)
    off_its_feet = [str(verb) for verb in verbs if verb is not Mode.LAND]
    faces = FACES[journey.worst]
    if journey.worst is Passing.CLIMB_OR_SWIM and off_its_feet:
        faces = f"must {listed(off_its_feet)}"
    parts = [f"{journey.feet} ft", counted(journey.rounds, "round")]
    if off_its_feet and journey.worst is not Passing.CLIMB_OR_SWIM:
        parts[-1] += f" if it {listed(_DOES.get(verb, f'{verb}s') for verb in off_its_feet)}"
    if doors := sum(1 for leg in journey.legs if isinstance(leg.command, UseDoor)):
        parts.append(f"opening {counted(doors, 'door')}")
    if journey.sheds:
        parts.append("plus the time to shed its gear")
    checks = f" {_checks_words(journey.checks)}." if journey.checks else ""
    return f"{faces}: {', '.join(parts)}.{checks}"


def _checks_words(checks: Iterable[Check]) -> str:
    """Such as "Climb DC 15 (55% chance) twice and Swim DC 10 (80% chance)"."""
    counts = Counter(f"{check.skill} DC {check.dc} ({check.chance}% chance)" for check in checks)
    return listed(words + {1: "", 2: " twice"}.get(count, f" {count} times") for words, count in counts.items())


def facing_words(passing: Passing, check: Check | None) -> str:
    """Such as "must pass Climb DC 15 (55% chance)"."""
    if check is None:
        return FACES[passing]
    if check.chance:
        return f"must pass {_checks_words([check])}"
    return f"cannot pass {check.skill} DC {check.dc}: the best roll is {minus(check.best_roll)}"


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
        "caught": (f"{follows} gets within reach", f"in round {chase.rounds}, with {flees} at {chase.named}."),
        "cut off": (f"{flees} cannot get there", f"from {chase.named}. {chase.stopped_by and chase.stopped_by.text}"),
        "undecided": (f"{flees} is still fleeing", f"after {chase.rounds} rounds, at {chase.named}."),
    }[chase.outcome]


def leg_words(leg: Leg) -> str:
    if isinstance(leg.command, UseDoor):
        return f"{leg.who} opens the {leg.command.door.kind}."
    deeds = [line for line in leg.told if not line.startswith(f"{leg.who} provokes ")]
    checks = [f"Taken to pass {_checks_words(leg.checks)}."] if leg.checks else []
    return " ".join([*deeds, *checks, *(f"Provokes {foe.name}." for step in leg.steps for foe in step.attackers)])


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
