"""The panel beside the map: the cast, or the selected creature and what it can do."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain import routes, turns
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import Action
from elbowroom.play import commands
from elbowroom.rules.bulk import bulk_worn
from page import map_actions as does
from page import panel_parts as parts
from page import verdicts
from page.actions import open_dialog
from page.controls import button, disclosure, icon, row
from page.creature_form import creature_form, gear_button, shed_button
from page.edit_panel import edit_panel
from page.import_panel import import_panel
from page.intent import Intent
from page.picker import THE_MAP, open_picker
from page.placing_panel import placing_panel
from page.preview_panel import preview_panel
from page.rolling import roller
from page.sheet import wield
from page.state import SELECTED, State

_PROMPTS = {
    Action.CHARGE: "Tap the foe to charge.",
    Action.JUMP: "Tap where it is to land: across a gap, or up or down a ledge.",
}


def panel(state: State) -> Content:
    creature, intent = state.creature(SELECTED), state.intent
    if state.arrival:
        return import_panel(state, state.arrival)
    if state.placing:
        return placing_panel(state)
    if state.building:
        return edit_panel(state)
    if creature is None:
        return _overview(state)
    if intent is None:
        return parts.header(creature), row(
            button("Put it on the map", does.pick_up, style="primary"), button("Remove", does.remove)
        )
    if state.editing:
        return parts.header(creature), _editing(state, intent)
    preview = state.preview
    return parts.header(creature), preview_panel(state, intent, preview) if preview else _standing(state, intent)


def _overview(state: State) -> Content:
    scene = state.scene
    cast = [
        button((parts.token(one), one.name, one.turn.begun and tag("small", "acted")), does.select, one.name, "chip")
        for one in scene.creatures
    ]
    if cast:
        lead = "Tap a creature to see where it can go, then a square for the verdict."
    else:
        lead = "Nobody is here yet. Add a creature, and give the map a ceiling."
    return (
        tag("header", tag("div", tag("h2", scene.title))),
        parts.square_report(state, state.target.square) if state.target else tag("p", lead, class_="lead"),
        not state.target and scene.notes and tag("p", scene.notes, class_="hint"),
        row(cast or button((icon("user-plus"), "Add a creature"), open_picker, THE_MAP, "primary")),
        row(
            not state.embedded
            and any(one.side == "party" for one in scene.creatures)
            and button("Keep this party", open_dialog, "party"),
            not cast and button((icon("ceiling"), "Set a ceiling"), open_dialog, "ceiling"),
        ),
    )


def _editing(state: State, intent: Intent) -> Content:
    return (
        verdicts.headline(intent.course.standing.ruling),
        row(button("Done", does.toggle_editing, style="primary"), parts.sides(state, intent.mover)),
        creature_form(state, intent.mover, SELECTED),
    )


def _standing(state: State, intent: Intent) -> Content:
    creature, standing = intent.mover, intent.course.standing
    ruling, pinned = standing.ruling, standing.situation.clearance.forces_prone
    doing, barred = turns.state_words(standing), intent.within.barred
    threats = routes.threat_figures(intent.course.threat_map)
    gear = gear_button(creature, SELECTED, bool(ruling.must_come_off), may_wear=not pinned)
    return (
        _acted_already(state, creature),
        verdicts.headline(ruling),
        doing and tag("p", doing),
        roller(state, state.asking or commands.HoldBreath(creature).key),
        row(gear),
        parts.action_bar(intent),
        barred is not None and tag("p", barred.text, " ", verdicts.citation(barred), class_="barred-why"),
        not barred and _prompt(intent),
        creature.turn.begun and tag("p", turns.what_is_left(intent.course, standing), class_="left"),
        row(_deeds(state, intent), _gear(creature, not ruling.must_come_off)),
        _last_word(creature),
        parts.details(ruling),
        bool(threats) and disclosure("Who threatens?", verdicts.figure_list(threats, "threats"), key="map/threats"),
    )


def _acted_already(state: State, creature: Creature) -> Content:
    if not creature.turn.begun or state.acting == creature.name:
        return None
    return tag(
        "div",
        tag("p", f"It has already acted in round {state.scene.round}."),
        row(button("Go on", does.go_on), button("Start the next round", does.next_round, style="primary")),
        class_="roller",
    )


def _prompt(intent: Intent) -> Content:
    if intent.waypoints:
        start_again = button("Clear waypoints", does.choose_action, intent.manner.action)
        return tag("p", f"Going by {', '.join(map(str, intent.waypoints))}. Tap the next square."), row(start_again)
    if not intent.within.areas and intent.manner.action is not Action.MOVE:
        return tag("p", "That leads nowhere from here. Tap a square or a foe to see why.")
    return intent.manner.action in _PROMPTS and tag("p", _PROMPTS[intent.manner.action])


def _deeds(state: State, intent: Intent) -> Content:
    creature, course = intent.mover, intent.course
    heights = course.heights_from(course.start.place)
    is_climbing = course.start.place.mode is Mode.CLIMB or (course.start.place.mode is Mode.LAND and bool(heights))
    offered = [one for one in commands.available(state.scene, creature) if not isinstance(one, commands.HoldBreath)]
    return (
        parts.height_buttons(heights, creature.placement.height_inches),
        parts.manner_toggles(
            intent, bool(intent.within.threatened) and bool(creature.sheet.skills.tumble), is_climbing
        ),
        parts.command_buttons(state.scene, offered),
    )


def _gear(creature: Creature, may_shed: bool) -> Content:
    spares = enumerate(creature.sheet.weapons[1:], 1)
    return (
        [button(f"Switch to {weapon.name}", wield, str(index)) for index, weapon in spares],
        may_shed and bool(bulk_worn(creature)) and shed_button(creature, SELECTED, ""),
    )


def _last_word(creature: Creature) -> Content:
    """What the game master can do, outside the rules."""
    down = creature.has(Condition.HELPLESS)
    tools = (
        ("pencil", "Change", does.toggle_editing),
        ("copy", "Duplicate", does.duplicate),
        ("map-pin", "Place", does.pick_up),
        ("skull", "Revive" if down else "Down", does.toggle_down),
        ("eye-off", "Reveal" if creature.placement.hidden else "Hide", does.toggle_hidden),
        ("trash", "Remove", does.remove),
    )
    buttons = (button((icon(picture), label), handler, style="quiet") for picture, label, handler in tools)
    return tag("div", buttons, class_="last-word", role="group", aria_label="Game master")
