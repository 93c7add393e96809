"""Whom a report is about."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from statistics import median
from typing import NamedTuple, TypeAlias

from elbowroom.explain.verdict import capitalized
from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.scene import Scene
from elbowroom.rules.body import body_of
from page.ruling.state import RulingState
from page.shell.page import Page


class Role(StrEnum):
    """A part that a report needs someone to play."""

    OURS = "ours"
    THEIRS = "theirs"
    RESIDENTS = "residents"
    INTRUDERS = "intruders"
    FLEES = "flees"
    FOLLOWS = "follows"
    PARTY = "party"


@dataclass(frozen=True)
class OneCreature:
    """The creature of the scene with this id."""

    id: int


@dataclass(frozen=True)
class WholeSide:
    """All the creatures of a side."""

    side: str


@dataclass(frozen=True)
class AllNamed:
    """All the creatures with this name before their number."""

    stem: str


@dataclass(frozen=True)
class OnCard:
    """The creature that only this card of the Ask screen has."""

    card: int


Who: TypeAlias = OneCreature | WholeSide | AllNamed | OnCard
OFF_THE_MAP_TOO = (Role.RESIDENTS, Role.INTRUDERS, Role.PARTY)
_FOR_ONE_CREATURE = (Role.FLEES, Role.FOLLOWS)
_RIVALS = {Role.THEIRS: Role.OURS, Role.FOLLOWS: Role.FLEES, Role.INTRUDERS: Role.RESIDENTS}


class Casting(NamedTuple):
    """Who plays a role: the choice, its name, and the creatures that it stands for."""

    who: Who | None = None
    name: str = "Nobody"
    creatures: tuple[Creature, ...] = ()


def castings(page: Page, role: Role) -> dict[Who, Casting]:
    """All who could play the role, in the order of its menu."""
    present = [one for one in page.scene.creatures if one.at or role in OFF_THE_MAP_TOO]
    found = []
    if role not in _FOR_ONE_CREATURE:
        sides, stems = _grouped(present, lambda one: one.side), _grouped(present, lambda one: stem_of(one.name))
        found += [Casting(WholeSide(side), capitalized(side), group) for side, group in sides.items()]
        found += [
            Casting(AllNamed(stem), f"{stem} ×{len(group)}", group) for stem, group in stems.items() if len(group) > 1
        ]
    found += [Casting(OneCreature(one.id), one.name, (one,)) for one in present]
    if role in OFF_THE_MAP_TOO:
        found += [Casting(OnCard(card), one.name, (one,)) for card, one in RulingState.of(page).off_the_map().items()]
    return {each.who: each for each in found if each.who}


def casting_of(page: Page, chosen: Mapping[Role, Who], role: Role) -> Casting:
    """The user's choice if it still stands, or else the usual one, or else nobody."""
    possible = castings(page, role)
    if role in chosen and chosen[role] in possible:
        return possible[chosen[role]]
    rival = casting_of(page, chosen, _RIVALS[role]) if role in _RIVALS else Casting()
    usual = _usual_on_the_map(page.scene, role, rival)
    return possible[usual] if usual else _usual_card(possible.values(), role, rival)


def _usual_on_the_map(scene: Scene, role: Role, rival: Casting) -> Who | None:
    """The party comes first, and the shortest live here."""
    taken_ids = set() if isinstance(rival.who, OnCard) else {one.id for one in rival.creatures}
    taken_sides = {one.side for one in rival.creatures}
    present = [one for one in scene.creatures if one.at and one.id not in taken_ids]
    if not (others := [one for one in present if one.side not in taken_sides] or present):
        return None
    if role is Role.RESIDENTS:
        sides = _grouped(others, lambda one: one.side)
        side = min(sides, key=lambda side: median(body_of(one).height for one in sides[side]))
        stem, count = Counter(stem_of(one.name) for one in sides[side]).most_common(1)[0]
        return AllNamed(stem) if count > 1 else WholeSide(side)
    first = next((one for one in others if one.side == "party"), others[0])
    return OneCreature(first.id) if role in _FOR_ONE_CREATURE else WholeSide(first.side)


def _usual_card(possible: Iterable[Casting], role: Role, rival: Casting) -> Casting:
    """The shortest lives here, and the tallest is coming."""
    cards = [each for each in possible if isinstance(each.who, OnCard) and each.who != rival.who]
    pick = min if role is Role.RESIDENTS else max
    return pick(cards, key=lambda each: body_of(each.creatures[0]).height) if cards else Casting()


def _grouped(creatures: Iterable[Creature], word_for: Callable[[Creature], str]) -> dict[str, tuple[Creature, ...]]:
    groups: dict[str, list[Creature]] = {}
    for creature in creatures:
        groups.setdefault(word_for(creature), []).append(creature)
    return {word: tuple(group) for word, group in groups.items()}
