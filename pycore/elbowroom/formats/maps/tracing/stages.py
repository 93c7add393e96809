"""The stages of a tracing, in order."""

from collections.abc import Generator
from time import perf_counter

from elbowroom.formats.maps.tracing.openings import Openings
from elbowroom.formats.maps.tracing.regions import Regions
from elbowroom.formats.maps.tracing.result import Tracing
from elbowroom.formats.maps.tracing.survey import Survey
from elbowroom.formats.maps.tracing.thinning import Thinning
from elbowroom.formats.maps.wall_plan import WallPlan

_PAUSE_SECONDS = 0.025


def trace(plan: WallPlan, with_furniture: bool) -> Generator[float, None, Tracing]:
    """Yields how much is done, from 0 to 1, often enough for a page to stay alive."""
    survey = Survey(plan, with_furniture)
    thinning, openings = Thinning(survey), Openings(survey)
    regions = Regions(survey, openings)
    percent_of_work = {
        survey.index_walls: 1,
        survey.index_doors: 1,
        survey.split_squares: 6,
        survey.link_pieces: 2,
        survey.find_open_ground: 1,
        survey.guess_floor: 2,
        thinning.drop_slivers: 66,
        thinning.settle_shared_squares: 2,
        openings.hang_doors: 2,
        openings.measure: 12,
        openings.narrow_gaps: 1,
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
        tuple(regions.found.values()),
        (plan.columns, plan.rows),
        tuple(regions.found),
        openings.widths,
        tuple(openings.doors()),
        thinning.needed,
        thinning.contested,
    )
