"""The game master's controls for the fog of war."""

from elbowroom.formats.scenes.fog import sight_feet
from elbowroom.geometry.rooms import part_at
from elbowroom.geometry.sight import squares_remembered
from elbowroom.model.squares import Square
from elbowroom.play import fog_of_war
from page.map.state import MapState, mode_of
from page.map.state.modes import Playing, Uncovering
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.update import Notice

SIGHT_FIELD = "fog/sight"


@action("map.open_fog")
def open_fog(page: Page) -> None:
    state = MapState.of(page)
    state.select(page, None)
    state.mode = Uncovering(Playing())
    page.drafts.pop(SIGHT_FIELD, None)


@action("map.switch_fog")
def switch_fog(page: Page, is_on: bool) -> None:
    had_memories = page.scene.fog and page.scene.fog.remembered
    page.change(fog_of_war.with_fog(page.scene, is_on), f"Turn the fog of war {'on' if is_on else 'off'}.")
    page.drafts.pop(SIGHT_FIELD, None)
    if had_memories and not is_on:
        page.notice = Notice("What the party had explored is forgotten. Undo brings it back.")


@action("map.choose_sight")
def choose_sight(page: Page, feet: int) -> None:
    page.drafts.pop(SIGHT_FIELD, None)
    page.change(fog_of_war.with_sight_distance(page.scene, sight_feet(feet)), f"Set the sight distance to {feet} ft.")


@action("map.type_sight")
def type_sight(page: Page, text: str) -> None:
    """It only checks what is typed. Taking 150 on the way to 15 would uncover what nobody saw."""
    if text.strip():
        sight_feet(text)


@action("map.use_typed_sight")
def use_typed_sight(page: Page) -> None:
    if text := page.typed(SIGHT_FIELD).strip():
        choose_sight(page, sight_feet(text))


@action("map.cover_all")
def cover_all(page: Page) -> None:
    before = page.scene
    page.change(fog_of_war.cover(before), "Cover the whole map.")
    is_as_it_was = page.scene is before
    page.notice = Notice("The party knows only what is in its sight." if is_as_it_was else "Covered all but its sight.")


def tap_in_fog(page: Page, square: Square) -> None:
    """A square that the party has never seen uncovers its room or passage, and any other covers it."""
    mode_of(page, Uncovering)
    scene = page.scene
    if not scene.fog or not (room := part_at(scene.grid, square)):
        return
    name = f"the {'passage' if room.is_a_passage else 'room'} at {square}"
    if square not in squares_remembered(scene):
        page.change(fog_of_war.uncover(scene, room.squares), f"Uncover {name}.")
        page.notice = Notice(f"Uncovered {name}.")
        return
    covered = fog_of_war.cover(scene, room.squares)
    known = squares_remembered(covered)
    if known == squares_remembered(scene):
        page.notice = Notice(f"What the party sees of {name} cannot be covered.")
        return
    page.change(covered, f"Cover {name}.")
    is_in_sight = any(each in known for each in room.squares)
    page.notice = Notice(f"Covered {name}{', but for what the party sees now' if is_in_sight else ''}.")
