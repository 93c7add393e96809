"""The figures that a creature plays with in the open, worked out by the rules."""

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Mode
from elbowroom.rules.defense import open_ac
from elbowroom.rules.speed import open_speed
from elbowroom.rules.threats import usual_reach_ft

_VERBS = {Mode.LAND: "moves", Mode.CLIMB: "climbs", Mode.SWIM: "swims", Mode.FLY: "flies", Mode.BURROW: "burrows"}


def plays_as_words(creature: Creature) -> str:
    """Such as "Moves 20 ft, flies 40 ft. Reach 5 ft. AC 17"."""
    speeds = ", ".join(
        f"{_VERBS[mode]} {speed.total} ft" if not (speed := open_speed(creature, mode)).barred else f"cannot {mode}"
        for mode in creature.sheet.speed.modes
    )
    moves = speeds.capitalize() or "Does not move"
    longer = "".join(f", {one.reach_ft} ft with {one.name}" for one in creature.sheet.weapons if one.reach_ft)
    return f"{moves}. Reach {usual_reach_ft(creature.sheet)} ft{longer}. AC {open_ac(creature).total}."
