"""What is being shared, in each of its forms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from elbowroom.draw.map_picture import drawing_map_picture
from elbowroom.draw.markup import Markup, tag
from elbowroom.draw.pictures import answer_picture, ruling_picture
from elbowroom.explain.answers import Answer
from elbowroom.explain.wiki_tables import Rows, answer_rows, ruling_rows
from elbowroom.formats.scenes.links import LONGEST_LINK, SAFE_LENGTH, packed, scene_fragment
from elbowroom.formats.scenes.ruling_links import Question, ruling_fragment
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.work import Working, finished
from elbowroom.play.secrets import for_players
from elbowroom.rules.ruling import Ruling
from page.ruling.state import RulingState
from page.ruling.state.questions import FIT
from page.sharing.state import Sharing
from page.sharing.state.poster import poster_of
from page.shell.page import Page
from page.shell.routing import Screen

FRAME_HEIGHT, _TALLEST_FRAME = 400, 600
_USUAL_WIDTH, _BARS = 700, 100
"""In pixels: a wiki's column of text, and the bars above and below a frame's map."""
_MOST_PREVIEWED_SQUARES = 2_500


@dataclass
class Shared:
    """What the Share dialog offers: a ruling if it has `rulings`, and else the scene. Each form is made once."""

    site: str
    whole: Scene
    rulings: list[Ruling]
    ruling_fragment: str = ""
    players: bool = False
    answers: Sequence[Answer] = ()
    """One for each ruling, if the question is not the fit. `asked` is then that question in words."""
    asked: str = ""

    @cached_property
    def scene(self) -> Scene:
        return for_players(self.whole) if self.players else self.whole

    @property
    def title(self) -> str:
        return ", ".join(ruling.situation.creature.name for ruling in self.rulings) or self.scene.title

    @property
    def file_title(self) -> str:
        """The players' files are named apart, so that the game master's are not sent by mistake."""
        return f"Players {self.title}" if self.players else self.title

    @property
    def holdings(self) -> str:
        return "all that the players get" if self.players else "everything"

    @cached_property
    def _fragment_and_log(self) -> tuple[str, bool]:
        if self.rulings:
            return self.ruling_fragment, True
        try:
            fragment = scene_fragment(self.scene)
            if len(self.site + fragment) < SAFE_LENGTH or not self.scene.log:
                return fragment, True
            return scene_fragment(replace(self.scene, log=())), False
        except InputError:
            return "", False

    @property
    def link(self) -> str:
        """Empty if it would be too long."""
        fragment = self._fragment_and_log[0]
        return self.site + fragment if 0 < len(fragment) <= LONGEST_LINK else ""

    @property
    def has_its_log(self) -> bool:
        return self._fragment_and_log[1]

    def drawing(self) -> Working[Markup]:
        if self.rulings:
            return self._picture_of_the_first(len(self.rulings))
        return (yield from drawing_map_picture(self.scene))

    @cached_property
    def picture(self) -> Markup | None:
        """None for a map that is too big to draw at once."""
        is_big = self.scene.grid.column_count * self.scene.grid.row_count > _MOST_PREVIEWED_SQUARES
        return None if is_big and not self.rulings else finished(self.drawing())

    @property
    def rows(self) -> Rows:
        return answer_rows(self.rulings, self.answers, self.asked) if self.answers else ruling_rows(self.rulings)

    def _picture_of_the_first(self, count: int) -> Markup:
        if self.answers:
            return answer_picture(self.rulings[:count], self.answers[:count], self.asked)
        return ruling_picture(self.rulings[:count])

    @cached_property
    def frame_address(self) -> str:
        """The picture comes first, so that the link after it is whole."""
        picture = self._picture_of_the_first(2) if self.rulings else poster_of(self.scene)
        return f"{self.site}embed/#{packed(picture)}{self._fragment_and_log[0].removeprefix('#')}"

    @cached_property
    def lone_address(self) -> str:
        """For a host that takes only an address. To be short enough it does without the picture, log and set-up."""
        if len(self.frame_address) < SAFE_LENGTH:
            return self.frame_address
        start, fragment = f"{self.site}?embed", self._fragment_and_log[0]
        if len(start + fragment) >= SAFE_LENGTH and not self.rulings:
            fragment = scene_fragment(replace(self.scene, log=(), set_up=None))
        return start + fragment if len(start + fragment) < SAFE_LENGTH else self.frame_address

    @property
    def frame_height(self) -> int:
        """A tall map has a taller frame, so that it is not lost in a wide one."""
        if self.rulings:
            return FRAME_HEIGHT
        grid = self.scene.grid
        return min(max(_USUAL_WIDTH * grid.row_count // grid.column_count + _BARS, FRAME_HEIGHT), _TALLEST_FRAME)

    @property
    def frame(self) -> Markup:
        return tag(
            "iframe", src=self.frame_address, title=self.title, width="100%", height=self.frame_height, loading="lazy"
        )


def ruling_link(page: Page) -> str:
    ruling = RulingState.of(page)
    creatures = tuple(ruling.compared(page.scene).values())
    return ruling_fragment(Question(creatures, ruling.passage, ruling.options(page.scene), ruling.question.link_keys()))


def shared_now(page: Page) -> Shared:
    """What the screen that is showing has to share."""
    if page.screen is not Screen.RULING:
        return Shared(page.site, page.scene, rulings=[], players=Sharing.of(page).for_players)
    state = RulingState.of(page)
    if not (rulings := list(state.rulings(page.scene).values())):
        raise InputError("pick a creature first")
    answers = [] if state.question.topic == FIT else [state.question.answer(ruling) for ruling in rulings]
    asked = state.question.words(state.passage)
    return Shared(page.site, page.scene, rulings, ruling_link(page), answers=answers, asked=asked)
