"""Small turns of phrase."""

from elbowroom.explain.verdict import capitalized
from elbowroom.model.lengths import Feet, say_short
from elbowroom.model.options import Base, Cramped, Options


def as_sentence(words: str) -> str:
    """With a capital, and a full stop unless it already has an ending."""
    return capitalized(words) if words.endswith((".", "?")) else f"{capitalized(words)}."


def say_signed(length: Feet) -> str:
    """Such as "+10′". Empty for no length."""
    if not length:
        return ""
    return f"+{say_short(length)}" if length > 0 else say_short(length)


SYSTEM_NAMES = {Cramped.TUNNELS: "low ceilings count", Cramped.SQUEEZING: "squeezing rule only"}
_MOVEMENT_NAMES = {Base.HOUSE: "3.5 with house rules", Base.SRD35: "standard 3.5", None: "3.5 with custom options"}


def rules_name_parts(options: Options) -> tuple[str, str]:
    """Which rules of movement are in force, and which for cramped spaces."""
    return _MOVEMENT_NAMES[options.base], SYSTEM_NAMES[options.cramped]


def rules_name(options: Options) -> str:
    """Such as "3.5 with house rules, low ceilings count"."""
    return ", ".join(rules_name_parts(options))
