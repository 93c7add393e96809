"""What the library's dialogs are showing."""

from dataclasses import dataclass

from elbowroom.model.scene import Scene
from page.shell.page import ScreenState


@dataclass(slots=True)
class Inspected:
    """A scene of the library, whose dialog is open."""

    scene_id: str
    text: str
    scene: Scene | None = None
    problem: str = ""


@dataclass(slots=True)
class Transfer:
    """A backup that is being made or restored."""

    words: str
    begun: int
    progress: float = 0


class Browsing(ScreenState):
    """The scene that is being looked at, and the backup that is under way."""

    def __init__(self) -> None:
        self.inspected: Inspected | None = None
        self.transfer: Transfer | None = None
