"""A route's price in words, its arithmetic, and whom it provokes."""

from itertools import groupby
from math import ceil

from elbowroom.explain.verdict import Figure, check_figure, counted, signed
from elbowroom.model.lengths import INCH, SQUARE_FT, say
from elbowroom.model.sheet import Feat, Mode
from elbowroom.model.turn import Action
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.climbing import falling_dice
from elbowroom.rules.flying import least_forward_ft
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import move_actions
from elbowroom.rules.threats import MOBILITY_AC, Strike
from elbowroom.search.routes import Route, RouteStep
from elbowroom.search.threat_map import Foe, ThreatMap

MODE_WORDS = {Mode.CLIMB: "climbing", Mode.SWIM: "swimming", Mode.FLY: "flying", Mode.BURROW: "burrowing"}
_NAMES = {Action.RUN: "a run", Action.WITHDRAW: "a withdrawal", Action.CHARGE: "a charge"}


def price_words(route: Route) -> str:
    """Such as "20 of 30 ft, one move". Where squares cost extra, it also says how many they are."""
    course, feet = route.course, route.feet
    steps = [step for step in route.steps if step.price]
    if course.action is Action.STEP:
        return "A 5-foot step"
    if route.last.gait is Gait.MINUTE_A_SQUARE:
        return f"{feet} ft, a full minute"
    if route.last.minimum_move:
        return f"{feet} ft, the whole turn for one square"
    spent = _NAMES.get(course.action) or ("one move" if route.actions == 1 else "two moves")
    modes = {step.mode for step in steps}
    if len(modes) > 1 or len(steps) < len(route.steps) or course.mover.turn.ticks or any(s.gait for s in steps):
        return f"{feet} ft, {spent}{' in all' * bool(course.mover.turn.ticks)}"
    moves = course.budget.speeds if course.rules.is_full_round else route.actions
    has = moves * course.squares_a_move[modes.pop()] * SQUARE_FT
    dear = any(step.price and step.price.hampered and not step.leap for step in steps)
    squares = f" for {counted(len(steps), 'square')}" * dear
    return f"{feet} of {has} ft{squares}, {spent}" if feet <= has else f"{feet} ft, {spent}"


def remarks(route: Route) -> list[str]:
    """What else a game master must say about this route."""
    mover, end = route.course.mover, route.arrived
    said = ["It stands up first."] * any(step.price is None for step in route.steps)
    for before, step in zip(route.poses, route.steps, strict=False):
        if route.course.start.place.mode is Mode.FLY and step.mode is not Mode.FLY:
            said.append(f"It must land at {before.at}: there is no room to fly at {step.pose.at}.")
            break
    if end.flying and end.turn.flown_ft < (least := least_forward_ft(mover)):
        said.append(f"It needs {least} ft of forward flight this round to stay aloft.")
    for step in route.steps:
        if step.leap and (dice := falling_dice(step.leap.drop * INCH)):
            said.append(f"The drop at {step.pose.at} deals {dice}d6.")
    return said


def provocation(route: Route) -> str:
    """Such as "Provokes from Kobold 2 at C4 (spear −4)."."""
    attacks = [
        f"{foe.name} at {before.at} ({attack_words(foe.threat)})"
        for before, step in zip(route.poses, route.steps, strict=False)
        for foe in step.attackers
        if isinstance(foe.threat, Strike)
    ]
    if not attacks:
        return "Provokes nobody, if it tumbles well." if any(step.provokes for step in route.steps) else ""
    mobility = f" Mobility gives +{MOBILITY_AC} AC." * (Feat.MOBILITY in route.course.mover.sheet.feats)
    return f"Provokes from {', '.join(attacks)}.{mobility}"


def attack_words(strike: Strike) -> str:
    total = strike.attack.total
    return f"{strike.weapon.name} at {signed(total)}" if total else strike.weapon.name


def threat_figures(threat_map: ThreatMap, most: int = 8) -> list[Figure]:
    """Each foe's attack of opportunity, or why it has none."""
    return [_threat_figure(foe) for foe in threat_map.nearest(most)]


def _threat_figure(foe: Foe) -> Figure:
    if isinstance(threat := foe.threat, Reason):
        return Figure(foe.name, "no threat", (threat,), threat.text)
    near = f"past {threat.beyond_ft} ft, to" if threat.beyond_ft else "within"
    reach = Reason(f"threatens {near} {threat.reach_ft} ft", Rule.THREAT)
    total = threat.attack.total
    return Figure(
        foe.name,
        signed(total) if total else "no penalty",
        (reach, *threat.attack.terms),
        f"{threat.weapon.name}, {reach.text}",
    )


def route_figures(route: Route) -> list[Figure]:
    terms: list[Term | Reason] = []
    for (words, rule), run in groupby(route.steps, _step_words):
        steps = list(run)
        first, last = steps[0].pose.at, steps[-1].pose.at
        if steps[0].price is None:
            terms.append(Reason(words, rule))
        else:
            place = f"{first}" if first == last else f"{first} to {last}"
            terms.append(Term(sum(step.feet for step in steps), f"{place}: {len(steps)} {words}", rule))
    notes = (
        (route.last.minimum_move, "more than it can afford, so it takes the whole turn", Rule.MINIMUM_MOVE),
        (any(step.pose.squeezed_to for step in route.steps), "the map's own shape squeezes it", Rule.BIG_CREATURES),
        (len({step.mode for step in route.steps}) > 1, "each mode uses its share of the move", Rule.MIXED_MODES),
        (route.course.action is not Action.MOVE, f"the action is a {route.course.action}", route.course.rules.rule),
        (route.attackers, "it leaves a threatened square", Rule.OPPORTUNITY),
        (move_actions(route.course.mover) == 1, "it has only one action this turn", Rule.CONDITIONS),
    )
    terms += [Reason(text, rule) for applies, text, rule in notes if applies]
    checks = [(check, step) for step in route.steps for check in step.checks]
    return [
        Figure("Route", f"{route.feet} ft", tuple(terms)),
        *(
            check_figure(check, f"at {step.pose.at}{f', check {number}' * (len(checks) > 1)}")
            for number, (check, step) in enumerate(checks, 1)
        ),
    ]


def _step_words(step: RouteStep) -> tuple[str, Rule]:
    if (price := step.price) is None:
        return "standing up takes a move action", Rule.CRAWLING
    if step.leap:
        jump = step.leap.jump
        return f"jump, {say(jump.length)} {'up' if jump.high else 'across'}" if jump else "jump down", Rule.JUMP
    if step.gait is not price.gait:
        return "crawled while prone, a move action each", Rule.PRONE
    if step.gait is not Gait.STRIDE:
        time = "a move action" if step.gait is Gait.ACTION_A_SQUARE else "a minute"
        return f"in the {price.hindrances[0].text}, {time} each", price.hindrances[0].rule
    way = ("up" if step.rise > 0 else "down") if step.rise else "diagonal" if price.diagonal else "straight"
    parts = [way, *filter(None, [MODE_WORDS.get(step.mode)]), *(each.text for each in price.hindrances)]
    if step.mode is Mode.FLY and step.rise < 0:
        parts.append("at double speed")
    elif step.mode is Mode.FLY and step.feet > ceil(price.halves / 2) * SQUARE_FT:
        parts.append("with 5 ft for a sharp turn")
    if price.diagonal and price.hampered:
        return ", ".join(parts), Rule.HAMPERED_DIAGONAL
    rules = [hindrance.rule for hindrance in price.hindrances] or [Rule.HEIGHT if step.rise else Rule.STEP]
    return ", ".join(parts), max(rules, key=lambda rule: rule.reading)
