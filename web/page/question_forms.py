"""The Ruling screen's other questions: a short form for each, answered for every card."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from elbowroom.draw.markup import Content
from elbowroom.explain import questions
from elbowroom.explain.questions import Answer
from elbowroom.explain.verdict import capitalized
from elbowroom.formats import values
from elbowroom.model.errors import in_field, unknown
from elbowroom.model.grid import Current
from elbowroom.rules.climbing import SURFACE_CHANGES, SURFACES
from elbowroom.rules.jumping import RUN_UP_FT, Jump
from elbowroom.rules.overland import COUNTRY, Way
from elbowroom.rules.ruling import Ruling
from page.actions import action, typed
from page.controls import checkbox, options, select_field, text_field
from page.state import State

_TUNNEL = "a long tunnel"


class Field(NamedTuple):
    """A menu if it has `choices`, typed if it has `read`, and otherwise a tick box."""

    label: str
    default: str = ""
    choices: Iterable[str] = ()
    read: values.Reader[Any] | None = None


class Topic(NamedTuple):
    tab: str
    question: str
    fields: tuple[str, ...]
    answer: Callable[[Ruling, dict[str, Any]], Answer]


_FIELDS = {
    "surface": Field("Surface", "dungeon wall", SURFACES),
    "height": Field("Height of the climb", "20 ft", read=values.length),
    **{change: Field(capitalized(change)) for change in SURFACE_CHANGES},
    "hurried": Field("Fast, at −5"),
    "current": Field("Water", Current.CALM, Current),
    "rounds_under": Field("Rounds under water so far", "0", read=values.whole(0, 1_000)),
    "jump": Field("Kind of jump", "long", ("long", "high")),
    "length": Field("Gap or height", "10 ft", read=values.measurement),
    "run_up": Field(f"With a {RUN_UP_FT}-ft run-up", "on"),
    "rounds_run": Field("Rounds run so far", "0", read=values.whole(0, 1_000)),
    "moved": Field("Moved last round", "on"),
    "range": Field("A shot crosses", "15 ft", read=values.measurement),
    "level": Field("Fire spell's level", "3", read=values.whole(0, 9)),
    "country": Field("Country", "plains", (*COUNTRY, _TUNNEL)),
    "way": Field("Way", Way.ROAD, Way),
    "hours": Field("Hours", "8", read=values.whole(1, 24)),
    "hustle": Field("Hustling"),
}
TOPICS = {
    "climb": Topic(
        "Climb",
        "Can they climb it?",
        ("surface", "height", *SURFACE_CHANGES, "hurried"),
        lambda ruling, got: questions.climb(
            ruling, got["surface"], [each for each in SURFACE_CHANGES if got[each]], got["height"], got["hurried"]
        ),
    ),
    "swim": Topic(
        "Swim",
        "Can they swim it?",
        ("current", "rounds_under"),
        lambda ruling, got: questions.swim(ruling, Current(got["current"]), got["rounds_under"]),
    ),
    "jump": Topic(
        "Jump",
        "Can they jump it?",
        ("jump", "length", "run_up"),
        lambda ruling, got: questions.jump(ruling, Jump(got["length"], got["jump"] == "high"), got["run_up"]),
    ),
    "run": Topic(
        "Run",
        "How fast, and for how long?",
        ("rounds_run", "moved"),
        lambda ruling, got: questions.run(ruling, got["rounds_run"], got["moved"]),
    ),
    "water": Topic(
        "Under water",
        "How do they fight under water?",
        ("range", "level"),
        lambda ruling, got: questions.under_water(ruling, got["range"], got["level"]),
    ),
    "travel": Topic(
        "Travel",
        "How far in a day?",
        ("country", "way", "hours", "hustle"),
        lambda ruling, got: questions.travel(
            ruling, None if got["country"] == _TUNNEL else got["country"], Way(got["way"]), got["hours"], got["hustle"]
        ),
    ),
}


@action
def set_question(state: State, key: str, text: str) -> None:
    name = key.removeprefix("question/")

    def keep() -> None:
        _read(_FIELDS[name], text)
        state.question[name] = text

    typed(state, key, text, keep)


def _read(field: Field, text: str) -> Any:
    if field.choices and text not in tuple(field.choices):
        raise unknown(text, "one of the choices", field.choices)
    return field.read(text) if field.read else text if field.choices else bool(text)


def asked(state: State) -> dict[str, str]:
    """The question as a link's keys."""
    if state.topic not in TOPICS:
        return {}
    return {"ask": state.topic} | {
        key: text for key, text in state.question.items() if key in TOPICS[state.topic].fields
    }


def read_asked(keys: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    given = dict(keys)
    if (topic := given.pop("ask", "fit").casefold()) not in ("fit", *TOPICS):
        raise unknown(topic, "a question", ("fit", *TOPICS))
    for name, text in given.items():
        if name not in _FIELDS:
            raise unknown(name, "a key of a link", ("who", "width", "ceiling", "cramped", "base", "ask", *_FIELDS))
        field = _FIELDS[name]
        off = not (field.read or field.choices) and text.casefold() in ("no", "false", "off", "0")
        given[name] = "" if off else text.casefold()
        with in_field(name):
            _read(field, given[name])
    return topic, given


def _given(state: State, name: str) -> str:
    return state.question.get(name, _FIELDS[name].default)


def uses_the_passage(state: State) -> bool:
    return state.topic != "travel" or _given(state, "country") == _TUNNEL


def answer(state: State, ruling: Ruling) -> Answer:
    topic = TOPICS[state.topic]
    return topic.answer(ruling, {name: _read(_FIELDS[name], _given(state, name)) for name in topic.fields})


def question_form(state: State) -> Content:
    def control(name: str) -> Content:
        field, key, given = _FIELDS[name], f"question/{name}", _given(state, name)
        if field.read:
            return text_field(state, field.label, key, given, set_question)
        if field.choices:
            return select_field(field.label, key, options(tuple(field.choices), given), set_question)
        return checkbox(field.label, key, bool(given), set_question)

    return state.topic in TOPICS and [control(name) for name in TOPICS[state.topic].fields]
