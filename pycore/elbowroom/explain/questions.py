"""Answers to the questions that need no map: a sentence, and the figures under it."""

from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from elbowroom.explain.verdict import (
    Figure,
    attack_figure,
    check_figure,
    counted,
    modifier_words,
    tally_figure,
    usable_words,
)
from elbowroom.model.grid import Current
from elbowroom.model.lengths import SQUARE_FT, Feet, say
from elbowroom.model.sheet import Feat, Mode
from elbowroom.model.turn import Action, Turn
from elbowroom.rules import actions, climbing, jumping, overland, water
from elbowroom.rules.action_table import speeds_allowed
from elbowroom.rules.attacks import attack_in, ways_to_attack
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.checks import Check
from elbowroom.rules.defense import defense_in
from elbowroom.rules.falling import fall_damage
from elbowroom.rules.pace import Gait
from elbowroom.rules.ruling import Ruling
from elbowroom.rules.speed import moving_speed
from elbowroom.rules.steps import Footing, Step, price_step


class Answer(NamedTuple):
    """A verdict in two parts, such as "Jump DC 15:" and the rest of its sentence, with the figures under it."""

    lead: str
    rest: str
    figures: list[Figure]
    possible: bool = True


def _odds(check: Check) -> str:
    ten = " Taking 10 passes." if check.may_take_10 and check.margin(10) >= 0 else ""
    return f"rolls at {modifier_words(check)}, with {f'a {check.chance}%' if check.chance else 'no'} chance.{ten}"


