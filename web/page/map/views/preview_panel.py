"""The panel once a square is tapped: the route and the verdict there, or why not."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain import routes, turns, verdict
from elbowroom.model.lengths import INCH, say
from elbowroom.model.turn import Action
from page.cast.views.form import shed_button
from page.map.actions.playing import aim, choose_route, go_via, move, move_anyway, next_round
from page.map.actions.selecting import cancel, select
from page.map.state import MapForm
from page.map.state.intent import Impasse, Intent, Option, Preview, height_of
from page.map.views import parts
from page.map.views.commands import ACTION_NAMES, height_buttons, manner_toggles, roller
from page.map.views.what_if import what_if
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure, icon, row, segments


def preview_panel(page: Page, intent: Intent, preview: Preview) -> Content:
    if preview.option:
        return _route(page, intent, preview, preview.option)
    return preview.impasse is not None and _refusal(page, intent, preview, preview.impasse)


def _route(page: Page, intent: Intent, preview: Preview, option: Option) -> Content:
    route, outlook, square = option.route, option.outlook, preview.goal.square
    ruling, check = outlook.standing.ruling, roller(page, intent, None)
    verb = "Step" if intent.manner.action is Action.STEP else ACTION_NAMES[intent.manner.action]
    provokes = routes.provocation(route)
    asides = " ".join(filter(None, [turns.state_words(outlook.standing), *routes.remarks(route)]))
    return (
        verdicts.headline(ruling, f"{routes.price_words(route)}.", with_speed=False),
        provokes and tag("p", provokes, class_="provokes"),
        asides and tag("p", asides),
        check,
        row(
            not check and button((icon("footprints"), f"{verb} to {route.end.at}"), move.call(None), "primary"),
            _select_buttons(preview),
            button("Cancel", cancel.call()),
        ),
        tag("p", outlook.left, class_="left"),
        len(preview.options) > 1 and _choices(preview),
        row(
            height_buttons(outlook, preview.goal),
            manner_toggles(intent, outlook, suggest_tumbling=bool(provokes)),
            option.can_go_on and button((icon("waypoints"), "Go via here"), go_via.call()),
            parts.door_buttons(page, [square]),
            [
                button(f"Dropped at {before.at}", move.call(index), "danger", title="The attack fells it there")
                for index, (before, step) in enumerate(zip(route.poses, route.steps, strict=False))
                if step.provokes
            ],
        ),
        parts.notes(page, square),
        what_if(page, square),
        verdicts.figure_list([*routes.route_figures(route), *verdict.figures(ruling, with_check=False)], "map"),
        verdicts.why(ruling, "map"),
    )


def _choices(preview: Preview) -> Content:
    found = (option.route for option in preview.options)
    labels = {index: f"{route.feet} ft, provokes {len(route.attackers)}" for index, route in enumerate(found)}
    return segments("Route", labels, preview.choice, choose_route.awaiting())


def _select_buttons(preview: Preview) -> Content:
    return [button(f"Select {one.name}", select.call(one.id)) for one in preview.others]


def _refusal(page: Page, intent: Intent, preview: Preview, impasse: Impasse) -> Content:
    refusal, part_way, square = impasse.refusal, impasse.part_way, preview.goal.square
    first, *rest = refusal.reasons
    terrain = page.scene.grid.terrain(square)
    is_spent = intent.barred is not None and intent.mover.turn.begun
    return (
        verdicts.statement(_cannot(intent, preview), first.text, "bad"),
        [tag("p", reason.text, class_="hint") for reason in rest],
        row(
            refusal.shed_gear and shed_button(intent.mover, MapForm.SELECTED),
            part_way is not None
            and button(f"Climb to {say((height_of(part_way) or 0) * INCH)}", aim.call(part_way), "primary"),
            parts.door_buttons(page, [square], also=refusal.door),
            is_spent and button("Start the next round", next_round.call()),
            _select_buttons(preview),
            impasse.overruled_to is not None and button("Move anyway", move_anyway.call(impasse.overruled_to)),
            button("Cancel", cancel.call()),
        ),
        terrain is not None and tag("p", f"{square}: {verdict.terrain_words(terrain)}.", class_="hint"),
        parts.notes(page, square),
        what_if(page, square),
        disclosure("By which rule?", verdicts.explained(refusal.reasons), key="map/refusal"),
    )


def _cannot(intent: Intent, preview: Preview) -> str:
    chosen = intent.manner.action
    if intent.rules.has_a_target and preview.others:
        return f"Cannot {chosen} {preview.others[-1].name}."
    verb = "reach" if chosen is Action.MOVE else f"{chosen} to"
    return f"Cannot {verb} {preview.goal.square}."
