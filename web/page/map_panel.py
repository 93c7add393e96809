"""The panel beside the map: who is selected, and the verdict on the square tapped."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import routes, verdict
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.squares import Square
from elbowroom.play.edits import occupants
from elbowroom.play.moves import arrived
from elbowroom.rules.ruling import Ruling, rule_on
from elbowroom.search.reach import Reach
from elbowroom.search.refusals import Refusal
from elbowroom.search.routes import Route, ruling_in_place
from page import map_actions as does
from page import verdicts
from page.board import initials, side_style
from page.controls import button, disclosure, icon, icon_button, row, segments
from page.creature_form import creature_form, gear_button, shed_button
from page.picker import THE_MAP, open_picker
from page.state import SELECTED, State


def panel(state: State, outcome: Route | Refusal | None) -> Content:
    creature, reach = state.creature(SELECTED), state.reach
    if state.placing:
        return _placing(state, state.placing)
    if creature is None:
        return _overview(state)
    if reach is None:
        return _header(creature), row(button("Put it on the map", does.pick_up, style="primary"))
    if state.target and isinstance(outcome, Route):
        return _header(creature), _preview(state, reach, state.target, outcome)
    if state.target and isinstance(outcome, Refusal):
        return _header(creature), _refusal(state, creature, state.target, outcome)
    return _header(creature), _standing(state, reach)


def _token(creature: Creature) -> Markup:
    return tag("span", initials(creature.name), class_=f"token {side_style(creature.side)}", aria_hidden="true")


def _header(creature: Creature, close: str = "Deselect") -> Markup:
    name = tag("h2", creature.name, creature.at and tag("small", f" at {creature.at}"))
    return tag(
        "header",
        _token(creature),
        tag("div", name, tag("p", verdict.creature_words(creature), class_="hint")),
        icon_button("x", close, does.select),
    )


def _overview(state: State) -> Content:
    scene = state.scene
    cast = [button((_token(one), one.name), does.select, one.name, "chip") for one in scene.creatures]
    if cast:
        lead = tag("p", "Tap a creature to see where it can go, then a square for the verdict.", class_="lead")
    else:
        lead = tag("p", "Nobody is here yet. Add a creature, and give the map a ceiling.", class_="lead")
    return (
        tag("header", tag("div", tag("h2", scene.title))),
        _square(state, state.target) if state.target else lead,
        row(cast or button((icon("user-plus"), "Add a creature"), open_picker, THE_MAP, "primary")),
        scene.notes and tag("p", scene.notes, class_="hint notes"),
    )


def _square(state: State, square: Square) -> Content:
    words = verdict.terrain_words(state.scene.grid.terrain(square))
    return (
        verdicts.statement(f"{square}:", f"{words}.", "plain"),
        _notes(state, square),
        row(_doors(state, [square])),
    )


def _notes(state: State, square: Square) -> Content:
    return [tag("p", label.text, class_="hint notes") for label in state.scene.grid.labels if label.at == square]


def _placing(state: State, creature: Creature) -> Content:
    return (
        _header(creature, "Cancel"),
        verdicts.statement("Tap a square", "to put it down.", "plain"),
        _sides(state, creature),
    )


def _sides(state: State, creature: Creature) -> Markup:
    sides = dict.fromkeys(("party", "foes", *(one.side for one in state.scene.creatures)))
    return segments("Side", {side: verdict.capitalized(side) for side in sides}, creature.side, does.choose_side)


def _standing(state: State, reach: Reach) -> Content:
    creature = reach.mover
    ruling = ruling_in_place(state.scene, creature)
    pinned = ruling.situation.room.forces_prone
    gear = gear_button(creature, SELECTED, bool(ruling.must_come_off), may_wear=not pinned)
    if state.editing:
        return (
            verdicts.headline(ruling),
            row(button("Done", does.toggle_editing, style="primary"), _sides(state, creature)),
            creature_form(state, creature, SELECTED),
            row(button((icon("trash"), "Remove from the map"), does.remove, style="danger")),
        )
    posture = ("Stand up", "stands") if ruling.prone else ("Drop prone", "prone")
    return (
        verdicts.headline(ruling),
        row(
            gear,
            _doors(state, reach.ground.origin.squares),
            button((icon("pencil"), "Edit"), does.toggle_editing),
            button((icon("map-pin"), "Place"), does.pick_up, title="Put it anywhere, whatever the rules say"),
            not pinned and button(posture[0], does.set_posture, posture[1]),
        ),
        _details(ruling),
    )


def _details(ruling: Ruling, *first: verdict.Figure) -> Content:
    return verdicts.figure_list([*first, *verdict.figures(ruling)], "map"), verdicts.why(ruling, "map")


def _preview(state: State, reach: Reach, square: Square, route: Route) -> Content:
    scene = state.scene
    ruling = rule_on(arrived(reach.mover, route), route.end.passage(scene.grid), scene.options)
    checks = routes.checks_on_the_way(route)
    others = (one for one in occupants(scene, square) if one.name != reach.mover.name)
    return (
        verdicts.headline(ruling, f"{routes.price_words(reach, route)}.", with_speed=False),
        checks and tag("p", checks),
        row(
            button((icon("footprints"), f"Move to {route.end.at}"), does.move, style="primary"),
            button("Cancel", does.cancel),
            [button(f"Select {one.name}", does.select, one.name) for one in others],
            _doors(state, [square]),
        ),
        _notes(state, square),
        _details(ruling, routes.route_figure(route)),
    )


def _refusal(state: State, creature: Creature, square: Square, refusal: Refusal) -> Content:
    first, *rest = refusal.reasons
    terrain = state.scene.grid.terrain(square)
    return (
        verdicts.statement(f"Cannot reach {square}.", first.text, "bad"),
        [tag("p", reason.text, class_="hint") for reason in rest],
        row(
            refusal.shed_gear and shed_button(creature, SELECTED),
            _doors(state, [square], refusal.door),
            button("Cancel", does.cancel),
        ),
        terrain is not None and tag("p", f"{square}: {verdict.terrain_words(terrain)}.", class_="hint"),
        _notes(state, square),
        disclosure("By which rule?", verdicts.explained(refusal.reasons), key="map/refusal"),
    )


def _doors(state: State, squares: list[Square] | tuple[Square, ...], also: Door | None = None) -> list[Markup]:
    near = {
        index: door
        for index, door in enumerate(state.scene.grid.doors)
        if door is also or any(at in squares for edge in door.edges for at in edge.between)
    }
    buttons = []
    for index, door in near.items():
        verb = "Close" if door.open else "Unlock and open" if door.locked else "Open"
        where = f", {door.edges[0]}" if len(near) > 1 else ""
        label = f"{verb} {'secret ' * door.secret}{door.kind}{where}"
        buttons.append(button((icon("door-open"), label), does.toggle_door, str(index)))
    return buttons
