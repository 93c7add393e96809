"""The panel once a square is tapped: the route and the verdict there, or why not."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain import routes, turns, verdict
from elbowroom.geometry.standing import standing_of
from elbowroom.model.lengths import INCH, say
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Action
from elbowroom.search.refusals import Refusal
from elbowroom.search.routes import Route
from page import map_actions as does
from page import panel_parts as parts
from page import verdicts
from page.controls import button, disclosure, icon, row, segments
from page.creature_form import shed_button
from page.intent import Intent, Preview
from page.rolling import MOVE, roller
from page.state import SELECTED, State
from page.what_if import what_if


def preview_panel(state: State, intent: Intent, preview: Preview) -> Content:
    if route := preview.route:
        return _route(state, intent, preview, route)
    return preview.refusal is not None and _refusal(state, intent, preview, preview.refusal)


def _route(state: State, intent: Intent, preview: Preview, route: Route) -> Content:
    there, action = standing_of(state.scene, route.arrived), intent.manner.action
    ruling, square = there.ruling, preview.goal.square
    check = roller(state, MOVE)
    verb = "Step" if action is Action.STEP else parts.ACTION_NAMES[action]
    provokes = routes.provocation(route)
    asides = " ".join(filter(None, [turns.state_words(there), *routes.remarks(route)]))
    on_a_route = (
        action in (Action.MOVE, Action.WITHDRAW, Action.JUMP)
        and route.last.spent.ticks < intent.course.budget.most_ticks
    )
    return (
        verdicts.headline(ruling, f"{routes.price_words(route)}.", with_speed=False),
        provokes and tag("p", provokes, class_="provokes"),
        asides and tag("p", asides),
        check,
        row(
            not check and button((icon("footprints"), f"{verb} to {route.end.at}"), does.move, style="primary"),
            _select_buttons(preview),
            button("Cancel", does.cancel),
        ),
        tag("p", turns.what_is_left(intent.course, there), class_="left"),
        len(preview.routes) > 1 and _choices(preview),
        row(
            parts.height_buttons(intent.course.heights_from(route.last.place), route.arrived.placement.height_inches),
            parts.manner_toggles(intent, bool(provokes), any(step.mode is Mode.CLIMB for step in route.steps)),
            on_a_route and button((icon("waypoints"), "Go via here"), does.go_via),
            parts.doors(state, [square]),
            [
                button(f"Dropped at {before.at}", does.move, str(index), "danger", title="The attack fells it there")
                for index, (before, step) in enumerate(zip(route.poses, route.steps, strict=False))
                if step.provokes
            ],
        ),
        parts.notes(state, square),
        what_if(state, square),
        verdicts.figure_list([*routes.route_figures(route), *verdict.figures(ruling, with_check=False)], "map"),
        verdicts.why(ruling, "map"),
    )


def _choices(preview: Preview) -> Content:
    labels = {str(index): f"{one.feet} ft, provokes {len(one.attackers)}" for index, one in enumerate(preview.routes)}
    return segments("Route", labels, str(preview.choice), does.choose_route)


def _select_buttons(preview: Preview) -> Content:
    return [button(f"Select {one.name}", does.select, one.name) for one in preview.others]


def _refusal(state: State, intent: Intent, preview: Preview, refusal: Refusal) -> Content:
    (first, *rest), (square, lift) = refusal.reasons, preview.goal
    terrain = state.scene.grid.terrain(square)
    charged = intent.manner.action is Action.CHARGE and preview.others
    verb = "reach" if intent.manner.action is Action.MOVE else f"{intent.manner.action} to"
    lead = f"Cannot charge {preview.others[-1].name}." if charged else f"Cannot {verb} {square}."
    spent = intent.within.barred is not None and intent.mover.turn.begun
    part_way = preview.within.climb_toward(square) if lift is None else None
    return (
        verdicts.statement(lead, first.text, "bad"),
        [tag("p", reason.text, class_="hint") for reason in rest],
        row(
            refusal.shed_gear and shed_button(intent.mover, SELECTED),
            part_way is not None
            and button(
                f"Climb to {say((part_way.lift or 0) * INCH)}",
                does.aim,
                f"{part_way.square.column} {part_way.square.row} {part_way.lift}",
                "primary",
            ),
            parts.doors(state, [square], refusal.door),
            spent and button("Start the next round", does.next_round),
            _select_buttons(preview),
            preview.overruled_to is not None and button("Move anyway", does.move_anyway),
            button("Cancel", does.cancel),
        ),
        terrain is not None and tag("p", f"{square}: {verdict.terrain_words(terrain)}.", class_="hint"),
        parts.notes(state, square),
        what_if(state, square),
        disclosure("By which rule?", verdicts.explained(refusal.reasons), key="map/refusal"),
    )
