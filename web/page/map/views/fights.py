"""The dialogs that start a fight, and that tend its order."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.order import entrant_words, slot_words
from elbowroom.model.lengths import minus
from elbowroom.model.order import Slot, TurnOrder
from elbowroom.play import fights
from page.map.actions.fights import (
    check_initiative,
    end_fight,
    join_fight,
    keep_as_set_up,
    leave_fight,
    reorder,
    reset_encounter,
    tick_entrant,
    tick_grouped,
)
from page.map.state.fight import FORM, Fight, count_field, whose_turn
from page.map.views.strip import postponing_buttons
from page.shell.page import Page
from page.ui.controls import button, checkbox, icon, icon_button, row, text_field


def reset_button(page: Page) -> Content:
    return page.scene.set_up is not None and button((icon("reset"), "Reset encounter"), reset_encounter.call())


def start_form(page: Page) -> Content:
    keep = button("Make this the set-up", keep_as_set_up.call(), title="Reset encounter will come back to this")
    return (
        _joining(page, "Roll and start") or tag("p", "Nobody is on the map.", class_="hint"),
        page.scene.set_up is not None and (tag("h3", "The encounter"), row(reset_button(page), keep)),
    )


def order_form(page: Page) -> Content:
    if not (order := page.scene.order):
        return start_form(page)
    acting, joining = whose_turn(page), _joining(page, "Roll and join")
    return (
        acting is not None
        and tag("div", tag("p", "Now: ", tag("b", acting.name)), postponing_buttons(page), class_="turn-note"),
        bool(joining) and (tag("h3", "Not in the fight"), joining, tag("h3", "In the fight")),
        tag("ol", [_slot(page, order, slot) for slot in order.slots], class_="turn-order"),
        row(button("End the fight", end_fight.call()), reset_button(page)),
    )


def _slot(page: Page, order: TurnOrder, slot: Slot) -> Markup:
    name, first, is_acting = fights.slot_name(page.scene, slot), slot.ids[0], order.acting in slot.ids
    return tag(
        "li",
        tag("b", minus(slot.initiative), class_="count"),
        tag("span", name, " ", tag("small", slot_words(page.scene, slot))),
        icon_button("up", f"Move {name} earlier", reorder.call(first, -1)),
        icon_button("down", f"Move {name} later", reorder.call(first, +1)),
        icon_button("x", f"Take {name} out of the fight", leave_fight.call(list(slot.ids))),
        id=f"slot-{first}",
        aria_current="step" if is_acting else None,
    )


def _joining(page: Page, label: str) -> Content:
    fight = Fight.of(page)
    if not (entrants := fight.entrants(page)):
        return None
    could_group = len(fights.entrants(page.scene, grouped=True)) < len(fights.entrants(page.scene, grouped=False))
    return (
        tag("p", "Type any initiative that was rolled at the table. The rest are rolled here.", class_="hint"),
        tag("ul", [_entrant(page, fight, entrant) for entrant in entrants], class_="entrants"),
        could_group
        and checkbox(
            "Like foes go as one group", tick_grouped.awaiting(), key=f"{FORM}/grouped", checked=fight.grouped
        ),
        tag("div", button((icon("dices"), label), join_fight.call(), "primary"), class_="row to-the-fight"),
    )


def _entrant(page: Page, fight: Fight, entrant: fights.Entrant) -> Markup:
    name, key, is_in = fights.group_name(entrant.members), count_field(entrant), entrant.id not in fight.left_out
    words = name, " ", tag("small", entrant_words(entrant))
    return tag(
        "li",
        checkbox(words, tick_entrant.awaiting(entrant.id), key=f"{key}/joins", checked=is_in),
        text_field(
            page, f"Initiative of {name}", check_initiative.awaiting(), key=key, placeholder="roll", numeric=True
        ),
    )
