"""Trying a passage at another size."""

from elbowroom.explain.verdict import counted
from elbowroom.model.lengths import Feet, say
from elbowroom.model.squares import Square
from elbowroom.plan.what_if import to_ceiling, to_width
from page.map.state.trial import SizeOffer, Trial
from page.ruling.actions import Dimension
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.update import Notice


@action("map.try_size")
def try_size(page: Page, square: Square, dimension: Dimension, length: Feet) -> None:
    """Show what another width or ceiling would change. Asked again, it makes the change."""
    trial = Trial.of(page)
    if trial.offer and trial.offer[:3] == (square, dimension, length):
        apply_size(page)
        return
    resize = to_width if dimension == "width" else to_ceiling
    trial.offer = SizeOffer(square, dimension, length, resize(page.scene, square, length))


@action("map.apply_size")
def apply_size(page: Page) -> None:
    if not (offer := Trial.of(page).offer):
        raise OutOfDateError
    resizing, Trial.of(page).offer = offer.resizing, None
    if (scene := resizing.applied()) == page.scene:
        page.notice = Notice("Nothing has changed.")
        return
    changed = counted((resizing.passage & ~resizing.short | resizing.dug).bit_count(), "square")
    words = f"The {offer.dimension} of the passage at {offer.square} is now {say(offer.length)}, in {changed}."
    if resizing.short:
        words += f" It is less in {resizing.short.bit_count():,} more."
    page.change(scene, words)
    page.notice = Notice(f"{words} Undo puts it back.")


@action("map.keep_size")
def keep_size(page: Page) -> None:
    Trial.of(page).offer = None
