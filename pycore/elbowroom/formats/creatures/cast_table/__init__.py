"""A party or a bestiary as a table: a CSV file, or cells pasted from a spreadsheet."""

from elbowroom.formats.creatures.cast_table.reading import looks_like_cast_table, read_cast_table, reading_cast_table
from elbowroom.formats.creatures.cast_table.writing import template, write_cast_table, writing_cast_table

__all__ = [
    "looks_like_cast_table",
    "read_cast_table",
    "reading_cast_table",
    "template",
    "write_cast_table",
    "writing_cast_table",
]
