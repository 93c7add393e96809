"""Who marches with a side, in what order, and changing that."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from elbowroom.model.creature import Creature
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.play.pairs import partner_of
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.defense import open_ac
from elbowroom.rules.speed import move_actions


def marching_side(scene: Scene, creature: Creature) -> str:
    """A mount marches with its rider's side, and one that is carried or dragged with its bearer's."""
    goes_by_its_partner = not creature.is_led if creature.bond is Bond.RIDE else creature.is_led
    return ((goes_by_its_partner and partner_of(scene, creature)) or creature).side


def sides_on_the_map(scene: Scene) -> list[str]:
    return list(dict.fromkeys(marching_side(scene, one) for one in scene.creatures if one.at and not one.is_led))


def members_of(scene: Scene, side: str) -> list[Creature]:
    """In their order, with those left behind. One that rides, or is carried or dragged, goes with its partner.

    Until an order is set, the best AC leads, and each is followed by whoever is nearest. Newcomers join the rear.
    """
    own = {one.id: one for one in scene.creatures if one.at and not one.is_led and marching_side(scene, one) == side}
    members = [own.pop(each) for each in scene.marching.ranks if each in own]
    able = [one for one in own.values() if move_actions(one)]
    while able:
        if members:
            last = members[-1].at or (0, 0)
            following = min(able, key=lambda one: dist(one.at or last, last))
        else:
            following = max(able, key=lambda one: open_ac(one).total or 0)
        members.append(own.pop(following.id))
        able = [one for one in able if one is not following]
    return [*members, *own.values()]


def file_of(scene: Scene, side: str) -> list[Creature]:
    """Those who march. The first is the leader."""
    return [one for one in members_of(scene, side) if one.id not in scene.marching.left_behind]


def march_barred(scene: Scene, side: str) -> Reason | None:
    if scene.in_a_fight:
        return Reason("In a fight each creature moves in its own turn. End the fight first.", Rule.MARCHING)
    if not members_of(scene, side):
        return Reason("Nobody of that side is on the map.", Rule.MARCHING)
    return None if file_of(scene, side) else Reason("Everybody has been left behind.", Rule.MARCHING)


def with_order(scene: Scene, members: Sequence[Creature]) -> Scene:
    """One that is led for now keeps its place, for when it is afoot again."""
    ids, ranks = [one.id for one in members], scene.marching.ranks
    places, in_turn = (*ranks, *(each for each in ids if each not in ranks)), iter(ids)
    ordered = tuple(next(in_turn) if each in ids else each for each in places)
    return replace(scene, marching=replace(scene.marching, ranks=ordered))


def put_in_place(scene: Scene, creature: Creature, place: int) -> Scene:
    """Place 0 leads."""
    members = [one for one in members_of(scene, marching_side(scene, creature)) if one.id != creature.id]
    members.insert(place, creature)
    return with_order(scene, members)


def led_by(scene: Scene, creature: Creature) -> Scene:
    """If no order has been set, the rest fall in behind it by who is nearest."""
    side = marching_side(scene, creature)
    if file_of(scene, side)[0].id == creature.id:
        return scene
    if not any(one.id in scene.marching.ranks for one in members_of(scene, side)):
        scene = with_order(scene, [creature])
    return put_in_place(scene, creature, 0).logging(f"{creature.name} takes the lead.")


def leave_behind(scene: Scene, creature: Creature) -> Scene:
    marching = replace(scene.marching, left_behind=scene.marching.left_behind | {creature.id})
    return replace(scene, marching=marching).logging(f"{creature.name} is left behind.")


def take_along(scene: Scene, creature: Creature) -> Scene:
    marching = replace(scene.marching, left_behind=scene.marching.left_behind - {creature.id})
    return replace(scene, marching=marching).logging(f"{creature.name} rejoins the march.")
