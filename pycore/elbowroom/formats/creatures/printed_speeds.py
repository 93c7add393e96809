"""Speeds are printed after armor, and kept before it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from elbowroom.formats.creatures.document import FASTEST_FT
from elbowroom.formats.creatures.findings import Notes
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Flight, Maneuverability, Mode, Speeds
from elbowroom.rules.speed import burden_on, open_speed

_SPEED = re.compile(
    r"(?:\b(?P<word>[a-z]{1,20})(?: speed)?(?: of)?:? ?)?(?<![\d.+])(?P<feet>\d{1,3})(?!\d|\.\d)"
    r"(?: ?(?:ft\b\.?|feet\b|')|(?= ?(?:$|[,;()/]|base|in |fly|swim|climb|burrow)))"
    r"(?: ?\(?(?P<after>fly|swim|climb|burrow)[a-z]*(?= ?(?:$|[,;()])))?"
)
_MODES: dict[str | None, Mode] = {
    **dict.fromkeys((None, "base", "speed", "or", "and", "walk", "armor", "armored", "unarmored", "ground"), Mode.LAND),
    **{mode.value: mode for mode in Mode},
    **{"flying": Mode.FLY, "flight": Mode.FLY, "swimming": Mode.SWIM, "climbing": Mode.CLIMB, "burrowing": Mode.BURROW},
    **{"flies": Mode.FLY, "swims": Mode.SWIM, "climbs": Mode.CLIMB, "burrows": Mode.BURROW},
}
_MANEUVERABILITY = re.compile("|".join(Maneuverability))
_ASIDE = re.compile(rf" ?\(?\b(?:\d{{1,3}} (?:squares?|sq\b\.?)|{_MANEUVERABILITY.pattern})(?: maneuverability)?\)?")
_LIMITED = re.compile(r"\b(fly|swim|climb|burrow) \(([a-z ]{1,40})\) (\d{1,3} ?ft\.?)")
_TWO_SPEEDS = re.compile(r"\b(?:base|in|with|without|wearing|unarmored|armored|armor|unencumbered|load)\b")
_IN_ARMOR = re.compile(r"armor|mail|plate|\bhide\b|leather|shirt|load|encumb")
_EXPLAINED = re.compile(rf"{_IN_ARMOR.pattern}|base")


class PrintedSpeed(NamedTuple):
    """How fast it goes as it is equipped, and before armor. At least one is given."""

    equipped: int | None = None
    base: int | None = None


def printed_speeds(printed: str, notes: Notes) -> dict[Mode, PrintedSpeed]:
    said = printed.casefold().replace("armour", "armor")
    if not re.search(r"ft\b|feet|'|\d ?\(", said):
        said = re.sub(r"\b(\d{1,2}) (?:squares?|sq\b\.?)", lambda found: f"{int(found[1]) * SQUARE_FT} ft", said)
    said = _LIMITED.sub(r"\1 \3, \1 \2", _ASIDE.sub("", said))
    figures: dict[Mode, list[int]] = {}
    called_base = set()
    for found in _SPEED.finditer(said):
        if mode := _MODES.get(found["after"] or found["word"]):
            figures.setdefault(mode, []).append(int(found["feet"]))
            if "base" in said[: found.end()] or re.match(r" ?\(?base ?(?:$|[,;)])", said[found.end() :]):
                called_base.add(mode)
        else:
            notes.not_understood.append(f"speed: {found[0].rstrip('.')}")
    for clause in re.split("[,;]", said) if figures else ():
        if re.search("[a-z]{3}", clause) and not _SPEED.search(clause) and not _IN_ARMOR.search(clause):
            notes.not_understood.append(f"speed: {clause.strip(' .()')}")
        elif _SPEED.search(clause):
            remarks = re.findall(r"\(([^\d()]*[a-z]{3}[^\d()]*)(?:\)|$)", _SPEED.sub("0", clause))
            notes.not_understood += [f"speed: {one.strip(' .')}" for one in remarks if not _EXPLAINED.search(one)]
    speeds = {}
    for mode, (first, *others) in figures.items():
        is_slowed = _IN_ARMOR.search(said) or (mode in called_base and max(others, default=0) > first)
        if others and is_slowed and _TWO_SPEEDS.search(said):
            equipped, base = sorted((first, others.pop(0)))
            speeds[mode] = PrintedSpeed(equipped, base)
        elif others and mode in called_base:
            speeds[mode] = PrintedSpeed(first, others.pop(0))
        else:
            speeds[mode] = PrintedSpeed(base=first) if mode in called_base else PrintedSpeed(first)
        notes.not_understood += [f"a second {_label(mode)}: {other} ft" for other in others if other != first]
    return speeds


def printed_maneuverability(printed: str) -> Maneuverability | None:
    return Maneuverability(found[0]) if (found := _MANEUVERABILITY.search(printed.casefold())) else None


def with_printed_speeds(
    creature: Creature, printed: Mapping[Mode, PrintedSpeed], usual: Speeds, notes: Notes
) -> Creature:
    """It moves as printed, whatever its armor would do. `usual` are the speeds of its kind, before armor."""
    burden = burden_on(creature)
    for mode, (equipped, base) in printed.items():
        label = _label(mode)
        if base is not None:
            notes.read.append(f"{label} {base} ft before armor" if burden else f"base {label} {base} ft")
        else:
            base = _before_armor(creature, mode, equipped or 0, usual.of(mode))
            if base != equipped:
                notes.estimated.append(f"{label} {base} ft before armor, from {equipped} ft in it")
        worked_out, in_armor = _equipped(creature, mode, base), None
        if equipped is not None:
            notes.read.append(f"{label} {equipped} ft")
        if equipped is not None and worked_out != equipped:
            cause = f"{base} ft in {burden}" if burden else "its base speed"
            notes.estimated.append(f"{label} {equipped} ft as printed, though {cause} would give {worked_out} ft")
            if burden and mode is Mode.LAND:
                in_armor = equipped
            else:
                base = _before_armor(creature, mode, equipped, None)
        creature = creature.with_sheet(speed=replace(creature.sheet.speed, **{mode.value: base}))
        if mode is Mode.LAND:
            creature = creature.with_sheet(land_speed_in_armor=in_armor)
    return creature


def _label(mode: Mode) -> str:
    return "speed" if mode is Mode.LAND else mode


def _equipped(creature: Creature, mode: Mode, base: int) -> int:
    bare = creature.with_sheet(
        speed=Speeds(**{mode.value: base}), land_speed_in_armor=None, conditions=frozenset(), flight=Flight.MAGIC
    )
    return open_speed(bare, mode).total or 0


def _before_armor(creature: Creature, mode: Mode, printed: int, usual: int | None) -> int:
    """Armor cuts both 25 and 30 ft to 20, so prefer the usual speed, and then a round one."""
    if usual is not None and (_equipped(creature, mode, usual) == printed or (usual == printed and mode is Mode.LAND)):
        return usual
    near = printed * 3 // 2 // SQUARE_FT * SQUARE_FT
    likely = (speed for speed in (printed, near - SQUARE_FT, near) if 0 <= speed <= FASTEST_FT)
    fitting = [speed for speed in likely if _equipped(creature, mode, speed) == printed]
    return min(fitting, key=lambda speed: speed % 10, default=printed)