def _pace(ruling: Ruling, mode: Mode, hurried: bool = False) -> Figure:
    """How far a move action and a full round go, priced as a step on the map is."""
    creature, room = ruling.situation.creature, ruling.situation.clearance
    step = Step(Footing(room.width, room.ceiling), mode=mode, hurried=hurried)
    price, speed = price_step(step, creature, ruling.situation.options), moving_speed(creature, mode)
    rule = Rule[mode.name]
    if price.gait is Gait.BARRED or not speed:
        why = "its gear must come off first" if ruling.must_come_off else f"it cannot {mode} in this passage"
        return Figure("Pace", "none", (Reason(why, rule), *ruling.reasons), why, barred=True)
    terms = (Reason(f"speed {speed} ft", rule), *price.hindrances)
    if price.gait is not Gait.STRIDE:
        return Figure("Pace", f"5 ft a {'minute' if price.gait is Gait.MINUTE_A_SQUARE else 'move'}", terms)
    move, full = (moves * speed // SQUARE_FT // (price.halves // 2) * SQUARE_FT for moves in (1, 2))
    return Figure("Pace", f"{move} ft a move", terms, f"{max(full, SQUARE_FT)} ft a full round")


def climb(ruling: Ruling, surface: str, changes: list[str], height: Feet, hurried: bool) -> Answer:
    situation = replace(ruling.situation, on_a_wall=True)
    check = climbing.climb_check(situation, climbing.SURFACES[surface], *changes, hurried=hurried)
    pace, dice, defense = _pace(ruling, Mode.CLIMB, hurried), fall_damage(height).d6, defense_in(situation)
    if pace.barred:
        return Answer("No climb:", f"{pace.remark}.", [pace], False)
    miss = Reason(f"a miss by {climbing.BAD_MISS} or more falls, and so does a failed check when hurt", Rule.CLIMB)
    no_dex = "no Dex bonus" if defense.loses_dex else ""
    figures = [
        check_figure(check),
        pace,
        tally_figure("AC while climbing", defense.melee, str(defense.melee.total), no_dex),
        Figure(
            f"A fall from {say(height)}",
            f"{dice}d6" if dice else "harmless",
            (Reason("1d6 for each 10 ft", Rule.FALLING), miss),
        ),
    ]
    return Answer(f"Climb DC {check.dc}:", f"{pace.value}, {_odds(check)}", figures)


def swim(ruling: Ruling, current: Current, rounds_under: int) -> Answer:
    creature = ruling.situation.creature
    check, pace = water.swim_check(creature, current), _pace(ruling, Mode.SWIM)
    if pace.barred:
        return Answer("No swim:", f"{pace.remark}.", [pace], False)
    rounds = water.breath_rounds(creature)
    held = Term(rounds, f"twice Constitution {creature.sheet.constitution}", Rule.BREATH)
    figures = [check_figure(check), pace, Figure("Holds its breath", f"{rounds} rounds", (held,))]
    if breath := water.breath_check(creature, rounds_under):
        figures.append(check_figure(breath, "for one more round"))
    if creature.sheet.speed.swim is not None:
        return Answer("No check to swim:", f"{pace.value}.", figures)
    return Answer(f"Swim DC {check.dc}:", f"{pace.value}, {_odds(check)}", figures)


def jump(ruling: Ruling, leap: jumping.Jump, run_up: bool) -> Answer:
    creature, ceiling = ruling.situation.creature, ruling.passage.ceiling
    check, needed = jumping.jump_check(creature, leap, run_up), jumping.headroom_needed(creature, leap)
    rise = Reason("the rise, plus half its height", Rule.JUMP_HEADROOM, ruling.body.height_estimated)
    figures = [check_figure(check), Figure("Ceiling needed", say(needed), (rise,))]
    if not leap.high:
        figures.append(check_figure(jumping.edge_save(creature), "to catch the edge"))
    if ceiling is not None and ceiling < needed:
        return Answer("No headroom:", f"it needs a ceiling of {say(needed)}.", figures, False)
    prone = " Untrained, it lands prone unless it beats the DC by 5." if jumping.lands_prone(creature, 0) else ""
    return Answer(f"Jump DC {check.dc}:", _odds(check) + prone, figures)


def run(ruling: Ruling, rounds_run: int, moved_last_round: bool) -> Answer:
    creature = replace(ruling.situation.creature, turn=Turn()).with_timers(moved_last_round=moved_last_round)
    situation = replace(ruling.situation, creature=creature)
    if barred := actions.barred(Action.RUN, situation, hampered_here=False):
        return Answer("It cannot run.", barred.text, [Figure("Run", "barred", (barred,), barred=True)], False)
    times, speed = speeds_allowed(creature, Action.RUN), moving_speed(creature, situation.mode)
    free = Term(creature.sheet.constitution, "its Constitution score", Rule.RUNNING_ON)
    figures = [
        Figure("Run", f"{times * speed} ft", (Term(times * speed, f"{times} × speed {speed}", Rule.RUN),)),
        Figure("With no check", f"{creature.sheet.constitution} rounds", (free,)),
    ]
    check = actions.running_check(creature, situation.options, rounds_run)
    dex = "" if Feat.RUN in creature.sheet.feats else ", no Dex to AC"
    if check is None:
        rest = f"in a straight line{dex}, for {creature.sheet.constitution - rounds_run} more rounds with no check."
        return Answer(f"{times * speed} ft a round:", rest, figures)
    rest = f"Constitution DC {check.dc} to run on, {_odds(check)}"
    return Answer(f"{times * speed} ft a round:", rest, [*figures, check_figure(check, "to run on")])


def under_water(ruling: Ruling, range_ft: Feet, spell_level: int) -> Answer:
    situation, squares = replace(ruling.situation, under_water=True), max(1, ceil(range_ft / SQUARE_FT))
    figures, clauses = [], []
    for weapon in ways_to_attack(situation.creature):
        total = attack_in(situation, weapon, squares).total
        figures.append(attack_figure(situation, weapon, squares))
        halved = " for half damage" if total is not None and water.halves_damage(weapon) else ""
        clauses.append(f"{weapon.name} {usable_words(total)}{halved}")
    kind, dc = water.fire_magic(situation.options, spell_level)
    figures.append(tally_figure("Fire magic", dc, f"DC {dc.total}", f"a {kind} check"))
    return Answer("Under water:", ", ".join([*clauses, f"fire magic {kind} DC {dc.total}"]) + ".", figures)


def travel(ruling: Ruling, country: str | None, way: overland.Roadway, hours: int, hustle: bool) -> Answer:
    trip = overland.march(ruling.situation, country, way, hours=hours, hustle=hustle)
    figures = [
        Figure("A minute", f"{_decimal(trip.feet_a_minute)} ft", trip.reasons),
        Figure("An hour", f"{_decimal(trip.miles_an_hour)} miles", trip.reasons),
    ]
    costs = []
    if trip.hustle_damage:
        doubling = Reason("1 for the second hour, and twice the last for each after", Rule.OVERLAND)
        figures.append(Figure("Hustling", f"{trip.hustle_damage:,} nonlethal", (doubling,), "and fatigued"))
        costs.append(f"{trip.hustle_damage:,} nonlethal damage and fatigue")
    for hour, check in enumerate(trip.forced_march, overland.DAY_HOURS + 1):
        figures.append(check_figure(check, f"for hour {hour}"))
    if trip.forced_march:
        costs.append("a Constitution check for each hour past eight, or 1d6 nonlethal and fatigue")
    lead = f"{_decimal(trip.miles)} miles in {counted(hours, 'hour')}:"
    return Answer(lead, "; ".join(costs or ["no strain"]) + ".", figures, bool(trip.miles))


def _decimal(amount: Fraction) -> str:
    return f"{round(float(amount), 2):g}"
