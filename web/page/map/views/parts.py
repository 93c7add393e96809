"""Pieces that several of the map's panels share."""

from collections.abc import Collection

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.tokens import badge, face_of
from elbowroom.explain import verdict
from elbowroom.explain.squares import alike, ruling_at, square_words
from elbowroom.geometry.poses import square_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from page.map.actions.creatures import choose_side
from page.map.actions.scene import toggle_door
from page.map.actions.selecting import labels_at, select
from page.map.views.traps import trap_in_play
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure, icon, icon_button, row, segments
from page.ui.faces import faces_on_the_map

MOST_SORTS = 30


def token(scene: Scene, creature: Creature) -> Markup:
    """One that is in hand may not be in the scene yet."""
    face = faces_on_the_map(scene).get(creature.id) if creature.at else None
    return badge(face or face_of(creature))


def header(page: Page, creature: Creature, close: str = "Deselect", count: int = 1) -> Markup:
    at = square_of(page.scene.grid, creature)
    name = tag("h2", creature.name, count > 1 and f" ×{count}", at and tag("small", f" at {at}"))
    return tag(
        "header",
        token(page.scene, creature),
        tag("div", name, tag("p", verdict.creature_words(creature), class_="hint")),
        icon_button("x", close, select.call(None)),
    )


def side_names(scene: Scene) -> dict[str, str]:
    return {side: verdict.capitalized(side) for side in ("party", "foes", *(one.side for one in scene.creatures))}


def sides(page: Page, creature: Creature) -> Markup:
    return segments("Side", side_names(page.scene), creature.side, choose_side.awaiting())


def notes(page: Page, square: Square) -> Content:
    return [tag("p", text, class_="hint") for text in labels_at(page.scene.grid, square)]


def square_report(page: Page, square: Square) -> Content:
    """What the square is, and how each sort of creature in the cast would fit there."""
    scene = page.scene
    lead, _, rest = square_words(scene, square).partition(" ")
    sorts = list(alike(scene.creatures).items()) if scene.grid.terrain(square) else []
    fits = []
    for index, (name, creature) in enumerate(sorts[:MOST_SORTS]):
        if ruling := ruling_at(scene, creature, square):
            words = tag(
                "span",
                tag("b", name),
                verdicts.estimate_badge(ruling),
                tag("small", verdict.sentence(ruling), class_="fits"),
            )
            why = verdicts.figure_list(verdict.figures(ruling), f"fits/{index}"), verdicts.why(ruling, f"fits/{index}")
            fits.append(disclosure(words, why, key=f"fits/{index}", style="figure"))
        else:
            fits.append(tag("p", tag("b", name), tag("small", "No room, even squeezed.")))
    return (
        verdicts.statement(lead, rest, "plain"),
        notes(page, square),
        trap_in_play(page, square),
        row(door_buttons(page, [square])),
        bool(fits) and (tag("h3", "Who fits here"), tag("div", fits, class_="figures")),
        len(sorts) > MOST_SORTS and tag("p", f"And {len(sorts) - MOST_SORTS} more sorts.", class_="hint"),
    )


def door_buttons(page: Page, squares: Collection[Square], also: Door | None = None) -> list[Markup]:
    """Those that the game master can open or close for free."""
    near = {
        index: door
        for index, door in enumerate(page.scene.grid.doors)
        if door.opens
        if door is also or any(at in squares for edge in door.edges for at in edge.between)
    }
    return [
        button(
            door_label(door, "Unlock and open" if door.locked else "Open", cost="free", with_its_edge=len(near) > 1),
            toggle_door.call(index),
        )
        for index, door in near.items()
    ]


def door_label(door: Door, opening: str, *, cost: str, with_its_edge: bool) -> Content:
    what = f"secret {door.kind}" if door.secret else door.kind
    where = f", {door.edges[0]}" if with_its_edge else ""
    return icon("door-open"), f"{'Close' if door.open else opening} {what}{where} ", tag("small", cost)
