"""Which listed creature, or which size, a name or a description means."""

import re

from elbowroom.formats.creatures.tables import creature_from_row, creature_rows
from elbowroom.formats.names import choices, words
from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.sizes import Size

PLAYER_RACES = ("Human", "Dwarf", "Elf", "Gnome", "Half-elf", "Half-orc", "Halfling")
SIDES = {
    **dict.fromkeys(("foes", "foe", "enemy", "enemies"), "foes"),
    **dict.fromkeys(("party", "ally", "allies"), "party"),
}
_ADJECTIVES = {"dwarven": "dwarf", "dwarvish": "dwarf", "elven": "elf", "elvish": "elf", "gnomish": "gnome"}
_MOST_WORDS = 12
_SHORT_SIZES = {size[:count]: size for size in Size for count in (1, 3)} | {"sm": Size.SMALL, "lg": Size.LARGE}
SHAPE = re.compile(r"(?i) ?\((tall|long)\)$")


def listed_kind(name: str) -> Creature | None:
    """The creature of that name in our table, or the one that it is a variety of."""
    rows = creature_rows()
    row = rows.get(name) or rows.get(stem_of(name)) or rows.get(re.split(r"[,(]", name)[0])
    return creature_from_row(row) if row else None


def kinds_in(description: str) -> list[Creature]:
    """Those named anywhere in it, such as the dwarf in "Female hill dwarf fighter 3". Longer names come first."""
    said = [_ADJECTIVES.get(word, word) for word in words(description)[:_MOST_WORDS]]
    if "human" in said:
        said = [part for word in said for part in (("half", word) if word in ("elf", "orc") else (word,))]
    runs = (" ".join(said[start : start + count]) for count in (3, 2, 1) for start in range(len(said) - count + 1))
    return [creature_from_row(row) for row in map(creature_rows().get, runs) if row]


def size_named(said: str) -> Size | None:
    """Such as "Large", "Lg." or "L (long)"."""
    said = SHAPE.sub("", said).casefold().rstrip(".")
    return _SHORT_SIZES.get(said) or choices(Size).get(said)


def usual_side(listed: Creature) -> str:
    return "party" if listed.name in PLAYER_RACES else "foes"
