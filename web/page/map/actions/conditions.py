"""The selected creature's conditions and effects."""

from elbowroom.explain.verdict import sentence
from elbowroom.geometry.standing import standing_of
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.play import conditions
from page.map.state import selected_creature
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice


@action("map.toggle_condition")
def toggle_condition(page: Page, condition: Condition) -> None:
    creature = selected_creature(page)
    change = conditions.lift if creature.has(condition) else conditions.give
    _change(page, change(page.scene, creature, condition))


@action("map.time_condition")
def time_condition(page: Page, condition: Condition, rounds: int | None) -> None:
    page.change(conditions.give(page.scene, selected_creature(page), condition, rounds))


def _change(page: Page, scene: Scene) -> None:
    """The verdict may be out of view by now, so the notice repeats it."""
    told = scene.logged_since(page.scene)
    page.change(scene)
    now = selected_creature(page)
    verdict = [sentence(standing_of(scene, now).ruling)] if now.at else []
    page.notice = Notice(" ".join([*told, *verdict]), lingers=True)
