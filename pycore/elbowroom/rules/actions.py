"""Which actions a creature can still take this turn, and how far each goes."""

from elbowroom.model.creature import Creature
from elbowroom.model.gear import ArmorCategory
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.options import SWITCHES, Options
from elbowroom.model.sheet import Condition, Feat, Flight, Load, Mode
from elbowroom.model.turn import TICKS_A_MOVE, Action, actions_in
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.checks import Check, constitution_check, difficulty
from elbowroom.rules.fit import Fit
from elbowroom.rules.pace import pace_of
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import HALVES_SPEED, move_actions, moving_speed

FULL_ROUND = (Action.RUN, Action.WITHDRAW, Action.CHARGE)
IN_A_LINE = (Action.RUN, Action.CHARGE)
LEAST_CHARGE_FT = 10
RULES = {
    Action.MOVE: Rule.TWO_MOVES,
    Action.STEP: Rule.FIVE_FOOT_STEP,
    Action.RUN: Rule.RUN,
    Action.WITHDRAW: Rule.WITHDRAW,
    Action.CHARGE: Rule.CHARGE,
    Action.CRAWL: Rule.CRAWLING,
    Action.JUMP: Rule.JUMP,
}
_WEARY = (Condition.ENTANGLED, Condition.FATIGUED, Condition.EXHAUSTED)
_BARRING_CONDITIONS = {
    Action.RUN: (
        *_WEARY,
        Condition.BLINDED,
        Condition.STAGGERED,
        Condition.DISABLED,
        Condition.SLOWED,
        Condition.NAUSEATED,
    ),
    Action.CHARGE: (*_WEARY, Condition.BLINDED, Condition.NAUSEATED),
    Action.WITHDRAW: (Condition.BLINDED, Condition.NAUSEATED),
}


def speeds_allowed(creature: Creature, action: Action) -> int:
    """How many times its speed the action covers in a turn."""
    if action is not Action.RUN:
        return move_actions(creature)
    armor = creature.sheet.worn_armor
    heavy = creature.sheet.load is Load.HEAVY or (armor is not None and armor.category is ArmorCategory.HEAVY)
    return 4 - heavy + (Feat.RUN in creature.sheet.feats)


def actions_left(creature: Creature) -> int:
    """Whole move actions."""
    return max(0, move_actions(creature) - actions_in(creature.turn.ticks))


def has_standard_action(creature: Creature) -> bool:
    if creature.has(Condition.NAUSEATED):
        return False
    # Resting after a run limits only movement.
    return actions_left(creature) > 0 or (creature.timers.resting > 0 and move_actions(creature) > 0)


def cramped_for_a_rush(situation: Situation) -> bool:
    """Whether the fit bars running and charging."""
    at_full_speed = situation.mode in (Mode.FLY, Mode.SWIM) and pace_of(situation).full_speed
    return situation.fit is not Fit.OPEN and not at_full_speed


def barred(action: Action, situation: Situation, hampered_here: bool) -> Reason | None:
    """Why the creature cannot begin this action where it stands, if it cannot."""
    creature, rule = situation.creature, RULES[action]
    if reason := _unable(creature, situation.mode) or _spent(creature, action):
        return reason
    for condition in _BARRING_CONDITIONS.get(action, ()):
        if condition in creature.sheet.conditions:
            return Reason(f"It is {condition}.", Rule.CONDITIONS)
    if action in (Action.CRAWL, Action.JUMP) and situation.mode is not Mode.LAND:
        return Reason("It is not on the ground.", rule)
    if action in (Action.MOVE, Action.CRAWL):
        return None
    if situation.prone and situation.mode is Mode.LAND:
        return Reason("It is prone.", rule)
    if action is Action.STEP:
        return _step_barred(situation, hampered_here)
    if action in FULL_ROUND and creature.sheet.speed.of(situation.mode) is None:
        return Reason(f"It has no {situation.mode} speed.", rule)
    return _rush_barred(action, situation) if action in IN_A_LINE else None


