"""What a reader made of a creature, for a preview shown before it is added."""

from dataclasses import dataclass, field

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import say
from elbowroom.rules.body import body_of

_LONGEST_PHRASE = 120


@dataclass(frozen=True)
class Finding:
    """A creature that was read, with what was read, estimated and not understood about it.

    Each tuple holds short phrases, such as "Large" or "height: about 12 ft, from its size".
    """

    creature: Creature
    read: tuple[str, ...]
    estimated: tuple[str, ...]
    not_understood: tuple[str, ...]


@dataclass
class Notes:
    """The phrases of a `Finding`, while they are gathered."""

    read: list[str] = field(default_factory=list)
    estimated: list[str] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)

    def about(self, creature: Creature) -> Finding:
        height = [] if creature.sheet.height else [f"height: about {say(body_of(creature).height)}, from its size"]
        return Finding(creature, _tidy(self.read), _tidy(height + self.estimated), _tidy(self.not_understood))


def _tidy(phrases: list[str]) -> tuple[str, ...]:
    short = (phrase if len(phrase) <= _LONGEST_PHRASE else phrase[: _LONGEST_PHRASE - 1] + "…" for phrase in phrases)
    return tuple(dict.fromkeys(short))
