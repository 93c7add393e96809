"""What the Ask screen remembers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple, TypeAlias

from elbowroom.formats.creatures.document import read_creature
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import Feet
from elbowroom.model.options import Options
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.turn import Turn
from elbowroom.rules.ruling import Ruling, rule_on
from page.ruling.state.questions import FIT, RulingQuestion
from page.shell.page import Page, ScreenState
from page.shell.routing import Screen

FIRST_PASSAGE = Passage(Feet(5), Feet(4))
Held: TypeAlias = Creature | int
"""What a card holds: a creature of its own, or the id of one in the scene."""


@cache
def first_creatures() -> tuple[Creature, ...]:
    human = {"kind": "human", "height": 6, "armor": "chainmail", "weapons": ["greatsword", "short sword"]}
    return read_creature(human), read_creature("kobold")


class Spread(NamedTuple):
    """All that is laid out on the screen. `passage` is None until one is given, and `question` is its `all_keys`."""

    passage: Passage | None
    question: Mapping[str, str]
    cards: tuple[Held, ...]


def first_spread() -> Spread:
    return Spread(None, RulingQuestion().all_keys(), first_creatures())


class RulingState(ScreenState):
    """The question being asked, and the cards, by their numbers.

    While a link is showing, `own` is what the user had before it, and `link_options` its rule set if that is not
    the scene's. `removed` are the cards that can be put back, the latest last.
    """

    def __init__(self) -> None:
        self.given_passage: Passage | None = None
        self.question = RulingQuestion()
        self.cards: dict[int, Held] = {}
        self.removed: dict[int, Held] = {}
        self.own: Spread | None = None
        self.link_options: Options | None = None
        self.deal(first_creatures())

    @property
    def passage(self) -> Passage:
        """Until one is given, the fit has an example, and the other questions are asked in the open."""
        if self.given_passage is not None:
            return self.given_passage
        return FIRST_PASSAGE if self.question.topic == FIT else Passage()

    @property
    def spread(self) -> Spread:
        return Spread(self.given_passage, self.question.all_keys(), tuple(self.cards.values()))

    def lay_out(self, spread: Spread) -> None:
        self.given_passage, self.question = spread.passage, RulingQuestion.from_link(spread.question)
        self.deal(spread.cards)

    def make_way_for_a_link(self, options: Options | None) -> None:
        if self.own is None and (options or self.spread != first_spread()):
            self.own = self.spread
        self.link_options = options

    def options(self, scene: Scene) -> Options:
        return self.link_options or scene.options

    def deal(self, held: Iterable[Held]) -> None:
        """Replace all the cards."""
        self.cards, self.removed = dict(enumerate(held, 1)), {}

    @property
    def next_card(self) -> int:
        """A number that no card has yet."""
        return max((*self.cards, *self.removed), default=0) + 1

    def creature(self, card: int, scene: Scene) -> Creature | None:
        return creature_held(self.cards.get(card), scene)

    def compared(self, scene: Scene) -> dict[int, Creature]:
        return {card: creature for card in self.cards if (creature := self.creature(card, scene))}

    def off_the_map(self) -> dict[int, Creature]:
        """The creatures that only a card has."""
        return {card: held for card, held in self.cards.items() if isinstance(held, Creature)}

    def rulings(self, scene: Scene) -> dict[int, Ruling]:
        unspent = {card: replace(one, turn=Turn(), pairing=None) for card, one in self.compared(scene).items()}
        return {card: rule_on(one, self.passage, self.options(scene)) for card, one in unspent.items()}

    def scene_closing(self, page: Page) -> None:
        # A card keeps its creature when the scene that held it goes.
        self._change_all_held(lambda held: creature_held(held, page.scene))

    def creatures_added(self, ids: set[int]) -> None:
        self._change_all_held(lambda held: held if isinstance(held, Creature) or held not in ids else None)

    def _change_all_held(self, change: Callable[[Held], Held | None]) -> None:
        """A card goes if it is changed to None."""
        self.cards = {card: now for card, held in self.cards.items() if (now := change(held))}
        self.removed = {card: now for card, held in self.removed.items() if (now := change(held))}
        if self.own:
            self.own = self.own._replace(cards=tuple(filter(None, map(change, self.own.cards))))


def creature_held(held: Held | None, scene: Scene) -> Creature | None:
    return held if isinstance(held, Creature) else scene.by_id(held)


def shows_a_links_options(page: Page) -> bool:
    return page.screen is Screen.RULING and RulingState.of(page).link_options is not None


def options_showing(page: Page) -> Options:
    """The rule set of the screen that is showing. A link's holds on the Ask screen alone."""
    return RulingState.of(page).options(page.scene) if shows_a_links_options(page) else page.scene.options
