"""Long and high jumps."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT, Feet, say
from elbowroom.model.sheet import Feat, Mode
from elbowroom.rules.body import body_of
from elbowroom.rules.book import Rule, Term
from elbowroom.rules.checks import Check, Skill, difficulty, ranks_unknown, reflex_save, skill_modifier
from elbowroom.rules.speed import moving_speed
from elbowroom.rules.steps import Price

RUN_UP_FT = 20
NEAR_MISS = 5


class Jump(NamedTuple):
    """Across a gap of this length or, if `high`, up by it."""

    length: Feet
    high: bool = False


def jump_check(creature: Creature, jump: Jump, run_up: bool, threatened: bool = False) -> Check:
    dc = ceil(jump.length * (4 if jump.high else 1))
    standing = Term(0 if run_up else dc, f"doubled, with no {RUN_UP_FT}-ft run-up", Rule.JUMP)
    feat_bonus = 4 if run_up and Feat.RUN in creature.sheet.feats else 0
    return Check(
        Skill.JUMP,
        difficulty(dc, f"{say(jump.length)} {'up' if jump.high else 'across'}", Rule.JUMP, standing),
        skill_modifier(creature, Skill.JUMP, speed_term(creature), Term(feat_bonus, "the Run feat", Rule.JUMP)),
        may_take_10=not threatened,
        assumes_no_ranks=ranks_unknown(creature, Skill.JUMP),
    )


def speed_term(creature: Creature) -> Term:
    """What its land speed adds to a Jump check."""
    speed = moving_speed(creature, Mode.LAND)
    bonus = -6 * ((30 - speed) // 10) if speed < 30 else 4 * ((speed - 30) // 10)
    return Term(bonus, f"speed {speed}", Rule.JUMP)


def headroom_needed(creature: Creature, jump: Jump) -> Feet:
    return jump.length / (1 if jump.high else 4) + body_of(creature).height / 2


def lands_prone(creature: Creature, margin: int) -> bool:
    return not creature.sheet.skills.jump and margin < 5


def edge_save(creature: Creature) -> Check:
    return reflex_save(creature, difficulty(15, "to catch the edge", Rule.JUMP))


def with_the_distance_jumped(landing: Price, jump: Jump) -> Price:
    """The gap is whole squares, so only the step that lands touches the diagonal count."""
    return replace(landing, halves=landing.halves + 2 * ceil(jump.length / SQUARE_FT))
