"""What a fit does to each way of moving."""

from dataclasses import dataclass
from enum import IntEnum

from elbowroom.model.sheet import Feat, Flight, Mode
from elbowroom.rules.book import Rule
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Band, Fit
from elbowroom.rules.situation import Situation


class Gait(IntEnum):
    """How squares are paid for, from best to worst."""

    STRIDE = 0
    ACTION_A_SQUARE = 1
    MINUTE_A_SQUARE = 2
    BARRED = 3


@dataclass(frozen=True, slots=True)
class Pace:
    """`multiplier` is what each square costs at a stride."""

    rule: Rule
    gait: Gait = Gait.STRIDE
    multiplier: int = 1

    @property
    def full_speed(self) -> bool:
        return self.gait is Gait.STRIDE and self.multiplier == 1


def pace_of(situation: Situation) -> Pace:
    clearance, fit, mode = situation.clearance, situation.fit, situation.mode
    if fit is Fit.OPEN:
        return Pace(Rule.OPEN)
    if mode is Mode.BURROW:
        return Pace(Rule.BURROWING)
    if mode is Mode.LAND or fit is Fit.IMPASSABLE or not situation.tunnels:
        return _on_land(situation)
    if mode is Mode.CLIMB:
        if in_effect(situation.creature).speed.climb is None:
            return _on_land(situation)
        if clearance.ceiling:
            return Pace(Rule.CLIMBING, Gait.BARRED)
        return Pace(Rule.ANY_PASSAGE_CLIMBED, multiplier=2) if fit is Fit.NARROW else _on_land(situation)
    if mode is Mode.FLY:
        lowest = Band.CRAWL if in_effect(situation.creature).flight is Flight.MAGIC else Band.PINCHED
        return Pace(Rule.FLYING, Gait.BARRED if clearance.width or clearance.ceiling > lowest else Gait.STRIDE)
    if fit in (Fit.AWKWARD, Fit.TIGHT) or (fit is Fit.CRAWL and in_effect(situation.creature).speed.swim is None):
        return Pace(Rule.SWIMMING_IN_WORSE, _on_land(situation).gait)
    if clearance.width:
        return Pace(Rule.SWIMMING_IN_WORSE if fit is Fit.CRAWL else Rule.SWIMMING, multiplier=2)
    return Pace(Rule.SWIMMING)


def _on_land(situation: Situation) -> Pace:
    if situation.eased_by(Feat.TUNNELRUNNER):
        return Pace(Rule.TUNNEL_FEATS)
    if situation.halved_by(Feat.TUNNELRUNNER):
        return Pace(Rule.TUNNEL_FEATS_TWICE, multiplier=2)
    match situation.fit:
        case Fit.NARROW | Fit.LOW | Fit.SQUEEZING:
            return Pace(situation.clearance.rule, multiplier=2)
        case Fit.NARROW_AND_LOW:
            return Pace(Rule.NARROW_AND_LOW, multiplier=4)
        case Fit.CRAWL:
            return Pace(Rule.CRAWL, Gait.ACTION_A_SQUARE)
        case Fit.AWKWARD:
            return Pace(Rule.AWKWARD_PACE, Gait.ACTION_A_SQUARE)
        case Fit.TIGHT:
            return Pace(Rule.TIGHT_PACE if situation.tunnels else Rule.SQUEEZING_READING, Gait.MINUTE_A_SQUARE)
    return Pace(Rule.IMPASSABLE, Gait.BARRED)
