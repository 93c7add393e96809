"""What a creature has left of its turn, and what it is in the middle of."""

from elbowroom.explain.routes import MODE_WORDS, attack_words
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.geometry.standing import Standing
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT, say
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import TICKS_A_MOVE, Action, actions_in
from elbowroom.rules.actions import actions_left, has_standard_action
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.body import span_of
from elbowroom.rules.speed import move_actions
from elbowroom.rules.threats import Strike, strike_with
from elbowroom.rules.water import breath_rounds
from elbowroom.search.course import Course
from elbowroom.search.threat_map import levels_apart, struck

_MOST_TARGETS = 3


def what_is_left(course: Course, standing: Standing) -> str:
    """Such as "Left: a standard action: can attack Kobold with its spear at −4", now or at a route's end."""
    creature, turn = standing.creature, standing.creature.turn
    if turn.action is Action.CHARGE:
        return f"Left: the charge's attack{_attacks(course, standing)}."
    spare = (actions_in(turn.ticks) * TICKS_A_MOVE - turn.ticks) * course.squares_a_move[standing.situation.mode]
    feet = spare // TICKS_A_MOVE * SQUARE_FT if move_actions(creature) else 0
    parts = [f"{feet} ft of this move"] * bool(feet)
    if turn.action is None and turn.ticks and not standing.situation.prone:
        parts.append("a 5-foot step")
    if has_standard_action(creature):
        action = "a full round" if actions_left(creature) == 2 else "a standard action"
        parts.append(action + " without moving" * (turn.action is Action.STEP) + _attacks(course, standing))
    elif actions_left(creature):
        parts.append("a move action")
    return f"Left: {' and '.join(parts)}." if parts else "Nothing is left of its turn."


def _attacks(course: Course, standing: Standing) -> str:
    creature, grid = standing.creature, course.scene.grid
    strikes = [
        one for weapon in creature.sheet.weapons if isinstance(one := strike_with(standing.situation, weapon), Strike)
    ]
    targets: dict[Strike, list[str]] = {}
    for foe in course.threat_map.foes:
        levels, theirs = levels_apart(foe.standing, standing.altitude, span_of(creature)), foe.standing.pose.squares
        for strike in strikes:
            if struck(grid, strike, standing.pose.squares, theirs, levels):
                targets.setdefault(strike, []).append(foe.name)
                break
    if targets:
        each = (f"{' or '.join(names[:_MOST_TARGETS])} with its {attack_words(one)}" for one, names in targets.items())
        return f": can attack {', or '.join(each)}"
    shots = [
        weapon.name
        for weapon in creature.sheet.weapons
        if weapon.ranged and not attack_in(standing.situation, weapon).barred
    ]
    return f": can use its {shots[0]}" if shots else ""


def state_words(standing: Standing) -> str:
    """Such as "Climbing, 10 ft up." Empty for a creature that simply stands."""
    creature, situation = standing.creature, standing.situation
    parts = (
        [MODE_WORDS[situation.mode]] if situation.mode is not Mode.LAND else ["ready to burrow"] * creature.burrowing
    )
    if creature.placement.above_floor:
        parts.append(f"{say(creature.placement.above_floor)} up")
    if situation.under_water:
        parts.append(
            f"{say(creature.placement.below_surface)} under water"
            if creature.placement.below_surface
            else "under water"
        )
        if creature.sheet.speed.swim is None:
            parts.append(f"holding its breath ({creature.timers.breath_held} of {breath_rounds(creature)} rounds)")
    words = ", ".join([*parts, *_timers(creature)])
    return words and f"{capitalized(words)}."


def _timers(creature: Creature) -> list[str]:
    timers = creature.timers
    counts = (
        (timers.running, "has run for {}"),
        (timers.resting, "winded for {}"),
        (timers.busy, "taking its armor off for {}" if timers.shedding else "squeezing through for {}"),
    )
    said = [words.format(counted(count, "round")) for count, words in counts if count]
    return said + ["hidden"] * creature.placement.hidden
