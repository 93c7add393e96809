"""A route's price in words, its arithmetic, and whom it provokes."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from elbowroom.explain.verdict import Figure, check_figure, counted, signed
from elbowroom.geometry.poses import Pose
from elbowroom.geometry.standing import Standing, can_fly, standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT, minus, say
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Feat, Mode
from elbowroom.model.turn import Action, Moment
from elbowroom.play.falls import damage_of_a_fall
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.checks import Check
from elbowroom.rules.effects import in_effect
from elbowroom.rules.falling import SOFTENED_FT, softening_check
from elbowroom.rules.flying import HANDLING, least_forward_ft
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import move_actions
from elbowroom.rules.threats import MOBILITY_AC, Strike
from elbowroom.search.routes import Route, RouteStep
from elbowroom.search.threat_map import Foe, ThreatMap

MODE_WORDS = {Mode.CLIMB: "climbing", Mode.SWIM: "swimming", Mode.FLY: "flying", Mode.BURROW: "burrowing"}
_LEVEL_RULES = {Mode.FLY: Rule.SLANTING, Mode.CLIMB: Rule.FACES}
_NAMES = {Action.RUN: "a run", Action.WITHDRAW: "a withdrawal", Action.CHARGE: "a charge"}


def price_words(route: Route) -> str:
    """Such as "20 of 30 ft, one move". Where squares cost extra, it also says how many they are."""
    course, feet = route.course, route.feet
    steps = [step for step in route.steps if step.price]
    if course.action is Action.STEP:
        return "A 5-foot step"
    if steps and steps[-1].gait is Gait.MINUTE_A_SQUARE:
        return f"{feet} ft, a full minute"
    if course.is_held_by_a_web:
        return f"{feet} ft, the whole round"
    if route.is_minimum_move:
        return f"{feet} ft, the whole turn for one square"
    is_one_move = route.actions == 1 or course.mover.turn.standard_taken
    spent = _NAMES.get(course.action) or ("one move" if is_one_move else "two moves")
    modes = {step.mode for step in steps}
    if course.mover.turn.ticks:
        return f"{feet} ft, {spent} in all"
    is_diving = any(step.mode is Mode.FLY and step.rise < 0 for step in steps)
    if len(modes) != 1 or len(steps) < len(route.steps) or is_diving or any(step.gait for step in steps):
        return f"{feet} ft, {spent}"
    moves = course.budget.speeds if course.rules.is_full_round else route.actions
    has = moves * course.budget.squares_a_move[modes.pop()] * SQUARE_FT
    is_dear = any(step.price and step.price.hampered for step in steps) and not any(step.leap for step in steps)
    squares = f" for {counted(len(steps), 'square')}" if is_dear else ""
    return f"{feet} of {has} ft{squares}, {spent}"


def order_words(route: Route) -> str:
    """Such as "Withdraw to C4"."""
    action, modes = route.course.action, {step.mode for step in route.steps}
    if action in (Action.MOVE, Action.CLIMB):
        return f"{'Move' if len(modes) > 1 or Mode.LAND in modes else modes.pop().capitalize()} to {route.end.named}"
    return f"{'Step' if action is Action.STEP else action.capitalize()} to {route.end.named}"


def remarks(route: Route) -> list[str]:
    """What else a game master must say about this route."""
    scene, mover, end = route.course.scene, route.course.mover, route.arrived
    said = ["It stands up first."] if route.steps[0].price is None else []
    was_flying = route.course.standing.situation.mode is Mode.FLY
    for before, step in zip(route.poses, route.steps, strict=False):
        if step.price and was_flying != (step.mode is Mode.FLY):
            is_forced = was_flying and not can_fly(standing_of(scene, step.after).situation)
            cause = f": there is no room to fly at {step.pose.named}" if is_forced else ""
            said.append(f"It {'lands' if was_flying else 'takes off'} at {before.named}{cause}.")
            was_flying = not was_flying
    if route.last.stance.caught:
        is_free = mover.has(Condition.FREEDOM_OF_MOVEMENT)
        said.append("It stops there, " + ("held up by the web." if is_free else "entangled in the web."))
    if route.last.stance.web_halves and len(route.steps) > 1:
        said.append("A lower roll still gains 5 ft for each full 5 over 10.")
    if route.course.tumbling and route.attackers:
        said.append("Only a step that is walked can be tumbled.")
    if end.flying and end.turn.flown_ft < (least := least_forward_ft(mover)):
        said.append(f"It needs {least} ft of forward flight this round to stay aloft.")
    for step in route.steps:
        if step.leap and step.leap.drop:
            said.append(drop_words(scene, step.after.with_placement(height_inches=step.leap.drop)))
    return said


def drop_words(scene: Scene, creature: Creature) -> str:
    """What jumping down from where it is would deal."""
    damage, softer = (damage_of_a_fall(scene, creature, True, less_ft) for less_ft in (0, SOFTENED_FT))
    words = f"A jump down of {say(creature.placement.above_floor)} deals {damage}"
    if softer == damage:
        return f"{words}."
    check = softening_check(creature)
    return f"{words}, or {softer} on {check.skill} DC {check.dc} ({check.chance}%)."


def checks_words(route: Route) -> str:
    """Such as "Climb DC 15 at C4 (60%); Jump DC 10 at F4 (55%). 20% in all."."""
    met = _checks_met(route)
    parts = []
    for (skill, dc, chance), run in groupby(met, lambda each: (each[0].skill, each[0].dc, each[0].chance)):
        places = [before.named for _, before in run]
        times = "" if len(set(places)) == len(places) else f", {len(places)} times in all"
        where = " and ".join(map(str, dict.fromkeys(places)))
        parts.append(f"{skill} DC {minus(dc)} at {where} ({chance}%){times}")
    in_all = f" {route.chance}% to pass them all." if len(met) > 1 else ""
    return f"{'; '.join(parts)}.{in_all}" if parts else ""


def _checks_met(route: Route) -> list[tuple[Check, Pose]]:
    """Each with where it is made."""
    return [(check, before) for before, step in zip(route.poses, route.steps, strict=False) for check in step.checks]


def provocation(route: Route) -> str:
    """Such as "Provokes from Kobold 2 at C4 (spear −4)."."""
    attacks = [
        f"{foe.name} at {route.square_at(moment)} ({attack_words(foe.threat)})"
        for moment, foes in route.provocations.items()
        for foe in foes
        if foe in route.steps[moment.step].attackers and isinstance(foe.threat, Strike)
    ]
    if not attacks:
        return "Provokes nobody, if it tumbles well." if any(step.provokes for step in route.steps) else ""
    mobility = f" Mobility gives +{MOBILITY_AC} AC." if Feat.MOBILITY in route.course.mover.sheet.feats else ""
    return f"Provokes from {', '.join(attacks)}.{mobility}"


def attacks_words(route: Route, attacks: Mapping[Moment, list[Foe]]) -> str:
    """Those that are made: "Free attack for Kobold 2 at C4."."""
    made = [f"{foe.name} at {route.square_at(moment)}" for moment, foes in attacks.items() for foe in foes]
    return f"Free attack{'s' if len(made) > 1 else ''} for {', '.join(made)}."


def choice_words(routes: Sequence[Route]) -> list[str]:
    """Each by its feet, and by whatever else is not the same for all: "20 ft, provokes 1"."""
    traits = (
        ["one move" if route.actions < 2 else "two moves" for route in routes],
        [f"{route.chance}%" if route.checks else "no check" for route in routes],
        [f"provokes {len(route.attackers)}" for route in routes],
    )
    telling = [trait for trait in traits if len(set(trait)) > 1]
    return [", ".join([f"{route.feet} ft", *(trait[at] for trait in telling)]) for at, route in enumerate(routes)]


def attack_words(strike: Strike) -> str:
    total = strike.attack.total
    return f"{strike.weapon.name} at {signed(total)}" if total else strike.weapon.name


def threat_figures(threat_map: ThreatMap, standing: Standing) -> list[Figure]:
    """The attack of opportunity of each foe that has one ready for the mover where it stands."""
    foes = threat_map.members(threat_map.threatening(standing.pose.squares, standing.altitude))
    return [_threat_figure(foe, foe.threat) for foe in foes if isinstance(foe.threat, Strike)]


def _threat_figure(foe: Foe, threat: Strike) -> Figure:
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
        first, last = steps[0].pose.named, steps[-1].pose.named
        if steps[0].price is None:
            terms.append(Reason(words, rule))
        else:
            place = f"{first}" if first == last else f"{first} to {last}"
            terms.append(Term(sum(step.feet for step in steps), f"{place}: {len(steps)} {words}", rule))
    notes = (
        (route.is_minimum_move, "more than it can afford, so it takes the whole turn", Rule.MINIMUM_MOVE),
        (any(step.pose.squeezed_to for step in route.steps), "the map's own shape squeezes it", Rule.BIG_CREATURES),
        (len({step.mode for step in route.steps}) > 1, "each mode uses its share of the move", Rule.MIXED_MODES),
        (route.course.action is not Action.MOVE, f"the action is a {route.course.action}", route.course.rules.rule),
        (route.attackers, "it leaves a threatened square", Rule.OPPORTUNITY),
        (move_actions(route.course.mover) == 1, "it has only one action this turn", Rule.CONDITIONS),
    )
    terms += [Reason(text, rule) for applies, text, rule in notes if applies]
    checks = _checks_met(route)
    return [
        Figure("Route", f"{route.feet} ft", tuple(terms)),
        *(
            check_figure(check, f"at {before.named}, check {number}" if len(checks) > 1 else f"at {before.named}")
            for number, (check, before) in enumerate(checks, 1)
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
    way = "diagonal" if price.diagonal else "straight"
    if step.rise:
        up = "up" if step.rise > 0 else "down"
        way = f"slanting {up}" if step.motion and step.motion.facts.step.slanting else up
    parts = [way, *filter(None, [MODE_WORDS.get(step.mode)]), *(each.text for each in price.hindrances)]
    if step.mode is Mode.FLY and step.rise < 0:
        parts.append("in half the time")
    elif (
        step.mode is Mode.FLY and step.rise and not HANDLING[in_effect(step.after).maneuverability].rises_at_full_speed
    ):
        parts.append("rising ×2")
    if step.turning_ft:
        parts.append(f"with {step.turning_ft} ft for a sharp turn")
    if price.diagonal and price.hampered:
        return ", ".join(parts), Rule.HAMPERED_DIAGONAL
    rules = [hindrance.rule for hindrance in price.hindrances] or [
        _LEVEL_RULES.get(step.mode, Rule.HEIGHT) if step.rise else Rule.STEP
    ]
    return ", ".join(parts), max(rules, key=lambda rule: rule.reading)
