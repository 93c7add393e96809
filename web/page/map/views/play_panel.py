"""The panel in Play mode: the cast, or the selected creature and what it can do."""

from elbowroom.draw.markup import Content, tag
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Goal
from elbowroom.rules.pairs import doing_words
from page.cast.actions.picking import pick_for_map
from page.cast.views.form import creature_form
from page.map.actions.creatures import pick_up, remove, toggle_editing
from page.map.actions.selecting import select
from page.map.state import MapForm, MapState
from page.map.state.aiming import Aiming
from page.map.state.intent import Intent
from page.map.state.modes import Playing
from page.map.state.shoving import Shoving
from page.map.views import parts
from page.map.views.areas import lasting_areas
from page.map.views.creature_panel import acted_already, creature_panel
from page.map.views.group_panel import several_button
from page.map.views.pairs import shoving_panel
from page.map.views.preview_panel import preview_panel
from page.map.views.target_panel import target_panel
from page.shell.actions import open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui import verdicts
from page.ui.controls import button, icon, row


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
        body = target_panel(aim, acted_already(page, creature))
    elif intent.prospect:
        body = creature_panel(page, playing, intent, intent.prospect)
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
            several_button(scene),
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
