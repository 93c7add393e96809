"""Marching: the order, a leg, and the remedy for a halt."""

from dataclasses import replace
from functools import partial

from elbowroom.explain.marches import details
from elbowroom.formats import values
from elbowroom.geometry.occupants import occupants
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Grip, Square
from elbowroom.plan.marching.halts import SIGHTING, Halt
from elbowroom.plan.marching.march import March
from elbowroom.plan.marching.remedies import gear_shed
from elbowroom.plan.marching.sightings import come_into_sight, sighting_words
from elbowroom.plan.players.deeds import Changed, Marched
from elbowroom.play import marching_order
from elbowroom.play.commands.doors import toggle_door
from elbowroom.play.dice import TAKE_10, Dice, ReplayedDice, Roll, random_rolls
from page.map.state import MapState, mode_of
from page.map.state.marching import MarchDraft
from page.map.state.modes import Marching, Playing
from page.map.state.rolls import HALF_ROLLED
from page.shell.dispatch import OutOfDateError, action
from page.shell.effects import Continue
from page.shell.page import Page
from page.shell.update import Notice

FORM = "march"
D20_FIELD = f"{FORM}/d20"


@action("map.toggle_marching")
def toggle_marching(page: Page) -> None:
    """The side of whoever is selected marches, or else the party."""
    state, scene = MapState.of(page), page.scene
    if isinstance(state.mode, Marching):
        state.select(page, None)
        return
    selected, sides = scene.by_id(state.selected), marching_order.sides_on_the_map(scene)
    side = "party" if "party" in sides or not sides else sides[0]
    if selected and selected.at:
        side = marching_order.marching_side(scene, selected)
    if scene.in_a_fight and (barred := marching_order.march_barred(scene, side)):
        raise InputError(barred.text)
    state.select(page, None)
    state.mode = Marching(Playing(), MarchDraft(side))


def tap_in_march(page: Page, at: Square) -> None:
    draft = _draft(page)
    if draft.rolls:
        raise InputError(HALF_ROLLED)
    if not page.scene.grid.holds(at):
        draft.aim(page.scene, None)
    elif at != draft.goal:
        draft.aim(page.scene, at, draft.leader if draft.goal else None)
    elif draft.work:
        draft.goes_on = True
    else:
        march(page)


def lift_the_leader(page: Page, at: Square) -> None:
    """Whichever of the file is dragged leads it, once the march is made."""
    draft = _draft(page)
    if draft.rolls:
        raise InputError(HALF_ROLLED)
    draft.aim(page.scene, None, _marcher_at(page, at))


def _marcher_at(page: Page, at: Square) -> Creature:
    there = {one.id: one for one in occupants(page.scene, at)}
    if not there:
        raise OutOfDateError
    if not (marchers := [one for one in marching_order.file_of(page.scene, _draft(page).side) if one.id in there]):
        raise InputError(f"{next(iter(there.values())).name} is not in the file. Leave the march to move it.")
    return marchers[0]


def drop_the_leader(page: Page, grip: Grip) -> None:
    draft = _draft(page)
    if page.scene.grid.holds(grip.end) and not draft.rolls:
        draft.aim(page.scene, grip.end, _marcher_at(page, grip.start))
        draft.dropped = True


def keep_marching(page: Page, draft: MarchDraft) -> None:
    """Do the next slice of the search, and make the march if that has been asked for already."""
    if draft.scene is not page.scene:
        draft.aim(page.scene, draft.goal)
    draft.search()
    if draft.work:
        page.effects.append(Continue(go_on_marching.call()))
    elif (found := draft.march) and (draft.goes_on or (draft.dropped and not _needs_a_look(found))):
        march(page)
    if draft.move and not draft.check:
        draft.after_the_risk()


def _needs_a_look(found: March) -> bool:
    return bool(found.threatening) or (found.halt is not None and found.halt.reason != SIGHTING)


@action("map.march_on")
def march_on(page: Page) -> None:
    draft = _draft(page)
    draft.aim(page.scene, draft.goal)
    draft.goes_on = True


@action("map.go_on_marching", quiet=True)
def go_on_marching(page: Page) -> None:
    """Preparing the screen does the next slice."""


