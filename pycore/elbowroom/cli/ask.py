"""`elbowroom ask`: one JSON question a line in, one JSON answer a line out."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TextIO

from elbowroom.api import fighting, planning, playing, pushing
from elbowroom.api.areas import area
from elbowroom.api.sight import seen
from elbowroom.explain.verdict import READING, caveats
from elbowroom.formats import values
from elbowroom.formats.creatures.cast import read_cast, with_cast
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.names import Names
from elbowroom.formats.opening import check_file_size, decoded, open_scene
from elbowroom.formats.scenes.scene_file import (
    EDGE_READERS,
    check_on_map,
    check_positions,
    read_legend,
    read_options,
    read_rows,
)
from elbowroom.formats.scenes.sketch import sketched_grid
from elbowroom.formats.values import Reader, record
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.rules.speed import speed_in

Question = Mapping[str, Any]
Answer = dict[str, Any]


def run(lines: Iterable[bytes], out: TextIO) -> int:
    """Answer every line. The status is 1 if any question was bad."""
    status = 0
    for number, line in enumerate(lines, 1):
        try:
            check_file_size(len(line))
            if not (source := decoded(line).strip()):
                continue
            reply = answer(values.parse_json(source))
        except InputError as error:
            reply, status = {"error": f"line {number}: {error}"}, 1
        print(json.dumps(reply), file=out, flush=True)
    return status


def answer(question: object) -> Answer:
    readers = {"ask": lambda value: _QUESTIONS.find(values.text(value))}
    ask: Callable[[Question], Answer] = record(question, readers, required=["ask"], lenient=True)["ask"]
    return ask(values.mapping(question))


_CHANGE_THE_FIT = {Condition.PRONE, Condition.ENLARGED, Condition.REDUCED, Condition.GASEOUS_FORM}


def _fit(question: Question) -> Answer:
    readers = {
        "creature": read_creature,
        **dict.fromkeys(("ask", "width", "ceiling", "mode", "rules"), _as_given),
    }
    found = record(question, readers, required=["creature"])
    del found["ask"]
    creature = found.pop("creature")
    ruling = playing.fit(creature, **found)
    # The answer is what the space adds, so only the conditions that change the fit are kept.
    in_the_space = playing.fit(creature.with_sheet(conditions=creature.sheet.conditions & _CHANGE_THE_FIT), **found)
    attack = in_the_space.attacks[creature.sheet.weapons[0].name] if creature.sheet.weapons else None
    speed = speed_in(ruling.situation)
    reasons = [reason.text + "".join(f" ({word})" for word in caveats(reason, READING)) for reason in ruling.reasons]
    if speed.barred:
        reasons.append(f"No {ruling.situation.mode} speed here: {speed.barred.text}.")
    if attack and attack.barred:
        reasons.append(f"No attack with its {creature.sheet.weapons[0].name}: {attack.barred.text}.")
    return {
        "fit": ruling.fit,
        "speed": speed.total,
        "attack": attack.total if attack else None,
        "ac_melee": in_the_space.defense.melee_change,
        "ac_ranged": in_the_space.defense.ranged_change,
        "loses_dex": ruling.defense.loses_dex,
        "escape_dc": ruling.check.dc if ruling.check else None,
        "reasons": reasons,
    }


def _distance(question: Question) -> Answer:
    scene, found = _on_a_map(question, "who", "to")
    return {"feet": playing.distance(scene, found["who"], found["to"])}


def _reach(question: Question) -> Answer:
    scene, found = _on_a_map(question, "who")
    return {"squares": playing.reach(scene, found["who"])}


def _access(question: Question) -> Answer:
    scene, found = _on_a_map(question, "who", possible=values.flag)
    return {"squares": planning.access(scene, found["who"], possible=found.get("possible", False))}


def _judge(question: Question) -> Answer:
    scene, found = _on_a_map(question, "who", "action", "path", path=_as_given, target=values.optional(values.text))
    judgement = playing.judge(scene, found["who"], found["action"], found["path"], found.get("target"))
    return _judged(judgement)


def _route(question: Question) -> Answer:
    optional = dict.fromkeys(("to", "target"), values.optional(values.text))
    scene, found = _on_a_map(question, "who", action=values.text, **optional)
    judgement = playing.route(scene, found["who"], found.get("to"), found.get("action", "move"), found.get("target"))
    return _judged(judgement) | ({"path": judgement.path} if judgement.legal else {})


def _judged(judgement: playing.Judgement) -> Answer:
    priced = {key: getattr(judgement, key) for key in ("feet", "provokes", "actions", "checks") if judgement.legal}
    return {"legal": judgement.legal, "reasons": [reason.text for reason in judgement.reasons], **priced}


def _range(question: Question) -> Answer:
    scene, found = _on_a_map(question, "who", action=values.text)
    return {"squares": playing.move_range(scene, found["who"], found.get("action", "move"))}


def _area(question: Question) -> Answer:
    scene, found = _on_a_map(question, "shape", "feet", "from", feet=_as_given, toward=_as_given)
    caught = area(scene, found["shape"], found["feet"], found["from"], found.get("toward"))
    return {"squares": caught.squares, "caught": caught.caught, "cover": caught.cover}


def _seen(question: Question) -> Answer:
    scene, found = _on_a_map(question, side=values.name, sight=_as_given)
    in_sight = seen(scene, found.get("side", "party"), found.get("sight"))
    return {"squares": in_sight.squares, "creatures": in_sight.creatures}


def _push(question: Question) -> Answer:
    scene, found = _on_a_map(question, "who", "target", "margin", margin=_as_given, follow=values.flag)
    ending = pushing.push(scene, found["who"], found["target"], found["margin"], follow=found.get("follow", False))
    return {"at": ending.at, "fall": ending.fall, "reasons": [reason.text for reason in ending.reasons]}


def _attack(question: Question) -> Answer:
    scene, found = _on_a_map(question, "who", "target", weapon=values.optional(values.text))
    ruled = fighting.attack(scene, found["who"], found["target"], found.get("weapon"))
    keys = ("possible", "feet", "cover", "flanking", "attack", "ac", "loses_dex", "miss_chance", "verdict")
    known = {key: getattr(ruled, key) for key in keys if getattr(ruled, key) is not None}
    return known | {"reasons": [reason.text for reason in ruled.reasons]}


def _survey(question: Question) -> Answer:
    grid = _on_a_map(question)[0].grid
    return {
        "columns": grid.column_count,
        "rows": grid.row_count,
        "open": grid.open_count,
        "doors": len([door for door in grid.doors if door.opens]),
    }


def _on_a_map(question: Question, *names: str, **more: Reader[Any]) -> tuple[Scene, dict[str, Any]]:
    """The scene that a question is about. Its creatures join those of a file, replacing any of the same name."""
    found = record(question, _MAP_READERS | dict.fromkeys(names, values.text) | more, required=names)
    if ("file" in found) == ("map" in found) or ("file" in found and "legend" in found):
        raise InputError("give either a map, with its legend, or a file", "map")
    scene = found.get("file") or Scene(sketched_grid(found["map"], found.get("legend", {})))
    if edges := {key: found[key] for key in EDGE_READERS if key in found}:
        scene = replace(scene, grid=replace(scene.grid, **edges))
        check_on_map(scene.grid)
    asked = found.get("creatures", ())
    with in_field("rules"):
        options = read_options(found.get("rules") or {}, scene.options)
    scene = with_cast(replace(scene, options=options), asked)
    for number, creature in enumerate(scene.creatures[: len(asked)], 1):
        if creature.at is None:
            raise InputError("on a map, a creature needs a square, such as C4", f"creatures.{number}.at")
    check_positions(scene)
    return scene, found


def _as_given(value: object) -> object:
    return value


_MAP_READERS: dict[str, Reader[Any]] = {
    "ask": _as_given,
    "rules": _as_given,
    "map": read_rows,
    "legend": read_legend,
    **EDGE_READERS,
    "file": lambda value: open_scene(values.text(value)),
    "creatures": read_cast,
}
_QUESTIONS: Names[Callable[[Question], Answer]] = Names(
    "a question",
    {
        "fit": _fit,
        "distance": _distance,
        "reach": _reach,
        "judge": _judge,
        "route": _route,
        "range": _range,
        "access": _access,
        "push": _push,
        "attack": _attack,
        "survey": _survey,
        "area": _area,
        "seen": _seen,
    },
)
