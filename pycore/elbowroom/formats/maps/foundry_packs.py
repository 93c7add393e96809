"""A Foundry pack: one JSON object a line, as a compendium or a world keeps its scenes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

from elbowroom.formats.maps.foundry import choose, looks_like_foundry, names_of, read_foundry
from elbowroom.formats.maps.imports import Choices, Import
from elbowroom.formats.maps.wall_plan import Alternatives, WallPlan
from elbowroom.formats.names import some_of
from elbowroom.formats.values import parse_json
from elbowroom.model.errors import InputError

FOUNDRY = "A Foundry scene"
MOST_LINES = 2_000
_LINE = re.compile(r"\S[^\r\n]*")
_FOLDER = "#[CF_tempEntity]"
"""The name of the blank scenes that stand for folders in some packs."""


def looks_like_pack(source: str) -> bool:
    starts = (line[0].rstrip() for line in _LINE.finditer(source))
    first, second = next(starts, ""), next(starts, "")
    return first.startswith("{") and first.endswith("}") and second.startswith("{")


def pack_import(source: str) -> Import:
    lines = [line[0] for line in islice(_LINE.finditer(source), MOST_LINES + 1)]
    if len(lines) > MOST_LINES:
        raise InputError(f"the limit is {MOST_LINES:,} lines in a pack")
    latest: dict[object, Mapping[str, Any]] = {}
    # A pack is only added to, so a later line replaces or deletes an earlier one.
    for number, entry in enumerate(parse_json("[" + ",\n".join(lines) + "]")):
        if isinstance(entry, dict):
            latest[entry["_id"] if isinstance(entry.get("_id"), str) else number] = entry
    scenes = [entry for entry in latest.values() if looks_like_foundry(entry) and entry.get("name") != _FOLDER]
    if not scenes:
        raise InputError("this has one JSON object a line, as a Foundry pack does, but none of them is a scene")
    return foundry_import(scenes)


def foundry_import(scenes: Sequence[Mapping[str, Any]]) -> Import:
    return Import(FOUNDRY, lambda choices: _read(scenes, choices), 5)


def _read(scenes: Sequence[Mapping[str, Any]], choices: Choices) -> WallPlan:
    names = names_of([scene.get("name") for scene in scenes], "Scene")

    def read(index: int) -> WallPlan:
        plan = read_foundry(scenes[index], choices.feet_a_cell, choices.level)
        others = [name for name in names if name != names[index]]
        left_out = [f"The other scenes in the pack: {some_of(others)}"] if others else []
        return replace(plan, scenes=Alternatives(names, names[index]), left_out=(*left_out, *plan.left_out))

    if choices.scene:
        return read(choose(choices.scene, names, "a scene in this file"))
    # A hex map at the head of a pack must not keep the user from the rest.
    problems = list(takewhile(bool, map(_problem_with, scenes))) if len(scenes) > 1 else []
    if not problems or len(problems) == len(scenes):
        return read(0)
    plan = read(len(problems))
    return replace(plan, left_out=(f"{names[0]}, which cannot be opened: {problems[0]}", *plan.left_out))


def _problem_with(scene: Mapping[str, Any]) -> str:
    try:
        read_foundry(scene)
    except InputError as error:
        return error.problem
    return ""
