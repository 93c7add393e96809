"""The key `attacks`: what a wielder adds to weapons from the list, kept apart so that `weapons` stays plain names."""

from dataclasses import replace
from typing import Any, TypeAlias

from elbowroom.formats.creatures.tables import weapons
from elbowroom.model.errors import InputError, quoted
from elbowroom.model.gear import Weapon

FIGURE_KEYS = ("attack_bonus", "reach_ft", "damage_type")
AttackFigures: TypeAlias = dict[str, dict[str, Any]]
"""By the weapon's name."""


def without_figures(carried: tuple[Weapon, ...]) -> tuple[tuple[Weapon, ...], AttackFigures]:
    """The weapons as the list has them, and what was taken off. Any other stays whole, as do namesakes that differ."""
    figures = {}
    for weapon in carried:
        listed = weapons().things.get(weapon.name, weapon)
        own = {key: getattr(weapon, key) for key in FIGURE_KEYS if getattr(weapon, key) != getattr(listed, key)}
        if own and all(other == replace(listed, **own) for other in carried if other.name == weapon.name):
            figures[weapon.name] = own
    return tuple(weapons().things[each.name] if each.name in figures else each for each in carried), figures


def with_figures(carried: tuple[Weapon, ...], figures: AttackFigures) -> tuple[Weapon, ...]:
    """The weapons with these figures in place of those that they had."""
    plain, _ = without_figures(carried)
    names = {weapon.name.casefold() for weapon in plain}
    for name in figures:
        if name.casefold() not in names:
            raise InputError(f"it has no weapon called {quoted(name)}", "attacks")
    by_name = {name.casefold(): own for name, own in figures.items()}
    return tuple(replace(weapon, **by_name.get(weapon.name.casefold(), {})) for weapon in plain)
