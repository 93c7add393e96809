"""Squares and creatures written in the phrases that `legend.py` reads."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict

from elbowroom.formats.creatures.document import traits_of
from elbowroom.formats.creatures.tables import creature_rows, likeliest_kinds
from elbowroom.formats.scenes.legend import read_entry
from elbowroom.formats.scenes.quoted_names import name_phrase
from elbowroom.model.creature import Creature, plain_creature, stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.grid import Current, Terrain
from elbowroom.model.lengths import Feet, say_exactly
from elbowroom.model.sheet import ABILITIES, Mode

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
        terrain.balance_dc is not None and f"balance DC {terrain.balance_dc}",
        "loose earth" if terrain.filled else terrain.earthen and "earthen",
    )
    return [phrase for phrase in phrases if isinstance(phrase, str)]


def differences(one: Creature, other: Creature) -> list[str]:
    """The keys under which they differ."""
    theirs = traits_of(other)
    return [key for key, value in traits_of(one).items() if value != theirs[key]]


def creature_phrases(creature: Creature, say: Sayer = say_exactly) -> tuple[list[str], Creature]:
    """The phrases that come nearest to it, and the creature that they give. Each is kept only if it helps."""
    stem = stem_of(creature.name)
    kinds = [creature.sheet.size.value]
    if creature.sheet.dwarf:
        kinds.append("dwarf")
    if creature_rows().get(stem):
        kinds.append(stem.lower())
    kinds = [*reversed(kinds), *likeliest_kinds(creature.sheet)]
    return min((_from(kind, creature, say) for kind in kinds), key=lambda way: len(differences(way[1], creature)))


def _from(kind: str, creature: Creature, say: Sayer) -> tuple[list[str], Creature]:
    phrases, got = [kind], read_entry(kind).creature or plain_creature(creature.sheet.size)
    for field, more in _candidates(creature, say):
        if field in differences(got, creature):
            with suppress(InputError):
                better = read_entry(", ".join(phrases + more)).creature
                if better and set(differences(better, creature)) < set(differences(got, creature)):
                    phrases, got = phrases + more, better
    return phrases, got


def _candidates(creature: Creature, say: Sayer) -> Iterator[tuple[str, list[str]]]:
    speeds = [
        f"{'speed' if mode is Mode.LAND else mode} {creature.sheet.speed.of(mode)}"
        for mode in creature.sheet.speed.modes
    ]
    skills = {skill.replace("_", " "): ranks for skill, ranks in asdict(creature.sheet.skills).items() if ranks}
    yield from {
        "name": [name_phrase(creature.name)],
        "size": [creature.sheet.size.value],
        "shape": [creature.sheet.shape.value],
        "height": [f"height {say(creature.sheet.height)}"] if creature.sheet.height else [],
        "speed": speeds,
        "armor": [creature.sheet.armor.name if creature.sheet.armor else "no armor"],
        "shield": [creature.sheet.shield.name] if creature.sheet.shield else [],
        "weapons": [weapon.name for weapon in creature.sheet.weapons],
        "side": ["foes" if creature.side == "foes" else f"side {creature.side}"],
        "other_ac": [f"natural armor {creature.sheet.other_ac}"],
        "reach_ft": [f"reach {creature.sheet.reach_ft}"],
        "maneuverability": [f"{creature.sheet.maneuverability} flier"],
        "walks_ceilings": ["walks ceilings"],
        "breathes": [f"breathes {creature.sheet.breathes or 'unknown'}"],
        "weight_lb": [f"weight {creature.sheet.weight_lb or 'unknown'}"],
        "legs": [f"legs {'unknown' if creature.sheet.legs is None else creature.sheet.legs}"],
        "bulky_gear": ["backpack"],
        "load": [f"{creature.sheet.load} load"],
        **{ability: [f"{ability[:3]} {getattr(creature.sheet, ability)}"] for ability in ABILITIES},
        "no_constitution": ["no constitution"],
        "skills": [f"{skill} {ranks} ranks" for skill, ranks in skills.items()],
        "feats": sorted(map(str, creature.sheet.feats)),
        "conditions": sorted(map(str, creature.sheet.conditions)),
        **{state: [state] for state in ("flying", "burrowing", "hidden")},
    }.items()
