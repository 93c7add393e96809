"""The library's functions: plain arguments in, the same rulings as the page's out."""

from collections.abc import Mapping

from elbowroom.formats import values
from elbowroom.formats.creatures import read_creature
from elbowroom.formats.scene_file import read_options
from elbowroom.model.creature import Creature, Mode
from elbowroom.model.errors import in_field
from elbowroom.model.lengths import Length
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.rules.ruling import Ruling, rule_on
from elbowroom.search.reach import Reach
from elbowroom.search.routes import walking_distance


def creature(kind: str | None = None, /, **traits: object) -> Creature:
    """A creature from the list, or one of a given `size`, with any of the keys in `docs/formats.md`."""
    return read_creature(traits if kind is None else {"kind": kind, **traits})


def fit(
    who: Creature | str,
    *,
    width: Length | None = None,
    ceiling: Length | None = None,
    mode: str = "land",
    rules: Mapping[str, object] | None = None,
) -> Ruling:
    """Rule on a creature in a passage. A dimension left out is no limit."""
    readers: dict[str, values.Reader[object]] = {
        "width": values.limit,
        "ceiling": values.limit,
        "mode": values.choice(Mode),
        "rules": read_options,
    }
    found = values.record({"width": width, "ceiling": ceiling, "mode": mode, "rules": rules or {}}, readers)
    mover = read_creature(who) if isinstance(who, str) else who
    return rule_on(mover, Passage(found["width"], found["ceiling"]), found["rules"], found["mode"])


def distance(scene: Scene, who: str, to: str) -> int | None:
    """Feet of the cheapest walk to a square, however long, with no crawling or checks. None if there is none."""
    with in_field("to"):
        square = values.square(to)
    return walking_distance(scene, _named(scene, who), square)


def reach(scene: Scene, who: str) -> dict[str, tuple[int, int]]:
    """Move actions and feet to each square where this turn's moves on land can end."""
    positions = Reach(scene, _named(scene, who)).positions()
    return {str(square): price for square, price in sorted(positions.items())}


def _named(scene: Scene, who: str) -> Creature:
    with in_field("who"):
        return scene.creature(who)
