"""Squares and creatures written in the phrases that `legend.py` reads."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, fields

from elbowroom.formats.legend import read_entry
from elbowroom.formats.tables import creature_rows
from elbowroom.model.creature import ABILITIES, Creature, Mode, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Current, Terrain
from elbowroom.model.lengths import Feet, say_exactly

Sayer = Callable[[Feet], str]


def terrain_phrases(terrain: Terrain) -> list[str]:
    phrases = (
        terrain.width is not None and f"width {say_exactly(terrain.width)}",
        terrain.ceiling is not None and f"ceiling {say_exactly(terrain.ceiling)}",
        terrain.difficult and "difficult",
        terrain.poor_visibility and "poor visibility",
        terrain.elevation and f"elevation {say_exactly(terrain.elevation)}",
        terrain.water and f"water {say_exactly(terrain.water)}",
        terrain.water and terrain.current is not Current.CALM and f"{terrain.current} water",
        terrain.stairs_up and f"stairs up {terrain.stairs_up}",
        terrain.climb_dc is not None and f"climb DC {terrain.climb_dc}",
        "loose earth" if terrain.filled else terrain.earthen and "earthen",
    )
    return [phrase for phrase in phrases if isinstance(phrase, str)]


def differences(one: Creature, other: Creature) -> list[str]:
    return [field.name for field in fields(one) if getattr(one, field.name) != getattr(other, field.name)]


def creature_phrases(creature: Creature, say: Sayer = say_exactly) -> tuple[list[str], Creature]:
    """The phrases that come nearest to it, and the creature that they give. Each is kept only if it helps."""
    stem = stem_of(creature.name)
    kinds = [creature.size.value, *["dwarf"] * creature.dwarf, *[stem.lower()] * bool(creature_rows().get(stem))]
    return min((_from(kind, creature, say) for kind in kinds[::-1]), key=lambda way: len(differences(way[1], creature)))


def _from(kind: str, creature: Creature, say: Sayer) -> tuple[list[str], Creature]:
    phrases, got = [kind], read_entry(kind).creature or Creature(size=creature.size)
    for field, more in _candidates(creature, say):
        if getattr(got, field) != getattr(creature, field):
            with suppress(InputError):
                better = read_entry(", ".join(phrases + more)).creature
                if better and set(differences(better, creature)) < set(differences(got, creature)):
                    phrases, got = phrases + more, better
    return phrases, got


def _candidates(creature: Creature, say: Sayer) -> Iterator[tuple[str, list[str]]]:
    speeds = [f"{'speed' if mode is Mode.LAND else mode} {creature.speed.of(mode)}" for mode in creature.speed.modes]
    skills = {skill.replace("_", " "): ranks for skill, ranks in asdict(creature.skills).items() if ranks}
    yield from {
        "name": [f"named {creature.name}"],
        "size": [creature.size.value],
        "shape": [creature.shape.value],
        "height": [f"height {say(creature.height)}"] if creature.height else [],
        "speed": speeds,
        "armor": [creature.armor.name if creature.armor else "no armor"],
        "shield": [creature.shield.name] if creature.shield else [],
        "weapons": [weapon.name for weapon in creature.weapons],
        "side": ["foes" if creature.side == "foes" else f"side {creature.side}"],
        "other_ac": [f"natural armor {creature.other_ac}"],
        "reach_ft": [f"reach {creature.reach_ft}"],
        "maneuverability": [f"{creature.maneuverability} flier"],
        "bulky_gear": ["backpack"],
        "load": [f"{creature.load} load"],
        **{ability: [f"{ability[:3]} {getattr(creature, ability)}"] for ability in ABILITIES},
        "skills": [f"{skill} {ranks} ranks" for skill, ranks in skills.items()],
        "feats": sorted(map(str, creature.feats)),
        "conditions": sorted(map(str, creature.conditions)),
        **{state: [state] for state in ("flying", "burrowing", "hidden")},
    }.items()
