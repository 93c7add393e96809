"""Which panel shows in Play mode."""

from elbowroom.draw.markup import Content
from page.cast.views.form import creature_form
from page.map.actions.creatures import pick_up, remove, toggle_editing
from page.map.state import MapForm, MapState
from page.map.state.aiming import Aiming
from page.map.state.intent import Intent
from page.map.state.modes import Playing
from page.map.state.shoving import Shoving
from page.map.views import parts
from page.map.views.creature_panel import acted_already, creature_panel
from page.map.views.overview_panel import overview_panel
from page.map.views.pairs import shoving_panel
from page.map.views.preview_panel import preview_panel
from page.map.views.target_panel import target_panel
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, row


def play_panel(page: Page, playing: Playing) -> Content:
    state = MapState.of(page)
    creature, intent = page.scene.by_id(state.selected), state.intent
    if creature is None:
        return overview_panel(page, playing.target)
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
    return parts.header(page, creature), body


def _editing(page: Page, intent: Intent) -> Content:
    return (
        verdicts.headline(intent.standing.ruling),
        row(button("Done", toggle_editing.call(), "primary"), parts.sides(page, intent.mover)),
        creature_form(page, intent.mover, MapForm.SELECTED),
    )
