"""What the players have in place of the game master's toolbar and panels."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.squares import square_words
from elbowroom.explain.verdict import capitalized
from elbowroom.geometry.poses import square_of
from elbowroom.model.creature import Creature
from elbowroom.model.fog import PARTY
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.squares import Direction, Square
from elbowroom.plan.players.truth import is_the_players
from elbowroom.rules.body import body_of
from page.map.actions.marching import toggle_marching
from page.map.actions.rounds import next_round
from page.map.actions.scene import redo
from page.map.actions.selecting import select
from page.map.state import MapState
from page.map.state.modes import Playing
from page.map.views import parts
from page.map.views.toolbar import BarButton, undo_tool
from page.players.actions import turn_back
from page.players.state import Summons
from page.shell.actions import close_dialog, open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui import verdicts
from page.ui.controls import button, icon, icon_button, row

_PLAIN_TO_SEE = (Condition.PRONE, Condition.HELPLESS)


def players_masthead(page: Page) -> Content:
    is_called = Summons.of(page).is_called
    words = "Call the game master" if is_called else "Game master"
    face = icon("warning" if is_called else "lock"), words
    return button(face, open_dialog.call(Dialog.TURN_BACK), "primary" if is_called else "quiet", id="turn-back")


def players_toolbar(page: Page) -> Content:
    buttons = [BarButton("redo", "Redo", redo.call(), enabled=bool(page.history.future))]
    if not page.scene.in_a_fight:
        buttons += [
            BarButton("round", "Next round", next_round.call()),
            BarButton("footprints", "March", toggle_marching.call()),
        ]
    return tag("p", "Players' view", class_="facing"), undo_tool(page), [one.in_the_bar() for one in buttons]


def turn_back_form(page: Page) -> Content:
    return (
        tag("p", "The game master's view shows every secret. Turn the screen away from the players first."),
        row(button("Stay here", close_dialog.call(), "primary"), button("Show every secret", turn_back.call())),
    )


def why_unknown(scene: Scene, square: Square) -> str:
    """The projection has rock for what is still in the fog, so nothing may be said to be rock. Empty for floor."""
    if not scene.fog or scene.grid.terrain(square):
        return ""
    shut = (door for door in scene.grid.doors if door.opens and not door.open)
    if door := next((door for door in shut if any(square in edge.between for edge in door.edges)), None):
        return f"The {door.kind} is shut. A character beside it can try to open it."
    party = [one for one in scene.creatures if one.side == PARTY]
    if party and all(one.has(Condition.BLINDED) for one in party):
        return "Nobody can see what is there. Ask the game master to move you."
    if any(square.edge(side) in scene.grid.open_ends for side in Direction):
        return "That is unexplored. Go nearer to see it."
    return "That is rock, or has not been seen yet. Go nearer to see more."


def party_panel(page: Page, playing: Playing) -> Content:
    """With nobody selected."""
    scene = page.scene
    theirs = [one for one in scene.creatures if is_the_players(scene, one)]
    lead = "Tap your character to see where it can go, then a square." if theirs else "None of the party is in view."
    answer: Content = tag("p", lead, class_="lead")
    if playing.target:
        named, _, rest = square_words(scene, playing.target.square).partition(" ")
        answer = verdicts.statement(named, rest, "plain")
    return (
        tag("header", tag("div", tag("h2", scene.title))),
        answer,
        row(button((parts.token(scene, one), one.name), select.call(one.id), "chip") for one in theirs),
        bool(scene.grid.open_ends)
        and tag("p", "Where the map fades out, walk to the edge to see more.", class_="hint"),
    )


def stranger_panel(page: Page, creature: Creature) -> Content:
    """Only what anybody could see of it."""
    at = square_of(page.scene.grid, creature)
    mode = MapState.of(page).mode
    is_awaited = isinstance(mode, Playing) and mode.asking
    looks = [capitalized(body_of(creature).size), *(each for each in _PLAIN_TO_SEE if creature.has(each))]
    name = tag("h2", creature.name, at and tag("small", f" at {at}"))
    return (
        tag(
            "header",
            parts.token(page.scene, creature),
            tag("div", name, tag("p", ", ".join(looks), class_="hint")),
            icon_button("x", "Deselect", select.call(None)),
        ),
        tag(
            "p",
            "The game master must roll for it first." if is_awaited else "The game master plays this one.",
            class_="lead",
        ),
    )
