"""A keyed lair in words, as the parts of a wiki page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from elbowroom.explain.plans import handout_rows, listed
from elbowroom.explain.turns import state_words
from elbowroom.explain.verdict import capitalized, counted, creature_words
from elbowroom.explain.wiki_pages import Bullets, Heading, PagePart, Paragraph, UploadedMap, WikiTable
from elbowroom.explain.wiki_tables import Rows
from elbowroom.geometry.standing import standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.grid import Door, Grid
from elbowroom.model.lengths import SQUARE_FT, say
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.traps import Trap
from elbowroom.model.work import Working
from elbowroom.plan.handout import Handout, is_drawn
from elbowroom.plan.lair import KeyedRoom, Lair, RoomContents

_ABREAST = 4
"""The most characters whose columns fit across a page."""
_LONGEST_NAME = 32


def lair_page(lair: Lair, picture_name: str, rule_set: str) -> Working[list[PagePart]]:
    scene = lair.scene
    parts: list[PagePart] = [Heading(1, scene.title)]
    parts += [Paragraph(line) for line in scene.notes.splitlines() if line.strip()]
    parts.append(UploadedMap(picture_name))
    if lair.rooms or lair.elsewhere:
        parts.append(Heading(2, "Rooms"))
    for index, keyed in enumerate(lair.rooms):
        parts += _room(scene, keyed)
        yield index / len(lair.rooms) / 2
    if lair.elsewhere:
        parts += [Heading(3, "Elsewhere"), Bullets(list(_contents(scene, lair.elsewhere)))]
    if lair.left_out:
        parts.append(Paragraph(f"Not numbered: {counted(lair.left_out, 'more room')}."))
    if waiting := [one.name for one in scene.creatures if not one.at]:
        parts.append(Paragraph(f"Not on the map: {listed(waiting)}."))
    if lair.fits.party:
        parts += yield from _who_fits_where(lair.fits, rule_set)
    return parts


def _room(scene: Scene, keyed: KeyedRoom) -> Iterator[PagePart]:
    """Its first label that is no sentence names it."""
    labels = keyed.contents.labels
    name = next((each for each in labels if _is_a_name(each.text)), None)
    kind = "Passage" if keyed.room.is_a_passage else "Room"
    yield Heading(3, f"{kind} {keyed.number}: {name.text.strip()}" if name else f"{kind} {keyed.number}")
    yield Paragraph(f"{_extent_words(keyed)} {_ceiling_words(scene.grid, keyed)}".strip())
    rest = replace(keyed.contents, labels=[each for each in labels if each is not name])
    if lines := list(_contents(scene, rest)):
        yield Bullets(lines)


def _is_a_name(text: str) -> bool:
    return 0 < len(text.strip()) <= _LONGEST_NAME and text.strip()[-1] not in ".!?" and "\n" not in text


def _extent_words(keyed: KeyedRoom) -> str:
    patch = keyed.room.patch
    first = Square(min(each.start for each in patch.stretches), patch.stretches[0].row)
    last = Square(max(each.stop for each in patch.stretches) - 1, patch.stretches[-1].row)
    columns, rows = last.column - first.column + 1, last.row - first.row + 1
    if first == last:
        return f"One square, at {first}."
    if patch.size == columns * rows:
        return f"{columns * SQUARE_FT} x {rows * SQUARE_FT} ft, from {first} to {last}."
    return f"{counted(patch.size, 'square')}, between {first} and {last}."


def _ceiling_words(grid: Grid, keyed: KeyedRoom) -> str:
    symbols = {symbol for row, start, stop, _ in keyed.room.patch.stretches for symbol in grid.rows[row][start:stop]}
    ceilings = {grid.legend[symbol].ceiling for symbol in symbols}
    if not (known := sorted(each for each in ceilings if each is not None)):
        return ""
    if None in ceilings:
        return f"Ceiling as low as {say(known[0])} in places."
    return f"Ceiling {' to '.join(map(say, dict.fromkeys((known[0], known[-1]))))}."


def _contents(scene: Scene, contents: RoomContents) -> Iterator[str]:
    yield from (f"Note at {label.at}: {label.text}" for label in contents.labels)
    yield from (_inhabitant_words(scene, one, at) for one, at in contents.creatures if one.side != "party")
    if party := [f"{one.name} at {at}" for one, at in contents.creatures if one.side == "party"]:
        yield f"Of the party: {listed(party)}."
    yield from map(_trap_words, contents.traps)
    yield from (_door_words(door) for door in contents.doors if door.opens)
    if slits := [_between(door) for door in contents.doors if not door.opens]:
        yield f"Arrow {'slits' if len(slits) > 1 else 'slit'} {'; '.join(slits)}."


def _inhabitant_words(scene: Scene, creature: Creature, at: Square) -> str:
    state = state_words(standing_of(scene, creature))
    return f"{creature.name} at {at} ({creature_words(creature)}). {state}".strip()


def _trap_words(trap: Trap) -> str:
    depth = f", {say(trap.depth)} deep" if trap.is_a_pit else ""
    kind = trap.kind if trap.is_armed else "open pit"
    return f"{capitalized(kind)} at {trap.at}{depth}. {trap.note and trap.note_words}".strip()


def _door_words(door: Door) -> str:
    states = [word for word, holds in (("secret", door.secret), ("locked", door.locked)) if holds]
    return capitalized(f"{', '.join(states)} {door.kind} {_between(door)}.")


def _between(door: Door) -> str:
    one, other = door.edges[0].between
    return f"between {one} and {other}"


def _who_fits_where(fits: Handout, rule_set: str) -> Working[list[PagePart]]:
    rows = yield from handout_table(fits)
    notes = handout_notes(fits, rule_set)
    if any(kind.letter for kind in fits.kinds):
        is_lettered = is_drawn(fits.scene.grid)
        notes.insert(0, "The keys are the letters on the map." if is_lettered else "The map is too big to letter.")
    tables = [WikiTable(part) for part in abreast(rows)]
    return [Heading(2, "Who fits where"), *tables, Paragraph(" ".join(notes))]


def handout_table(handout: Handout) -> Working[list[Sequence[str]]]:
    """Its `handout_rows`, a kind of passage at a time."""
    rows = list(handout_rows(replace(handout, kinds=())))
    for kind in handout.kinds:
        yield 0.5
        rows += handout_rows(replace(handout, kinds=(kind,)))[1:]
    return rows


def abreast(rows: Rows) -> list[Rows]:
    """A handout's table as several that are narrow enough for a page."""
    firsts = range(2, len(rows[0]), _ABREAST)
    return [[[*row[:2], *row[first : first + _ABREAST]] for row in rows] for first in firsts]


def handout_notes(handout: Handout, rule_set: str) -> list[str]:
    kinds, sorts = handout.left_out
    notes = [f"Speeds are for one move on land, and AC is against melee. Rule set: {rule_set}."]
    if any(trap.is_a_pit and trap.is_armed for trap in handout.scene.grid.traps):
        notes.append("The covered pits that are marked are counted as open.")
    if kinds:
        notes.append(f"Left out: {counted(kinds, 'rare kind')} of passage.")
    if sorts:
        notes.append(f"Left out: {counted(sorts, 'more creature')}.")
    return notes
