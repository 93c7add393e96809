"""The dialog that picks a creature, for a card or for the map."""

from collections.abc import Callable
from dataclasses import replace

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import creature_words
from elbowroom.formats.tables import creature_rows, find_creature
from elbowroom.model.creature import Creature
from elbowroom.model.errors import nearest
from elbowroom.model.sizes import Size
from page.actions import action
from page.controls import button
from page.state import State

NEW_CARD, THE_MAP = "new card", "map"
MOST_SHOWN = 40
_RACES = ("Human", "Dwarf", "Elf", "Gnome", "Half-elf", "Half-orc", "Halfling")
_COMMON_FOES = ("Kobold", "Goblin", "Orc", "Choker", "Ogre", "Troll", "Hill giant", "Adult red dragon")


@action
def open_picker(state: State, purpose: str, _: str) -> None:
    state.dialog, state.picking_for, state.search = "picker", purpose, ""


@action
def search(state: State, _: str, text: str) -> None:
    state.search = text


@action
def pick_first(state: State, _: str, text: str) -> None:
    if text.strip() and (found := creature_rows().search(text)):
        pick_listed(state, found[0], "")


@action
def pick_listed(state: State, name: str, _: str) -> None:
    _picked(state, replace(find_creature(name), side="party" if name in _RACES else "foes"))


@action
def pick_blank(state: State, _: str, __: str) -> None:
    _picked(state, Creature(size=Size.MEDIUM))
    state.editing = True


@action
def pick_card(state: State, owner: str, _: str) -> None:
    if creature := state.creature(owner):
        _picked(state, creature)


@action
def pick_from_scene(state: State, name: str, _: str) -> None:
    _give_card(state, name)


def _picked(state: State, creature: Creature) -> None:
    if state.picking_for == THE_MAP:
        state.select(None)
        state.placing, state.dialog = creature, ""
    else:
        _give_card(state, creature)


def _give_card(state: State, held: Creature | str) -> None:
    owner = state.picking_for
    if owner == NEW_CARD:
        owner = str(max(map(int, state.cards), default=0) + 1)
    state.cards[owner], state.dialog = held, ""
    state.forget_drafts(owner)


def picker(state: State) -> Content:
    box = tag(
        "input",
        type="search",
        id="search",
        value=state.search,
        placeholder=f"Search {len(creature_rows().things)} creatures",
        aria_label="Search creatures",
        data_do=search.__name__,
        data_enter=pick_first.__name__,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        autofocus=True,
    )
    groups = _matches(state) if state.search.strip() else _suggestions(state)
    return box, tag("div", groups, class_="results"), button("Describe one of your own", pick_blank)


def _matches(state: State) -> Content:
    names, wanted = creature_rows().search(state.search), state.search.strip().casefold()
    known = _known(state, lambda creature: wanted in creature.name.casefold())
    if not names:
        near = _group("Did you mean", _listed(nearest(wanted, creature_rows().things, 6, closeness=0.5)))
        return known or near or tag("p", "No creature in the list has that name.", class_="hint")
    more = len(names) - MOST_SHOWN
    return (
        _group("", _listed(names[:MOST_SHOWN])),
        known,
        more > 0 and tag("p", f"{more} more: keep typing.", class_="hint"),
    )


def _suggestions(state: State) -> Content:
    known = _known(state, lambda _: True)
    return _group("Player races", _listed(_RACES)), _group("Often met", _listed(_COMMON_FOES)), known


def _known(state: State, wanted: Callable[[Creature], bool]) -> Content:
    """Creatures that the other screen already has."""
    if state.picking_for == THE_MAP:
        own = {owner: held for owner, held in state.cards.items() if isinstance(held, Creature) and wanted(held)}
        return _group("From the Ruling screen", [button(_label(held), pick_card, owner) for owner, held in own.items()])
    cast = list(filter(wanted, state.scene.creatures))[:MOST_SHOWN]
    return _group("On the map", [button(_label(one), pick_from_scene, one.name) for one in cast])


def _listed(names: list[str] | tuple[str, ...]) -> list[Markup]:
    return [button(_label(find_creature(name)), pick_listed, name) for name in names]


def _label(creature: Creature) -> Content:
    return tag("b", creature.name), " ", tag("small", creature_words(creature))


def _group(title: str, buttons: list[Markup]) -> Content:
    return bool(buttons) and (title and tag("h3", title), tag("div", buttons, class_="choices"))
