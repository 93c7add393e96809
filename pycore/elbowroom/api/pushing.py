"""Where a bull rush ends."""

from dataclasses import dataclass

from elbowroom.formats import values
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.scene import Scene
from elbowroom.rules.book import Reason
from elbowroom.search.pushes import bull_rushed

WIDEST_MARGIN = 999


@dataclass(frozen=True, slots=True)
class PushEnding:
    """Each of the two by name, and its square afterwards; the feet that the target falls; and what cut it short."""

    at: dict[str, str]
    fall: float
    reasons: tuple[Reason, ...]


def push(scene: Scene, who: str, target: str, margin: int, *, follow: bool = False) -> PushEnding:
    """A bull rush that `who` wins by `margin`. At 0 or less nobody moves. The scene is not changed."""
    readers: dict[str, values.Reader[object]] = {
        "margin": values.whole(-WIDEST_MARGIN, WIDEST_MARGIN),
        "follow": values.flag,
    }
    found = values.record({"margin": margin, "follow": follow}, readers)
    with in_field("who"):
        pusher = scene.creature(who)
    with in_field("target"):
        pushed = scene.creature(target)
        if pushed.id == pusher.id:
            raise InputError("a creature cannot push itself")
    shove = bull_rushed(scene, pusher, pushed, found["margin"], found["follow"])
    end = shove.pushers_end
    return PushEnding(
        at={pusher.name: str(end.at if end else pusher.at), pushed.name: str(shove.path[-1].pose.at)},
        fall=int(shove.fall) if shove.fall.denominator == 1 else float(shove.fall),
        reasons=(shove.stop,) if shove.stop else (),
    )
