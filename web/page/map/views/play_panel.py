"""The panel in Play mode: the cast, or the selected creature and what it can do."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain import turns, verdict
from elbowroom.explain.pairs import load_figures
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.model.turn import Action, Goal
from elbowroom.play import commands
from elbowroom.rules.bulk import bulk_worn
from elbowroom.rules.pairs import doing_words
from page.cast.actions.picking import pick_for_map
from page.cast.actions.sheet import wield
from page.cast.views.form import creature_form, gear_button
from page.map.actions.creatures import duplicate, pick_up, remove, toggle_down, toggle_editing, toggle_hidden
from page.map.actions.pairs import start_pushing
from page.map.actions.playing import choose_action, go_on
from page.map.actions.rounds import next_round
from page.map.actions.selecting import select
from page.map.state import MapForm, MapState
from page.map.state.aiming import Aiming
from page.map.state.intent import Intent, Prospect
from page.map.state.modes import Playing
from page.map.state.shoving import Shoving
from page.map.views import parts
from page.map.views.areas import lasting_areas
from page.map.views.commands import (
    action_bar,
    command_buttons,
    free_shed_button,
    height_buttons,
    manner_toggles,
    roller,
    shed_buttons,
)
from page.map.views.conditions import conditions_drawer
from page.map.views.pairs import neighbours, partner_buttons, shoving_panel
from page.map.views.preview_panel import preview_panel
from page.map.views.target_panel import target_panel
from page.shell.actions import open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui import verdicts
from page.ui.controls import button, disclosure, icon, row

_PROMPTS = {
    Action.CHARGE: "Tap the foe to charge.",
    Action.CLIMB: "Choose a height to climb to, or tap a square along a wall or under a ceiling.",
    Action.JUMP: "Tap where it is to land: across a gap, or up or down a ledge.",
}


def play_panel(page: Page, playing: Playing) -> Content:
    state = MapState.of(page)
    creature, intent = page.scene.by_id(state.selected), state.intent
    if creature is None:
        return _overview(page, playing.target)
    body: Content = None
    if intent is None:
        body = row(button("Put it on the map", pick_up.call(), "primary"), button("Remove", remove.call()))
    elif playing.shoving and (forecast := Shoving.of(page).forecast):
        body = shoving_panel(page, playing.shoving, forecast)
    elif playing.editing:
        body = _editing(page, intent)
    elif intent.preview:
        body = preview_panel(page, intent, intent.preview)
    elif aim := Aiming.of(page).aim:
        body = _acted_already(page, creature), target_panel(aim)
    elif intent.prospect:
        body = _standing(page, playing, intent, intent.prospect)
    return parts.header(creature), body


def _overview(page: Page, target: Goal | None) -> Content:
    scene = page.scene
    cast = [
        button((parts.token(one), one.name, _standing_notes(scene, one)), select.call(one.id), "chip")
        for one in scene.creatures
    ]
    if cast:
        lead = "Tap a creature to see where it can go, then a square for the verdict."
    else:
        lead = "Nobody is here yet. Add a creature, and give the map a ceiling."
    return (
        tag("header", tag("div", tag("h2", scene.title))),
        parts.square_report(page, target.square) if target else tag("p", lead, class_="lead"),
        not target and scene.notes and tag("p", scene.notes, class_="hint notes"),
        row(cast or button((icon("user-plus"), "Add a creature"), pick_for_map.call(), "primary")),
        lasting_areas(scene),
        row(
            not page.embedded
            and any(one.side == "party" for one in scene.creatures)
            and button("Keep this party", open_dialog.call(Dialog.KEEP_PARTY)),
            not cast and button((icon("ceiling"), "Set a ceiling"), open_dialog.call(Dialog.CEILING)),
            not page.embedded and button("Name and notes", open_dialog.call(Dialog.ABOUT)),
        ),
    )


def _standing_notes(scene: Scene, creature: Creature) -> Content:
    as_placed = standing_of(scene, creature).situation.creature if creature.at and scene.grid.areas else creature
    notes = [
        *sorted(as_placed.sheet.conditions),
        *([doing_words(creature.pairing)] if creature.pairing else []),
        *(["acted"] if creature.turn.begun else []),
    ]
    return bool(notes) and tag("small", ", ".join(notes))


def _editing(page: Page, intent: Intent) -> Content:
    return (
        verdicts.headline(intent.standing.ruling),
        row(button("Done", toggle_editing.call(), "primary"), parts.sides(page, intent.mover)),
        creature_form(page, intent.mover, MapForm.SELECTED),
    )


def _standing(page: Page, playing: Playing, intent: Intent, prospect: Prospect) -> Content:
    creature, standing, barred = intent.mover, intent.standing, intent.barred
    ruling, doing = standing.ruling, turns.state_words(standing)
    must_shed, is_pinned = bool(ruling.must_come_off), standing.situation.clearance.forces_prone
    wear = gear_button(creature, MapForm.SELECTED, must_shed=False, may_wear=not is_pinned)
    suggest_tumbling = bool(intent.painted.threatened and creature.sheet.skills.tumble)
    return (
        _acted_already(page, creature),
        verdicts.headline(ruling),
        doing and tag("p", doing),
        roller(page, intent, playing.asking or commands.HoldBreath(creature).key, playing.ends_the_round),
        row(shed_buttons(intent) if must_shed else wear),
        not creature.is_led and action_bar(intent),
        tag("p", barred.text, " ", verdicts.citation(barred), class_="barred-why") if barred else _prompt(intent),
        creature.turn.begun and tag("p", prospect.left, class_="left"),
        row(
            not intent.via and height_buttons(prospect, standing.pose.squares[0]),
            manner_toggles(intent, prospect, suggest_tumbling=suggest_tumbling),
            partner_buttons(page.scene, creature),
            command_buttons(intent),
            button((icon("wind"), "Gets pushed"), start_pushing.call(), title="By a spell or a trap"),
        ),
        neighbours(page.scene, creature),
        _for_free(creature, with_shedding=not must_shed),
        conditions_drawer(creature),
        _last_word(creature),
        verdicts.figure_list([*verdict.figures(ruling), *load_figures(creature)], "map"),
        verdicts.why(ruling, "map"),
        bool(intent.threats)
        and disclosure("Who threatens?", verdicts.figure_list(intent.threats, "threats"), key="map/threats"),
    )


def _acted_already(page: Page, creature: Creature) -> Content:
    if not creature.turn.begun or MapState.of(page).acting == creature.id:
        return None
    return tag(
        "div",
        tag("p", f"It has already acted in round {page.scene.round}."),
        row(button("Go on", go_on.call()), button("Start the next round", next_round.call(), "primary")),
        class_="roller",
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


def _last_word(creature: Creature) -> Content:
    """What the game master can do, outside the rules."""
    down = creature.has(Condition.HELPLESS)
    tools = (
        ("pencil", "Change", toggle_editing),
        ("copy", "Duplicate", duplicate),
        ("map-pin", "Place", pick_up),
        ("skull", "Revive" if down else "Down", toggle_down),
        ("eye-off", "Reveal" if creature.placement.hidden else "Hide", toggle_hidden),
        ("trash", "Remove", remove),
    )
    buttons = (button((icon(picture), label), does.call(), "quiet") for picture, label, does in tools)
    return tag("div", buttons, class_="last-word", role="group", aria_label="Game master")


def _for_free(creature: Creature, with_shedding: bool) -> Content:
    """What the game master can do to its gear without charging its turn."""
    buttons = [
        button((f"Hold {weapon.name} ", tag("small", "free")), wield.call(MapForm.SELECTED, slot))
        for slot, weapon in enumerate(creature.sheet.weapons[1:], 1)
    ]
    if with_shedding and bulk_worn(creature):
        buttons.append(free_shed_button(creature))
    return bool(buttons) and disclosure("Change gear for free", row(buttons), key="map/free-gear")
