"""Matching names as people say them: any letter case, spacing, word order or plural."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache, cached_property
from typing import Generic, TypeVar

from elbowroom.model.errors import InputError, quoted, unknown

Thing = TypeVar("Thing")
Choice = TypeVar("Choice", bound=StrEnum)
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"))
_FILLER = frozenset(("a", "an", "the", "masterwork"))
_IN_FULL = {"hvy": "heavy", "lt": "light", "med": "medium"}


def words(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", name[:200]).casefold().replace("armour", "armor").replace("grey", "gray")
    return [word for word in re.findall(r"[^\W_]+", plain) if word not in _FILLER]


class Names(Generic[Thing]):
    """Things that can be looked up by name, however the name is typed.

    `what` completes "... is not", as in "a weapon". `also` maps other names to those of `things`.
    """

    def __init__(self, what: str, things: Mapping[str, Thing], also: Mapping[str, str] | None = None) -> None:
        self.what, self.things = what, things
        self._also = also or {}

    @cached_property
    def _spellings(self) -> list[tuple[list[str], str]]:
        return [(words(said), name) for said, name in ({name: name for name in self.things} | dict(self._also)).items()]

    @cached_property
    def _index(self) -> dict[str, str]:
        return {key: name for said, name in reversed(self._spellings) for key in _keys(said)}

    def get(self, name: str) -> Thing | None:
        if name in self.things:
            return self.things[name]
        *first, last = [_IN_FULL.get(word, word) for word in words(name)] or [""]
        singulars = [last.removesuffix(ending) + stem for ending, stem in _PLURALS if last.endswith(ending)]
        for word in (last, *singulars):
            for key in _keys([*first, word]):
                if key in self._index:
                    return self.things[self._index[key]]
        return None

    def find(self, name: str) -> Thing:
        """Raises `InputError`, naming the likeliest meanings."""
        if (thing := self.get(name)) is not None:
            return thing
        if not (likely := self.search(name) if words(name) else []):
            raise unknown(name, self.what, self.things)
        more = ", …" if len(likely) > 4 else ""
        raise InputError(f"{quoted(name)} is not {self.what}: did you mean {' or '.join(likely[:4])}{more}?")

    def search(self, typed: str) -> list[str]:
        """The names that have every word typed, or its beginning. The closest come first."""
        wanted = words(typed)
        if not wanted:
            return list(self.things)
        joined = "".join(wanted)
        ranked = sorted(
            (
                -sum(1 for word in wanted if word in said),
                not said[0].startswith(wanted[0]) and len(said) == 1,
                len(said),
                order,
            )
            for order, (said, _) in enumerate(self._spellings)
            if all(any(own.startswith(word) for own in said) for word in wanted)
            or (len(joined) > 2 and joined in "".join(said))
        )
        exact = [name for name, thing in self.things.items() if thing is found] if (found := self.get(typed)) else []
        return list(dict.fromkeys([*exact, *(self._spellings[rank[-1]][1] for rank in ranked)]))


def some_of(names: Sequence[str], most: int = 8) -> str:
    """The first few, and a count of the rest."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _keys(said: Iterable[str]) -> tuple[str, str]:
    return "".join(said), " ".join(sorted(said))


@cache
def choices(kind: type[Choice]) -> Names[Choice]:
    """The values of an enumeration, to be matched like any other names."""
    what = re.sub(r"(?<=.)(?=[A-Z])", " ", kind.__name__).lower()
    what = {"cramped": "cramped-space system", "base": "base rule set", "flight": "kind of flight"}.get(what, what)
    return Names(f"{'an' if what[0] in 'aeiou' else 'a'} {what}", {choice.value: choice for choice in kind})
