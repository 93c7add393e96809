"""Everything that the page remembers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TYPE_CHECKING, Any

from elbowroom.draw.markup import Markup
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Goal, Manner, Turn
from elbowroom.play.history import History
from elbowroom.rules.ruling import Ruling, rule_on
from page.editor import Editor
from page.library import Library, new_id, now
from page.planner import Planner

if TYPE_CHECKING:
    from elbowroom.formats.creatures.findings import Finding
    from page.arrivals import MapArrival, PictureArrival
    from page.intent import Intent, Preview
    from page.sharing import Shared

FIRST_PASSAGE = Passage(Feet(5), Feet(4))
SELECTED, PLACING = "selected", "placing"
"""The owners of the map's creature forms. A card on the Ruling screen is known by its number."""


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


def first_cards() -> dict[str, Creature | str]:
    human = {"kind": "human", "height": 6, "armor": "chainmail", "weapons": ["greatsword", "short sword"]}
    return {"1": read_creature(human), "2": read_creature("kobold")}


@dataclass(slots=True)
class State:
    history: History = field(default_factory=lambda: History(sample_scene()))
    library: Library = field(default_factory=Library)
    sample: str | None = "warren"
    opened_at: int = 0
    last_place: dict[str, Any] = field(default_factory=dict)
    """What is yet to be restored of where the user last was."""
    set_aside: dict[str, Any] = field(default_factory=dict)
    """Where the user last was, if this start was not to return there."""
    inspected: Inspected | None = None
    transfer: Transfer | None = None

    screen: str = "ruling"
    dialog: str = ""
    notice: Notice | None = None
    drafts: dict[str, Draft] = field(default_factory=dict)
    spoken: str = ""
    download: tuple[str, str] | None = None
    fetch: list[tuple[str, str]] = field(default_factory=list)
    """Records to read from the store, each with the action that is to be given it."""
    errand: tuple[str, str] | None = None

    arrival: MapArrival | PictureArrival | None = None
    findings: list[Finding] = field(default_factory=list)
    pixels_a_square: int = 70

    site: str = ""
    embedded: bool = False
    link: str = ""
    link_problem: str = ""
    """Why a frame could not open its link."""
    full_link: str = ""
    shared: Shared | None = None
    sharing_by: str = "link"
    for_players: bool = False
    paper: Markup | None = None

    passage: Passage = FIRST_PASSAGE
    cards: dict[str, Creature | str] = field(default_factory=first_cards)
    """A card holds a creature of its own, or the name of one in the scene."""

    topic: str = "fit"
    question: dict[str, str] = field(default_factory=dict)

    picking_for: str = ""
    search: str = ""
    how_many: int = 1
    keep_lower_ceilings: bool = False

    selected: str | None = None
    acting: str | None = None
    """Whose turn it is: the last creature to have acted, or to have been told to go on."""
    manner: Manner = Manner()
    target: Goal | None = None
    asking: str = ""
    placing: tuple[Creature, ...] = ()
    usual_height: Feet | None = None
    """That of the player race being placed."""
    editing: bool = False
    scenes_opened: int = 0
    building: bool = False
    editor: Editor = field(default_factory=Editor)
    planner: Planner = field(default_factory=Planner)

    _typing_in: str = ""
    _intent: Intent | None = None

    def __post_init__(self) -> None:
        self.library.stored = self.scene

    @property
    def scene(self) -> Scene:
        return self.history.scene

    @property
    def shown(self) -> Scene:
        """What is on the board: a preview, or else the scene."""
        return (self.arrival and self.arrival.scene) or self.scene

    def open(
        self, scene: Scene, scene_id: str = "", sample: str | None = None, keep: bool = False, read_from: str = ""
    ) -> None:
        """Without an id it is a new scene, which the library takes at once if `keep`, and else at its first change."""
        if self.library.loaded:
            # A card keeps its creature when the scene that held it goes.
            self.cards = {**self.compared()}
        self.travel(History(scene))
        self.select(None)
        self.library.switch_to(scene_id or new_id(), scene, read_from)
        if keep:
            self.library.save_apart(self.library.scene_id, scene)
        self.sample, self.opened_at, self.dialog, self.building = sample, now(), "", False
        self.arrival, self.planner = None, Planner(self.planner.view)
        self.scenes_opened += 1

    def drop_arrival(self) -> None:
        self.arrival = None
        self.scenes_opened += 1

    def show_the_scene(self) -> None:
        self.screen = "plan" if self.screen == "plan" else "map"

    def pick_up(self, *creatures: Creature) -> None:
        """New creatures, to be put down by the next tap."""
        self.select(None)
        self.placing, self.dialog, self.arrival = creatures, "", None
        self.screen = "map"
        self.forget_drafts(PLACING)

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
        self.manner, self.target, self.asking, self._intent = manner, None, "", None

    def forget_rolls(self) -> None:
        self.forget_drafts(SELECTED)
        if self._intent:
            self._intent.forget_preview()

    def travel(self, history: History) -> None:
        self.history, self._typing_in = history, ""
        self.editor.let_go()
        self.select(self.selected)
        self.acting = self.selected

    def select(self, name: str | None) -> None:
        self.selected, self.placing, self.editing = name, (), False
        self.usual_height = None
        self.acting = self.acting if name in (None, self.acting) else None
        self.set_manner(Manner())
        self.forget_drafts(SELECTED)

    def forget_drafts(self, owner: str) -> None:
        self.drafts = {key: draft for key, draft in self.drafts.items() if not key.startswith(f"{owner}/")}

    def named(self, name: str | None) -> Creature | None:
        return next((creature for creature in self.scene.creatures if creature.name == name), None)

    def creature(self, owner: str) -> Creature | None:
        if owner == PLACING:
            return next(iter(self.placing), None)
        held = self.selected if owner == SELECTED else self.cards.get(owner)
        return held if isinstance(held, Creature) else self.named(held)

    def new_cards(self) -> Iterator[str]:
        """Owners that no card has yet."""
        return map(str, count(max(map(int, self.cards), default=0) + 1))

    def compared(self) -> dict[str, Creature]:
        return {owner: creature for owner in self.cards if (creature := self.creature(owner))}

    def rulings(self) -> dict[str, Ruling]:
        options = self.scene.options
        return {
            owner: rule_on(replace(one, turn=Turn()), self.passage, options) for owner, one in self.compared().items()
        }

    @property
    def intent(self) -> Intent | None:
        mover = self.creature(SELECTED)
        if mover is None or mover.at is None:
            return None
        if self._intent is None or self._intent.scene is not self.scene:
            from page.intent import Intent  # the first screen does without the searches

            self._intent = Intent(self.scene, mover, self.manner)
        return self._intent

    @property
    def preview(self) -> Preview | None:
        return self.intent.preview(self.target) if self.intent and self.target and not self.building else None
