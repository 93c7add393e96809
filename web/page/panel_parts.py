"""Pieces that several states of the map's panel share."""

from collections.abc import Collection, Sequence

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import verdict
from elbowroom.explain.squares import alike, ruling_at, square_words
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action
from elbowroom.play.commands import Command, UseDoor, moves
from elbowroom.rules.ruling import Ruling
from page import map_actions as does
from page import verdicts
from page.controls import button, disclosure, icon, icon_button, row, segments, toggle
from page.intent import Intent
from page.state import State
from page.tokens import side_style

MOST_SORTS = 30
ACTION_NAMES = {action: verdict.capitalized(action) for action in Action} | {Action.STEP: "5-ft step"}


def token(creature: Creature) -> Markup:
    return tag("span", verdict.initials(creature.name), class_=f"token {side_style(creature.side)}", aria_hidden="true")


def header(creature: Creature, close: str = "Deselect", count: int = 1) -> Markup:
    name = tag("h2", creature.name, f" ×{count}" * (count > 1), creature.at and tag("small", f" at {creature.at}"))
    return tag(
        "header",
        token(creature),
        tag("div", name, tag("p", verdict.creature_words(creature), class_="hint")),
        icon_button("x", close, does.select),
    )


def action_bar(intent: Intent) -> Markup:
    """A barred action stays, struck through, and tapping it gives the reason."""
    buttons = []
    for move in moves(intent.mover):
        action, name, barred = move.action, ACTION_NAMES[move.action], move.barred(intent.scene)
        style, title = ("chip barred", barred.text) if barred else ("chip", None)
        buttons.append(toggle(name, does.choose_action, action, action is intent.manner.action, style, title=title))
    return tag("div", buttons, class_="actions", role="group", aria_label="Action")


def manner_toggles(intent: Intent, threatened: bool, climbing: bool) -> Content:
    def switch(label: str, key: str) -> Markup:
        return toggle(label, does.toggle_manner, key, getattr(intent.manner, key))

    can_tumble = intent.manner.action is Action.MOVE and (threatened or intent.manner.tumbling)
    clinging = (climbing or intent.manner.hurried) and intent.mover.sheet.speed.climb is None
    return (
        can_tumble and switch("Tumble", "tumbling"),
        switch("Full speed, −10", "hurried")
        if intent.course.tumbling
        else clinging and switch("Climb fast, −5", "hurried"),
    )


def height_buttons(heights: Collection[int], now: int) -> Content:
    return (
        any(height > now for height in heights) and button((icon("up"), "Up 5 ft"), does.change_height, "1"),
        any(height < now for height in heights) and button((icon("down"), "Down 5 ft"), does.change_height, "-1"),
    )


def command_buttons(scene: Scene, offered: Sequence[Command]) -> Content:
    """A barred one stays, struck through, and tapping it gives the reason."""
    several_doors = sum(isinstance(command, UseDoor) for command in offered) > 1
    buttons = []
    for command in offered:
        label: Content = command.label
        if isinstance(command, UseDoor):
            label = _door_label(command.door, "Open", "a move", several_doors)
        barred = command.barred(scene)
        buttons.append(
            button(label, does.do, command.key, "barred" if barred else "", title=barred.text if barred else None)
        )
    return buttons


def sides(state: State, creature: Creature) -> Markup:
    names = dict.fromkeys(("party", "foes", *(one.side for one in state.scene.creatures)))
    return segments("Side", {side: verdict.capitalized(side) for side in names}, creature.side, does.choose_side)


def notes(state: State, square: Square) -> Content:
    return [tag("p", label.text, class_="hint") for label in state.scene.grid.labels if label.at == square]


def details(ruling: Ruling) -> Content:
    return verdicts.figure_list(verdict.figures(ruling), "map"), verdicts.why(ruling, "map")


def square_report(state: State, square: Square) -> Content:
    """What the square is, and how each sort of creature in the cast would fit there."""
    scene = state.scene
    lead, _, rest = square_words(scene, square).partition(" ")
    sorts = list(alike(scene.creatures).items()) if scene.grid.terrain(square) else []
    fits = []
    for index, (name, creature) in enumerate(sorts[:MOST_SORTS]):
        if ruling := ruling_at(scene, creature, square):
            words = tag(
                "span",
                tag("b", name),
                verdicts.badges(["estimate"] * ruling.estimated),
                tag("small", verdict.sentence(ruling), class_="fits"),
            )
            why = verdicts.figure_list(verdict.figures(ruling), f"fits/{index}"), verdicts.why(ruling, f"fits/{index}")
            fits.append(disclosure(words, why, key=f"fits/{index}", style="figure"))
        else:
            fits.append(tag("p", tag("b", name), tag("small", "No room, even squeezed.")))
    return (
        verdicts.statement(lead, rest, "plain"),
        notes(state, square),
        row(doors(state, [square])),
        bool(fits) and (tag("h3", "Who fits here"), tag("div", fits, class_="figures")),
        len(sorts) > MOST_SORTS and tag("p", f"And {len(sorts) - MOST_SORTS} more sorts.", class_="hint"),
    )


def doors(state: State, squares: Collection[Square], also: Door | None = None) -> list[Markup]:
    """Those that the game master can open or close for free."""
    near = {
        index: door
        for index, door in enumerate(state.scene.grid.doors)
        if door is also or any(at in squares for edge in door.edges for at in edge.between)
    }
    return [
        button(
            _door_label(door, "Unlock and open" if door.locked else "Open", "free", len(near) > 1),
            does.toggle_door,
            str(index),
        )
        for index, door in near.items()
    ]


def _door_label(door: Door, opening: str, cost: str, with_its_edge: bool) -> Content:
    what = f"secret {door.kind}" if door.secret else door.kind
    where = f", {door.edges[0]}" if with_its_edge else ""
    return icon("door-open"), f"{'Close' if door.open else opening} {what}{where} ", tag("small", cost)
