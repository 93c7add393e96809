"""What follows a dragged token: its route, and the verdict in a line."""

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain import routes
from elbowroom.explain.squares import square_words
from elbowroom.explain.traps import trap_warning
from elbowroom.geometry.standing import standing_of
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Grip
from elbowroom.model.turn import Goal
from elbowroom.search.refusals import Refusal
from elbowroom.search.routes import Route
from page.map.state.intent import Intent
from page.map.views.board import drawn_route, drawn_way
from page.map.views.preview_panel import cannot_words
from page.shell import payload
from page.ui import verdicts


def placing_glimpse(scene: Scene, grip: Grip) -> payload.Glimpse:
    """For creatures that are only being put elsewhere."""
    lead, _, rest = square_words(scene, grip.end).partition(" ")
    return {"route": None, "target": grip.end, "html": joined(verdicts.statement(lead, rest, "plain"))}


def move_glimpse(intent: Intent, goal: Goal, found: Route | Refusal) -> payload.Glimpse:
    if isinstance(found, Refusal):
        words = verdicts.statement(
            cannot_words(intent, goal.square, intent.others_at(goal)), found.reasons[0].text, "bad"
        )
        return {"route": drawn_way(found), "target": goal.square, "html": joined(words)}
    return {"route": drawn_route(found), "target": None, "html": joined(_verdict(intent, found))}


def _verdict(intent: Intent, route: Route) -> Content:
    ruling = standing_of(intent.scene, route.arrived).ruling
    provokes, checks = routes.provocation(route), routes.checks_words(route)
    return (
        verdicts.headline(ruling, f"{routes.price_words(route)}.", with_speed=False),
        provokes and tag("p", provokes, class_="provokes"),
        (warning := trap_warning(route)) and tag("p", warning, class_="provokes"),
        checks and tag("p", checks, class_="checks"),
    )
