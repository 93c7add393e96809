"""Covered pits and traps, in words for the game master."""

from elbowroom.model.lengths import say
from elbowroom.model.traps import Trap
from elbowroom.search.routes import Route
from elbowroom.search.springing import Springing, springing_on


def trap_words(trap: Trap) -> str:
    """Such as "covered pit (10 ft deep, unknown to the party)"."""
    facts = [f"{say(trap.depth)} deep"] if trap.is_a_pit else []
    facts.append(f"{'known' if 'party' in trap.known_to else 'unknown'} to the party")
    return f"{trap.kind} ({', '.join(facts)})"


def trap_warning(route: Route) -> str:
    """Empty if the route springs none."""
    if not (met := springing_on(route)):
        return ""
    trap, side = met.trap, route.course.mover.side
    words = f"It will spring {trap.words}{'' if side in trap.known_to else f', unknown to the {side}'}"
    if met.save:
        return f"{words}: {fall_words(met)}"
    if met.may_fall:
        return f"{words}, and fall {say(trap.depth)} with no save."
    return f"{words}, and stop there{', too big to fall in' if trap.is_a_pit else ''}."


def fall_words(met: Springing) -> str:
    """Such as "Reflex DC 20, or a fall of 20 ft.", for one that may fall into a covered pit."""
    depth = say(met.trap.depth)
    return (
        f"{met.save.skill} DC {met.save.dc}, or a fall of {depth}." if met.save else f"It falls {depth}, with no save."
    )
