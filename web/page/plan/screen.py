"""The Tactics screen, and the driver of whichever report is open."""

from elbowroom.draw.markup import joined
from elbowroom.explain.verdict import capitalized
from elbowroom.model.errors import InputError
from page.cast.actions.picking import pick_for_map
from page.map.state.trial import Trial
from page.plan.actions import describe_square, finish_picking, go_on_working, go_to
from page.plan.reports.questions import QUESTIONS
from page.plan.state import PlanState, Report, Work
from page.plan.state.study import Study
from page.plan.state.view import keep_view
from page.plan.views import board_view, regions
from page.ruling.state import RulingState
from page.shell.effects import Continue
from page.shell.page import Page
from page.shell.screens import BoardDefinition, ScreenDefinition, Tap
from page.shell.slices import advance
from page.ui import verdicts
from page.ui.controls import button, icon, row


def _prepare(page: Page) -> None:
    """Begin the report again if the question has changed, and do one slice of it."""
    state = PlanState.of(page)
    finish_picking(page)
    keep_view(page)
    Trial.of(page).drop_if_stale(page, state.target)
    study = state.study = _study_now(page, state.study)
    asked = study, state.tab, dict(state.chosen), state.target, state.size, dict(RulingState.of(page).cards)
    if asked != state.asked:
        state.asked, state.report, state.work = asked, None, _work(page, study)
    if state.work:
        state.progress, state.report = advance(state.work)
        if state.report:
            state.work = None
        else:
            page.effects.append(Continue(go_on_working.call()))


def _study_now(page: Page, old: Study | None) -> Study:
    if old and old.scene is page.scene:
        return old
    # The scene's name is typed in a dialog, and the report can wait for it to close.
    if old and page.dialog and old.scene.position == page.scene.position:
        return old
    return Study(page.scene)


def _work(page: Page, study: Study) -> Work:
    try:
        return (yield from QUESTIONS[PlanState.of(page).tab].report(page, study))
    except InputError as error:
        add = button((icon("user-plus"), "Add a creature"), pick_for_map.call())
        is_lonely = len([one for one in page.scene.creatures if one.at]) < 2
        return Report(joined((verdicts.statement(f"{capitalized(str(error))}.", "", "plain"), row(is_lonely and add))))


def _tap(page: Page, tap: Tap) -> None:
    go_to(page, tap.square if page.scene.grid.terrain(tap.square) else None)


def _escape(page: Page) -> None:
    go_to(page, None)


SCREEN = ScreenDefinition(regions, _prepare, BoardDefinition(board_view, _tap, describe_square, _escape))
