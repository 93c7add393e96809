"""A ruling in a URL's fragment, plain enough to write by hand. `docs/sharing.md` has the format."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from urllib.parse import parse_qsl, urlencode

from elbowroom.formats import values
from elbowroom.formats.creatures.document import read_creature, traits_of, write_creature
from elbowroom.formats.scenes.legend import read_entry
from elbowroom.formats.scenes.links import CUT_SHORT, LONGEST_LINK, VERSION, check_version
from elbowroom.formats.scenes.phrases import creature_phrases, differences
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.model.creature import Creature, Placement, Posture
from elbowroom.model.errors import InputError, in_field
from elbowroom.model.gear import NATURAL_ATTACK
from elbowroom.model.lengths import Feet, say_exactly
from elbowroom.model.options import DEFAULT_OPTIONS, Options
from elbowroom.model.passage import Passage

MOST_COMPARED = 12
_OPTIONS = ("base", *(option.name for option in fields(Options)))


@dataclass(frozen=True, slots=True)
class Question:
    """What the Ask screen is asked: some creatures, a passage and the rule set.

    `more` holds the keys that belong to the form: which question is asked, and its fields.
    """

    creatures: tuple[Creature, ...]
    passage: Passage
    options: Options = DEFAULT_OPTIONS
    more: Mapping[str, str] = field(default_factory=dict)


def ruling_fragment(question: Question) -> str:
    pairs, options = [("v", str(VERSION))], question.options
    for creature in map(_on_a_card, question.creatures):
        phrases, got = creature_phrases(creature, _tersely)
        pairs.append(("who", ",".join(phrases)))
        if rest := _rest(creature, got):
            pairs.append(("with", json.dumps(rest, ensure_ascii=False, separators=(",", ":"))))
    for key in ("width", "ceiling"):
        if (length := getattr(question.passage, key)) is not None:
            pairs.append((key, _tersely(length)))
    switches = values.written(options)
    if options.base and options.base != DEFAULT_OPTIONS.base:
        switches = {"base": options.base} | {key: value for key, value in switches.items() if key == "cramped"}
    pairs += [(key, str(value).lower()) for key, value in switches.items()]
    return f"#/ruling?{urlencode([*pairs, *question.more.items()], safe=',')}&end"


def _on_a_card(creature: Creature) -> Creature:
    """Without what only a map gives it."""
    placement = Placement(posture=Posture.FLYING if creature.flying else Posture.AFOOT)
    return Creature(name=creature.name, sheet=replace(creature.sheet, side="party"), placement=placement)


def _tersely(length: Feet) -> str:
    return say_exactly(length).replace(" ", "")


def _rest(creature: Creature, got: Creature) -> dict[str, object]:
    """What the phrases could not say. Some of those changes reset other keys, which are then said too."""
    sheet, rest = write_creature(creature), dict[str, object]()
    for _ in range(2):
        missing = differences(creature, read_creature(rest, got))
        rest |= {key: sheet.get(key, values.written(traits_of(creature)[key])) for key in missing}
        if "weapons" in missing:
            rest["weapons"] = sheet.get("weapons", [NATURAL_ATTACK.name])
            rest |= {"attacks": sheet["attacks"]} if "attacks" in sheet else {}
    return rest


def read_ruling_link(link: str) -> Question:
    if len(link) > LONGEST_LINK:
        raise InputError(f"this link is past the limit of {LONGEST_LINK:,} characters")
    query = link.partition("#")[2].partition("?")[2].replace("&amp;", "&")
    pairs = [(key.strip().casefold(), value) for key, value in parse_qsl(query, keep_blank_values=True)]
    given = {key: value for key, value in pairs if key not in ("who", "with")}
    if "v" in given:
        # A link that we wrote ends with a mark, so that one cut between two keys is noticed.
        if not (ends := [key for key in given if key.rstrip(".,)") == "end"]):
            raise InputError(CUT_SHORT)
        del given[ends[0]]
        check_version(values.whole(1, 1_000_000)(given.pop("v")))
    creatures: list[Creature] = []
    for key, value in pairs:
        with in_field(key):
            if key == "who":
                creatures.append(_creature(value, len(creatures)))
            elif key == "with" and creatures:
                creatures[-1] = read_creature(values.mapping(values.parse_json(value)), creatures[-1])
    lengths = {key: given.pop(key) for key in ("width", "ceiling") if key in given}
    switches = {key: given.pop(key).casefold() for key in _OPTIONS if key in given}
    return Question(
        tuple(creatures),
        Passage(**values.record(lengths, dict.fromkeys(lengths, values.limit))),
        read_options({key: {"true": True, "false": False}.get(value, value) for key, value in switches.items()}),
        given,
    )


def _creature(description: str, before: int) -> Creature:
    if before == MOST_COMPARED:
        raise InputError(f"the limit is {MOST_COMPARED} creatures")
    if creature := read_entry(description).creature:
        return creature
    raise InputError("name a creature from the list, or a size")
