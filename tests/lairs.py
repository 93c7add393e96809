"""Lairs that look alike to the party. One seed settles all that it sees, and another all that it does not.

   A B C D E F G H I J ...
1  # # # # # # # # # #
2  # . . . . . . # wing     The party is in the hall, at B2 to G5. A secret door, if there is one, leads
3  # . . . . . . # wing     east or south to a wing of any size. In the fog of war the cellar, at B7 to D8,
4  # . . . . . . # wing     is remembered, and a closed door in its south wall leads to squares never seen.
5  # . . . . . . # wing
6  # # . # # # # # #        C6 is a passage with a closed door at its north end.
7  # . . . # # # #
8  # . . . # # # #
"""

from dataclasses import replace
from random import Random

from elbowroom import creature
from elbowroom.edit.set_up import played
from elbowroom.model.areas import AreaKind, LastingArea
from elbowroom.model.fog import Fog
from elbowroom.model.grid import Backdrop, Door, Grid, Label, Terrain
from elbowroom.model.lengths import Feet
from elbowroom.model.marching import MarchingOrder
from elbowroom.model.order import Combatant, Slot, Stage, TurnOrder
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.square_sets import SquareSet
from elbowroom.model.squares import Box, Direction, Square
from elbowroom.model.traps import Trap, TrapKind

HALL, CELLAR = Box(1, 1, 6, 4).squares(), [Square(2, 5), *Box(1, 6, 3, 7).squares()]
_KINDS = (Terrain(), Terrain(ceiling=Feet(4)), Terrain(difficult=True, ceiling=Feet(12)), Terrain(width=Feet(3)))
_SECRET_KINDS = (*_KINDS, Terrain(water=Feet(10)), Terrain(elevation=Feet(-10)), Terrain(ceiling=Feet(2)))
_CELLAR_DOORS = Square(2, 5).edge(Direction.NORTH), Square(2, 8).edge(Direction.NORTH)


def lair(seen_seed, secret_seed, fog):
    seen, secret = Random(seen_seed), Random(secret_seed)
    spots = seen.sample(HALL, len(HALL))
    grid, unknown = _map(seen, secret, fog)
    out_of_sight = [*unknown, *(CELLAR if fog else ())]
    known, unseen = _known_cast(seen, spots), _unseen_cast(secret, spots[8:], out_of_sight)
    cast = _mingled(secret, known, unseen)
    known, unseen = ([one for one in cast if (one.at in spots[:8]) is is_known] for is_known in (True, False))
    grid = replace(
        grid,
        traps=_traps(seen, secret, spots[8:], unknown),
        areas=_areas(seen, secret, out_of_sight, unseen),
        labels=tuple(Label(at, f"Secret {secret.random()}") for at in secret.sample(HALL, secret.randint(0, 2))),
        true_walls=((0.0, 0.0, secret.random(), 1.0),) * secret.randint(0, 1),
    )
    scene = Scene(
        grid,
        tuple(cast),
        title="Lair",
        notes=f"Secret {secret.random()}",
        log=("Secret.",) * secret.randint(0, 2),
        order=_order(seen, secret, known, unseen) if seen.random() < 0.7 else None,
        marching=MarchingOrder(tuple(one.id for one in reversed(cast) if one.side == "party")),
        fog=Fog(remembered=SquareSet(CELLAR)) if fog else None,
    )
    return played(replace(scene, log=("Before.",), order=None), scene) if secret.random() < 0.5 else scene


def _map(seen, secret, fog):
    """The map, and its open squares that the party does not know."""
    columns, rows = secret.randint(9, 14), secret.randint(10, 13)
    known = {at: seen.choice(_KINDS[:3]) for at in HALL} | {at: seen.choice(_KINDS) for at in CELLAR}
    doors = [Door((_CELLAR_DOORS[0],), locked=secret.random() < 0.5)]
    wing = []
    if secret.random() < 0.8:
        wing = Box(8, 1, columns - 1, rows - 1).squares()
        if secret.random() < 0.5:
            way, edge = [at := Square(7, secret.randint(1, 4))], at.edge(Direction.WEST)
        else:
            way, edge = [Square(6, 5), Square(6, 6), Square(7, 6)], Square(6, 5).edge(Direction.NORTH)
        wing = [*way, *wing]
        doors.append(Door((edge,), secret=True, locked=secret.random() < 0.5))
    if fog:
        wing += [Square(2, 8), *Box(1, 9, secret.randint(2, 4), rows - 1).squares()]
        doors.append(Door((_CELLAR_DOORS[1],)))
    kinds = known | {at: secret.choice(_SECRET_KINDS) for at in wing}
    symbols = dict(zip(secret.sample(_SECRET_KINDS, len(_SECRET_KINDS)), "abcdefg", strict=True))
    drawn = ("".join(symbols.get(kinds.get(Square(x, y)), "#") for x in range(columns)) for y in range(rows))
    grid = Grid(
        tuple(drawn),
        {symbol: kind for kind, symbol in symbols.items()},
        obstacles=frozenset(at.edge(Direction.NORTH) for at in wing if at.column > 7 and secret.random() < 0.2),
        doors=tuple(secret.sample(doors, len(doors))),
        backdrop=Backdrop(f"picture-{secret.randint(0, 99)}", 0, 0, columns, rows) if seen.random() < 0.5 else None,
    )
    return grid, [at for at in wing if kinds[at] in _KINDS]


