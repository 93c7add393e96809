from xml.etree import ElementTree

import pytest

from elbowroom import creature, fit
from elbowroom.draw.cross_section import common_scale, cross_section

SVG = "{http://www.w3.org/2000/svg}"


def drawn(ruling):
    """The floor's height in the picture, the end-on passage, and the top and bottom of each figure."""
    root = ElementTree.fromstring(cross_section(ruling))
    passage = {key: float(root.findall(f"{SVG}rect")[1].get(key)) for key in ("y", "width", "height")}
    extents = []
    for figure in root.iter(f"{SVG}g"):
        edges = [
            float(point.split(",")[1]) + way * float(line.get("stroke-width")) / 2
            for line in figure
            for point in line.get("points").split()
            for way in (-1, 1)
        ]
        extents.append((min(edges), max(edges)))
    return root, passage, extents


def test_the_passage_and_the_creature_share_one_scale():
    ruling = fit("kobold", width=3, ceiling=4)
    _, passage, extents = drawn(ruling)
    scale = common_scale([ruling])
    assert (passage["width"], passage["height"]) == pytest.approx((3 * scale, 4 * scale), abs=0.1)
    assert [bottom - top for top, bottom in extents] == pytest.approx([2.25 * scale] * 2, rel=0.01)


@pytest.mark.parametrize("shape", ["tall", "long"])
@pytest.mark.parametrize(
    ("inches", "posture"),
    [(72, "standing"), (60, "stooping"), (36, "stooping"), (30, "crawling"), (15, "crawling")],
)
def test_the_figure_stays_between_floor_and_ceiling(shape, inches, posture):
    root, passage, extents = drawn(fit(creature(size="medium", height=6, shape=shape), width=4, ceiling=f"{inches} in"))
    assert posture in root.get("aria-label")
    for top, bottom in extents:
        assert passage["y"] - 1 <= top < bottom <= passage["y"] + passage["height"] + 1


def test_a_name_stays_text():
    name = '"><img src=x onerror=alert(1)>'
    assert drawn(fit(creature("kobold", name=name), ceiling=4))[0].get("aria-label").startswith(name)
