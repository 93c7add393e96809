"""The scene as it was set up: keeping it when play begins, carrying later edits into it, and going back to it."""

from dataclasses import replace

from elbowroom.edit.cast import remove_creature, unused_names
from elbowroom.edit.reshaping import resettled
from elbowroom.model.areas import LastingArea
from elbowroom.model.creature import Creature
from elbowroom.model.fog import Fog
from elbowroom.model.grid import Grid
from elbowroom.model.scene import MOST_CREATURES, Scene
from elbowroom.model.set_up import SetUp
from elbowroom.model.square_sets import NO_SQUARES
from elbowroom.model.squares import Square
from elbowroom.model.turn import Turn
from elbowroom.play.pairs import mended
from elbowroom.play.placing import is_sharing, placed_near
from elbowroom.play.traps import traps_as_they_stand, traps_set_again
from elbowroom.rules.body import span_of
from elbowroom.rules.pairs import alone

_CHANGED_BY_PLAY = ("armor_off", "bulky_gear_off")


def as_set_up(scene: Scene) -> Scene:
    """The scene before play began, on the map as it now is. One that has not been played is its own set-up."""
    if not (set_up := scene.set_up):
        return scene
    doors = {door.edges: door for door in set_up.doors}
    areas = (area for area in (_on_the_map(area, scene.grid) for area in set_up.areas) if area.squares or area.edges)
    grid = replace(
        scene.grid, doors=tuple(doors.get(door.edges, door) for door in scene.grid.doors), areas=tuple(areas)
    )
    fog = scene.fog and Fog(scene.fog.sight_ft, set_up.remembered.within(grid.column_count, grid.row_count))
    grid = traps_set_again(grid)
    before = replace(scene, creatures=set_up.creatures, round=1, order=None, set_up=None, fog=fog)
    if squares := [one.at for one in set_up.creatures if one.at]:
        return replace(resettled(before, grid, squares), log=())
    return replace(before, grid=grid, log=())


def reset(scene: Scene) -> Scene:
    """The log goes on, since what happened did happen."""
    return replace(as_set_up(scene), log=scene.log).logging("The encounter is reset.")


def set_up_as_it_stands(scene: Scene) -> Scene:
    """From now on, a reset comes back to this."""
    scene = replace(scene, grid=traps_as_they_stand(scene.grid))
    return replace(scene, set_up=None).logging("The scene as it stands is now its set-up.")


def played(before: Scene, after: Scene) -> Scene:
    """`after`, which play has made of `before`. The first such change keeps the set-up."""
    return after if after.set_up or after == before else replace(after, set_up=_set_up_of(before))


def edited(before: Scene, after: Scene, is_building: bool) -> Scene:
    """`after`, with the game master's change carried into its set-up.

    A change made while `is_building` is carried whole. Of any other, only what play could not have done: a changed
    name or sheet, and a creature added out of a fight.
    """
    if not before.set_up or after.set_up is not before.set_up:
        return after
    shift = Square(*(now - was for now, was in zip(after.grid.origin, before.grid.origin, strict=True)))
    set_up = _shifted(before.set_up, shift)
    was = {one.id: one for one in _shifted(SetUp(before.creatures), shift).creatures}
    now = {one.id: one for one in after.creatures}
    is_dug = after.grid.rows != before.grid.rows or after.grid.walls != before.grid.walls
    cast = []
    for one in set_up.creatures:
        old, new = was.get(one.id), now.get(one.id)
        if old and new and new is not old:
            changed = _with_the_sheet_of(one, old, new)
            cast.append(_as_built(changed, old, new, is_dug) if is_building else changed)
        else:
            cast.append(one)
    if is_building or not after.order:
        cast += [alone(replace(one, turn=Turn())) for one in after.creatures if one.id not in was]
    if is_building:
        untouched = {door.moved(*shift) for door in before.grid.doors}
        rebuilt = {door.edges for door in after.grid.doors if door not in untouched}
        set_up = replace(set_up, doors=tuple(door for door in set_up.doors if door.edges not in rebuilt))
        set_up = replace(set_up, areas=_areas_as_built(set_up.areas, before.grid, after.grid, shift))
    set_up = replace(set_up, creatures=_named_apart(cast[:MOST_CREATURES], now))
    if set_up == before.set_up and not is_building:
        return after
    start = as_set_up(replace(after, set_up=set_up))
    for gone in was.keys() - now.keys() if is_building else ():
        if creature := start.by_id(gone):
            start = remove_creature(start, creature)
    set_up = _set_up_of(_apart(mended(start), _shifted(before.set_up, shift)))
    return after if set_up == before.set_up else replace(after, set_up=set_up)


