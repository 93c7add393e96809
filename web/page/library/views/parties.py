"""The dialog that keeps a party."""

from collections.abc import Iterable

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import counted
from elbowroom.formats import values
from elbowroom.model.creature import Creature
from page.library.actions.parties import (
    PARTY_NAME_FIELD,
    check_party_name,
    choose_party_name,
    namesake_party,
    party_in_scene,
    party_name,
    save_party,
)
from page.library.state.versions import Library, Version
from page.shell.actions import close_dialog
from page.shell.page import Page
from page.ui.controls import button, row, text_field


def members(party: Iterable[Creature]) -> Content:
    return tag("p", tag("b", "Members: "), ", ".join(one.name for one in party))


def party_form(page: Page) -> Content:
    namesake = namesake_party(page)
    keep = button("Replace" if namesake else "Keep", save_party.call(), "primary", data_default=True)
    others = [
        button(head.title, choose_party_name.call(head.title), "chip")
        for _, head in Library.of(page).parties()
        if len(head.title) <= values.LONGEST_NAME and not head.problem
    ]
    return (
        members(party_in_scene(page)),
        tag("p", "They are kept fresh: on their feet, with their gear on and no conditions.", class_="hint"),
        text_field(
            page,
            "Name of the party",
            check_party_name.awaiting(),
            key=PARTY_NAME_FIELD,
            value=party_name(page),
            beside=keep,
        ),
        namesake is not None and _warning(namesake),
        bool(others) and (tag("p", "Or update one that you have:", class_="hint"), row(others)),
        row(button("Cancel", close_dialog.call())),
    )


def _warning(namesake: Version) -> Content:
    head = namesake.head
    words = f"This replaces {head.title} and its {counted(head.creatures, 'member')}."
    return tag("p", tag("b", words), " You can get them back under Scenes, as an earlier version.")
