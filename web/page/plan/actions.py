"""What the Tactics screen's controls do."""

from elbowroom.explain.squares import square_words
from elbowroom.model.squares import Square
from page.cast.actions.picking import pick_for_card
from page.map.actions.selecting import labels_at
from page.map.state.editor import Editor, Tool, start_building
from page.plan.state import DigSize, PlanState, PlanTab
from page.plan.state.roles import OnCard, OneCreature, Role, Who, casting_of
from page.ruling.state import RulingState
from page.shell.dispatch import action
from page.shell.effects import Print
from page.shell.page import Page
from page.shell.routing import Dialog
from page.shell.update import Notice


@action("plan.choose_tab")
def choose_tab(page: Page, tab: PlanTab) -> None:
    state = PlanState.of(page)
    state.tab, state.target = tab, None


@action("plan.choose_role")
def choose_role(page: Page, role: Role, who: Who | None) -> None:
    state = PlanState.of(page)
    if who:
        state.chosen[role] = who
    else:
        state.chosen.pop(role, None)
    state.size = None


@action("plan.pick_another")
def pick_another(page: Page, role: Role) -> None:
    """Open the picker for a new card. The role is unchanged until something is picked."""
    card = RulingState.of(page).next_card
    PlanState.of(page).picking = role, card
    pick_for_card(page, card)


def finish_picking(page: Page) -> None:
    """Once the picker has closed, give the role to what was picked, if anything was."""
    state = PlanState.of(page)
    if state.picking and page.dialog is not Dialog.PICKER:
        (role, card), state.picking = state.picking, None
        if held := RulingState.of(page).cards.get(card):
            choose_role(page, role, OneCreature(held) if isinstance(held, int) else OnCard(card))


@action("plan.swap_roles")
def swap_roles(page: Page, one: Role, other: Role) -> None:
    chosen = PlanState.of(page).chosen
    first, second = casting_of(page, chosen, one), casting_of(page, chosen, other)
    choose_role(page, one, second.who)
    choose_role(page, other, first.who)


@action("plan.go_to")
def go_to(page: Page, square: Square | None) -> None:
    PlanState.of(page).target = square


@action("plan.choose_size")
def choose_size(page: Page, size: DigSize) -> None:
    PlanState.of(page).size = size


@action("plan.dig_with")
def dig_with(page: Page, size: DigSize) -> None:
    start_building(page, Tool.TUNNEL)
    Editor.of(page).load({"width": size.width, "ceiling": size.ceiling})
    page.forget_drafts("brush")
    page.notice = Notice(f"The tunnel brush is now {size}. Drag to dig.")


@action("plan.print_handout")
def print_handout(page: Page) -> None:
    if report := PlanState.of(page).report:
        page.paper = report.paper
        page.effects.append(Print())


@action("plan.go_on_working", quiet=True)
def go_on_working(page: Page) -> None:
    """Ask for nothing new. The screen does a slice of its work after every action, and so after this one."""


@action("plan.stop_working")
def stop_working(page: Page) -> None:
    PlanState.of(page).work = None


@action("plan.work_again")
def work_again(page: Page) -> None:
    PlanState.of(page).asked = ()


def describe_square(page: Page, square: Square) -> None:
    """Speak what is at the keyboard's cursor."""
    report = PlanState.of(page).report
    shade = report.shade_at(square) if report and report.shade_at else ""
    sentences = square_words(page.scene, square), *labels_at(page.scene.grid, square), shade
    page.spoken = " ".join(filter(None, sentences))
