"""A map, who is on it, and the rules in force."""

from dataclasses import dataclass, replace
from itertools import count

from elbowroom.model.colours import dealt
from elbowroom.model.creature import NO_ID, Creature
from elbowroom.model.errors import InputError, quoted, unknown
from elbowroom.model.fog import Fog
from elbowroom.model.grid import Grid
from elbowroom.model.marching import MarchingOrder
from elbowroom.model.options import DEFAULT_OPTIONS, Options
from elbowroom.model.order import Stage, TurnOrder
from elbowroom.model.set_up import SetUp
from elbowroom.model.text import undirected

MOST_CREATURES = 500
LONGEST_LOG = 1_000


@dataclass(frozen=True)
class Scene:
    """Each creature has an id and a name of its own. One whose `at` is None is in the cast but off the map."""

    grid: Grid
    creatures: tuple[Creature, ...] = ()
    options: Options = DEFAULT_OPTIONS
    title: str = "Untitled"
    notes: str = ""
    round: int = 1
    log: tuple[str, ...] = ()
    order: TurnOrder | None = None
    set_up: SetUp | None = None
    """How it was before play began. None until then, when it stands as it was set up."""
    marching: MarchingOrder = MarchingOrder()
    fog: Fog | None = None
    """The fog of war. None while it is off."""

    def __post_init__(self) -> None:
        check_cast_size(len(self.creatures))
        seen: set[str] = set()
        for creature in self.creatures:
            if creature.name in seen:
                raise InputError(f"two creatures are named {quoted(creature.name)}")
            seen.add(creature.name)
        ids = {creature.id for creature in self.creatures}
        if self.order and (gone := self.order.ids - ids):
            order = self.order.without(gone)
            object.__setattr__(self, "order", order if order.slots else None)
        if NO_ID in ids or len(ids) < len(self.creatures):
            object.__setattr__(self, "creatures", _with_ids(self.creatures, self.set_up))
        if self.marching and not ids.issuperset((*self.marching.ranks, *self.marching.left_behind)):
            object.__setattr__(self, "marching", self.marching.renumbered({each: each for each in ids}))
        if any(creature.pairing for creature in self.creatures):
            object.__setattr__(self, "creatures", _knowing_their_partners(self.creatures))
        object.__setattr__(self, "creatures", _with_colours_dealt(self.creatures))

    def by_id(self, creature_id: int | None) -> Creature | None:
        return next((creature for creature in self.creatures if creature.id == creature_id), None)

    @property
    def in_a_fight(self) -> bool:
        """Whether there is a turn order."""
        return self.order is not None

    def has_acted(self, creature: Creature) -> bool:
        """In this round. One in a turn order keeps what it spent until its next turn, so the order is asked."""
        combatant = self.order.combatant(creature.id) if self.order else None
        if combatant is None:
            return creature.turn.begun
        return combatant.stage is Stage.OVER and not combatant.postponed

    def awaits_its_first_turn(self, creature: Creature) -> bool:
        combatant = self.order.combatant(creature.id) if self.order else None
        return combatant is not None and not combatant.has_had_a_turn

    @property
    def position(self) -> tuple[object, ...]:
        """All that a range or a route depends on. It stays equal while names, notes and the log change."""
        cast = tuple((one.id, one.sheet, one.placement, one.turn, one.timers, one.pairing) for one in self.creatures)
        return self.grid, self.options, cast

    def creature(self, name: str) -> Creature:
        """The creature of that name, in any letter case."""
        for spelling in (str, str.casefold):
            for creature in self.creatures:
                if spelling(creature.name) == spelling(name):
                    return creature
        raise unknown(name, "a creature in this scene", (creature.name for creature in self.creatures))

    def replacing(self, old: Creature, new: Creature) -> "Scene":
        """If it moves a pair that shares a space, its partner goes with it."""
        changed = {old.id: new if new.id == old.id else replace(new, id=old.id)}
        pairing, to = new.pairing, new.placement
        partner = self.by_id(pairing.partner_id) if pairing and pairing.moves_both and pairing.shares_a_space else None
        if partner and (partner.at, partner.placement.height_inches) != (to.at, to.height_inches):
            changed[partner.id] = partner.with_placement(at=to.at, height_inches=to.height_inches)
        return replace(self, creatures=tuple(changed.get(one.id, one) for one in self.creatures))

    def logging(self, *sentences: str) -> "Scene":
        return replace(self, log=(*self.log, *map(undirected, sentences))[-LONGEST_LOG:])

    def logged_since(self, earlier: "Scene") -> tuple[str, ...]:
        """The sentences added since an earlier state of this scene, even if old ones have been dropped."""
        old = earlier.log
        dropped = next(lost for lost in range(len(old) + 1) if self.log[: len(old) - lost] == old[lost:])
        return self.log[len(old) - dropped :]


def _with_ids(creatures: tuple[Creature, ...], set_up: SetUp | None) -> tuple[Creature, ...]:
    """One that has no id, or that of one before it, is given a new one, which a reset would not bring back."""
    known = (*creatures, *(set_up.creatures if set_up else ()))
    unused, taken, cast = count(max(creature.id for creature in known) + 1), {NO_ID}, []
    for creature in creatures:
        cast.append(replace(creature, id=next(unused)) if creature.id in taken else creature)
        taken.add(creature.id)
    return tuple(cast)


def _knowing_their_partners(creatures: tuple[Creature, ...]) -> tuple[Creature, ...]:
    """Each of a pair has a copy of the other's sheet and name as they now are."""
    by_id, cast = {creature.id: creature for creature in creatures}, []
    for creature in creatures:
        pairing = creature.pairing
        partner = by_id.get(pairing.partner_id) if pairing else None
        if pairing and partner and (pairing.partner, pairing.partner_name) != (partner.sheet, partner.name):
            cast.append(replace(creature, pairing=replace(pairing, partner=partner.sheet, partner_name=partner.name)))
        else:
            cast.append(creature)
    return tuple(cast)


def _with_colours_dealt(creatures: tuple[Creature, ...]) -> tuple[Creature, ...]:
    colours = dealt({one.id: one.colour for one in creatures if one.colour or one.sheet.side == "party"})
    if all(one.dealt_colour is colours.get(one.id) for one in creatures):
        return creatures
    return tuple(
        one if one.dealt_colour is colours.get(one.id) else replace(one, dealt_colour=colours.get(one.id))
        for one in creatures
    )


def check_cast_size(size: int) -> None:
    if size > MOST_CREATURES:
        raise InputError(f"that makes {size:,} creatures, and the limit is {MOST_CREATURES} a scene")
