"""The creatures of a scene as JSON. In a file they refer to each other by name, and in play by id."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from elbowroom.formats.creatures.document import provoked_names, read_creature, write_creature
from elbowroom.formats.values import listed
from elbowroom.model.creature import Creature
from elbowroom.model.scene import MOST_CREATURES, Scene


class Member(NamedTuple):
    """A creature that has been read, and the names of those that it has provoked."""

    creature: Creature
    provoked: tuple[str, ...]


def read_cast(value: object) -> tuple[Member, ...]:
    return listed(lambda each: Member(read_creature(each), provoked_names(each)), MOST_CREATURES)(value)


def with_cast(scene: Scene, members: Sequence[Member]) -> Scene:
    """They join the scene. One that has the name of a creature in it takes that one's place."""
    ids = {creature.name: creature.id for creature in scene.creatures}
    joining = [replace(one, id=ids[one.name]) if one.name in ids else one for one, _ in members]
    names = {one.name for one in joining}
    scene = replace(scene, creatures=(*joining, *(one for one in scene.creatures if one.name not in names)))
    ids = {creature.name: creature.id for creature in scene.creatures}
    for creature, (_, provoked) in zip(scene.creatures, members, strict=False):
        if known := frozenset(ids[name] for name in provoked if name in ids):
            scene = scene.replacing(creature, creature.with_turn(provoked=known))
    return scene


def write_cast(creatures: Sequence[Creature]) -> list[dict[str, Any]]:
    names = {creature.id: creature.name for creature in creatures}
    documents = []
    for creature in creatures:
        document: dict[str, Any] = {"id": creature.id} | write_creature(creature)
        if provoked := sorted(names[foe] for foe in creature.turn.provoked if foe in names):
            document["turn"] = document.get("turn", {}) | {"provoked": provoked}
        documents.append(document)
    return documents
