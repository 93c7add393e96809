"""The turn order in words."""

from collections import Counter

from elbowroom.model.creature import Creature
from elbowroom.model.order import Combatant, Postponement, Slot, Stage
from elbowroom.model.scene import Scene
from elbowroom.play.fights import Entrant
from elbowroom.play.turns import is_down

_POSTPONED = {Postponement.DELAY: "delaying", Postponement.READY: "ready"}
_STAGES = {Stage.OVER: "acted", Stage.LATE: "next round"}


def slot_words(scene: Scene, slot: Slot) -> str:
    """Such as "acted", or "3 acted, 2 down" of a group. Empty while all are simply still to act."""
    states = Counter(_state(creature, one) for one in slot.members if (creature := scene.by_id(one.id)))
    if len(states) == 1:
        return next(iter(states))
    return ", ".join(f"{count} {state}" for state, count in sorted(states.items()) if state)


def entrant_words(entrant: Entrant) -> str:
    """What it adds to its d20, and why: "Dexterity +1, Improved Initiative +4"."""
    terms = (f"{term.text} {term.value:+}".replace("-", "−") for term in entrant.modifier.terms)
    hidden = ["hidden"] if all(one.placement.hidden for one in entrant.members) else []
    return ", ".join([*terms, *hidden])


def _state(creature: Creature, combatant: Combatant) -> str:
    if creature.at is None:
        return "off the map"
    if is_down(creature):
        return "down"
    return _POSTPONED[combatant.postponed] if combatant.postponed else _STAGES.get(combatant.stage, "")
