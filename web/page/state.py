"""Everything that the page remembers."""

from dataclasses import dataclass, field, replace

from elbowroom.formats.creatures import read_creature
from elbowroom.formats.opening import sample_scene
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.play.history import History
from elbowroom.search.course import Manner
from elbowroom.search.wayfinding import Goal
from page.plan import Plan, Preview

FIRST_PASSAGE = Passage(Feet(5), Feet(4))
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
    lingers: bool = False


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

    passage: Passage = FIRST_PASSAGE
    cards: dict[str, Creature | str] = field(default_factory=_first_cards)
    """A card holds a creature of its own, or the name of one in the scene."""

    topic: str = "fit"
    question: dict[str, str] = field(default_factory=dict)

    picking_for: str = ""
    search: str = ""
    keep_lower_ceilings: bool = False

    selected: str | None = None
    acting: str | None = None
    """Whose turn it is: the last creature to have acted, or to have been told to go on."""
    manner: Manner = Manner()
    target: Goal | None = None
    asking: str = ""
    placing: Creature | None = None
    editing: bool = False
    scenes_opened: int = 0

    _typing_in: str = ""
    _plan: Plan | None = None

    def __post_init__(self) -> None:
        self.saved = self.scene

    @property
    def scene(self) -> Scene:
        return self.history.scene

    def change(self, scene: Scene, what: str = "", typing_in: str = "") -> None:
        """Make an undoable change, called `what` or else by its log. A run of keystrokes in a field is one change."""
        if scene == self.scene:
            return
        if typing_in and typing_in == self._typing_in and self.history.past:
            self.history = replace(self.history, scene=scene)
        else:
            self.history = self.history.then(scene, what or " ".join(scene.logged_since(self.scene)))
        self._typing_in = typing_in

    def act(self, scene: Scene) -> None:
        """A change made by the selected creature, which ends whatever was being planned."""
        self.change(scene)
        self.select(self.selected)
        self.acting = self.selected

    def set_manner(self, manner: Manner) -> None:
        self.manner, self.target, self.asking, self._plan = manner, None, "", None

    def forget_rolls(self) -> None:
        self.forget_drafts(SELECTED)
        if self._plan:
            self._plan.forget_preview()

    def travel(self, history: History) -> None:
        self.history, self._typing_in = history, ""
        self.select(self.selected)
        self.acting = self.selected

    def select(self, name: str | None) -> None:
        self.selected, self.placing, self.editing = name, None, False
        self.acting = self.acting if name in (None, self.acting) else None
        self.set_manner(Manner())
        self.forget_drafts(SELECTED)

    def forget_drafts(self, owner: str) -> None:
        self.drafts = {key: draft for key, draft in self.drafts.items() if not key.startswith(f"{owner}/")}

    def named(self, name: str | None) -> Creature | None:
        return next((creature for creature in self.scene.creatures if creature.name == name), None)

    def creature(self, owner: str) -> Creature | None:
        held = self.selected if owner == SELECTED else self.cards.get(owner)
        return held if isinstance(held, Creature) else self.named(held)

    @property
    def plan(self) -> Plan | None:
        mover = self.creature(SELECTED)
        if mover is None or mover.at is None:
            return None
        if self._plan is None or self._plan.scene is not self.scene:
            self._plan = Plan(self.scene, mover, self.manner)
        return self._plan

    @property
    def preview(self) -> Preview | None:
        return self.plan.preview(self.target) if self.plan and self.target else None
