"""Writing a cast table that reads back to the same creatures, apart from where they are and their turns."""

import csv
import json
from collections.abc import Iterable, Sequence
from fractions import Fraction
from io import StringIO

from elbowroom.formats.creatures.cast_table.cells import NONE, UNKNOWN
from elbowroom.formats.creatures.cast_table.columns import BONUSES, RANKS, SKILL_LISTS, SPEEDS, WRITTEN, key_of
from elbowroom.formats.creatures.document import read_creature, traits_of, write_creature
from elbowroom.formats.creatures.tables import creature_rows, find_creature, weapons
from elbowroom.formats.spreadsheets import as_text
from elbowroom.model.creature import Creature, plain_creature, stem_of
from elbowroom.model.gear import NATURAL_ATTACK
from elbowroom.model.lengths import say_exactly
from elbowroom.model.work import Working, finished

_ALWAYS = {"name", "side", "size", "shape", "speed"}
_EXAMPLES = (
    {
        "kind": "human",
        "name": "Aldith",
        "height": "5 ft 10 in",
        "armor": "chain shirt",
        "weapons": ["longsword", "sling"],
    },
    {"kind": "kobold", "side": "foes"},
    {"name": "Cave strider", "size": "large", "shape": "long", "speed": {"land": 40, "climb": 20}, "side": "foes"},
)


def write_cast_table(creatures: Iterable[Creature]) -> str:
    return finished(writing_cast_table(list(creatures)))


def writing_cast_table(creatures: Sequence[Creature]) -> Working[str]:
    text = StringIO()
    table = csv.writer(text)
    table.writerow(WRITTEN)
    for done, creature in enumerate(creatures):
        yield done / len(creatures)
        table.writerow(map(as_text, _row(creature)))
    return text.getvalue()


def template() -> str:
    return write_cast_table(map(read_creature, _EXAMPLES))


def _row(creature: Creature) -> list[str]:
    """An empty cell leaves the usual value, or the listed namesake's, so a lack of either is written out."""
    name = next(filter(creature_rows().get, (creature.name, stem_of(creature.name))), None)
    plain = plain_creature(creature.sheet.size)
    listed = find_creature(name) if name else plain
    cells, usual, inherited = _cells(creature), _cells(plain), _cells(listed)
    cells |= _weapon_cells(creature, listed)
    cells["kind"] = listed.name if name else ""
    unchanged = {column for column in WRITTEN if cells[column] == usual[column] == inherited[column]} - _ALWAYS
    for column in WRITTEN:
        if column in unchanged:
            cells[column] = ""
        elif inherited[column] and not cells[column]:
            cells[column] = UNKNOWN if column in ("breathes", "weight", "legs") else NONE
    return [cells[column] for column in WRITTEN]


def _weapon_cells(creature: Creature, listed: Creature) -> dict[str, str]:
    """Names alone where those read back to the same weapons, as the listed namesake's do."""
    carried, document = creature.sheet.weapons, write_creature(creature)
    named = {weapon.name: weapon for weapon in (*weapons().things.values(), *listed.sheet.weapons)}
    if all(named.get(weapon.name) == weapon for weapon in carried):
        return {}
    written = document.get("weapons", [NATURAL_ATTACK.name])
    return {"weapons": _cell(written), "attack figures": _cell(document.get("attacks", {}))}


def _cells(creature: Creature) -> dict[str, str]:
    document, traits = write_creature(creature), traits_of(creature)
    gear = {"weapons": [weapon.name for weapon in creature.sheet.weapons]}
    found = (
        {column: traits.get(key_of(column)) for column in WRITTEN}
        | {column: creature.sheet.speed.of(mode) for column, mode in SPEEDS.items()}
        | {column: getattr(creature.sheet.skills, skill) for column, skill in RANKS.items()}
        | {column: getattr(creature.sheet.skill_bonuses, skill) for column, skill in BONUSES.items()}
        | {column: document.get(key_of(column)) for column in ("armor", "shield", "feats", "conditions", *SKILL_LISTS)}
    )
    return {column: _cell(value) for column, value in (found | gear).items()}


def _cell(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, Fraction):
        return say_exactly(value)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value)
