"""The stages of a tracing, in order."""

from collections.abc import Generator
from time import perf_counter

from elbowroom.formats.maps.tracing.dissection import Dissection
from elbowroom.formats.maps.tracing.openings import Openings
from elbowroom.formats.maps.tracing.regions import Regions
from elbowroom.formats.maps.tracing.result import Tracing
from elbowroom.formats.maps.tracing.thinning import Thinning
from elbowroom.formats.maps.wall_plan import WallPlan

_PAUSE_SECONDS = 0.025


def trace(plan: WallPlan, with_furniture: bool) -> Generator[float, None, Tracing]:
    """Yields how much is done, from 0 to 1, often enough for a page to stay alive."""
    dissection = Dissection(plan, with_furniture)
    thinning, openings = Thinning(dissection), Openings(dissection)
    regions = Regions(dissection, openings)
    percent_of_work = {
        dissection.index_walls: 1,
        dissection.index_doors: 1,
        dissection.split_squares: 6,
        dissection.link_pieces: 2,
        dissection.find_open_ground: 1,
        dissection.guess_floor: 2,
        thinning.drop_slivers: 66,
        thinning.settle_shared_squares: 2,
        openings.hang_doors: 2,
        openings.measure: 11,
        openings.narrow_gaps: 1,
        openings.clear_nooks: 1,
        regions.divide: 2,
        regions.share_out_squares: 2,
    }
    done, paused = 0, perf_counter()
    for stage, percent in percent_of_work.items():
        for share in stage():
            if perf_counter() - paused > _PAUSE_SECONDS:
                yield (done + percent * share) / 100
                paused = perf_counter()
        done += percent
    yield 1.0
    return Tracing(
        regions=tuple(regions.found.values()),
        _size=(plan.columns, plan.rows),
        _areas=tuple(regions.found),
        _widths=openings.widths,
        _doors=tuple(openings.doors()),
        _needed=thinning.needed,
        _contested=thinning.contested,
    )
