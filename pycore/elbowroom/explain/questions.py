"""Answers to the questions that need no map. Each asks the rules that price the same passage on the map."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from math import ceil

from elbowroom.explain.answers import GOING, Answer, odds_words, refusal, squeeze_words
from elbowroom.explain.verdict import (
    Figure,
    attack_figure,
    check_figure,
    counted,
    pace_words,
    tally_figure,
    usable_words,
)
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Current
from elbowroom.model.lengths import SQUARE_FT, Feet, minus, say
from elbowroom.model.sheet import Breathing, Mode
from elbowroom.model.turn import Action, Timers, Turn
from elbowroom.rules import actions, climbing, jumping, overland, water
from elbowroom.rules.action_table import speeds_allowed
from elbowroom.rules.attacks import attack_in, is_hindered_by_water, ways_to_attack
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.checks import Check
from elbowroom.rules.defense import defense_in
from elbowroom.rules.effects import in_effect
from elbowroom.rules.escape import escape_check
from elbowroom.rules.falling import fall_damage
from elbowroom.rules.fit import Fit
from elbowroom.rules.headway import Headway, headway, jump_barred, run_up_barred
from elbowroom.rules.ruling import Ruling
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import cannot_move, moving_speed, squares_a_move

_TIRELESS = Reason("It has no Constitution, so it never tires.", Rule.NO_CONSTITUTION)


def climb(ruling: Ruling, surface: str, changes: list[str], height: Feet, hurried: bool) -> Answer:
    situation = replace(_afresh(ruling, Mode.CLIMB), on_a_wall=True)
    if isinstance(pace := headway(situation, Action.CLIMB, hurried), Reason):
        return refusal("climb", pace)
    check = climbing.climb_check(situation, climbing.SURFACES[surface], *changes, hurried=hurried)
    needed = check if climbing.checks_to_climb(situation.creature) else None
    dice, defense = fall_damage(height).d6, defense_in(situation)
    miss = Reason(f"a miss by {climbing.BAD_MISS} or more falls, and so does a failed check when hurt", Rule.CLIMB)
    no_dex = "no Dex bonus" if defense.loses_dex else ""
    figures = [
        *([check_figure(check)] if needed else []),
        _pace_figure(situation, pace),
        tally_figure("AC while climbing", defense.melee, str(defense.melee.total), no_dex),
        Figure(
            f"A fall from {say(height)}",
            f"{dice}d6" if dice else "harmless",
            (Reason("1d6 for each 10 ft", Rule.FALLING), miss),
        ),
    ]
    return _passing(situation, pace, needed, figures)


def swim(ruling: Ruling, current: Current, rounds_under: int) -> Answer:
    situation = _afresh(ruling, Mode.SWIM)
    if isinstance(pace := headway(situation), Reason):
        return refusal("swim", pace)
    creature = situation.creature
    check = water.swim_check(creature, current)
    needed = check if water.checks_to_swim(creature) else None
    figures = [
        check_figure(check, "" if needed else "to avoid a hazard"),
        _pace_figure(situation, pace),
        _breath_figure(creature),
    ]
    if breath := water.breath_check(creature, rounds_under):
        figures.append(check_figure(breath, "for one more round"))
    return _passing(situation, pace, needed, figures)


def jump(ruling: Ruling, leap: jumping.Jump, run_up: bool) -> Answer:
    situation, ceiling = _afresh(ruling, Mode.LAND), ruling.passage.ceiling
    if barred := jump_barred(situation, leap):
        return refusal("jump", barred)
    creature, no_run_up = situation.creature, run_up_barred(situation, leap) if run_up else None
    check = jumping.jump_check(creature, leap, run_up and not no_run_up)
    needed = jumping.headroom_needed(creature, leap)
    rise = Reason("the rise, plus half its height", Rule.JUMP_HEADROOM, ruling.body.height_estimated)
    figures = [check_figure(check), Figure("Ceiling needed", say(needed), (rise,))]
    if not leap.high:
        figures.append(check_figure(jumping.edge_save(creature), "to catch the edge"))
    if ceiling is not None and ceiling < needed:
        return Answer("No headroom:", f"it needs a ceiling of {say(needed)}.", figures, False)
    sentences = [odds_words(check)]
    if no_run_up:
        sentences.append(no_run_up.text)
    if check.chance and jumping.lands_prone(creature, 0):
        sentences.append("Untrained, it lands prone unless it beats the DC by 5.")
    return Answer(f"Jump DC {check.dc}:", " ".join(sentences), figures, check.chance > 0)


def run(ruling: Ruling, rounds_run: int, moved_last_round: bool, mode: Mode | None = None) -> Answer:
    """With no `mode`, by the one that runs farthest."""
    situations = [_afresh(ruling, each, moved_last_round) for each in _modes(ruling, mode)]
    tried = [(each, headway(each, Action.RUN)) for each in situations]
    runs = [(each, pace.feet_a_round) for each, pace in tried if isinstance(pace, Headway)]
    if not runs:
        return refusal("run", next(reason for _, reason in tried if isinstance(reason, Reason)))
    situation, feet = max(runs, key=lambda each: each[1])
    creature = situation.creature
    times, speed = speeds_allowed(creature, Action.RUN), squares_a_move(creature, situation.mode) * SQUARE_FT
    figures = [Figure("Run", f"{feet} ft", (Term(feet, f"{times} × {situation.mode} speed {speed}", Rule.RUN),))]
    running = replace(situation, creature=creature.with_turn(action=Action.RUN))
    lead = f"{feet} ft a round, {GOING[situation.mode]}:"
    manner = "in a straight line, no Dex to AC" if defense_in(running).loses_dex else "in a straight line"
    if creature.sheet.no_constitution:
        figures.append(Figure("With no check", "no limit", (_TIRELESS,)))
        return Answer(lead, f"{manner}, and it never tires.", figures)
    free = creature.sheet.constitution
    figures.append(
        Figure("With no check", counted(free, "round"), (Term(free, "its Constitution score", Rule.RUNNING_ON),))
    )
    if not (check := actions.running_check(creature, situation.options, rounds_run)):
        return Answer(lead, f"{manner}, for {counted(free - rounds_run, 'more round')} with no check.", figures)
    rest = f"Constitution DC {check.dc} to run on, {odds_words(check)}"
    return Answer(lead, rest, [*figures, check_figure(check, "to run on")])


def under_water(ruling: Ruling, range_ft: Feet, spell_level: int) -> Answer:
    situation = replace(_afresh(ruling, Mode.SWIM), under_water=True)
    if situation.fit is Fit.IMPASSABLE:
        return refusal("fight", Reason("It does not fit.", Rule.IMPASSABLE, situation.estimated))
    if condition := cannot_move(situation.creature):
        return refusal("fight", Reason(f"It is {condition}.", Rule.CONDITIONS))
    figures, clauses, squares = [], [], max(1, ceil(range_ft / SQUARE_FT))
    for weapon in ways_to_attack(situation.creature):
        total = attack_in(situation, weapon, squares).total
        figures.append(attack_figure(situation, weapon, squares))
        words = usable_words(total)
        if not is_hindered_by_water(situation):
            words += " by its freedom of movement"
        elif total is not None and water.halves_damage(weapon):
            words += " for half damage"
        elif total is not None and water.may_pierce(weapon):
            words += f" if it pierces (else {usable_words(total + water.BLUNT_PENALTY)} for half damage)"
        clauses.append(f"{weapon.name} {words}")
    kind, dc = water.fire_magic(situation.options, spell_level)
    figures += [tally_figure("Fire magic", dc, f"DC {dc.total}", f"a {kind} check"), _breath_figure(situation.creature)]
    return Answer("Under water:", ", ".join([*clauses, f"fire magic {kind} DC {dc.total}"]) + ".", figures)


def travel(
    ruling: Ruling, country: str | None, way: overland.Roadway, hours: int, hustle: bool, mode: Mode | None = None
) -> Answer:
    """With no `mode`, by the one that goes farthest."""
    situations = [_afresh(ruling, each) for each in _modes(ruling, mode)]
    tried = [overland.march(each, country, way, hours=hours, hustle=hustle) for each in situations]
    trips = [trip for trip in tried if isinstance(trip, overland.March)]
    if not trips:
        return refusal("travel", next(reason for reason in tried if isinstance(reason, Reason)))
    trip = max(trips, key=lambda each: each.merit)
    figures = [
        Figure("A minute", f"{_decimal(trip.feet_a_minute)} ft", trip.reasons),
        Figure("An hour", _miles(trip.miles_an_hour), trip.reasons),
        *_strain_figures(trip),
    ]
    distance = f"{_miles(trip.miles)} in {counted(hours, 'hour')}, {GOING[trip.mode]}"
    strain = _strain_words(ruling.situation.creature, trip)
    if not trip.escape:
        return Answer(f"{distance}:", f"{strain}.", figures)
    rest = odds_words(trip.escape)
    if trip.escape.chance:
        rest += f" Passing every check, {distance}: {strain}."
    shown = [check_figure(trip.escape), *(figures if trip.escape.chance else ())]
    return Answer(f"{squeeze_words(trip.escape)}:", rest, shown, trip.escape.chance > 0)


def _afresh(ruling: Ruling, mode: Mode, moved_last_round: bool = False) -> Situation:
    """At the start of a turn, with nothing left over from a map."""
    creature = replace(ruling.situation.creature, turn=Turn(), timers=Timers(moved_last_round=moved_last_round))
    return replace(ruling.situation, creature=creature, mode=mode)


def _modes(ruling: Ruling, chosen: Mode | None) -> Iterable[Mode]:
    """Those to try, land first."""
    speeds = in_effect(ruling.situation.creature).speed
    return [chosen] if chosen else [mode for mode in Mode if speeds.of(mode)] or [Mode.LAND]


def _passing(situation: Situation, pace: Headway, check: Check | None, figures: list[Figure]) -> Answer:
    """A climb or a swim. Where each square must be squeezed through, that comes first."""
    lead = f"{check.skill} DC {minus(check.dc)}" if check else f"No check to {situation.mode}"
    possible = check is None or check.chance > 0
    if not (escape := escape_check(situation)):
        rest = f"{pace_words(pace)}, {odds_words(check)}" if check else f"{pace_words(pace)}."
        return Answer(f"{lead}:", rest, figures, possible)
    also = f"Also {lead} ({check.chance}%)" if check else lead
    rest = f"{odds_words(escape)} {also}, at {pace_words(pace)}."
    return Answer(f"{squeeze_words(escape)}:", rest, [check_figure(escape), *figures], possible and escape.chance > 0)


def _pace_figure(situation: Situation, pace: Headway) -> Figure:
    speed = Reason(f"speed {moving_speed(situation.creature, situation.mode)} ft", Rule[situation.mode.name])
    remark = f"{pace.feet_a_round} ft a full round" if pace.feet_a_move else ""
    return Figure("Pace", pace_words(pace), (speed, *pace.hindrances), remark)


def _breath_figure(creature: Creature) -> Figure:
    sheet = creature.sheet
    if water.holds_its_breath(creature):
        rounds = water.breath_rounds(creature)
        held = Term(rounds, f"twice Constitution {sheet.constitution}", Rule.BREATH)
        return Figure("Holds its breath", counted(rounds, "round"), (held,))
    if sheet.no_constitution or sheet.breathes is Breathing.NOTHING:
        why = Reason("it does not breathe", Rule.NO_CONSTITUTION if sheet.no_constitution else Rule.SHEET)
    elif sheet.breathes is None:
        why = Reason("it is taken to breathe water, as it has a swim speed", Rule.BREATH, estimated=True)
    else:
        why = Reason("it breathes water", Rule.SHEET)
    return Figure("Breath", "no limit", (why,), why.text)


def _strain_figures(trip: overland.March) -> list[Figure]:
    figures = []
    if trip.hustle_damage:
        doubling = Reason("1 for the second hour, and twice the last for each after", Rule.OVERLAND)
        figures.append(Figure("Hustling", f"{trip.hustle_damage:,} nonlethal", (doubling,), "and fatigued"))
    for hour, check in enumerate(trip.forced_march, overland.DAY_HOURS + 1):
        figures.append(check_figure(check, f"for hour {hour}"))
    return figures


def _strain_words(creature: Creature, trip: overland.March) -> str:
    costs = []
    if trip.hustle_damage:
        costs.append(f"{trip.hustle_damage:,} nonlethal damage and fatigue")
    if trip.forced_march:
        costs.append("a Constitution check for each hour past eight, or 1d6 nonlethal and fatigue")
    return "; ".join(costs) or ("it never tires" if creature.sheet.no_constitution else "no strain")


def _miles(amount: Fraction) -> str:
    return "1 mile" if _decimal(amount) == "1" else f"{_decimal(amount)} miles"


def _decimal(amount: Fraction) -> str:
    return f"{round(float(amount), 2):,g}"
