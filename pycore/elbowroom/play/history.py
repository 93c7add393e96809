"""Undo and redo."""

from dataclasses import dataclass

from elbowroom.model.scene import Scene

MOST_UNDOS = 200


@dataclass(frozen=True, slots=True)
class Entry:
    """A scene on the other side of a change, and what that change was."""

    scene: Scene
    change: str


@dataclass(frozen=True, slots=True)
class History:
    scene: Scene
    past: tuple[Entry, ...] = ()
    future: tuple[Entry, ...] = ()

    def then(self, scene: Scene, change: str) -> "History":
        if scene == self.scene:
            return self
        return History(scene, (*self.past[1 - MOST_UNDOS :], Entry(self.scene, change)))

    def undone(self) -> "History":
        if not self.past:
            return self
        last = self.past[-1]
        return History(last.scene, self.past[:-1], (*self.future, Entry(self.scene, last.change)))

    def redone(self) -> "History":
        if not self.future:
            return self
        last = self.future[-1]
        return History(last.scene, (*self.past, Entry(self.scene, last.change)), self.future[:-1])
