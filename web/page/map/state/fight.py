"""What the page remembers of a fight: the form that starts one, and which turn it has shown."""

from elbowroom.model.creature import Creature
from elbowroom.play import fights
from page.map.state import MapState
from page.shell.page import Page, ScreenState

FORM = "initiative"


class Fight(ScreenState):
    """`shown` is the round and the acting creature that the selection last followed."""

    def __init__(self) -> None:
        self.grouped = True
        self.left_out: set[int] = set()
        self.shown: tuple[int, int | None] | None = None

    def entrants(self, page: Page) -> list[fights.Entrant]:
        return fights.entrants(page.scene, self.grouped)

    def scene_closing(self, page: Page) -> None:
        self.left_out, self.shown = set(), None


def count_field(entrant: fights.Entrant) -> str:
    return f"{FORM}/{entrant.id}"


def whose_turn(page: Page) -> Creature | None:
    """The acting creature, unless another that may act now is selected."""
    order, selected = page.scene.order, MapState.of(page).selected
    return page.scene.by_id(selected if selected in order.up else order.acting) if order else None
