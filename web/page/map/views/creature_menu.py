"""The one menu that holds whatever the selected creature's panel does not lead with."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Condition
from elbowroom.rules.bulk import bulk_worn
from page.cast.actions.sheet import wield
from page.map.actions.creatures import duplicate, pick_up, remove, toggle_down, toggle_editing, toggle_hidden
from page.map.actions.pairs import start_pushing
from page.map.state import MapForm
from page.map.state.fight import whose_turn
from page.map.state.intent import Intent
from page.map.views.commands import free_shed_button, other_action_buttons, other_command_buttons
from page.map.views.conditions import condition_chips
from page.map.views.pairs import neighbours
from page.map.views.strip import postponing_buttons
from page.shell.page import Page
from page.ui.controls import button, button_group, icon, more_menu


def creature_menu(page: Page, intent: Intent) -> Content:
    creature = intent.mover
    pushed = button((icon("wind"), "Gets pushed"), start_pushing.call(), title="By a spell or a trap")
    its_own = (
        button_group("Other ways to move", other_action_buttons(intent)),
        button_group("Other actions", [*other_command_buttons(intent), pushed]),
    )
    if page.for_players:
        later = button_group("Put off its turn", postponing_buttons(page)) if whose_turn(page) is creature else None
        return more_menu(its_own, later, key=f"map/more/{creature.id}")
    return more_menu(
        _last_word(creature),
        its_own,
        neighbours(page.scene, creature),
        button_group(
            "Change gear for free", _free_gear(creature, must_shed=bool(intent.standing.ruling.must_come_off))
        ),
        condition_chips(creature),
        key=f"map/more/{creature.id}",
    )


def down_button(creature: Creature) -> Markup:
    """It stays out of the menu, since in a fight it is pressed for nearly every foe."""
    if creature.has(Condition.HELPLESS):
        return button("Revive", toggle_down.call())
    return button((icon("skull"), "Down"), toggle_down.call(), title="It falls, helpless")


def _last_word(creature: Creature) -> Content:
    """What the game master can do, outside the rules."""
    tools = (
        ("pencil", "Change", toggle_editing),
        ("copy", "Duplicate", duplicate),
        ("map-pin", "Place", pick_up),
        ("eye-off", "Reveal" if creature.placement.hidden else "Hide", toggle_hidden),
        ("trash", "Remove", remove),
    )
    buttons = (button((icon(picture), label), does.call(), "quiet") for picture, label, does in tools)
    return tag("div", buttons, class_="last-word", role="group", aria_label="Game master")


def _free_gear(creature: Creature, *, must_shed: bool) -> list[Markup]:
    """What the game master can do to its gear without charging its turn. Gear that must come off leads the panel."""
    buttons = [
        button((f"Hold {weapon.name} ", tag("small", "free")), wield.call(MapForm.SELECTED, slot))
        for slot, weapon in enumerate(creature.sheet.weapons[1:], 1)
    ]
    if bulk_worn(creature) and not must_shed:
        buttons.append(free_shed_button(creature))
    return buttons
