"""An area, and a measurement, in words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from elbowroom.explain.verdict import counted
from elbowroom.geometry.aiming import cube_at
from elbowroom.geometry.catching import Catch
from elbowroom.geometry.cover import Obstructions
from elbowroom.geometry.engagement import Engagement
from elbowroom.geometry.occupants import occupants
from elbowroom.geometry.templates import AreaShape
from elbowroom.model.areas import AreaKind
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, say
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.rules.book import Reason, Rule, Term

_MOST_NAMED = 12
WHAT_IT_DOES = {
    AreaKind.HAMPERING: Reason("Difficult terrain.", Rule.LASTING_AREAS),
    AreaKind.GREASE: Reason("Balance DC 10 to cross.", Rule.LASTING_AREAS),
    AreaKind.WEB: Reason("It entangles and gives cover. Moving in it takes the round, and a check.", Rule.WEB),
    AreaKind.FOG: Reason("Squares cost double, and nobody is seen beyond 5 ft.", Rule.FOG),
    AreaKind.SOLID_FOG: Reason("Fog that cuts speed to 5 ft and stops every shot. Melee is at −2.", Rule.SOLID_FOG),
    AreaKind.WALL: Reason("It stops moves, blows and sight.", Rule.LASTING_AREAS),
}


class Measurement(NamedTuple):
    """What the ruler says. The terms add up to `feet`."""

    feet: int
    words: str
    terms: tuple[Term, ...]


def catch_words(catch: Catch) -> str:
    """Such as "Catches Kobold 1 and Kobold 2. Kobold 2 has cover: +2 Reflex."."""
    said = [f"Catches {_names(catch.caught)}." if catch.caught else "Catches nobody."]
    if catch.covered:
        said.append(f"{_names(catch.covered)} {'has' if len(catch.covered) == 1 else 'have'} cover: +2 Reflex.")
    if missed := catch.out_of_height:
        said.append(f"{_names(missed)} {'is' if len(missed) == 1 else 'are'} too far above or below it.")
    return " ".join(said)


def catch_reasons(shape: AreaShape, catch: Catch) -> list[Reason]:
    reasons = [
        Reason(f"it takes {counted(len(catch.squares), 'square')}", Rule.AREAS),
        Reason("it starts at the marked corner", Rule.AREA_ORIGIN),
    ]
    if shape is AreaShape.SPREAD:
        reasons.append(Reason("it flows round corners", Rule.SPREAD))
    reasons += [Reason(f"a corner of {one.name} is hidden from its origin", Rule.AREA_COVER) for one in catch.covered]
    return reasons


def measured(scene: Scene, start: Square, end: Square) -> Measurement:
    """In a straight line, whatever is in the way. A creature is measured from its nearest part, at its height."""
    one, other = cube_at(scene, start), cube_at(scene, end)
    engagement = Engagement(Obstructions(scene.grid), one, other)
    flat_ft = replace(engagement, target=other._replace(altitude=one.altitude)).feet
    words, terms = f"from {_end_name(scene, start)} to {_end_name(scene, end)}", [Term(flat_ft, "across", Rule.STEP)]
    if rise := other.altitude - one.altitude:
        height = f"{say(abs(rise) * INCH)} {'higher' if rise > 0 else 'lower'}"
        words += f", which is {flat_ft} ft across and {height}"
        terms.append(Term(engagement.feet - flat_ft, f"for being {height}", Rule.HEIGHT))
    return Measurement(engagement.feet, f"{words}.", tuple(terms))


def _end_name(scene: Scene, square: Square) -> str:
    return there[-1].name if (there := occupants(scene, square)) else str(square)


def _names(creatures: Sequence[Creature]) -> str:
    names = [creature.name for creature in creatures]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} others"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
