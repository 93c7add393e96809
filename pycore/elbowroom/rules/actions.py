"""Which actions a creature can still take this turn."""

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.options import SWITCHES, Options
from elbowroom.model.pairing import Bond
from elbowroom.model.sheet import Condition, Flight, Mode
from elbowroom.model.turn import Action
from elbowroom.rules.action_table import ACTIONS, ActionRules
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.budget import Budget, actions_left, after_a_move_action
from elbowroom.rules.checks import Check, constitution_check, difficulty
from elbowroom.rules.effects import in_effect, suffers
from elbowroom.rules.fit import Fit
from elbowroom.rules.loads import is_overloaded, too_heavy
from elbowroom.rules.pace import pace_of
from elbowroom.rules.pairs import RULES, doing_words, may_jump
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import HALVES_SPEED, cannot_move, move_actions, moving_speed
from elbowroom.rules.webs import barred_by_the_web

LEAST_CHARGE_FT = 10


def has_standard_action(creature: Creature) -> bool:
    if creature.has(Condition.NAUSEATED) or creature.turn.standard_taken:
        return False
    # Resting after a run limits only movement.
    return actions_left(creature) > 0 or (creature.timers.resting > 0 and move_actions(creature) > 0)


def lacks_a_standard_action(creature: Creature) -> Reason | None:
    if reason := unable(creature):
        return reason
    if creature.has(Condition.NAUSEATED):
        return Reason("It is nauseated, and can only move.", Rule.CONDITIONS)
    return (
        None if has_standard_action(creature) else Reason("It has no standard action left this round.", Rule.ATTACKING)
    )


def lacks_a_full_round(creature: Creature) -> Reason | None:
    if reason := lacks_a_standard_action(creature):
        return reason
    # Resting after a run limits only movement.
    if actions_left(creature.with_timers(resting=0)) < 2:
        return Reason("That takes a full round, which it does not have.", Rule.ATTACKING)
    return None


def after_a_standard_action(creature: Creature) -> Creature:
    """It takes the place of a move action, except for one that is resting and has only the one move anyway."""
    keeps_its_move = creature.timers.resting and move_actions(creature.with_timers(resting=0)) > 1
    return (creature if keeps_its_move else after_a_move_action(creature)).with_turn(standard_taken=True)


def ends_a_charge(creature: Creature) -> bool:
    """Whether it has charged, and has the attack still to make."""
    return creature.turn.action is Action.CHARGE and not creature.turn.standard_taken


def lacks_an_attack(creature: Creature) -> Reason | None:
    """One attack is a standard action, or else the end of a charge."""
    return unable(creature) if ends_a_charge(creature) else lacks_a_standard_action(creature)


def after_an_attack(creature: Creature) -> Creature:
    return creature.with_turn(standard_taken=True) if ends_a_charge(creature) else after_a_standard_action(creature)


def cramped_for_a_rush(situation: Situation) -> bool:
    """Whether the fit bars running and charging."""
    at_full_speed = situation.mode in (Mode.FLY, Mode.SWIM) and pace_of(situation).full_speed
    return situation.fit is not Fit.OPEN and not at_full_speed


def unable(creature: Creature) -> Reason | None:
    """Why it can do nothing at all just now, if it cannot."""
    timers = creature.timers
    rounds = "1 more round" if timers.busy == 1 else f"{timers.busy} more rounds"
    if timers.busy and timers.shedding:
        return Reason(f"It is still taking its armor off: {rounds}.", Rule.BULKY_GEAR)
    if timers.busy:
        return Reason(f"It is still squeezing: {rounds}.", Rule.TIGHT_PACE)
    if not move_actions(creature):
        return Reason(f"It is {cannot_move(creature)}, and can take no action.", Rule.CONDITIONS)
    return None


def barred(action: Action, situation: Situation, hampered_here: bool) -> Reason | None:
    """Why the creature cannot begin this action where it stands, if it cannot."""
    creature, mode, rules = situation.creature, situation.mode, ACTIONS[action]
    if reason := _held_back(creature, rules) or unable(creature):
        return reason
    climbs_off = rules.uses_walls and mode is Mode.LAND and moving_speed(creature, Mode.CLIMB) >= SQUARE_FT
    if moving_speed(creature, mode) < SQUARE_FT and not climbs_off:
        return Reason(f"It has no {mode} speed.", Rule.SHEET)
    if reason := _spent(creature, rules):
        return reason
    if situation.in_a_web and (reason := barred_by_the_web(creature, action)):
        return reason
    if situation.in_solid_fog and (rules.is_free or rules.is_full_round):
        return Reason("It is in solid fog, where each square takes a move action.", Rule.SOLID_FOG)
    if condition := next((each for each in rules.barred_by if suffers(creature, each)), None):
        return Reason(f"It is {condition}.", Rule.CONDITIONS)
    if rules.starts_on_land and mode is not Mode.LAND:
        return Reason("It is not on the ground.", rules.rule)
    if rules.starts_upright and situation.prone and mode is Mode.LAND:
        return Reason("It is prone.", rules.rule)
    if rules.is_free:
        return _step_barred(situation, hampered_here)
    if rules.is_full_round and in_effect(creature).speed.of(mode) is None:
        return Reason(f"It has no {mode} speed.", rules.rule)
    return _rush_barred(action, situation) if rules.is_a_rush else None


