"""The dialog that picks a creature."""

import json
from collections.abc import Iterable

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import counted, creature_words
from elbowroom.formats.creatures.tables import creature_rows, find_creature
from elbowroom.model.creature import Creature
from elbowroom.model.errors import nearest
from page.cast.actions.picking import (
    RACES,
    choose_how_many,
    pick_blank,
    pick_first,
    pick_from_card,
    pick_from_scene,
    pick_listed,
    type_search,
)
from page.cast.state import Picker
from page.library.actions.parties import pick_party
from page.library.state.versions import Library
from page.ruling.state import RulingState
from page.shell.actions import open_dialog
from page.shell.page import Page
from page.shell.routing import Dialog
from page.ui.controls import button, row, segments, sends

MOST_SHOWN = 40
_COMMON_FOES = ("Kobold", "Goblin", "Orc", "Choker", "Ogre", "Troll", "Hill giant", "Adult red dragon")


def picker(page: Page) -> Content:
    state = Picker.of(page)
    is_for_the_map = state.card is None
    prompt = f"Search {len(creature_rows().things)} creatures"
    box = tag(
        "input",
        type="search",
        id="search",
        value=state.search,
        placeholder=f"{prompt}, or try 8 kobolds" if is_for_the_map else prompt,
        aria_label="Search creatures",
        **sends(type_search.awaiting().so_far),
        data_enter=json.dumps(pick_first.call()),
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        autofocus=True,
    )
    counts = {count: str(count) for count in sorted({1, 2, 3, 4, 6, 8, state.how_many})}
    how_many = segments("How many", counts, state.how_many, choose_how_many.awaiting())
    groups = _matches(page, state.wanted.casefold()) if state.wanted else _suggestions(page, is_for_the_map)
    return (
        box,
        is_for_the_map and tag("div", "How many", how_many, class_="count"),
        tag("div", groups, class_="results"),
        row(
            button("Describe one of your own", pick_blank.call()),
            button("Paste a stat block or table", open_dialog.call(Dialog.OPEN)),
        ),
    )


def _matches(page: Page, wanted: str) -> Content:
    names = creature_rows().search(wanted)
    known = _known(page, wanted)
    if not names:
        near = _group("Did you mean", _listed(nearest(wanted, creature_rows().things, 6, closeness=0.5)))
        return known or near or tag("p", "No creature in the list has that name.", class_="hint")
    more = len(names) - MOST_SHOWN
    return (
        _group("", _listed(names[:MOST_SHOWN])),
        known,
        more > 0 and tag("p", f"{more} more: keep typing.", class_="hint"),
    )


def _suggestions(page: Page, with_parties: bool) -> Content:
    parties = [
        button(
            (tag("b", party.head.title), " ", tag("small", counted(party.head.creatures, "member"))),
            pick_party.call(party.scene_id),
        )
        for party in Library.of(page).parties()
    ]
    return (
        with_parties and _group("Your parties", parties),
        _group("Player races", _listed(RACES)),
        _group("Often met", _listed(_COMMON_FOES)),
        _known(page, ""),
    )


def _known(page: Page, wanted: str) -> Content:
    """Creatures that the other screen already has."""
    if Picker.of(page).card is None:
        held = {card: one for card, one in RulingState.of(page).off_the_map().items() if wanted in one.name.casefold()}
        return _group(
            "From the Ask screen", [button(_label(one), pick_from_card.call(card)) for card, one in held.items()]
        )
    found = [one for one in page.scene.creatures if wanted in one.name.casefold()]
    return _group("On the map", [button(_label(one), pick_from_scene.call(one.id)) for one in found[:MOST_SHOWN]])


def _listed(names: Iterable[str]) -> list[Markup]:
    return [button(_label(find_creature(name)), pick_listed.call(name)) for name in names]


def _label(creature: Creature) -> Content:
    return tag("b", creature.name), " ", tag("small", creature_words(creature))


def _group(title: str, buttons: list[Markup]) -> Content:
    return bool(buttons) and (title and tag("h3", title), tag("div", buttons, class_="choices"))
