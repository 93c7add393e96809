"""Can they get away?"""

from itertools import groupby

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain import plans
from elbowroom.model.errors import InputError
from elbowroom.plan.chase import Chase
from elbowroom.rules.book import Rule
from page import verdicts
from page.planner import Sheet, Work
from page.planning import parts
from page.planning.roles import cast
from page.planning.study import Study
from page.state import State
from page.tokens import side_style
from page.what_if import what_if


def view(state: State, study: Study) -> Work:
    safety, runner, pursuer = state.planner.target, cast(state, "flees"), cast(state, "follows")
    if not (runner.creatures and pursuer.creatures) or runner == pursuer:
        raise InputError("choose one creature on the map to flee, and another to follow")
    if not safety:
        prompt = verdicts.statement("Where is safety?", f"Tap the square that {runner.name} makes for.", "plain")
        return Sheet(joined((prompt, parts.assumed(Rule.CHASE))), parts.shading(study.survey, {}))
    chase = Chase(study.scene, runner.creatures[0], pursuer.creatures[0], safety)
    yield from chase.play()
    trails, tags = [], [parts.mark(safety, "S", "Safety", "near")]
    ours, theirs = (side_style(one.creatures[0].side) for one in (runner, pursuer))
    for who, colour in ((runner.name, ours), (pursuer.name, "ink" if ours == theirs else theirs)):
        routes = [(leg.round, leg.route) for leg in chase.legs if leg.route and leg.who == who]
        points = [pose.centre for _, route in routes for pose in route.poses]
        trails.append({"points": points, "colour": colour, "dashed": who == pursuer.name, "words": who})
        # The two tags of one square stand side by side.
        aside = 0.25 if who == pursuer.name else -0.25
        ends = {number: route.end.centre for number, route in routes if safety not in route.end.squares}
        tags += [
            parts.mark((x + aside, y + aside), str(number), "End of a round", colour) for number, (x, y) in ends.items()
        ]
    tone = {"escapes": "good", "undecided": "cramped"}.get(chase.outcome, "bad")
    panel = (
        verdicts.statement(*plans.outcome_words(chase), tone),
        _rounds(chase),
        what_if(state, safety),
        tag("h3", "What is assumed", verdicts.badges(["Reading"])),
        tag("p", Rule.CHASE.statement, class_="hint"),
    )
    return Sheet(joined(panel), parts.shading(study.survey, {}, tags, trails), cast=(runner.name, pursuer.name))


def _rounds(chase: Chase) -> Content:
    rounds = groupby(chase.legs, lambda leg: leg.round)
    items = [
        tag("li", tag("b", f"Round {number}"), [tag("p", plans.leg_words(leg)) for leg in legs])
        for number, legs in rounds
    ]
    return bool(items) and tag("ol", items, class_="log")
