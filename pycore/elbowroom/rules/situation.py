"""A creature in a passage: what the rules for speed, attacks and AC are all asked about."""

from dataclasses import dataclass

from elbowroom.model.creature import Creature
from elbowroom.model.options import Cramped, Options
from elbowroom.model.sheet import Condition, Feat, Mode
from elbowroom.rules.book import Rule
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Clearance, Fit

_FIT_NAMES = {
    Fit.OPEN: "open ground",
    Fit.NARROW: "narrow passage",
    Fit.LOW: "low ceiling",
    Fit.NARROW_AND_LOW: "narrow and low",
    Fit.SQUEEZING: "squeezing",
    Fit.CRAWL: "crawlway",
    Fit.AWKWARD: "awkward space",
    Fit.TIGHT: "tight squeeze",
    Fit.IMPASSABLE: "impassable",
}


@dataclass(frozen=True, slots=True)
class Situation:
    """`estimated` says whether the fit rests on an estimate of the creature's build.

    One that is `in_a_web` has the condition entangled here, and not on its own sheet.
    """

    creature: Creature
    clearance: Clearance
    options: Options
    mode: Mode = Mode.LAND
    estimated: bool = False
    on_a_wall: bool = False
    under_water: bool = False
    balancing: bool = False
    in_a_web: bool = False
    in_solid_fog: bool = False

    @property
    def fit(self) -> Fit:
        return self.clearance.fit

    @property
    def fit_name(self) -> str:
        return _FIT_NAMES[self.fit]

    @property
    def tunnels(self) -> bool:
        return self.options.cramped is Cramped.TUNNELS

    @property
    def burrowing(self) -> bool:
        return self.mode is Mode.BURROW and in_effect(self.creature).speed.burrow is not None

    @property
    def prone(self) -> bool:
        is_lying = self.creature.has(Condition.PRONE) and self.mode is not Mode.SWIM
        return not self.burrowing and (self.clearance.forces_prone or is_lying)

    @property
    def prone_rule(self) -> Rule:
        return Rule.PRONE_IN_ANY_FIT if self.clearance.forces_prone and self.fit is not Fit.CRAWL else Rule.PRONE

    @property
    def clinging(self) -> bool:
        """Climbing with no climb speed."""
        return self.on_a_wall and in_effect(self.creature).speed.climb is None

    def eased_by(self, feat: Feat) -> bool:
        """Whether a tunnel feat cancels this fit altogether."""
        return feat in self.creature.sheet.feats and self.fit in (Fit.NARROW, Fit.LOW)

    def halved_by(self, feat: Feat) -> bool:
        """Whether a tunnel feat leaves one of this fit's two hindrances."""
        return feat in self.creature.sheet.feats and self.fit is Fit.NARROW_AND_LOW
