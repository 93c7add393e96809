"""Can they get away?"""

from itertools import groupby

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.draw.tokens import side_style
from elbowroom.explain import plans
from elbowroom.model.errors import InputError
from elbowroom.plan.chase import Pursuit
from elbowroom.rules.book import Rule
from page.map.views.what_if import what_if
from page.plan.reports import parts
from page.plan.state import PlanState, Report, Work
from page.plan.state.roles import Role
from page.plan.state.study import Study
from page.shell import payload
from page.shell.page import Page
from page.ui import verdicts


def report(page: Page, study: Study) -> Work:
    safety = PlanState.of(page).target
    runner, pursuer = parts.cast(page, Role.FLEES), parts.cast(page, Role.FOLLOWS)
    if not (runner.creatures and pursuer.creatures) or runner == pursuer:
        raise InputError("choose one creature on the map to flee, and another to follow")
    if not safety:
        prompt = verdicts.statement("Where is safety?", f"Tap the square that {runner.name} makes for.", "plain")
        return Report(joined((prompt, parts.assumed(Rule.CHASE))), parts.shading())
    chase = Pursuit(study.scene, runner.creatures[0], pursuer.creatures[0], safety)
    yield from chase.play()
    trails: list[payload.Trail] = []
    tags = [parts.mark(safety, "S", "Safety", "near")]
    ours, theirs = (side_style(one.creatures[0].side) for one in (runner, pursuer))
    colours: dict[str, payload.Colour] = {runner.name: ours, pursuer.name: "ink" if ours == theirs else theirs}
    for who, colour in colours.items():
        moves = [leg for leg in chase.legs if leg.steps and leg.who == who]
        points = [pose.centre for leg in moves for pose in leg.poses]
        trails.append({"points": points, "colour": colour, "dashed": who == pursuer.name, "words": who})
        # The two tags of one square stand side by side.
        aside = 0.25 if who == pursuer.name else -0.25
        ends = {leg.round: leg.poses[-1].centre for leg in moves if safety not in leg.poses[-1].squares}
        tags += [
            parts.mark((x + aside, y + aside), str(number), "End of a round", colour) for number, (x, y) in ends.items()
        ]
    tone = {"escapes": "good", "undecided": "cramped"}.get(chase.outcome, "bad")
    panel = (
        verdicts.statement(*plans.outcome_words(chase), tone),
        _rounds(chase),
        what_if(page, safety),
        tag("h3", "What is assumed", verdicts.reading_badge(True)),
        tag("p", Rule.CHASE.statement, class_="hint"),
    )
    both = runner.creatures[0].id, pursuer.creatures[0].id
    return Report(joined(panel), parts.shading(tags, trails), only=both)


def _rounds(chase: Pursuit) -> Content:
    rounds = groupby(chase.legs, lambda leg: leg.round)
    items = [
        tag("li", tag("b", f"Round {number}"), [tag("p", plans.leg_words(leg)) for leg in legs])
        for number, legs in rounds
    ]
    return bool(items) and tag("ol", items, class_="log")
