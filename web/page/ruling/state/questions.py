"""The questions besides "Who fits?", each with a short form that is answered for every card."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Self

from elbowroom.explain import questions
from elbowroom.explain.answers import GOING, Answer
from elbowroom.explain.pairs import bearing
from elbowroom.explain.verdict import capitalized, passage_words
from elbowroom.formats import values
from elbowroom.formats.scenes.legend import read_entry
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError, in_field, unknown
from elbowroom.model.grid import Current
from elbowroom.model.pairing import Bond
from elbowroom.model.passage import Passage
from elbowroom.model.sheet import Mode
from elbowroom.rules.climbing import SURFACE_CHANGES, SURFACES
from elbowroom.rules.jumping import RUN_UP_FT, Jump
from elbowroom.rules.overland import COUNTRY, Roadway
from elbowroom.rules.ruling import Ruling

FIT = "fit"
_TUNNEL = "a long tunnel"
_BEST = "best"


class Blank(NamedTuple):
    """One control of a form: a menu if it has `choices`, typed if it has `read`, and otherwise a tick box.

    `choices` may map each value to its label.
    """

    label: str
    default: str = ""
    choices: Iterable[str] = ()
    read: values.Reader[Any] | None = None


class Topic(NamedTuple):
    """A question: its tab, its heading, the names of its fields, and how to answer from their values."""

    tab: str
    question: str
    fields: tuple[str, ...]
    answer: Callable[[Ruling, dict[str, Any]], Answer]


def _partner(said: object) -> Creature:
    """As a sketch's legend describes one."""
    if not (creature := read_entry(values.text(said)).creature):
        raise InputError('name a creature or a size, such as "human, breastplate"')
    return creature


FIELDS = {
    "surface": Blank("Surface", "dungeon wall", tuple(SURFACES)),
    "height": Blank("Height of the climb", "20 ft", read=values.length),
    **{change: Blank(capitalized(change)) for change in SURFACE_CHANGES},
    "hurried": Blank("Fast, at −5"),
    "current": Blank("Water", Current.CALM, Current),
    "rounds_under": Blank("Rounds under water so far", "0", read=values.whole(0, 1_000)),
    "jump": Blank("Kind of jump", "long", ("long", "high")),
    "length": Blank("Gap or height", "10 ft", read=values.measurement),
    "run_up": Blank(f"With a {RUN_UP_FT}-ft run-up", "on"),
    "rounds_run": Blank("Rounds run so far", "0", read=values.whole(0, 1_000)),
    "moved": Blank("Moved last round", "on"),
    "range": Blank("A shot crosses", "15 ft", read=values.measurement),
    "level": Blank("Fire spell's level", "3", read=values.whole(0, 9)),
    "by": Blank("Going", _BEST, {_BEST: "At its best"} | {mode: capitalized(words) for mode, words in GOING.items()}),
    "country": Blank("Country", "plains", (*COUNTRY, _TUNNEL)),
    "way": Blank("Way", Roadway.ROAD, Roadway),
    "hours": Blank("Hours", "8", read=values.whole(1, 24)),
    "hustle": Blank("Hustling"),
    "bond": Blank("Each of them", Bond.CARRY, {Bond.RIDE: "Is ridden by", Bond.CARRY: "Carries", Bond.DRAG: "Drags"}),
    "partner": Blank("Whom, and in what armor", "halfling", read=_partner),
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
        ("by", "rounds_run", "moved"),
        lambda ruling, got: questions.run(ruling, got["rounds_run"], got["moved"], _mode(got["by"])),
    ),
    "water": Topic(
        "Under water",
        "How do they fight under water?",
        ("range", "level"),
        lambda ruling, got: questions.under_water(ruling, got["range"], got["level"]),
    ),
    "bear": Topic(
        "Rider or burden",
        "Can they take somebody through?",
        ("bond", "partner"),
        lambda ruling, got: bearing(ruling, Bond(got["bond"]), got["partner"]),
    ),
    "travel": Topic(
        "Travel",
        "How far in a day?",
        ("by", "country", "way", "hours", "hustle"),
        lambda ruling, got: questions.travel(
            ruling,
            None if got["country"] == _TUNNEL else got["country"],
            Roadway(got["way"]),
            got["hours"],
            got["hustle"],
            _mode(got["by"]),
        ),
    ),
}


def _mode(said: str) -> Mode | None:
    return None if said == _BEST else Mode(said)


def _read(field: Blank, text: str) -> Any:
    if field.choices and text not in tuple(field.choices):
        raise unknown(text, "one of the choices", field.choices)
    if field.read:
        return field.read(text)
    return text if field.choices else bool(text)


class RulingQuestion:
    """The topic that is open, and the text of each field that the user has set, as a link would give it."""

    def __init__(self, topic: str = FIT) -> None:
        self.topic = topic
        self._texts: dict[str, str] = {}

    @classmethod
    def from_link(cls, keys: Mapping[str, str]) -> Self:
        given = dict(keys)
        if (topic := given.pop("ask", FIT).casefold()) not in (FIT, *TOPICS):
            raise unknown(topic, "a question", (FIT, *TOPICS))
        question = cls(topic)
        for name, text in given.items():
            if name not in FIELDS:
                raise unknown(name, "a key of a link", ("who", "width", "ceiling", "cramped", "base", "ask", *FIELDS))
            is_a_tick_box = not (FIELDS[name].read or FIELDS[name].choices)
            is_off = is_a_tick_box and text.casefold() in ("no", "false", "off", "0")
            with in_field(name):
                question.set(name, "" if is_off else text.casefold())
        return question

    def link_keys(self) -> dict[str, str]:
        if self.topic == FIT:
            return {}
        return {"ask": self.topic} | {
            name: text for name, text in self._texts.items() if name in TOPICS[self.topic].fields
        }

    def all_keys(self) -> dict[str, str]:
        """As `link_keys`, with the fields of the other topics too."""
        return {"ask": self.topic} | self._texts

    def words(self, passage: Passage) -> str:
        """Such as "Can they jump it? Kind of jump: long; gap or height: 10 ft; no ceiling"."""
        where = passage_words(passage)
        if self.topic == FIT:
            return capitalized(where)
        topic, parts = TOPICS[self.topic], []
        for name in topic.fields:
            field, text = FIELDS[name], self.text(name)
            label = field.label[0].lower() + field.label[1:]
            if field.read or field.choices:
                shown = field.choices[text].lower() if isinstance(field.choices, Mapping) else text
                parts.append(f"{label}: {shown}")
            elif text:
                parts.append(label)
        if self.uses_the_passage:
            parts.append(where)
        return f"{topic.question} {capitalized('; '.join(parts))}"

    def text(self, name: str) -> str:
        return self._texts.get(name, FIELDS[name].default)

    def set(self, name: str, text: str) -> None:
        """Raises `InputError` if the field cannot read it."""
        _read(FIELDS[name], text)
        self._texts[name] = text

    @property
    def uses_the_passage(self) -> bool:
        return self.topic != "travel" or self.text("country") == _TUNNEL

    def answer(self, ruling: Ruling) -> Answer:
        topic = TOPICS[self.topic]
        return topic.answer(ruling, {name: _read(FIELDS[name], self.text(name)) for name in topic.fields})
