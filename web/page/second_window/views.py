"""What the second window draws."""

from elbowroom.model.squares import Grip
from elbowroom.plan.marching.march import March
from elbowroom.play.marching_order import march_barred
from page.map.state.marching import MarchDraft
from page.map.views.board import move_overlay
from page.map.views.marching import leaders_route, march_overlay
from page.second_window.state import Mirror
from page.shell import payload
from page.shell.screens import BoardView


def mirrored_board(mirror: Mirror, grip: Grip | None) -> BoardView:
    overlay = payload.Overlay(selected=mirror.selected.id if mirror.selected else None)
    if intent := mirror.intent:
        overlay |= move_overlay(intent)
        overlay["target"] = intent.preview.goal.square if intent.preview else None
    elif mirror.march:
        overlay |= _march(mirror, mirror.march, grip)
    return BoardView(mirror.scene.grid, mirror.scene, overlay)


def _march(mirror: Mirror, draft: MarchDraft, grip: Grip | None) -> payload.Overlay:
    overlay = march_overlay(mirror.scene, draft)
    overlay.pop("draggable", None)
    if grip and draft.leader and mirror.knows(grip.end) and not march_barred(mirror.scene, draft.side):
        found = draft.glance_at(draft.staging(mirror.scene), grip.end)
        overlay["selected"], overlay["target"] = draft.leader.id, grip.end
        overlay["route"] = leaders_route(found) if isinstance(found, March) else None
    return overlay


def turn_words(mirror: Mirror) -> payload.ShownTurn | None:
    if not mirror.scene.order:
        return None
    acting = mirror.acting
    return {"round": mirror.scene.round, "id": acting.id if acting else None, "name": acting.name if acting else ""}