def _placed(kind, name, side, at):
    return creature(kind, name=name, side=side).with_placement(at=at)


def _known_cast(seen, spots):
    party = [("human", "Fighter"), ("halfling", "Guard"), ("dwarf", "Guard")][: seen.randint(1, 3)]
    foes = [("kobold", "Kobold")] * seen.randint(0, 3) + [("orc", "Orc")] * seen.randint(0, 1)
    members = [(*each, "party") for each in party] + [(*each, "foes") for each in foes]
    return [_placed(*member, at) for member, at in zip(members, spots, strict=False)]


def _unseen_cast(secret, in_the_hall, out_of_sight):
    cast, out_of_sight = [], secret.sample(out_of_sight, len(out_of_sight))
    for at in in_the_hall[: secret.randint(0, 6)]:
        kind, name = secret.choice([("kobold", "Kobold"), ("orc", "Orc"), ("goblin", "Secret")])
        foe = _placed(kind, name, secret.choice(["foes", "secret side"]), at)
        ways = [
            foe.with_placement(hidden=True),
            foe.with_condition(Condition.INVISIBLE),
            foe.with_placement(at=None),
            _placed("gnome", "Guard", "party", at).with_placement(hidden=True),
            *([foe.with_placement(at=out_of_sight.pop())] * 2 if out_of_sight else ()),
        ]
        cast.append(secret.choice(ways))
    return cast


def _mingled(secret, known, unseen):
    """The unseen take places, ids and numbers among the rest."""
    cast = list(known)
    for one in unseen:
        cast.insert(secret.randint(0, len(cast)), one)
    ids, names = sorted(secret.sample(range(1, 40), len(cast))), [one.name for one in cast]
    numbers = [f" {names[: index + 1].count(name)}" * (names.count(name) > 1) for index, name in enumerate(names)]
    return [replace(one, id=id_, name=one.name + number) for one, id_, number in zip(cast, ids, numbers, strict=True)]


def _traps(seen, secret, in_the_hall, unknown):
    found = Trap(
        seen.choice(list(TrapKind)),
        frozenset(in_the_hall[-1:]),
        note=f"Secret {secret.random()}",
        known_to=frozenset(["party", secret.choice(["foes", "secret side"])]),
    )
    places = secret.sample([*in_the_hall[6:-1], *unknown], secret.randint(0, 3))
    traps = [Trap(secret.choice(list(TrapKind)), frozenset([at]), note="Secret") for at in places]
    traps += [found] * seen.randint(0, 1)
    return tuple(secret.sample(traps, len(traps)))


def _areas(seen, secret, out_of_sight, unseen):
    """One that is in sight may run on out of it, and be the work of somebody unseen."""
    beyond = frozenset(secret.sample(out_of_sight, min(len(out_of_sight), secret.randint(0, 3))))
    caster = secret.choice([None, *(one.id for one in unseen)])
    grease = LastingArea(AreaKind.GREASE, beyond | {seen.choice(HALL)}, rounds=3, turn_of=caster)
    return (*[LastingArea(AreaKind.WEB, beyond)] * bool(beyond), *[grease] * seen.randint(0, 1))


def _order(seen, secret, known, unseen):
    """It is the Fighter's turn. One who is unseen has a count of its own, or heads a group with its own modifier."""
    counts = [20, *sorted(seen.sample(range(1, 20), len(known) - 1), reverse=True)]
    slots = [Slot((Combatant(one.id),), count) for one, count in zip(known, counts, strict=True)]
    slots[0] = Slot((Combatant(known[0].id, Stage.BEGUN, has_had_a_turn=True),), 20)
    for one in (one for one in unseen if one.at):
        if len(slots) > 1 and secret.random() < 0.5:
            group = slots.pop(secret.randrange(1, len(slots)))
            slots.append(Slot((Combatant(one.id), *group.members), group.initiative, secret.randint(0, 5)))
        else:
            slots.append(Slot((Combatant(one.id),), secret.randint(0, 19)))
    return TurnOrder(tuple(sorted(slots, key=lambda slot: -slot.initiative)), known[0].id)
