"""Whose square a creature may cross, and whose it may stop in."""

from elbowroom.model.creature import Creature
from elbowroom.model.options import Options
from elbowroom.model.sheet import Condition
from elbowroom.model.sizes import Size
from elbowroom.rules.body import size_of
from elbowroom.rules.book import Reason, Rule


def can_share(mover: Creature, occupant: Creature) -> bool:
    """Whether a move may end in the occupant's square."""
    if mover.is_paired_with(occupant):
        return True
    return occupant.has(Condition.HELPLESS) or mover.sheet.swarm or size_of(mover).rank <= Size.TINY.rank


def can_pass(mover: Creature, occupant: Creature, options: Options) -> bool:
    if mover.side == occupant.side or can_share(mover, occupant):
        return True
    if occupant.at is not None and occupant.at == mover.turn.overran_at:
        return True
    return options.pass_foes_by_size_or_tumble and abs(size_of(mover).rank - size_of(occupant).rank) >= 3


def held_by(other: Creature) -> Reason:
    return Reason(f"{other.name} is in the way: a move cannot end on it.", Rule.OCCUPIED)
