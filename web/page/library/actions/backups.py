"""The progress and outcome of making or restoring a backup. `web/src/backup.ts` moves the bytes."""

from typing import Literal, TypeAlias

from elbowroom.explain.verdict import counted
from page.library.state.browsing import Browsing, Transfer
from page.library.state.versions import BACKUP, Library, now, scene_id_of
from page.library.words import scenes_and_parties
from page.shell.dispatch import action
from page.shell.effects import BackUp, StopTransfer
from page.shell.page import Page
from page.shell.routing import Dialog
from page.shell.update import Notice

Handover: TypeAlias = Literal["downloaded", "shared", "declined", "unconfirmed"]
"""How a file left the page. `unconfirmed` is a download where there is no telling whether downloads work."""


@action("library.back_up")
def back_up(page: Page) -> None:
    Browsing.of(page).transfer, page.dialog = Transfer("Backing up", now()), Dialog.TRANSFER
    page.effects.append(BackUp(list(Library.of(page).records.unwritten.values())))


@action("library.begin_restoring", scripted=True)
def begin_restoring(page: Page) -> None:
    Browsing.of(page).transfer, page.dialog = Transfer("Restoring", now()), Dialog.TRANSFER


@action("library.report_progress", scripted=True)
def report_progress(page: Page, progress: float) -> None:
    if (transfer := Browsing.of(page).transfer) and page.dialog is Dialog.TRANSFER:
        transfer.progress = progress
    else:
        page.effects.append(StopTransfer())


@action("library.end_transfer", scripted=True)
def end_transfer(page: Page) -> None:
    page.dialog = Dialog.SCENES


@action("library.backed_up", scripted=True)
def backed_up(page: Page, how: Handover, damaged: int) -> None:
    """Only a backup that is known to have left the page counts."""
    page.dialog = Dialog.SCENES
    if how == "declined":
        page.notice = Notice("No backup was made: the file was not saved or sent.", bad=True)
    elif how == "unconfirmed":
        words = "This app cannot tell whether the file was saved, so it does not count as a backup. Look in Files."
        page.notice = Notice(words, lingers=True)
    elif transfer := Browsing.of(page).transfer:
        Library.of(page).note(BACKUP, str(transfer.begun))
        where = "with your downloads" if how == "downloaded" else "where you sent it"
        advice = "Keep a copy off this device."
        if damaged:
            advice = f"It has {counted(damaged, 'picture')} or other data that cannot be read: keep older backups too."
        page.notice = Notice(f"The backup is {where}. {advice}", bad=bool(damaged), lingers=True)


@action("library.backup_restored", scripted=True)
def backup_restored(page: Page, keys: list[str], unreadable: int, stopped: str) -> None:
    """`keys` are those of the records gained. `stopped` is why it did not get to the end, or empty."""
    gained = _gained(keys)
    if stopped:
        words = f"Restored {gained or 'nothing'}, and then stopped: {stopped}. Restore it again for the rest."
    elif gained or unreadable:
        words = f"Restored {gained or 'nothing'}."
    else:
        words = "All of that backup is already here."
    if unreadable:
        words += f" It leaves out {counted(unreadable, 'record')} that could not be read."
    page.dialog, page.notice = Dialog.SCENES, Notice(words, bad=bool(stopped or unreadable), lingers=True)


def _gained(keys: list[str]) -> str:
    gained = scenes_and_parties(scene_id_of(key) for key in keys if key.startswith("scene/"))
    pictures = len([key for key in keys if key.startswith("picture/")])
    if not pictures:
        return gained
    return f"{gained}, with {counted(pictures, 'picture')}" if gained else counted(pictures, "picture")
