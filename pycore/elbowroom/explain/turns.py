"""What a creature has left of its turn, and what it is in the middle of."""

from elbowroom.explain.pairs import pair_words
from elbowroom.explain.routes import MODE_WORDS, attack_words
from elbowroom.explain.verdict import capitalized, counted
from elbowroom.geometry.engagement import Cube, Engagement
from elbowroom.geometry.standing import Standing
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, say
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Action
from elbowroom.play.turn_left import turn_left
from elbowroom.rules.attacks import attack_in
from elbowroom.rules.body import body_of
from elbowroom.rules.defense import rush_in_effect
from elbowroom.rules.effects import in_effect
from elbowroom.rules.pairs import snag_reason, snags_in
from elbowroom.rules.threats import Strike, strike_with
from elbowroom.rules.water import breath_rounds, holds_its_breath
from elbowroom.search.course import Course

_MOST_TARGETS = 3


def what_is_left(course: Course, standing: Standing) -> str:
    """Such as "Left: a standard action. It can attack Kobold with its spear at −4.", now or at a route's end."""
    creature = standing.creature
    left = turn_left(course.scene.replacing(course.mover, creature), creature)
    if left.charge_attack:
        return f"Left: the charge's attack.{_attacks(course, standing)}"
    parts = [f"{left.feet} ft of this move"] if left.feet else []
    if left.five_foot_step and creature.turn.begun:
        parts.append("a 5-foot step")
    if left.standard_action:
        action = "a full round" if left.move_actions == 2 else "a standard action"
        if creature.turn.action is Action.STEP:
            action += " without moving"
        parts.append(action)
    elif left.move_actions:
        parts.append("a move action")
    attacks = _attacks(course, standing) if left.standard_action else ""
    return f"Left: {' and '.join(parts)}.{attacks}" if parts else "Nothing is left of its turn."


def _attacks(course: Course, standing: Standing) -> str:
    creature, obstructions = standing.creature, course.threat_map.obstructions
    strikes = [
        one for weapon in creature.sheet.weapons if isinstance(one := strike_with(standing.situation, weapon), Strike)
    ]
    targets: dict[Strike, list[str]] = {}
    for foe in course.threat_map.foes:
        engagement = Engagement(obstructions, Cube.of(standing), Cube.of(foe.standing))
        if strike := next(filter(engagement.struck, strikes), None):
            targets.setdefault(strike, []).append(foe.name)
    if targets:
        each = (f"{' or '.join(names[:_MOST_TARGETS])} with its {attack_words(one)}" for one, names in targets.items())
        return f" It can attack {', or '.join(each)}."
    shots = [
        weapon.name
        for weapon in creature.sheet.weapons
        if weapon.ranged and not attack_in(standing.situation, weapon).barred
    ]
    return f" It can use its {shots[0]}." if shots else ""


def state_words(standing: Standing) -> str:
    """Such as "Climbing, 10 ft up." Empty for a creature that simply stands."""
    creature, situation = standing.creature, standing.situation
    parts = []
    if situation.mode is not Mode.LAND:
        parts.append(MODE_WORDS[situation.mode])
    elif creature.burrowing:
        parts.append("ready to burrow")
    if standing.on_the_ceiling:
        parts = ["on the ceiling"]
    if situation.in_solid_fog:
        parts.append("in solid fog")
    if situation.balancing:
        parts.append(f"balancing (DC {standing.site.footing.balance_dc}), where each square costs double")
    if creature.placement.above_floor:
        parts.append(f"{say(creature.placement.above_floor)} up")
    if situation.under_water:
        parts.append(
            f"{say(creature.placement.below_surface)} under water"
            if creature.placement.below_surface
            else "under water"
        )
        held, most = creature.timers.breath_held, breath_rounds(creature)
        if holds_its_breath(creature):
            parts.append("out of breath" if held >= most else f"holding its breath ({held} of {most} rounds)")
    words = ", ".join(filter(None, [*parts, *_timers(creature), pair_words(creature)]))
    sentences = [f"{capitalized(words)}."] if words else []
    if situation.in_a_web and not creature.is_led:
        sentences.append("Moving in the web takes the round, and a Strength or Escape Artist check.")
    elif situation.in_a_web:
        sentences.append("It is entangled in the web.")
    if snags := snags_in(standing.passage, body_of(creature), situation.options.cramped):
        sentences.append(snag_reason(creature, snags).text)
    return " ".join(sentences)


def height_change_words(standing: Standing, height_inches: int) -> str:
    """Going to another height over its square: "Climb to 10 ft", "Descend to the floor"."""
    if height_inches < standing.creature.placement.height_inches:
        verb = "Descend"
    else:
        verb = "Rise" if in_effect(standing.creature).speed.fly or height_inches <= 0 else "Climb"
    if not height_inches:
        return f"{verb} to the {'surface' if standing.site.footing.deep_water else 'floor'}"
    return f"{verb} to {say(abs(height_inches) * INCH)}{' under' if height_inches < 0 else ''}"


def _timers(creature: Creature) -> list[str]:
    timers = creature.timers
    counts = (
        (timers.running, "has run for {}"),
        (timers.resting, "winded for {}"),
        (timers.busy, "taking its armor off for {}" if timers.shedding else "squeezing through for {}"),
    )
    said = [words.format(counted(count, "round")) for count, words in counts if count]
    if timers.rushed and rush_in_effect(creature) and not creature.turn.begun:
        said.append(f"still exposed by its {timers.rushed}, until it next acts")
    return [*said, "hidden"] if creature.placement.hidden else said