@action("map.march")
def march(page: Page) -> None:
    """Make the leg that is being previewed. At a halt it keeps its goal, to go on to."""
    draft, before = _draft(page), page.scene
    if not (found := draft.march) or found.scene is not _scene(page):
        return
    if not (found.length or draft.told):
        if not found.halt:
            draft.aim(page.scene, None)
        draft.goes_on = False
        return
    after = found.made()
    deeds = after.logged_since(before)
    if found.length:
        page.deeds.append(Marched(found))
        if draft.told:
            # A remedy is undone with the leg that it began.
            page.history = page.history.undone()
        page.play(after.logging(*details(found)), " ".join((*draft.told, *deeds)))
    if told := (*draft.told, *deeds):
        page.notice = Notice(" ".join(told), lingers=len(told) > 1)
    draft.aim(page.scene, draft.goal if found.halt else None)
    if found.halt:
        draft.work = None
        draft.show(found.halted_in(page.scene))
        if found.halt.trap and found.side not in found.halt.trap.known_to and draft.move:
            _risk(page, [])


@action("map.choose_marchers")
def choose_marchers(page: Page, side: str) -> None:
    mode_of(page, Marching).draft = MarchDraft(side)


@action("map.put_in_place")
def put_in_place(page: Page, creature_id: int, place: int) -> None:
    page.change(
        marching_order.put_in_place(_scene(page), _member(page, creature_id), place), "Change the marching order."
    )
    page.deeds.append(Changed(creature_id, partial(marching_order.put_in_place, place=place)))


@action("map.set_marching")
def set_marching(page: Page, creature_id: int, marches: bool) -> None:
    change = marching_order.take_along if marches else marching_order.leave_behind
    page.change(change(_scene(page), _member(page, creature_id)))
    page.deeds.append(Changed(creature_id, change))


@action("map.go_on_without")
def go_on_without(page: Page) -> None:
    who = _halt(page).who
    _go_on(page, marching_order.leave_behind(_scene(page), who))
    page.deeds.append(Changed(who.id, marching_order.leave_behind))


@action("map.shed_and_go_on")
def shed_and_go_on(page: Page) -> None:
    halt = _halt(page)
    _go_on(page, gear_shed(_scene(page), halt, dice := Dice()))
    page.deeds.append(
        Changed(halt.who.id, lambda scene, who: gear_shed(scene, replace(halt, who=who), ReplayedDice(dice)))
    )


@action("map.unlock_and_go_on")
def unlock_and_go_on(page: Page) -> None:
    if door := _halt(page).door:
        _go_on(page, toggle_door(_scene(page), door))


@action("map.take_the_risk")
def take_the_risk(page: Page) -> None:
    _risk(page, [])


@action("map.roll_in_march")
def roll_in_march(page: Page) -> None:
    _risk(page, [next(random_rolls())])


@action("map.take_10_in_march")
def take_10_in_march(page: Page) -> None:
    if (check := _draft(page).check) and check.may_take_10:
        _risk(page, [TAKE_10])


@action("map.use_roll_in_march")
def use_roll_in_march(page: Page) -> None:
    if not (text := page.typed(D20_FIELD).strip()):
        raise InputError("type what the d20 shows, before modifiers")
    _risk(page, [Roll(values.whole(1, 20)(text))])


def _risk(page: Page, rolls: list[Roll]) -> None:
    draft = _draft(page)
    if not draft.move:
        raise OutOfDateError
    draft.rolls += rolls
    page.forget_drafts(FORM)
    if scene := draft.after_the_risk():
        _go_on(page, scene)


def _go_on(page: Page, remedied: Scene) -> None:
    draft, told = _draft(page), remedied.logged_since(page.scene)
    has_sprung_a_trap = bool(draft.march and draft.march.halt and draft.march.halt.trap)
    if sighted := come_into_sight(page.scene, remedied, draft.side):
        told = (*told, sighting_words(remedied, sighted), "The march stops.")
    page.play(remedied)
    page.notice = Notice(" ".join(told), lingers=True)
    draft.aim(page.scene, draft.goal)
    if not sighted:
        draft.goes_on, draft.told = True, told
    if has_sprung_a_trap:
        draft.aim(page.scene, None)


def _draft(page: Page) -> MarchDraft:
    return mode_of(page, Marching).draft


def _scene(page: Page) -> Scene:
    return _draft(page).shown(page.scene)


def _halt(page: Page) -> Halt:
    found = _draft(page).march
    if not (found and found.halt):
        raise OutOfDateError
    return found.halt


def _member(page: Page, creature_id: int) -> Creature:
    if not (creature := page.scene.by_id(creature_id)):
        raise OutOfDateError
    return creature
