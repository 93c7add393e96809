"""Everything that the page remembers."""

from dataclasses import dataclass, field, replace

from elbowroom.formats.creatures import read_creature
from elbowroom.formats.opening import sample_scene
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.play.history import History
from elbowroom.search.reach import Reach

SELECTED = "selected"
"""The owner of the map's creature form. A card on the Ruling screen is known by its number."""


@dataclass(slots=True)
class Draft:
    """A field as typed, kept so that it is neither rewritten under the cursor nor lost when it is wrong."""

    text: str
    problem: str = ""


@dataclass(slots=True)
class Notice:
    text: str
    bad: bool = False


def _first_cards() -> dict[str, Creature | str]:
    human = {"kind": "human", "height": 6, "armor": "chainmail", "weapons": ["greatsword", "short sword"]}
    return {"1": read_creature(human), "2": read_creature("kobold")}


@dataclass(slots=True)
class State:
    history: History = field(default_factory=lambda: History(sample_scene()))
    saved: Scene | None = None
    screen: str = "ruling"
    dialog: str = ""
    notice: Notice | None = None
    drafts: dict[str, Draft] = field(default_factory=dict)
    download: tuple[str, str] | None = None

    passage: Passage = field(default_factory=lambda: Passage(Feet(5), Feet(4)))
    cards: dict[str, Creature | str] = field(default_factory=_first_cards)
    """A card holds a creature of its own, or the name of one in the scene."""

    picking_for: str = ""
    search: str = ""
    keep_lower_ceilings: bool = False

    selected: str | None = None
    target: Square | None = None
    placing: Creature | None = None
    editing: bool = False
    scenes_opened: int = 0

    _typing_in: str = ""
    _reach: Reach | None = None

    def __post_init__(self) -> None:
        self.saved = self.scene

    @property
    def scene(self) -> Scene:
        return self.history.scene

    def change(self, scene: Scene, what: str, typing_in: str = "") -> None:
        """Make an undoable change. A run of keystrokes in one field is one change."""
        if scene == self.scene:
            return
        if typing_in and typing_in == self._typing_in and self.history.past:
            self.history = replace(self.history, scene=scene)
        else:
            self.history = self.history.then(scene, what)
        self._typing_in = typing_in

    def travel(self, history: History) -> None:
        self.history, self._typing_in = history, ""
        self.select(self.selected)

    def select(self, name: str | None) -> None:
        self.selected, self.target, self.placing, self.editing = name, None, None, False
        self.forget_drafts(SELECTED)

    def forget_drafts(self, owner: str) -> None:
        self.drafts = {key: draft for key, draft in self.drafts.items() if not key.startswith(f"{owner}/")}

    def named(self, name: str | None) -> Creature | None:
        return next((creature for creature in self.scene.creatures if creature.name == name), None)

    def creature(self, owner: str) -> Creature | None:
        held = self.selected if owner == SELECTED else self.cards.get(owner)
        return held if isinstance(held, Creature) else self.named(held)

    @property
    def reach(self) -> Reach | None:
        """The selected creature's, worked out once for each scene."""
        mover = self.creature(SELECTED)
        if mover is None or mover.at is None:
            return None
        if self._reach is None or self._reach.scene is not self.scene or self._reach.mover is not mover:
            self._reach = Reach(self.scene, mover)
        return self._reach
