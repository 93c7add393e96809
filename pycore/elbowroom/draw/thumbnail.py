"""A scene at a glance."""

import re
from collections.abc import Sequence

from elbowroom.draw.markup import Markup, tag

_LAYERS = {"[.PF]+": "var(--floor)", "P": "var(--party)", "F": "var(--foes)"}


def thumbnail(rows: Sequence[str]) -> Markup:
    """The rows are those of `formats.records.Head`."""

    def runs(pattern: str) -> str:
        found = ((y, run) for y, row in enumerate(rows) for run in re.finditer(pattern, row))
        return "".join(f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z" for y, run in found)

    paths = (tag("path", d=runs(pattern), fill=colour) for pattern, colour in _LAYERS.items())
    box = f"-1 -1 {max(map(len, rows), default=0) + 2} {len(rows) + 2}"
    return tag("svg", paths, viewBox=box, class_="thumbnail", aria_hidden="true")