def _held_back(creature: Creature, rules: ActionRules) -> Reason | None:
    """By its partner, or by its load."""
    if pairing := creature.pairing:
        doing = f"It is {doing_words(pairing)}"
        if creature.is_led:
            return Reason(f"{doing}, and goes where {pairing.partner_name} does.", RULES[pairing.bond])
        if rules.ends_with_a_jump and not may_jump(creature):
            return Reason(f"{doing}, and cannot jump.", Rule.MOVING_A_PAIR)
        if pairing.bond is Bond.GRAPPLE and (rules.is_free or rules.is_full_round):
            return Reason(f"{doing}. Moving the grapple is a standard action, at half speed.", Rule.GRAPPLE)
        if pairing.bond is Bond.GRAPPLE and not creature.turn.feet and not has_standard_action(creature):
            return unable(creature) or Reason(
                "Moving the grapple is a standard action, and it has none left.", Rule.GRAPPLE
            )
    if is_overloaded(creature) and (rules.is_free or rules.is_full_round):
        return too_heavy(creature) or Reason("It is overloaded, and gains only 5 ft a round.", Rule.LOADS)
    return too_heavy(creature)


def barred_by_its_step(creature: Creature) -> Reason | None:
    if creature.turn.action is Action.STEP:
        return Reason("It has taken a 5-foot step, which bars any other movement this turn.", Rule.FIVE_FOOT_STEP)
    return None


def _spent(creature: Creature, rules: ActionRules) -> Reason | None:
    turn = creature.turn
    if reason := barred_by_its_step(creature):
        return reason
    if rules.is_free:
        return Reason("It has already moved this turn.", Rule.FIVE_FOOT_STEP) if turn.action else None
    if rules.is_full_round and turn.begun:
        return Reason("That takes a full round, and it has already acted.", rules.rule)
    if rules.is_full_round and creature.timers.resting:
        return Reason(f"It is winded: one move a round, for {creature.timers.resting} more.", Rule.RUNNING_ON)
    if turn.ticks >= Budget.of(creature).most_ticks or (rules.stays_prone and not actions_left(creature)):
        return Reason("It has no movement left this round.", Rule.TWO_MOVES)
    return None


def _step_barred(situation: Situation, hampered_here: bool) -> Reason | None:
    creature = situation.creature
    if moving_speed(creature, situation.mode) <= SQUARE_FT:
        return Reason("Its speed is 5 ft or less.", Rule.FIVE_FOOT_STEP)
    halving = [f"It is {condition}" for condition in HALVES_SPEED if suffers(creature, condition)]
    causes = ["Its own square hampers it"] if hampered_here else halving
    if causes and situation.options.strict_five_foot_step:
        return Reason(f"{causes[0]}. {_lifted_without('strict_five_foot_step')}", Rule.STRICT_STEP)
    return None


def _rush_barred(action: Action, situation: Situation) -> Reason | None:
    creature, mode = situation.creature, situation.mode
    if mode is Mode.BURROW or (action is Action.RUN and mode is Mode.CLIMB):
        return Reason(f"It cannot {action} while {mode}ing.", Rule.BURROWING if mode is Mode.BURROW else Rule.CLIMB)
    if cramped_for_a_rush(situation):
        return Reason(f"It is cramped where it stands ({situation.fit_name}).", Rule.CRAMPED, situation.estimated)
    if action is Action.RUN and mode is Mode.FLY and in_effect(creature).flight is Flight.MAGIC:
        return Reason("Only wings can run.", Rule.FLY, estimated=True)
    if action is Action.RUN and situation.options.run_needs_prior_move and not creature.timers.moved_last_round:
        return Reason(f"It did not move last round. {_lifted_without('run_needs_prior_move')}", Rule.RUN)
    return None


def _lifted_without(option: str) -> str:
    return f"Switching off “{SWITCHES[option]}” lifts this."


def running_check(creature: Creature, options: Options, rounds_run: int) -> Check | None:
    """The check to run for one more round, once it needs one."""
    if creature.sheet.no_constitution or (over := rounds_run - creature.sheet.constitution) < 0:
        return None
    later = Term(over, "earlier checks", Rule.RUNNING_ON)
    return constitution_check(creature, difficulty(options.first_run_dc, "to run on", Rule.FIRST_RUN_DC, later))