def _areas_as_built(areas: tuple[LastingArea, ...], old: Grid, new: Grid, shift: Square) -> tuple[LastingArea, ...]:
    """One that has lasted since the start goes where the editor has taken it."""
    if len(old.areas) != len(new.areas):
        return areas
    shapes = {
        (was.kind, was.squares, was.edges): now
        for was, now in zip((area.moved(*shift) for area in old.areas), new.areas, strict=True)
    }
    pairs = ((area, shapes.get((area.kind, area.squares, area.edges), area)) for area in areas)
    return tuple(replace(area, squares=now.squares, edges=now.edges) for area, now in pairs)


def _apart(start: Scene, earlier: SetUp) -> Scene:
    """One that was put, or has grown, where another began goes to the nearest room."""
    spaces = {one.id: (one.at, span_of(one)) for one in earlier.creatures}
    for changed in [one for one in start.creatures if spaces.get(one.id) != (one.at, span_of(one))]:
        one = start.by_id(changed.id) or changed
        if one.at and not one.is_borne and is_sharing(start, one):
            others = replace(start, creatures=tuple(other for other in start.creatures if other.id != one.id))
            if moved := placed_near(others, one, one.at):
                start = start.replacing(one, moved.grounded())
    return start


def _set_up_of(scene: Scene) -> SetUp:
    cast = tuple(one if one.turn == Turn() else replace(one, turn=Turn()) for one in scene.creatures)
    return SetUp(cast, scene.grid.doors, scene.grid.areas, scene.fog.remembered if scene.fog else NO_SQUARES)


def _shifted(set_up: SetUp, by: Square) -> SetUp:
    if by == (0, 0):
        return set_up
    return SetUp(
        tuple(one.with_placement(at=one.at.moved(*by)) if one.at else one for one in set_up.creatures),
        tuple(door.moved(*by) for door in set_up.doors),
        tuple(area.moved(*by) for area in set_up.areas),
        set_up.remembered.moved(*by),
    )


def _on_the_map(area: LastingArea, grid: Grid) -> LastingArea:
    edges = frozenset(edge for edge in area.edges if any(map(grid.holds, edge.between)))
    return replace(area, squares=frozenset(filter(grid.holds, area.squares)), edges=edges)


def _with_the_sheet_of(start: Creature, old: Creature, new: Creature) -> Creature:
    """It keeps its conditions, the gear that it has on, and the weapon in its hand."""
    if (old.name, old.sheet) == (new.name, new.sheet):
        return start
    kept = {key: getattr(start.sheet, key) for key in (*_CHANGED_BY_PLAY, "conditions")}
    if set(old.sheet.weapons) == set(new.sheet.weapons):
        kept["weapons"] = start.sheet.weapons
    return replace(start, name=new.name, sheet=replace(new.sheet, **kept))


def _as_built(start: Creature, old: Creature, new: Creature, is_dug: bool) -> Creature:
    """Digging moves whoever is in its way. That says nothing of where one that has since walked there began."""
    if new.at != old.at and (not is_dug or start.at == old.at):
        start = replace(start, placement=replace(new.placement, hidden=start.placement.hidden))
    if new.placement.hidden != old.placement.hidden:
        start = start.with_placement(hidden=new.placement.hidden)
    for condition in new.sheet.conditions ^ old.sheet.conditions:
        start = start.with_condition(condition, new.has(condition))
    keys = [key for key in (*_CHANGED_BY_PLAY, "weapons") if getattr(new.sheet, key) != getattr(old.sheet, key)]
    return start.with_sheet(**{key: getattr(new.sheet, key) for key in keys}) if keys else start


def _named_apart(cast: list[Creature], present: dict[int, Creature]) -> tuple[Creature, ...]:
    """One that play has removed gives up its name to whoever has it now."""
    names = {one.name for one in cast}
    if len(names) == len(cast):
        return tuple(cast)
    taken, renamed = {one.name for one in cast if one.id in present}, []
    for one in cast:
        is_clash = one.id not in present and one.name in taken
        renamed.append(replace(one, name=unused_names([one.name], names)[0]) if is_clash else one)
        names.add(renamed[-1].name)
    return tuple(renamed)
