"""Choosing who a view is about. A choice is a word that `members` knows, or a card of the Ruling screen."""

from collections import Counter
from statistics import median
from typing import NamedTuple

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.formats.scenes.ruling_links import MOST_COMPARED
from elbowroom.model.creature import Creature, stem_of
from elbowroom.plan.sides import members
from elbowroom.rules.body import body_of
from page.actions import action
from page.controls import icon_button, options, select_field
from page.picker import open_picker
from page.state import State

_CARD, _ANOTHER = "card\t", "another\t"
_ONE_CREATURE, _OFF_THE_MAP_TOO = ("flees", "follows"), ("residents", "intruders", "party")
_RIVALS = {"theirs": "ours", "follows": "flees", "intruders": "residents"}


class Cast(NamedTuple):
    key: str
    name: str
    creatures: tuple[Creature, ...]


@action
def choose_role(state: State, key: str, choice: str) -> None:
    if choice == _ANOTHER:
        owner = next(state.new_cards())
        open_picker(state, owner, "")
        choice = _CARD + owner
    if choice in _choices(state, role := key.removeprefix("role/")) or choice.startswith(_CARD):
        state.planner.chosen[role], state.planner.size = choice, ""


@action
def swap_roles(state: State, roles: str, _: str) -> None:
    pair = roles.split()
    state.planner.chosen |= dict(zip(pair, [cast(state, role).key for role in reversed(pair)], strict=True))
    state.planner.size = ""


def cast(state: State, role: str) -> Cast:
    """Nobody, if the scene has no creature for it."""
    choices = _choices(state, role)
    key = chosen if (chosen := state.planner.chosen.get(role)) in choices else _usual(state, role)
    if key.startswith(_CARD):
        creature = state.compared()[key.removeprefix(_CARD)]
        return Cast(key, creature.name, (creature,))
    found = (one for one in members(state.scene, key) if one.at or role in _OFF_THE_MAP_TOO) if key else ()
    return Cast(key, choices.get(key, "Nobody"), tuple(found))


def role_fields(state: State, **labels: str) -> Content:
    def field(role: str) -> Content:
        another = (
            {_ANOTHER: "Another creature…"} if role in _OFF_THE_MAP_TOO and len(state.cards) < MOST_COMPARED else {}
        )
        chosen = cast(state, role).key
        choices = {"": "Nobody"} if not chosen else {}
        return select_field(
            labels[role], f"role/{role}", options(choices | _choices(state, role) | another, chosen), choose_role
        )

    first, *second = map(field, labels)
    return tag(
        "div", first, bool(second) and icon_button("swap", "Swap", swap_roles, " ".join(labels)), second, class_="roles"
    )


def _choices(state: State, role: str) -> dict[str, str]:
    present = [one for one in state.scene.creatures if one.at or role in _OFF_THE_MAP_TOO]
    choices = {one.name: one.name for one in present}
    if role in _ONE_CREATURE:
        return choices
    sides = {one.side: capitalized(one.side) for one in present}
    stems = {stem: f"{stem} ×{n}" for stem, n in Counter(stem_of(one.name) for one in present).items() if n > 1}
    cards = {
        _CARD + owner: held.name + " (off the map)" * bool(present)
        for owner, held in state.cards.items()
        if isinstance(held, Creature)
    }
    return sides | stems | choices | (cards if role in _OFF_THE_MAP_TOO else {})


def _usual(state: State, role: str) -> str:
    """The party comes first, and the shortest live here."""
    taken = cast(state, _RIVALS[role]) if role in _RIVALS else Cast("", "", ())
    present = [one for one in state.scene.creatures if one.at and one not in taken.creatures]
    others = [one for one in present if all(one.side != each.side for each in taken.creatures)] or present
    if not others:
        cards = [key for key in _choices(state, role) if key.startswith(_CARD) and key != taken.key]
        height = {key: body_of(state.compared()[key.removeprefix(_CARD)]).height for key in cards}
        return min(cards, key=lambda key: height[key] * (1 if role == "residents" else -1), default="")
    if role == "residents":
        side = min(
            {one.side: 0 for one in others},
            key=lambda side: median(body_of(one).height for one in others if one.side == side),
        )
        stem, count = Counter(stem_of(one.name) for one in others if one.side == side).most_common(1)[0]
        return stem if count > 1 else side
    first = min(others, key=lambda one: one.side != "party")
    return first.name if role in _ONE_CREATURE else first.side
