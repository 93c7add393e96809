"""The progress and outcome of making or restoring a backup. `web/src/backup.ts` moves the bytes."""

import json
from dataclasses import asdict

from elbowroom.draw.markup import Content
from elbowroom.explain.verdict import counted
from page.actions import action
from page.controls import working
from page.library import BACKUP, is_party, now, scene_id_of
from page.state import Notice, State, Transfer


def scenes_and_parties(scenes: int, parties: int) -> str:
    """Such as "2 scenes and 1 party". Empty if there are none."""
    counts = [counted(scenes, "scene")] if scenes else []
    if parties:
        counts.append("1 party" if parties == 1 else f"{parties} parties")
    return " and ".join(counts)


@action
def back_up(state: State, _: str, __: str) -> None:
    state.dialog, state.transfer = "transfer", Transfer("Backing up", now())
    state.errand = "back up", json.dumps([asdict(record) for record in state.library.records.unwritten.values()])


@action
def restoring(state: State, _: str, __: str) -> None:
    state.dialog, state.transfer = "transfer", Transfer("Restoring", now())


@action
def transfer_progress(state: State, progress: str, _: str) -> None:
    if state.transfer and state.dialog == "transfer":
        state.transfer.progress = float(progress)
    else:
        state.errand = "stop", ""


@action
def end_transfer(state: State, _: str, __: str) -> None:
    state.dialog = "scenes"


@action
def backed_up(state: State, how: str, unreadable: str) -> None:
    """`how` is a `Handover` of `web/src/handover.ts`. Only a backup that is known to have left the page counts."""
    state.dialog = "scenes"
    if how == "declined":
        state.notice = Notice("No backup was made: the file was not saved or sent.", bad=True)
    elif how == "unconfirmed":
        words = "This app cannot tell whether the file was saved, so it does not count as a backup. Look in Files."
        state.notice = Notice(words, lingers=True)
    elif state.transfer:
        state.library.note(BACKUP, str(state.transfer.begun))
        where = "with your downloads" if how == "downloaded" else "where you sent it"
        advice = "Keep a copy off this device."
        if damaged := int(unreadable):
            advice = f"It has {counted(damaged, 'picture')} or other data that cannot be read: keep older backups too."
        state.notice = Notice(f"The backup is {where}. {advice}", bad=bool(damaged), lingers=True)


@action
def backup_restored(state: State, _: str, outcome: str) -> None:
    """`outcome` is the JSON of `Restored` in `web/src/backup.ts`."""
    found = json.loads(outcome)
    ids = {scene_id_of(key) for key in found["keys"] if key.startswith("scene/")}
    parties = sum(map(is_party, ids))
    pictures = sum(key.startswith("picture/") for key in found["keys"])
    gained = scenes_and_parties(len(ids) - parties, parties)
    if pictures:
        gained = f"{gained}, with {counted(pictures, 'picture')}" if gained else counted(pictures, "picture")
    if found["stopped"]:
        words = f"Restored {gained or 'nothing'}, and then stopped: {found['stopped']}. Restore it again for the rest."
    elif gained or found["unreadable"]:
        words = f"Restored {gained or 'nothing'}."
    else:
        words = "All of that backup is already here."
    is_short = bool(found["stopped"] or found["unreadable"])
    state.dialog, state.notice = "scenes", Notice(words + _left_out(found["unreadable"]), bad=is_short, lingers=True)


def _left_out(unreadable: int) -> str:
    return f" It leaves out {counted(unreadable, 'record')} that could not be read." if unreadable else ""


def transfer_form(state: State) -> Content:
    return working(state.transfer.words, state.transfer.progress, end_transfer) if state.transfer else None
