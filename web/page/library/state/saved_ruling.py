"""The Ask screen, as a bookmark keeps it. A card that follows a creature of the scene names it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from elbowroom.formats import values
from elbowroom.formats.creatures.document import read_creature, write_creature
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.formats.scenes.scene_file import read_options
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.options import Options
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from page.ruling.state import FIRST_PASSAGE, RulingState, Spread, creature_held
from page.ruling.state.questions import RulingQuestion


class SavedSpread(NamedTuple):
    passage: Passage | None
    question: Mapping[str, str]
    cards: tuple[Creature | str, ...]


class SavedRuling(NamedTuple):
    """`own` and `link_options` are those of `RulingState`."""

    showing: SavedSpread
    own: SavedSpread | None
    link_options: Options | None


def saved_ruling(state: RulingState, scene: Scene) -> SavedRuling:
    return SavedRuling(_saved(state.spread, scene), state.own and _saved(state.own, scene), state.link_options)


def restore_ruling(state: RulingState, saved: SavedRuling, scene: Scene) -> None:
    state.lay_out(_restored(saved.showing, scene))
    state.own, state.link_options = saved.own and _restored(saved.own, scene), saved.link_options


def write_ruling(saved: SavedRuling) -> dict[str, Any]:
    """Keys of the bookmark itself, where the first release had `passage` and `cards`."""
    own = saved.own and _written(saved.own)
    return _written(saved.showing) | {"own": own, "link_options": values.written(saved.link_options)}


def read_ruling(bookmark: Mapping[str, Any]) -> SavedRuling:
    own, options = bookmark.get("own"), bookmark.get("link_options")
    return SavedRuling(_read(bookmark), _read(own) if own else None, None if options is None else read_options(options))


def _saved(spread: Spread, scene: Scene) -> SavedSpread:
    present = [(held, one) for held in spread.cards if (one := creature_held(held, scene))]
    return SavedSpread(
        spread.passage, spread.question, tuple(one if held is one else one.name for held, one in present)
    )


def _restored(saved: SavedSpread, scene: Scene) -> Spread:
    ids = {creature.name: creature.id for creature in reversed(scene.creatures)}
    cards = (ids.get(held) if isinstance(held, str) else held for held in saved.cards)
    return Spread(saved.passage, saved.question, tuple(filter(None, cards)))


def _written(saved: SavedSpread) -> dict[str, Any]:
    return {
        "passage": values.written(saved.passage or FIRST_PASSAGE),
        "passage_given": saved.passage is not None,
        "question": saved.question,
        "cards": [held if isinstance(held, str) else write_creature(held) for held in saved.cards],
    }


def _read(document: object) -> SavedSpread:
    found = values.record(document, _READERS, required=("passage", "cards"), lenient=True)
    is_given = found.get("passage_given", found["passage"] != FIRST_PASSAGE)
    question = found.get("question", RulingQuestion().all_keys())
    return SavedSpread(found["passage"] if is_given else None, question, found["cards"])


def _card(value: object) -> Creature | str:
    return value if isinstance(value, str) else read_creature(value)


def _question(value: object) -> dict[str, str]:
    """One that cannot be read is no reason to lose the cards."""
    with suppress(InputError):
        keys = {key: values.text(text) for key, text in values.mapping(value).items()}
        return RulingQuestion.from_link(keys).all_keys()
    return RulingQuestion().all_keys()


_READERS: dict[str, values.Reader[Any]] = {
    "passage": lambda value: Passage(**values.record(value, dict.fromkeys(("width", "ceiling"), values.limit))),
    "passage_given": values.flag,
    "question": _question,
    "cards": values.listed(_card, MOST_COMPARED),
}
