"""How far one move action goes."""

from math import ceil

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition, Flight, Load, Mode
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.effects import in_effect, suffers
from elbowroom.rules.loads import burden_of, load_of, say_pounds
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.pairs import mode_barred
from elbowroom.rules.situation import Situation

HALVES_SPEED = (
    Condition.ENTANGLED,
    Condition.EXHAUSTED,
    Condition.BLINDED,
    Condition.DISABLED,
    Condition.SLOWED,
)
_MOVE_ACTIONS_LEFT_BY = {
    Condition.HELPLESS: 0,
    Condition.STUNNED: 0,
    Condition.STAGGERED: 1,
    Condition.DISABLED: 1,
    Condition.SLOWED: 1,
    Condition.NAUSEATED: 1,
}
_HASTE_FT = 30
_LAND_BONUSES_FT = {Condition.EXPEDITIOUS_RETREAT: 30, Condition.LONGSTRIDER: 10}


def squares_a_move(creature: Creature, mode: Mode = Mode.LAND) -> int:
    return moving_speed(creature, mode) // SQUARE_FT


def move_actions(creature: Creature) -> int:
    """How many move actions it has in a turn."""
    most = 0 if creature.timers.busy else 1 if creature.timers.resting else 2
    return min([most, *(_MOVE_ACTIONS_LEFT_BY.get(condition, 2) for condition in in_effect(creature).conditions)])


def cannot_move(creature: Creature) -> Condition | None:
    """The condition that leaves it no action at all, if it has one."""
    return next((each for each, left in _MOVE_ACTIONS_LEFT_BY.items() if not left and creature.has(each)), None)


def moving_speed(creature: Creature, mode: Mode) -> int:
    """The speed that a mode's squares are paid from. Climbing and swimming fall back on the land speed."""
    borrowed = mode in (Mode.CLIMB, Mode.SWIM) and in_effect(creature).speed.of(mode) is None
    return open_speed(creature, Mode.LAND if borrowed else mode).total or 0


def slowed_by_burden(creature: Creature) -> bool:
    return burden_on(creature) is not None and not creature.sheet.dwarf


def open_speed(creature: Creature, mode: Mode) -> Tally:
    """Its speed in the open, after armor, load and conditions."""
    listed = in_effect(creature).speed.of(mode)
    if listed is None:
        return Tally.refused(f"it has no {mode} speed", Rule.SHEET)
    if mode is Mode.FLY and in_effect(creature).flight is not Flight.MAGIC and load_of(creature) is not Load.LIGHT:
        return Tally.refused(f"wings cannot lift a {load_of(creature)} load", Rule.ENCUMBRANCE)
    if barred := mode_barred(creature, mode):
        return Tally(barred=barred)
    is_its_own = listed == creature.sheet.speed.of(mode)
    speed = Tally((Term(listed, f"{mode} speed", Rule.SHEET if is_its_own else Rule.EFFECTS),))
    if burden := burden_on(creature):
        cut = ceil(listed * 2 / (3 * SQUARE_FT)) * SQUARE_FT
        if mode is Mode.LAND and creature.sheet.land_speed_in_armor is not None:
            speed = _becomes(speed, creature.sheet.land_speed_in_armor, f"{burden}, as printed", Rule.SHEET)
        elif creature.sheet.dwarf:
            speed = _becomes(speed, listed, f"a dwarf is not slowed by {burden}", Rule.ENCUMBRANCE)
        else:
            speed = _becomes(speed, min(cut, listed), burden, Rule.ENCUMBRANCE)
    bonuses = {Condition.HASTED: min(_feet(speed), _HASTE_FT)} | (_LAND_BONUSES_FT if mode is Mode.LAND else {})
    if largest := max(filter(creature.has, bonuses), key=bonuses.__getitem__, default=None):
        rule = Rule.CONDITIONS if largest is Condition.HASTED else Rule.EFFECTS
        speed = _becomes(speed, _feet(speed) + bonuses[largest], largest, rule)
    for condition in HALVES_SPEED:
        if suffers(creature, condition):
            speed = _becomes(speed, _whole_squares(_feet(speed) // 2), condition, Rule.CONDITIONS)
    return _with_its_partner(creature, speed)


def _with_its_partner(creature: Creature, speed: Tally) -> Tally:
    if creature.bond is Bond.GRAPPLE:
        speed = _becomes(speed, _whole_squares(_feet(speed) // 2), "moving a grapple", Rule.GRAPPLE)
    if (burden := burden_of(creature)) and burden.is_overloaded:
        feet = 0 if burden.is_too_much else min(_feet(speed), SQUARE_FT)
        speed = _becomes(speed, feet, f"overloaded, with {say_pounds(burden.pounds)}", Rule.LOADS, burden.estimated)
    return speed


def speed_in(situation: Situation) -> Tally:
    """The feet that one move action covers here: 0 where a square takes longer than that."""
    speed = open_speed(situation.creature, situation.mode)
    if speed.barred:
        return speed
    pace, feet, place = pace_of(situation), _feet(speed), situation.fit_name
    if pace.gait is Gait.BARRED:
        text = "it does not fit" if pace.rule is Rule.IMPASSABLE else f"no room to {situation.mode}"
        return Tally.refused(text, pace.rule, situation.estimated)
    if condition := cannot_move(situation.creature):
        return _becomes(speed, 0, f"{condition}: it cannot move", Rule.CONDITIONS)
    if pace.gait is Gait.MINUTE_A_SQUARE:
        return _becomes(speed, 0, f"{place}: a minute a square", pace.rule, situation.estimated)
    if situation.in_a_web:
        return _becomes(speed, 0, "in a web: moving takes the round, and a check", Rule.WEB)
    if pace.gait is Gait.ACTION_A_SQUARE:
        text = f"{place}: a move action a square"
        return _becomes(speed, SQUARE_FT if feet else 0, text, pace.rule, situation.estimated)
    if situation.mode is Mode.LAND and situation.prone:
        return _becomes(speed, SQUARE_FT if feet else 0, "prone: it crawls", Rule.PRONE)
    if situation.in_solid_fog:
        return _becomes(speed, SQUARE_FT if feet else 0, "solid fog", Rule.SOLID_FOG)
    covered = _whole_squares(feet // pace.multiplier)
    if pace.rule is Rule.OPEN:
        return speed if covered == feet else _becomes(speed, covered, "whole squares only", Rule.STEP)
    text = f"{place}: no hindrance" if pace.full_speed else f"{place}: each square costs ×{pace.multiplier}"
    return _becomes(speed, covered, text, pace.rule, situation.estimated)


def burden_on(creature: Creature) -> str | None:
    if (armor := in_effect(creature).worn_armor) and armor.cumbersome:
        return f"{armor.category} armor"
    return None if load_of(creature) is Load.LIGHT else f"a {load_of(creature)} load"


def _becomes(speed: Tally, feet: int, text: str, rule: Rule, estimated: bool = False) -> Tally:
    return Tally((*speed.terms, Term(feet - _feet(speed), text, rule, estimated)))


def _feet(speed: Tally) -> int:
    return speed.total or 0


def _whole_squares(feet: int) -> int:
    return feet - feet % SQUARE_FT
