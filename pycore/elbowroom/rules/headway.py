"""How far a turn goes along a passage that never changes, priced and paid for as steps on the map are."""

from typing import NamedTuple

from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Condition, Mode
from elbowroom.model.turn import Action
from elbowroom.rules import actions
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.budget import Budget, Cost, Spent, cost_of
from elbowroom.rules.bulk import must_come_off
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Fit
from elbowroom.rules.jumping import RUN_UP_FT, Jump, with_the_distance_jumped
from elbowroom.rules.pace import Gait, pace_of
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import open_speed
from elbowroom.rules.steps import Footing, Price, Step, price_step


class Headway(NamedTuple):
    """`feet_a_move` is 0 where a square takes longer than a move action. `hindrances` are what slows it."""

    gait: Gait
    feet_a_move: int
    feet_a_round: int
    hindrances: tuple[Reason, ...]


def headway(situation: Situation, action: Action = Action.MOVE, hurried: bool = False) -> Headway | Reason:
    """In the situation's mode, from the start of a turn; or why it makes none."""
    if isinstance(price := _price(situation, action, hurried), Reason):
        return price
    budget = Budget.of(situation.creature, action)
    cost = cost_of(price, situation.mode, situation.creature.has(Condition.PRONE))
    if cost.gait is Gait.MINUTE_A_SQUARE:
        return Headway(cost.gait, 0, SQUARE_FT, price.hindrances)
    spent, feet_a_move, feet_a_round = Spent(), 0, 0
    while not isinstance(payment := budget.pay(spent, cost), Reason):
        spent, feet_a_round = payment.spent, feet_a_round + SQUARE_FT
        if spent.actions == 1:
            feet_a_move = feet_a_round
    if not feet_a_round:
        return Reason("One square costs more than its turn.", Rule.TWO_MOVES)
    return Headway(cost.gait, feet_a_move, feet_a_round, price.hindrances)


def jump_barred(situation: Situation, jump: Jump) -> Reason | None:
    """Why it cannot make the jump even from a stand, headroom aside."""
    if isinstance(price := _price(situation, Action.JUMP), Reason):
        return price
    if price.gait is not Gait.STRIDE:
        return Reason(f"There is no room to jump ({situation.fit_name}).", Rule.JUMP, situation.estimated)
    if not _affords_the_jump(situation, price, jump, run_up_ft=0):
        return Reason("The jump and its landing are farther than it can go in a turn.", Rule.JUMP)
    return None


def run_up_barred(situation: Situation, jump: Jump) -> Reason | None:
    """Why it can have no run-up to the jump."""
    if isinstance(price := _price(situation, Action.JUMP), Reason):
        return price
    if price.hampered:
        return Reason(f"It gets no run-up, as it is hampered ({situation.fit_name}).", Rule.JUMP, situation.estimated)
    if not _affords_the_jump(situation, price, jump, RUN_UP_FT):
        return Reason("It gets no run-up, as that and the jump do not fit in one turn.", Rule.JUMP)
    return None


def _affords_the_jump(situation: Situation, price: Price, jump: Jump, run_up_ft: int) -> bool:
    budget = Budget.of(situation.creature, Action.JUMP)
    spent = budget.after_striding(Spent(), price.halves * run_up_ft // SQUARE_FT, Mode.LAND)
    leap = Cost(Gait.STRIDE, with_the_distance_jumped(price, jump).halves, may_take_the_turn=False)
    return not isinstance(budget.pay(spent, leap), Reason)


def _price(situation: Situation, action: Action, hurried: bool = False) -> Price | Reason:
    """Of one straight step."""
    creature, mode, clearance = situation.creature, situation.mode, situation.clearance
    if reason := actions.unable(creature):
        return reason
    if (pace := pace_of(situation)).gait is Gait.BARRED:
        text = "It does not fit." if situation.fit is Fit.IMPASSABLE else f"There is no room to {mode}."
        return Reason(text, pace.rule, situation.estimated)
    if worn := must_come_off(situation):
        return Reason(f"Its {' and '.join(bulk.name for bulk in worn)} must come off first.", Rule.BULKY_GEAR)
    if in_effect(creature).speed.of(mode) and (grounded := open_speed(creature, mode).barred):
        return Reason(f"{grounded.text.capitalize()}.", grounded.rule)
    if reason := actions.barred(action, situation, hampered_here=False):
        return reason
    if creature.has(Condition.PRONE) and mode in (Mode.CLIMB, Mode.FLY) and not clearance.forces_prone:
        return Reason("It must stand up first.", Rule.PRONE)
    step = Step(Footing(clearance.width, clearance.ceiling), mode=mode, hurried=hurried)
    return price_step(step, creature, situation.options)
