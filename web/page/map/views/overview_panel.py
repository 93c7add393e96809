"""The panel with nobody selected: what can be done to the scene as a whole, and its cast."""

from elbowroom.draw.markup import Content, tag
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Goal
from elbowroom.rules.pairs import doing_words
from page.cast.actions.picking import pick_for_map
from page.map.actions.fights import open_fight
from page.map.actions.selecting import select
from page.map.views import parts
from page.map.views.areas import lasting_areas
from page.map.views.fights import reset_button
from page.map.views.fog import fog_button
from page.map.views.group_panel import several_button
from page.second_window.actions import open_second_window
from page.shell.actions import open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui.controls import button, icon, more_menu, row


def overview_panel(page: Page, target: Goal | None) -> Content:
    scene = page.scene
    cast = [
        button((parts.token(scene, one), one.name, _standing_notes(scene, one)), select.call(one.id), "chip")
        for one in scene.creatures
    ]
    if cast:
        lead = "Tap a creature to see where it can go, then a square for the verdict."
    else:
        lead = "Nobody is here yet. Add a creature, and give the map a ceiling."
    return (
        tag("header", tag("div", tag("h2", scene.title))),
        parts.square_report(page, target.square) if target else tag("p", lead, class_="lead idle"),
        tag("div", _likely_buttons(page), _menu(page), class_="row likely"),
        not target and scene.notes and tag("p", scene.notes, class_="hint notes"),
        row(cast),
        lasting_areas(scene),
    )


def _likely_buttons(page: Page) -> Content:
    scene = page.scene
    if not scene.creatures:
        return (
            button((icon("user-plus"), "Add a creature"), pick_for_map.call(), "primary"),
            button((icon("ceiling"), "Set a ceiling"), open_dialog.call(Dialog.CEILING)),
        )
    start = not scene.in_a_fight and button("Start a fight", open_fight.call())
    return start, several_button(scene), scene.fog is not None and fog_button()


def _menu(page: Page) -> Content:
    if page.embedded:
        return None
    has_a_party = any(one.side == "party" for one in page.scene.creatures)
    entries = row(
        reset_button(page),
        button((icon("monitor"), "Second window"), open_second_window.call(), title="For a television or projector"),
        not (page.scene.fog and page.scene.creatures) and fog_button(),
        button("Name and notes", open_dialog.call(Dialog.ABOUT)),
        has_a_party and button("Keep this party", open_dialog.call(Dialog.KEEP_PARTY)),
    )
    return more_menu(entries, key="scene/more")


def _standing_notes(scene: Scene, creature: Creature) -> Content:
    as_placed = standing_of(scene, creature).situation.creature if creature.at and scene.grid.areas else creature
    notes = [
        *(["hidden"] if creature.placement.hidden else []),
        *([] if creature.at else ["off the map"]),
        *sorted(as_placed.sheet.conditions),
        *([doing_words(creature.pairing)] if creature.pairing else []),
        *(["acted"] if scene.has_acted(creature) else []),
    ]
    return bool(notes) and tag("small", ", ".join(notes))
