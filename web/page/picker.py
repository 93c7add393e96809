"""The dialog that picks a creature, for a card or for the map."""

import re
from collections.abc import Callable

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import counted, creature_words
from elbowroom.formats.creatures.tables import creature_rows, find_creature
from elbowroom.model.creature import Creature, plain_creature
from elbowroom.model.errors import nearest
from elbowroom.model.scene import check_cast_size
from elbowroom.model.sizes import Size
from page.actions import action, open_dialog
from page.controls import button, row, segments
from page.library import scene_id_of
from page.parties import pick_party
from page.state import State

NEW_CARD, THE_MAP = "new card", "map"
MOST_SHOWN = 40
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_RACES = ("Human", "Dwarf", "Elf", "Gnome", "Half-elf", "Half-orc", "Halfling")
_COMMON_FOES = ("Kobold", "Goblin", "Orc", "Choker", "Ogre", "Troll", "Hill giant", "Adult red dragon")


@action
def open_picker(state: State, purpose: str, _: str) -> None:
    state.dialog, state.picking_for, state.search, state.how_many = "picker", purpose, "", 1


@action
def search(state: State, _: str, text: str) -> None:
    state.search = text
    if count := _split(text)[0]:
        state.how_many = count


@action
def choose_how_many(state: State, count: str, _: str) -> None:
    state.search, state.how_many = _split(state.search)[1], int(count)


def _split(typed: str) -> tuple[int, str]:
    """The number and the name in "8 kobolds", "eight kobolds" or "kobold x8". The number is 0 if there is none."""
    first, _, rest = typed.strip().partition(" ")
    if "headed" in typed.casefold():
        return 0, typed.strip()
    if first.casefold() in _NUMBERS and rest:
        return _NUMBERS.index(first.casefold()) + 1, rest
    if found := re.fullmatch(r"(\d{1,6})(?:\s*[x×](?![a-z])\s*|\s+|$)(.*)", typed.strip(), re.IGNORECASE):
        return int(found[1]), found[2]
    found = re.fullmatch(r"(.*?)\s+[x×]\s*(\d{1,6})", typed.strip()[:200], re.IGNORECASE)
    return (int(found[2]), found[1]) if found else (0, typed.strip())


@action
def pick_first(state: State, _: str, text: str) -> None:
    if (name := _split(text)[1]) and (found := creature_rows().search(name)):
        pick_listed(state, found[0], "")


@action
def pick_listed(state: State, name: str, _: str) -> None:
    creature = find_creature(name)
    _picked(state, creature.with_sheet(side="party" if name in _RACES else "foes"))
    state.usual_height = creature.sheet.height if name in _RACES else None


@action
def pick_blank(state: State, _: str, __: str) -> None:
    _picked(state, plain_creature(Size.MEDIUM))


@action
def pick_card(state: State, owner: str, _: str) -> None:
    if creature := state.creature(owner):
        _picked(state, creature)


@action
def pick_from_scene(state: State, name: str, _: str) -> None:
    _give_card(state, name)


def _picked(state: State, creature: Creature) -> None:
    if state.picking_for == THE_MAP:
        check_cast_size(len(state.scene.creatures) + state.how_many)
        state.pick_up(*[creature] * state.how_many)
    else:
        _give_card(state, creature)


def _give_card(state: State, held: Creature | str) -> None:
    owner = state.picking_for
    if owner == NEW_CARD:
        owner = next(state.new_cards())
    state.cards[owner], state.dialog = held, ""
    state.forget_drafts(owner)


def picker(state: State) -> Content:
    box = tag(
        "input",
        type="search",
        id="search",
        value=state.search,
        placeholder=f"Search {len(creature_rows().things)} creatures"
        + ", or try 8 kobolds" * (state.picking_for == THE_MAP),
        aria_label="Search creatures",
        data_do=search.__name__,
        data_enter=pick_first.__name__,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        autofocus=True,
    )
    groups = _matches(state) if _split(state.search)[1] else _suggestions(state)
    counts = {str(count): str(count) for count in sorted({1, 2, 3, 4, 6, 8, state.how_many})}
    how_many = tag(
        "div", "How many", segments("How many", counts, str(state.how_many), choose_how_many), class_="count"
    )
    return (
        box,
        state.picking_for == THE_MAP and how_many,
        tag("div", groups, class_="results"),
        row(button("Describe one of your own", pick_blank), button("Paste a stat block or table", open_dialog, "open")),
    )


def _matches(state: State) -> Content:
    wanted = _split(state.search)[1].casefold()
    names = creature_rows().search(wanted)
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
    parties = [
        button(
            (tag("b", head.title), " ", tag("small", counted(head.creatures, "member"))), pick_party, scene_id_of(key)
        )
        for key, head in (state.library.parties() if state.picking_for == THE_MAP else ())
    ]
    return (
        _group("Your parties", parties),
        _group("Player races", _listed(_RACES)),
        _group("Often met", _listed(_COMMON_FOES)),
        known,
    )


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