def _unable(creature: Creature, mode: Mode) -> Reason | None:
    if creature.timers.busy:
        task = ("taking its armor off", Rule.BULKY_GEAR) if creature.timers.shedding else ("squeezing", Rule.TIGHT_PACE)
        return Reason(f"It is still {task[0]}: {creature.timers.busy} more rounds.", task[1])
    if not move_actions(creature):
        return Reason(f"It is {' and '.join(sorted(creature.sheet.conditions))}, and cannot move.", Rule.CONDITIONS)
    if moving_speed(creature, mode) < SQUARE_FT:
        return Reason(f"It has no {mode} speed.", Rule.SHEET)
    return None


def _spent(creature: Creature, action: Action) -> Reason | None:
    turn = creature.turn
    if turn.action is Action.STEP:
        return Reason("It has taken a 5-foot step, which bars any other movement this turn.", Rule.FIVE_FOOT_STEP)
    if action is Action.STEP:
        return Reason("It has already moved this turn.", Rule.FIVE_FOOT_STEP) if turn.action else None
    if action in FULL_ROUND and turn.begun:
        return Reason("That takes a full round, and it has already acted.", RULES[action])
    if action in FULL_ROUND and creature.timers.resting:
        return Reason(f"It is winded: one move a round, for {creature.timers.resting} more.", Rule.RUNNING_ON)
    if turn.ticks >= move_actions(creature) * TICKS_A_MOVE or (action is Action.CRAWL and not actions_left(creature)):
        return Reason("It has no movement left this round.", Rule.TWO_MOVES)
    return None


def _step_barred(situation: Situation, hampered_here: bool) -> Reason | None:
    creature = situation.creature
    if moving_speed(creature, situation.mode) <= SQUARE_FT:
        return Reason("Its speed is 5 ft or less.", Rule.FIVE_FOOT_STEP)
    halving = [f"It is {condition}" for condition in HALVES_SPEED if condition in creature.sheet.conditions]
    causes = ["Its own square hampers it"] * hampered_here + halving
    if causes and situation.options.strict_five_foot_step:
        return Reason(f"{causes[0]}. {_lifted_without('strict_five_foot_step')}", Rule.STRICT_STEP)
    return None


def _rush_barred(action: Action, situation: Situation) -> Reason | None:
    creature, mode = situation.creature, situation.mode
    if mode is Mode.BURROW or (action is Action.RUN and mode is Mode.CLIMB):
        return Reason(f"It cannot {action} while {mode}ing.", Rule.BURROWING if mode is Mode.BURROW else Rule.CLIMB)
    if cramped_for_a_rush(situation):
        return Reason(f"It is cramped where it stands ({situation.fit_name}).", Rule.CRAMPED, situation.estimated)
    if action is Action.RUN and mode is Mode.FLY and creature.sheet.flight is Flight.MAGIC:
        return Reason("Only wings can run.", Rule.FLY, estimated=True)
    if action is Action.RUN and situation.options.run_needs_prior_move and not creature.timers.moved_last_round:
        return Reason(f"It did not move last round. {_lifted_without('run_needs_prior_move')}", Rule.RUN)
    return None


def _lifted_without(option: str) -> str:
    return f"Switching off “{SWITCHES[option]}” lifts this."


def running_check(creature: Creature, options: Options, rounds_run: int) -> Check | None:
    """The check to run for one more round, once it needs one."""
    if (over := rounds_run - creature.sheet.constitution) < 0:
        return None
    later = Term(over, "earlier checks", Rule.RUNNING_ON)
    return constitution_check(creature, difficulty(options.first_run_dc, "to run on", Rule.FIRST_RUN_DC, later))


def is_straight(offsets: list[tuple[int, int]]) -> bool:
    """Whether squares at these offsets from the start take the fewest steps, each less than one off the line."""
    columns, rows = offsets[-1]
    steps = max(abs(columns), abs(rows))
    return len(offsets) == steps and all(near_line(x, y, columns, rows) for x, y in offsets)


def near_line(x: int, y: int, columns: int, rows: int) -> bool:
    stray = abs(x * rows - y * columns)
    return stray < abs(columns) or stray < abs(rows)
