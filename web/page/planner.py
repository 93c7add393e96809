"""What the Plan screen remembers."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from elbowroom.draw.markup import Markup
from elbowroom.model.squares import Square

if TYPE_CHECKING:
    from page.planning.study import Study


@dataclass(frozen=True, slots=True)
class Sheet:
    """A finished view. `desk` takes the board's place. `shade_at` is what the keyboard's cursor hears.

    If it names a `cast`, only they are drawn.
    """

    panel: Markup
    shading: dict[str, Any] | None = None
    desk: Markup | None = None
    paper: Markup | None = None
    cast: tuple[str, ...] = ()
    shade_at: Callable[[Square], str] | None = None


Work = Generator[float, None, Sheet]


@dataclass(slots=True)
class Planner:
    """`chosen` has who plays each role. `asked` is all that the work in hand, or the sheet, depends on."""

    view: str = "access"
    chosen: dict[str, str] = field(default_factory=dict)
    target: Square | None = None
    size: str = ""

    study: "Study | None" = None
    asked: tuple[object, ...] = ()
    work: Work | None = None
    progress: float = 0
    sheet: Sheet | None = None
