"""Conditions as a character sheet names them, often by the spell that causes them."""

from collections.abc import Iterable

from elbowroom.formats.creatures.findings import Notes
from elbowroom.formats.names import Names
from elbowroom.model.sheet import Condition

_CONDITIONS = Names(
    "a condition",
    {condition.value: condition for condition in Condition},
    {
        **{"haste": "hasted", "slow": "slowed", "enlarge person": "enlarged", "reduce person": "reduced"},
        **{"invisibility": "invisible", "blind": "blinded", "grappled": "grappling", "woodland stride": "sure-footed"},
        **dict.fromkeys(("unconscious", "paralyzed", "paralysed", "asleep"), "helpless"),
    },
)


def printed_conditions(items: Iterable[str], notes: Notes) -> list[Condition]:
    """Those that no rule uses, such as "shaken", are listed as not understood."""
    found = {item: _CONDITIONS.get(item) for item in items if item.casefold() != "none"}
    notes.not_understood += [f"condition: {item}" for item, condition in found.items() if not condition]
    return list(filter(None, found.values()))
