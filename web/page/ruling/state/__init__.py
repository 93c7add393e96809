"""What the Ruling screen remembers."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import TypeAlias

from elbowroom.formats.creatures.document import read_creature
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Turn
from elbowroom.rules.ruling import Ruling, rule_on
from page.ruling.state.questions import RulingQuestion
from page.shell.page import Page, ScreenState

FIRST_PASSAGE = Passage(Feet(5), Feet(4))
Held: TypeAlias = Creature | int
"""What a card holds: a creature of its own, or the id of one in the scene."""


@cache
def first_creatures() -> tuple[Creature, ...]:
    human = {"kind": "human", "height": 6, "armor": "chainmail", "weapons": ["greatsword", "short sword"]}
    return read_creature(human), read_creature("kobold")


class RulingState(ScreenState):
    """The question being asked, and the cards, by their numbers."""

    def __init__(self) -> None:
        self.passage = FIRST_PASSAGE
        self.question = RulingQuestion()
        self.cards: dict[int, Held] = {}
        self.deal(first_creatures())

    def deal(self, held: Iterable[Held]) -> None:
        """Replace all the cards."""
        self.cards = dict(enumerate(held, 1))

    @property
    def next_card(self) -> int:
        """A number that no card has yet."""
        return max(self.cards, default=0) + 1

    def creature(self, card: int, scene: Scene) -> Creature | None:
        held = self.cards.get(card)
        return held if isinstance(held, Creature) else scene.by_id(held)

    def compared(self, scene: Scene) -> dict[int, Creature]:
        return {card: creature for card in self.cards if (creature := self.creature(card, scene))}

    def off_the_map(self) -> dict[int, Creature]:
        """The creatures that only a card has."""
        return {card: held for card, held in self.cards.items() if isinstance(held, Creature)}

    def rulings(self, scene: Scene) -> dict[int, Ruling]:
        unspent = {card: replace(one, turn=Turn()) for card, one in self.compared(scene).items()}
        return {card: rule_on(one, self.passage, scene.options) for card, one in unspent.items()}

    def scene_closing(self, page: Page) -> None:
        # A card keeps its creature when the scene that held it goes.
        self.cards = {**self.compared(page.scene)}

    def creatures_added(self, ids: set[int]) -> None:
        self.cards = {card: held for card, held in self.cards.items() if isinstance(held, Creature) or held not in ids}
