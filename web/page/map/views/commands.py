"""The buttons for what a creature can do. The core says what is offered and what is barred."""

from typing import NamedTuple

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain import turns, verdict
from elbowroom.explain.verdict import assumption_words, modifier_words
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.model.turn import Action, Goal
from elbowroom.play import commands
from elbowroom.play.likely import is_likely, likely_actions
from elbowroom.rules.bulk import bulk_worn
from elbowroom.rules.checks import Check
from page.cast.actions.sheet import shed_gear
from page.map.actions.playing import aim, choose_action, give_command, set_hurried, set_tumbling
from page.map.actions.rolling import D20_FIELD, check_roll, roll, take_10, use_roll
from page.map.actions.rounds import roll_for_everybody
from page.map.state import MapForm
from page.map.state.intent import Intent, Prospect
from page.map.state.rolls import next_check, task_for
from page.map.views.parts import door_label
from page.shell.calls import Call
from page.shell.page import Page
from page.ui.controls import button, icon, row, text_field, toggle

ACTION_NAMES = {action: verdict.capitalized(action) for action in Action} | {Action.STEP: "5-ft step"}
_MOST_IN_THE_BAR = 4


def action_bar(intent: Intent) -> Content:
    """The likely ways to move, and the one that is chosen. There is no bar if that leaves nothing to choose."""
    buttons = [_action_button(intent, action) for action in _leading_actions(intent)]
    return len(buttons) > 1 and tag("div", buttons, class_="segments actions", role="group", aria_label="Action")


def other_action_buttons(intent: Intent) -> list[Markup]:
    leading = _leading_actions(intent)
    others = [each.action for each in commands.moves(intent.mover) if each.action not in leading]
    return [] if intent.mover.is_led else [_action_button(intent, action) for action in others]


def _leading_actions(intent: Intent) -> list[Action]:
    if intent.mover.is_led:
        return []
    likely = likely_actions(intent.scene, intent.standing)
    leading = list(dict.fromkeys([Action.MOVE, *likely]))
    if intent.manner.action in leading:
        return leading
    return [*leading[: _MOST_IN_THE_BAR - 1], intent.manner.action]


def _action_button(intent: Intent, action: Action) -> Markup:
    """A barred one is struck through, and tapping it gives the reason."""
    barred = commands.Move(intent.mover, action).barred(intent.scene)
    style, title = ("barred", barred.text) if barred else ("", None)
    return toggle(ACTION_NAMES[action], choose_action.call(action), action is intent.manner.action, style, title=title)


def likely_command_buttons(intent: Intent) -> list[Markup]:
    return _command_buttons(intent, likely=True)


def other_command_buttons(intent: Intent) -> list[Markup]:
    return _command_buttons(intent, likely=False)


def _command_buttons(intent: Intent, *, likely: bool) -> list[Markup]:
    """Holding its breath has no button, since its roll is asked for unbidden."""
    available = commands.available(intent.scene, intent.mover)
    must_shed = bool(intent.standing.ruling.must_come_off)
    elsewhere = (commands.HoldBreath, commands.ShedGear) if must_shed else commands.HoldBreath
    offered = [command for command in available if not isinstance(command, elsewhere)]
    doors = [command for command in offered if isinstance(command, commands.UseDoor)]
    buttons = []
    for command in offered:
        label = None
        if isinstance(command, commands.UseDoor):
            label = door_label(command.door, "Open", cost="a move", with_its_edge=len(doors) > 1)
        if is_likely(intent.scene, intent.standing, command) == likely:
            buttons.append(command_button(intent.scene, command, label=label))
    return buttons


def command_button(scene: Scene, command: commands.Command, style: str = "", label: Content = None) -> Markup:
    if isinstance(command, commands.SwitchWeapon):
        label = f"{command.label} {command.weapon.name} ", tag("small", "a move")
    elif not label:
        aside = command.aside(scene)
        label = f"{command.label} ({aside})" if aside else command.label
    barred = command.barred(scene)
    style, title = ("barred", barred.text) if barred else (style, None)
    return button(label, give_command.call(command.key), style, title=title)


def shed_buttons(intent: Intent) -> Content:
    """In game time, or at once by the game master's leave."""
    shed = commands.ShedGear(intent.mover)
    charged = shed.is_offered(intent.scene) and command_button(intent.scene, shed, "primary")
    return charged, free_shed_button(intent.mover)


def free_shed_button(creature: Creature) -> Markup:
    gear = " and ".join(bulk.name for bulk in bulk_worn(creature))
    return button((f"Take off {gear} ", tag("small", "free")), shed_gear.call(MapForm.SELECTED))


def manner_toggles(intent: Intent, prospect: Prospect, *, suggest_tumbling: bool) -> Content:
    """Each shows only where it could matter, or is already on."""
    manner = intent.manner
    may_tumble = intent.rules.allows_tumbling and (suggest_tumbling or manner.tumbling)
    tumble = may_tumble and toggle("Tumble", set_tumbling.call(not manner.tumbling), manner.tumbling)
    hurry = set_hurried.call(not manner.hurried)
    if intent.is_tumbling:
        return tumble, toggle("Full speed, −10", hurry, manner.hurried)
    return tumble, (prospect.could_hurry or manner.hurried) and toggle("Climb fast, −5", hurry, manner.hurried)


def height_buttons(prospect: Prospect, square: Square) -> Content:
    """Each aims at another height over the square."""
    standing, buttons = prospect.standing, []
    for height in prospect.heights:
        way = "up" if height > standing.creature.placement.height_inches else "down"
        label = turns.height_change_words(standing, height)
        buttons.append(button((icon(way), label), aim.call(Goal(square, height))))
    return buttons


def roller(page: Page, intent: Intent, command_key: str | None, ends_the_round: bool = False) -> Content:
    """The form for the next check of that command, or of the move. Nothing if none is needed."""
    task = task_for(intent, command_key)
    if not (check := task and next_check(task)[0]):
        return None
    calls = RollCalls(roll.call(command_key), take_10.call(command_key), use_roll.call(command_key), D20_FIELD)
    if not ends_the_round:
        return d20_form(page, check, calls)
    purpose = task and task.command.label.lower()
    why = tag("p", f"Before round {page.scene.round} ends, {intent.mover.name} must {purpose}.")
    return d20_form(page, check, calls, why, button("Roll for everybody", roll_for_everybody.call()))


class RollCalls(NamedTuple):
    """What each way of settling a check does. `use` reads the `field` with that key."""

    roll: Call
    take_10: Call
    use: Call
    field: str


def d20_form(page: Page, check: Check, calls: RollCalls, why: Content = None, more: Content = None) -> Markup:
    against = f" {'through' if check.through else 'past'} {check.foe.name}" if check.foe else ""
    odds = f" at {modifier_words(check)}: {check.chance}% chance{assumption_words(check)}"
    use = button("Use", calls.use, data_default=True)
    return tag(
        "div",
        why,
        tag("p", tag("b", f"{check.skill}{against}, DC {check.dc},"), odds),
        row(
            button((icon("dices"), "Roll"), calls.roll, "primary"),
            check.may_take_10 and button("Take 10", calls.take_10),
            text_field(
                page, "Your d20", check_roll.awaiting(), key=calls.field, placeholder="d20", beside=use, numeric=True
            ),
            more,
        ),
        class_="roller",
        role="group",
        aria_label="Check",
    )


def rolls_so_far(intent: Intent) -> Content:
    task = task_for(intent, None)
    return [tag("p", sentence, class_="hint") for sentence in (next_check(task)[1] if task else ())]
