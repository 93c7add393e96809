"""The panel once a square is tapped: the route and the verdict there, or why not."""

from elbowroom.draw.markup import Content, tag
from elbowroom.draw.route_profile import route_profile
from elbowroom.explain import routes, turns, verdict
from elbowroom.explain.traps import trap_warning
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import height_words
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal
from elbowroom.plan.players.deeds import why_not_theirs
from elbowroom.play.travel import attacks_made
from page.map.actions.playing import aim, choose_route, go_via, jump_instead, move, move_anyway
from page.map.actions.rounds import next_round
from page.map.actions.selecting import cancel, select
from page.map.actions.turns import move_and_end_turn
from page.map.state.aiming import Aiming
from page.map.state.intent import Impasse, Intent, Option, Preview
from page.map.views import parts, vitals
from page.map.views.commands import height_buttons, manner_toggles, roller, rolls_so_far, shed_buttons
from page.map.views.pairs import pair_buttons, remedies
from page.map.views.target_panel import attack_details, attack_verdict
from page.map.views.what_if import what_if
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure, icon, row, segments


def preview_panel(page: Page, intent: Intent, preview: Preview) -> Content:
    if preview.option:
        return _route(page, intent, preview, preview.option)
    return preview.impasse is not None and _refusal(page, intent, preview, preview.impasse)


def _route(page: Page, intent: Intent, preview: Preview, option: Option) -> Content:
    route, prospect, square = option.route, option.prospect, preview.goal.square
    ruling, provokes = prospect.standing.ruling, routes.provocation(route)
    asides = " ".join(filter(None, [turns.state_words(prospect.standing), *routes.remarks(route)]))
    aimed, warning = Aiming.of(page).aim, trap_warning(route)
    return (
        verdicts.headline(ruling, f"{routes.price_words(route)}.", with_speed=False),
        provokes and tag("p", provokes, class_="provokes"),
        warning and tag("p", warning, class_="provokes"),
        asides and tag("p", asides),
        len(route.checks) > 1 and tag("p", routes.checks_words(route), class_="checks"),
        len(preview.options) > 1 and not preview.rolls and _choices(preview),
        aimed is not None and not warning and attack_verdict(aimed, from_there=True),
        _going(page, intent, preview, option),
        not warning and vitals.left_line(prospect.left),
        route_profile(route),
        not preview.rolls
        and row(
            height_buttons(prospect, square),
            [pair_buttons(page.scene, intent.mover, other) for other in preview.others[-1:]],
            _jump_button(preview),
            manner_toggles(intent, prospect, suggest_tumbling=bool(provokes)),
            option.can_go_on and button((icon("waypoints"), "Go via here"), go_via.call()),
            parts.door_buttons(page, [square]),
        ),
        aimed is not None and attack_details(aimed),
        parts.notes(page, square),
        vitals.tiles(vitals.leading_figures(ruling), "map"),
        what_if(page, square),
        verdicts.figure_list([*routes.route_figures(route), *vitals.other_figures(ruling, with_check=False)], "map"),
        verdicts.why(ruling, "map"),
    )


def _going(page: Page, intent: Intent, preview: Preview, option: Option) -> Content:
    """The rolls made, the attacks that they have made certain, and what comes next."""
    if page.for_players and (refusal := why_not_theirs(page.scene, intent.mover)):
        return tag("p", refusal, class_="hint"), row(_select_buttons(preview), button("Cancel", cancel.call()))
    route = option.route
    check, attacks = roller(page, intent, None), attacks_made(route, preview.rolls)
    order = page.scene.order
    ends_turns = not check and order is not None and intent.mover.id in order.up
    label = "It is not dropped" if preview.rolls else (icon("footprints"), routes.order_words(route))
    return (
        rolls_so_far(intent),
        bool(preview.rolls and attacks) and tag("p", routes.attacks_words(route, attacks), class_="provokes"),
        check,
        row(
            ends_turns and button("Move and end turn", move_and_end_turn.call(), "primary"),
            not check and button(label, move.call(None), "" if ends_turns else "primary"),
            [
                button(f"Dropped at {route.square_at(when)}", move.call(when), "danger", title="The attack fells it")
                for when in attacks
            ],
            _select_buttons(preview),
            button("Cancel", cancel.call()),
        ),
    )


def _choices(preview: Preview) -> Content:
    labels = routes.choice_words([option.route for option in preview.options])
    return segments("Route", dict(enumerate(labels)), preview.choice, choose_route.awaiting())


def _jump_button(preview: Preview) -> Content:
    return preview.could_jump_down and button("Jump down instead", jump_instead.call())


def _select_buttons(preview: Preview) -> Content:
    return [button(f"Select {one.name}", select.call(one.id)) for one in preview.others]


def _refusal(page: Page, intent: Intent, preview: Preview, impasse: Impasse) -> Content:
    refusal, square = impasse.refusal, preview.goal.square
    first, *rest = refusal.reasons
    terrain = page.scene.grid.terrain(square)
    is_spent = intent.barred is not None and intent.mover.turn.begun
    return (
        verdicts.statement(cannot_words(intent, square, preview.others), first.text, "bad"),
        [tag("p", reason.text, class_="hint") for reason in rest],
        row(
            refusal.shed_gear and shed_buttons(intent),
            refusal.partway is not None and _partway_button(intent, refusal.partway),
            remedies(page.scene, intent.mover, refusal.snags, is_there=refusal.partway is None),
            _jump_button(preview),
            parts.door_buttons(page, [square], also=refusal.door),
            is_spent and not page.scene.in_a_fight and button("Start the next round", next_round.call()),
            _select_buttons(preview),
            impasse.overruled_to is not None and button("Move anyway", move_anyway.call(impasse.overruled_to)),
            button("Cancel", cancel.call()),
        ),
        terrain is not None and tag("p", f"{square}: {verdict.terrain_words(terrain)}.", class_="hint"),
        parts.notes(page, square),
        what_if(page, square),
        disclosure("By which rule?", verdicts.explained(refusal.reasons), key="map/refusal"),
    )


def _partway_button(intent: Intent, partway: Goal) -> Content:
    square, height = partway
    if square in intent.standing.pose.squares:
        label = turns.height_change_words(intent.standing, height or 0)
    else:
        label = f"Go as far as {square}{f', {height_words(height)}' if height else ''}"
    return button(label, aim.call(partway), "primary")


def cannot_words(intent: Intent, square: Square, others: list[Creature]) -> str:
    chosen = intent.manner.action
    if intent.rules.has_a_target and others:
        return f"Cannot {chosen} {others[-1].name}."
    verb = "reach" if chosen is Action.MOVE else f"{chosen} to"
    return f"Cannot {verb} {square}."
