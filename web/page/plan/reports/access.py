"""Who gets where."""

from collections.abc import Iterator, Sequence
from functools import partial

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain import plans
from elbowroom.explain.verdict import counted
from elbowroom.geometry.patches import patches_of
from elbowroom.geometry.poses import square_of
from elbowroom.geometry.window import Mask, union
from elbowroom.model.creature import stem_of
from elbowroom.model.errors import InputError
from elbowroom.model.squares import Square
from elbowroom.model.work import Working, at_progress
from elbowroom.plan.access import Access, Passing, causes, worst_of
from elbowroom.plan.journeys import Trek, journey
from elbowroom.plan.refuges import refuges
from elbowroom.plan.survey import Survey
from elbowroom.rules.book import Rule
from elbowroom.rules.bulk import bulk_worn
from page.map.views.what_if import what_if
from page.plan.reports import parts
from page.plan.state import PlanState, Report, Work
from page.plan.state.roles import Role
from page.plan.state.study import Study
from page.shell import payload
from page.shell.page import Page
from page.ui import verdicts

MOST_MARKS, MOST_JOURNEYS, MOST_CAUSES = 30, 8, 4


def report(page: Page, study: Study) -> Work:
    survey, target = study.survey, PlanState.of(page).target
    us, them = parts.cast(page, Role.OURS), parts.cast(page, Role.THEIRS)
    ours = yield from study.accesses(us.creatures)
    if not ours:
        raise InputError("put a creature on the map, to see where it can get to")
    theirs = yield from study.accesses(them.creatures)
    hiding = study.worked_out(("refuges", us.creatures, them.creatures), refuges(survey, ours, theirs))
    found = (yield from hiding) if theirs else []
    worst = worst_of(survey, ours)
    shades = {plans.PASSINGS[passing]: (passing.name.lower(), mask) for passing, mask in worst.items()}
    shedding = union(one.shedding for one in ours)
    bottlenecks = union(one.bottlenecks for one in ours)
    necks = yield from study.worked_out(("bottlenecks", us.creatures), _marks(survey, bottlenecks))
    sheds = yield from study.worked_out(("shedding", us.creatures), _marks(survey, shedding))
    tags = (
        *(parts.mark(at, "!", "Bottleneck", "bad") for at in necks if at not in sheds),
        *(parts.mark(at, "A", "Armor off", "other") for at in sheds),
        *(parts.mark(each.at, f"R{number}", "Refuge") for number, each in enumerate(found, 1)),
    )
    journeys: list[tuple[Access, Trek | None]] = []
    walkers = us.creatures[:MOST_JOURNEYS] if target else ()
    for number, walker in enumerate(walkers):
        known = [one for one in ours if one.walker.id == walker.id]
        for one in known or (yield from study.accesses([walker])):
            journeys.append((one, target and (yield from at_progress(number / len(walkers), journey(one, target)))))
    facing = {}
    for at in necks:
        facing[at] = _who_faces_what(ours, at)
        yield 1
    unreached = worst[Passing.NEVER] | worst[Passing.IMPOSSIBLE_CHECK]
    reached, total = (survey.window.open & ~unreached).bit_count(), survey.window.open.bit_count()
    subject = f"{us.name}: all" if len(us.creatures) > 1 else us.name
    overview = f"{subject} can get to {reached:,} of {counted(total, 'square')}."
    panel = (
        _journeys(page, target, journeys, len(us.creatures))
        if target
        else (
            verdicts.statement(overview, "Tap a place for the way there.", "plain"),
            tag("p", parts.census(shades), class_="hint"),
            len(ours) > 1 and parts.places("Who is the cause", _causes(survey, ours)),
        ),
        parts.places(
            f"Refuges from {them.name}",
            ((each.at, f"R{number} at {each.at}", plans.refuge_words(each)) for number, each in enumerate(found, 1)),
            f"None: {them.name} can follow everywhere. Swap to see it the other way round." if theirs else "",
        ),
        parts.places("Bottlenecks", _grouped(facing)),
        parts.places("Where gear comes off", _grouped({at: _who_sheds(survey, ours, at) for at in sheds})),
        parts.assumed(Rule.ACCESS),
    )
    trails = [
        payload.Trail(points=[pose.centre for pose in trek.poses], colour="ink", dashed=False, words="The way")
        for _, trek in journeys
        if trek
    ]
    shading = parts.shading(tags, trails)
    for words, shade in shades.items():
        shading["layers"].append((yield from parts.shade_in_slices(survey, words, *shade)))
    yield 1
    return Report(joined(panel), shading, shade_at=partial(parts.shade_at, survey, shades))


def _marks(survey: Survey, mask: Mask) -> Working[list[Square]]:
    return [patch.middle() for patch in (yield from patches_of(survey.window, mask))[:MOST_MARKS]]


def _journeys(
    page: Page, target: Square, journeys: Sequence[tuple[Access, Trek | None]], headcount: int
) -> Iterator[Content]:
    lines = (f"{one.walker.name} {_getting_there(one, target, trek)}" for one, trek in journeys)
    worst = max((trek.worst if trek and trek.arrived else Passing.NEVER for _, trek in journeys), default=Passing.NEVER)
    tone = {Passing.FREE: "good", Passing.SLOWED: "cramped", Passing.NEVER: "bad"}.get(worst, "hard")
    yield verdicts.statement(f"To {target}:", [tag("span", line, " ", class_="line") for line in lines], tone)
    yield headcount > len(journeys) and tag(
        "p", f"Choose any of the other {headcount - len(journeys)} by name.", class_="hint"
    )
    yield what_if(page, target)


def _grouped(words_at: dict[Square, str]) -> Iterator[tuple[Square, str, str]]:
    for words in dict.fromkeys(words_at.values()):
        squares = [at for at in words_at if words_at[at] == words]
        yield squares[0], ", ".join(map(str, squares)), words


def _getting_there(access: Access, target: Square, trek: Trek | None) -> str:
    if trek:
        return plans.journey_words(trek)
    return f"{plans.facing_words(access.passing(target), access.check_beyond_it(target))}."


def _causes(survey: Survey, side: Sequence[Access]) -> Iterator[tuple[Square, str, str]]:
    for passing, members in causes(survey, side).items():
        named = [(one.name, square_of(survey.scene.grid, one), count) for one, count in members[:MOST_CAUSES]]
        each = (f"{name}, from {at}: {counted(count, 'square')}" for name, at, count in named)
        yield named[0][1] or Square(0, 0), plans.PASSINGS[passing], f"{'; '.join(each)}."


def _who_faces_what(side: Sequence[Access], at: Square) -> str:
    names: dict[str, dict[str, None]] = {}
    for one in side:
        if (passing := one.passing(at)) > Passing.SLOWED:
            words = plans.facing_words(passing, one.as_it_goes_to(at).check_into(at))
            undressed = ", with gear off" if one.sheds_for(at) and passing < Passing.NEVER else ""
            names.setdefault(words + undressed, {})[stem_of(one.walker.name)] = None
    return "; ".join(f"{plans.listed(who)} {words}" for words, who in names.items()) + "."


def _who_sheds(survey: Survey, side: Sequence[Access], at: Square) -> str:
    shedders = (one.walker for one in side if survey.holds(one.shedding, at))
    return "; ".join(f"{one.name}: {bulk.name}, {bulk.time}" for one in shedders for bulk in bulk_worn(one)) + "."
