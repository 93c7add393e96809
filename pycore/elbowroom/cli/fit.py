"""`elbowroom fit`: the Ask screen, for a terminal."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from elbowroom.api import playing
from elbowroom.explain import verdict
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.values import written
from elbowroom.model.creature import Creature
from elbowroom.model.errors import in_field
from elbowroom.model.sheet import Mode
from elbowroom.rules.book import Reason, Term
from elbowroom.rules.ruling import Ruling

_TRAITS = {
    "size": "fine, diminutive, tiny, small, medium, large, huge, gargantuan or colossal",
    "shape": "tall or long",
    "height": "its height; estimated from its size if unknown",
    "armor": 'such as "full plate", medium or none',
    "shield": "such as buckler",
    "load": "light, medium or heavy",
    "dexterity": "its score",
    "flight": "wings or magic",
}
_LISTS = {"weapon": "weapons", "feat": "feats", "condition": "conditions"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("creature", nargs="*", help='a name from the list, such as "adult red dragon", or a size')
    passage = parser.add_argument_group("the passage", "Lengths as you say them: 4'6\", 54in, 4.5, 1.4m.")
    passage.add_argument("--width", help="left out, no limit")
    passage.add_argument("--ceiling", help="left out, no limit")
    creature = parser.add_argument_group("the creature")
    for key, words in _TRAITS.items():
        creature.add_argument(f"--{key}", help=words)
    for option, key in _LISTS.items():
        creature.add_argument(f"--{option}", dest=key, metavar=option.upper(), action="append", help="repeatable")
    for mode in Mode:
        option = "--speed" if mode is Mode.LAND else f"--{mode}"
        creature.add_argument(option, dest=mode, metavar="FEET", help=f"{mode} speed, before armor")
    creature.add_argument("--pack", dest="bulky_gear", action="store_true", help="it wears bulky gear")
    rules = parser.add_argument_group("the rules")
    rules.add_argument("--cramped", default="tunnels", help="tunnels (the default) or squeezing")
    rules.add_argument("--base", default="house", help="house (the default) or srd35")
    rules.add_argument("--mode", default="land", help="how it is moving: land, climb, swim, fly or burrow")


def run(arguments: Namespace) -> int:
    print("\n".join(_report(ruling_of(arguments), arguments.why)))
    return 0


def ruling_of(arguments: Namespace) -> Ruling:
    rules = {"cramped": arguments.cramped, "base": arguments.base}
    return playing.fit(
        _creature(vars(arguments)),
        width=arguments.width,
        ceiling=arguments.ceiling,
        mode=arguments.mode,
        rules=rules,
    )


def _creature(given: dict[str, Any]) -> Creature:
    traits = {key: given[key] for key in (*_TRAITS, *_LISTS.values(), "bulky_gear") if given[key]}
    said, base = " ".join(given["creature"]), None
    if said:
        with in_field("creature"):
            base = read_creature(said)
    creature = read_creature(traits, base)
    speeds = {mode.value: given[mode] for mode in Mode if given[mode]}
    return read_creature({"speed": written(creature.sheet.speed) | speeds}, creature)


def _report(ruling: Ruling, why: bool) -> Iterator[str]:
    creature = ruling.situation.creature
    yield f"{creature.name} ({verdict.creature_words(creature)}); {verdict.passage_words(ruling.passage)}"
    yield verdict.sentence(ruling)
    yield ""
    figures = verdict.figures(ruling)
    width = max((len(figure.label) for figure in figures), default=0)
    for figure in figures:
        yield f"{figure.label:{width}}  {figure.value_with_notes(verdict.READING)}"
        if why:
            for term in figure.terms:
                yield f"  {verdict.signed(term.value) if isinstance(term, Term) else '':>4}  {_cited(term)}"
    if ruling.reasons:
        yield ""
    yield from map(_cited, ruling.reasons)
    for margin in ruling.margins:
        yield f"{verdict.margin_words(margin)}: {verdict.fit_words(margin.fit)}"


def _cited(line: Term | Reason) -> str:
    return f"{line.text} [{'; '.join([line.rule.title, *verdict.caveats(line, verdict.READING)])}]"
