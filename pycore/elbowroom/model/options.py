"""Which rules are in force."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Cramped(StrEnum):
    """The two rival systems for tight places. They never stack."""

    TUNNELS = "tunnels"
    SQUEEZING = "squeezing"


class Base(StrEnum):
    """A preset of every option but `cramped`."""

    HOUSE = "house"
    SRD35 = "srd35"


@dataclass(frozen=True, slots=True)
class Options:
    """The defaults are the `tunnels` system and the `house` preset."""

    cramped: Cramped = Cramped.TUNNELS
    difficult_when_leaving: bool = True
    strict_five_foot_step: bool = True
    run_needs_prior_move: bool = True
    pass_foes_by_size_or_tumble: bool = False
    attack_when_tight: bool = True
    underwater_fire_by_spellcraft: bool = False
    throwing_under_water: bool = True
    first_run_dc: int = 10

    def with_base(self, base: Base) -> "Options":
        return replace(_PRESETS[base], cramped=self.cramped)

    @property
    def base(self) -> Base | None:
        """The preset that these options equal, if any."""
        return next((base for base in Base if self.with_base(base) == self), None)


_PRESETS = {
    Base.HOUSE: Options(),
    Base.SRD35: Options(
        difficult_when_leaving=False,
        strict_five_foot_step=False,
        run_needs_prior_move=False,
        pass_foes_by_size_or_tumble=True,
        attack_when_tight=False,
        underwater_fire_by_spellcraft=True,
        throwing_under_water=False,
    ),
}
DEFAULT_OPTIONS = Options()

SWITCHES = {
    "difficult_when_leaving": "Leaving difficult terrain costs double too",
    "pass_foes_by_size_or_tumble": "Pass through foes three sizes apart, or by Tumble",
    "attack_when_tight": "Attack while squeezing under half your space",
    "strict_five_foot_step": "Any hindrance bars a 5-foot step",
    "run_needs_prior_move": "Running needs a move the round before",
    "underwater_fire_by_spellcraft": "Fire magic under water uses Spellcraft",
    "throwing_under_water": "Thrown weapons work under water",
}
"""Each yes-or-no option, and what a person calls it."""
