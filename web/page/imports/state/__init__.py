"""What is being previewed. A map or a picture is held by the map's `Importing` mode."""

from elbowroom.formats.creatures.findings import Finding
from page.shell.page import ScreenState


class FoundCreatures(ScreenState):
    """The creatures read from stat blocks or a table, while their dialog is open."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
