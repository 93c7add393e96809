"""The creatures of a scene as JSON. In a file they refer to each other by name, and in play by id."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from elbowroom.formats import values
from elbowroom.formats.creatures.document import provoked_names, read_creature, write_creature
from elbowroom.formats.values import listed
from elbowroom.geometry.occupants import is_beside
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import MOST_CREATURES, Scene
from elbowroom.rules.pairs import alone, joined, unsuited


class Member(NamedTuple):
    """A creature that has been read, and the names of those that it has provoked."""

    creature: Creature
    provoked: tuple[str, ...]
    partner: tuple[str, str] | None = None
    """The key that names its partner, and that name."""


_BONDS = {"rides": Bond.RIDE, "carries": Bond.CARRY, "drags": Bond.DRAG, "grapples": Bond.GRAPPLE}
"""The rider names its mount. In the others, the one that leads names the other."""


def read_cast(value: object) -> tuple[Member, ...]:
    return listed(_member, MOST_CREATURES)(value)


def _member(document: object) -> Member:
    if not isinstance(document, Mapping):
        return Member(read_creature(document), ())
    named = values.record(document, dict.fromkeys(_BONDS, values.optional(values.name)), lenient=True)
    partners = [(key, name) for key, name in named.items() if name]
    if len(partners) > 1:
        raise InputError("a creature can be in one pair at a time", partners[1][0])
    own = {key: value for key, value in document.items() if str(key).strip().casefold() not in _BONDS}
    return Member(read_creature(own), provoked_names(document), partners[0] if partners else None)


def with_cast(scene: Scene, members: Sequence[Member]) -> Scene:
    """They join the scene. One that has the name of a creature in it takes that one's place."""
    ids = {creature.name: creature.id for creature in scene.creatures}
    joining = [
        replace(one, id=ids[one.name]) if one.name in ids else one for one in (each.creature for each in members)
    ]
    names = {one.name for one in joining}
    replaced = {ids[name] for name in names if name in ids}
    left = (alone(one) if one.pairing and one.pairing.partner_id in replaced else one for one in scene.creatures)
    scene = replace(scene, creatures=(*joining, *(one for one in left if one.name not in names)))
    ids = {creature.name: creature.id for creature in scene.creatures}
    for creature, member in zip(scene.creatures, members, strict=False):
        if known := frozenset(ids[name] for name in member.provoked if name in ids):
            scene = scene.replacing(creature, creature.with_turn(provoked=known))
    for number, member in enumerate(members, 1):
        if member.partner:
            with in_field(f"creatures.{number}.{member.partner[0]}"):
                scene = _paired(scene, scene.creatures[number - 1], *member.partner)
    return scene


def _paired(scene: Scene, creature: Creature, key: str, name: str) -> Scene:
    """Of two that share a space, the one that is led is wherever its leader is."""
    bond, named = _BONDS[key], scene.creature(name)
    leader, led = (named, creature) if bond is Bond.RIDE else (creature, named)
    if named.id == creature.id:
        raise InputError("name another creature than itself")
    if busy := next((one for one in (leader, led) if one.pairing), None):
        raise InputError(f"{busy.name} is in another pair already")
    if reason := unsuited(bond, leader, led):
        raise InputError(reason.text)
    if leader.at is None or (led.at is None and bond is Bond.DRAG):
        raise InputError("a pair must be on the map")
    if bond is Bond.DRAG and not is_beside(scene, leader, led):
        raise InputError(f"{led.name} must be beside it")
    first, second = joined(bond, leader, led)
    return scene.replacing(led, second).replacing(leader, first)


def write_cast(creatures: Sequence[Creature]) -> list[dict[str, Any]]:
    names = {creature.id: creature.name for creature in creatures}
    documents = []
    for creature in creatures:
        document: dict[str, Any] = {"id": creature.id} | write_creature(creature)
        if provoked := sorted(names[foe] for foe in creature.turn.provoked if foe in names):
            document["turn"] = document.get("turn", {}) | {"provoked": provoked}
        if (
            (pairing := creature.pairing)
            and pairing.partner_id in names
            and pairing.leads != (pairing.bond is Bond.RIDE)
        ):
            document[next(key for key, bond in _BONDS.items() if bond is pairing.bond)] = names[pairing.partner_id]
        documents.append(document)
    return documents
