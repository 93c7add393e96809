"""Small turns of phrase."""

from elbowroom.explain.verdict import capitalized
from elbowroom.model.lengths import Feet, say_short
from elbowroom.model.options import Base, Options


def as_sentence(words: str) -> str:
    """With a capital, and a full stop unless it already has an ending."""
    return capitalized(words) if words.endswith((".", "?")) else f"{capitalized(words)}."


def say_signed(length: Feet) -> str:
    """Such as "+10′". Empty for no length."""
    if not length:
        return ""
    return f"+{say_short(length)}" if length > 0 else say_short(length)


BASE_NAMES = {Base.HOUSE: "House", Base.SRD35: "SRD 3.5"}


def rules_name(options: Options) -> str:
    return f"{capitalized(options.cramped)} · {BASE_NAMES[options.base] if options.base else 'Custom'}"
