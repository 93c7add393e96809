"""What an export leaves out: each way in which the scene that it reopens as differs from the one written."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

from elbowroom.formats.names import some_of
from elbowroom.formats.scenes.phrases import differences
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door, Grid, Terrain
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Edge
from elbowroom.play.traps import traps_as_they_stand

_GROUND_WORDS = {
    "ceiling": "ceilings",
    "width": "widths",
    "difficult": "difficult terrain",
    "elevation": "ledges and pits",
    "current": "currents",
    "stairs_up": "stairs",
    "climb_dc": "Climb DCs",
    "balance_dc": "Balance DCs",
    **dict.fromkeys(("earthen", "filled"), "loose earth"),
}
TRAIT_WORDS = {
    "at": "square",
    "above_floor": "height above the floor",
    "below_surface": "depth under water",
    "flying": "flight",
    "hidden": "hiding",
    "moved_last_round": "last round's move",
    "turn": "turn so far",
    "lasting": "rounds of running, resting or held breath",
    "reach_ft": "reach",
    "weight_lb": "weight",
    "gear_lb": "weight of the gear",
    "other_ac": "natural and other AC",
    "weapons": "weapons or their figures",
}


def losses(scene: Scene, back: Scene) -> list[str]:
    """A phrase for each."""
    rest = {
        "the title": scene.title != back.title,
        "the notes": scene.notes != back.notes,
        "the rule set": scene.options != back.options,
        "who rides, carries, drags or grapples whom": _bonds(scene) != _bonds(back),
        "the marching order": scene.marching and not back.marching,
        "the fog of war": scene.fog != back.fog,
        "the round": scene.round != back.round,
        "the turn order": scene.order != back.order,
        "the scene as it was set up": scene.set_up != back.set_up,
        "the log": scene.log != back.log,
    }
    lost = (loss for loss, is_lost in rest.items() if is_lost)
    return [*_map_losses(scene.grid, back.grid), *cast_losses(scene.creatures, back.creatures), *lost]


def _bonds(scene: Scene) -> list[str]:
    return sorted(one.bond for one in scene.creatures if one.bond)


def _map_losses(grid: Grid, back: Grid) -> Iterator[str]:
    yield from dict.fromkeys(_ground_losses(grid, back))
    walls = grid.walls ^ back.walls
    doorways = {edge for door in grid.doors for edge in door.edges}
    are_idle = all(edge in doorways or not all(map(grid.terrain, edge.between)) for edge in walls)
    are_moved = _closed(grid.doors) != _closed(back.doors)
    lost = {
        "walls against rock or under a door" if are_idle else "walls": walls,
        "low obstacles": grid.obstacles != back.obstacles,
        "where the map goes on unseen": grid.open_ends != back.open_ends,
        "labels": grid.labels != back.labels,
        "lasting areas": grid.areas != back.areas,
        "some details of traps": set(traps_as_they_stand(grid).traps) != set(back.traps),
        "the picture": grid.backdrop and not back.backdrop,
        "the true walls": grid.true_walls and grid.true_walls != back.true_walls,
        "the place, kind or width of some doors": are_moved,
        "which doors are open": _open_edges(grid.doors) != _open_edges(back.doors),
    }
    yield from (loss for loss, is_lost in lost.items() if is_lost)


def _ground_losses(grid: Grid, back: Grid) -> Iterator[str]:
    if (grid.column_count, grid.row_count) != (back.column_count, back.row_count):
        yield "the size of the map"
    pairs = {pair for rows in zip(grid.rows, back.rows, strict=False) for pair in zip(*rows, strict=False)}
    kinds = [(grid.legend.get(symbol), back.legend.get(other)) for symbol, other in pairs]
    for name in (field.name for field in fields(Terrain)):
        if any(kind and other and getattr(kind, name) != getattr(other, name) for kind, other in kinds):
            yield _GROUND_WORDS.get(name, name.replace("_", " "))
    unmatched = [kind for kind, other in kinds if (kind is None) != (other is None)]
    yield from sorted("loose earth" if kind and kind.filled else "some floor" for kind in unmatched)


def _closed(doors: Sequence[Door]) -> set[Door]:
    return {replace(door, edges=tuple(sorted(door.edges)), open=False) for door in doors}


def _open_edges(doors: Sequence[Door]) -> set[Edge]:
    return {edge for door in doors if door.open for edge in door.edges}


def cast_losses(cast: Sequence[Creature], back: Sequence[Creature]) -> list[str]:
    """Those who lose the same things are named together."""
    if cast and not back:
        return ["the creatures"]
    names, namesakes = {one.name for one in cast}, {one.name: one for one in back}
    renamed = [one for one in back if one.name not in names]
    losers: defaultdict[str, list[str]] = defaultdict(list)
    kept = []
    for one in cast:
        twin = namesakes.get(one.name) or next((other for other in renamed if other.at == one.at), None)
        if not twin:
            losers["all"].append(one.name)
            continue
        if twin.name != one.name:
            renamed.remove(twin)
        kept.append(twin.name)
        for key in differences(one, twin):
            losers[f"the {TRAIT_WORDS.get(key, key.replace('_', ' '))}"].append(one.name)
    together: defaultdict[str, list[str]] = defaultdict(list)
    for loss, who in losers.items():
        together["each creature" if len(who) == len(cast) > 1 else some_of(who)].append(loss)
    phrases = [f"{', '.join(lost)} of {who}" for who, lost in together.items()]
    if kept != [one.name for one in back if one.name in kept]:
        phrases.append("the order of the creatures")
    return phrases
