"""The selected creature where it stands: the answer, then what it is likely to do, and the rest in a menu."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain import turns
from elbowroom.explain.pairs import load_figures
from elbowroom.model.creature import Creature
from elbowroom.model.turn import Action
from elbowroom.play import commands
from page.cast.views.form import gear_button
from page.map.actions.playing import choose_action, go_on
from page.map.actions.rounds import next_round
from page.map.state import MapForm, MapState
from page.map.state.intent import Intent, Prospect
from page.map.state.modes import Playing
from page.map.views import vitals
from page.map.views.commands import (
    action_bar,
    height_buttons,
    likely_command_buttons,
    manner_toggles,
    roller,
    shed_buttons,
)
from page.map.views.creature_menu import creature_menu, down_button
from page.map.views.pairs import likely_pair_buttons, partner_buttons
from page.map.views.strip import turn_note
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure, row

_PROMPTS = {
    Action.CHARGE: "Tap the foe to charge.",
    Action.CLIMB: "Choose a height to climb to, or tap a square along a wall or under a ceiling.",
    Action.JUMP: "Tap where it is to land: across a gap, or up or down a ledge.",
}


def creature_panel(page: Page, playing: Playing, intent: Intent, prospect: Prospect) -> Content:
    creature, ruling, barred = intent.mover, intent.standing.ruling, intent.barred
    doing = turns.state_words(intent.standing)
    return (
        verdicts.headline(ruling),
        doing and tag("p", doing),
        vitals.tiles(vitals.leading_figures(ruling), "map"),
        vitals.left_line(prospect.left),
        acted_already(page, creature),
        roller(page, intent, playing.asking or commands.HoldBreath(creature).key, playing.ends_the_round),
        bool(ruling.must_come_off) and row(shed_buttons(intent)),
        action_bar(intent),
        tag("p", barred.text, " ", verdicts.citation(barred), class_="barred-why") if barred else _prompt(intent),
        tag("div", _likely_buttons(page, intent, prospect), creature_menu(page, intent), class_="row likely"),
        not page.for_players and _threats(intent),
        verdicts.figure_list([*vitals.other_figures(ruling), *load_figures(creature)], "map"),
        verdicts.why(ruling, "map"),
    )


def acted_already(page: Page, creature: Creature) -> Content:
    if page.scene.in_a_fight:
        return turn_note(page, creature)
    if not creature.turn.begun or MapState.of(page).acting == creature.id:
        return None
    return tag(
        "div",
        tag("p", f"It has already acted in round {page.scene.round}."),
        row(button("Go on", go_on.call()), button("Start the next round", next_round.call(), "primary")),
        class_="roller",
    )


def _likely_buttons(page: Page, intent: Intent, prospect: Prospect) -> Content:
    creature, standing = intent.mover, intent.standing
    could_tumble = bool(intent.painted.threatened and creature.sheet.skills.tumble)
    may_wear = not (standing.ruling.must_come_off or standing.situation.clearance.forces_prone)
    return (
        likely_command_buttons(intent),
        not intent.via and height_buttons(prospect, standing.pose.squares[0]),
        manner_toggles(intent, prospect, suggest_tumbling=could_tumble),
        partner_buttons(page.scene, creature),
        likely_pair_buttons(page.scene, creature),
        gear_button(creature, MapForm.SELECTED, must_shed=False, may_wear=may_wear),
        down_button(creature),
    )


def _prompt(intent: Intent) -> Content:
    if intent.waypoints:
        start_again = button("Clear waypoints", choose_action.call(intent.manner.action))
        squares = ", ".join(str(waypoint.square) for waypoint in intent.waypoints)
        return tag("p", f"Going by {squares}. Tap the next square."), row(start_again)
    if not intent.painted.areas and intent.manner.action is not Action.MOVE:
        return tag("p", "That leads nowhere from here. Tap a square or a foe to see why.")
    if intent.manner.action is Action.CLIMB and intent.prospect and not intent.prospect.heights:
        return tag("p", "There is nothing to climb here, or no room to. Tap a square beside a wall for its heights.")
    return intent.manner.action in _PROMPTS and tag("p", _PROMPTS[intent.manner.action])


def _threats(intent: Intent) -> Content:
    """Those with an attack of opportunity ready for it, where it stands."""
    if not intent.threats:
        return None
    names = ", ".join(figure.label for figure in intent.threats)
    summary = tag("span", "Who threatens? ", tag("small", names))
    return disclosure(summary, verdicts.figure_list(intent.threats, "threats"), key="map/threats")
