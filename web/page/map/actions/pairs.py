"""Moving another creature, and moving with one."""

from dataclasses import replace

from elbowroom.formats import values
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene
from elbowroom.play import commands, game_master
from elbowroom.play.commands import BullRush, Contested, Overrun
from elbowroom.play.commands.shoving import push
from elbowroom.play.dice import Dice, Roll
from elbowroom.play.pairs import partner_of
from elbowroom.rules.bulk import with_bulk_off
from page.map.state import MapForm, MapState, mode_of, selected_creature
from page.map.state.aiming import Aiming
from page.map.state.modes import Contesting, Playing, Pushing
from page.map.state.shoving import Shoving
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Page
from page.shell.update import Notice

D20_FIELDS = (f"{MapForm.SELECTED}/own-d20", f"{MapForm.SELECTED}/their-d20")
SAVE_FIELD = f"{MapForm.SELECTED}/save-d20"
FOLLOWING_FIELD = f"{MapForm.SELECTED}/following-d20"
DISTANCE_FIELD = f"{MapForm.SELECTED}/push"
LONGEST_PUSH_FT = 1_000
_read_d20 = values.whole(1, 20)


@action("map.act_upon")
def act_upon(page: Page, other_id: int, command_key: str) -> None:
    """Carry out a command on another creature, or set up its contest."""
    scene, state, other = page.scene, MapState.of(page), page.scene.by_id(other_id)
    offered = commands.upon(scene, selected_creature(page), other) if other else []
    if not (command := next((each for each in offered if each.key == command_key), None)):
        raise OutOfDateError
    if reason := command.barred(scene):
        raise InputError(reason.text)
    if isinstance(command, Contested):
        state.mode = Playing(shoving=Contesting(other_id, command_key))
        return
    _act(page, command.apply(scene))
    if (now := selected_creature(page)).is_led and now.pairing:
        # It is the mount that moves from now on.
        state.select(page, now.pairing.partner_id)


@action("map.set_following")
def set_following(page: Page, follows: bool) -> None:
    playing = mode_of(page, Playing)
    if isinstance(playing.shoving, Contesting):
        playing.shoving = playing.shoving._replace(follows=follows)


@action("map.settle_contest")
def settle_contest(page: Page, margin: int | None) -> None:
    """By the margin that the table rolled or, given None, by rolling here."""
    _act(page, replace(_contested(page), margin=margin).apply(page.scene, _dice(page)))


@action("map.use_contest_rolls")
def use_contest_rolls(page: Page) -> None:
    own, theirs = (page.typed(key).strip() for key in D20_FIELDS)
    if not (own and theirs):
        raise InputError("type what each d20 shows, before modifiers")
    _act(page, replace(_contested(page), d20s=(_read_d20(own), _read_d20(theirs))).apply(page.scene, _dice(page)))


@action("map.step_aside")
def step_aside(page: Page) -> None:
    if isinstance(overrun := _contested(page), Overrun):
        _act(page, replace(overrun, steps_aside=True).apply(page.scene))


@action("map.start_pushing")
def start_pushing(page: Page) -> None:
    MapState.of(page).mode = Playing(shoving=Pushing())


@action("map.aim_push")
def aim_push(page: Page, heading: int) -> None:
    mode_of(page, Playing).shoving = _pushing(page)._replace(heading=heading)


@action("map.type_push")
def type_push(page: Page, text: str) -> None:
    if (feet := values.length_on_the_grid(text)) > LONGEST_PUSH_FT:
        raise InputError(f"the limit is {LONGEST_PUSH_FT:,} ft")
    mode_of(page, Playing).shoving = _pushing(page)._replace(feet=int(feet))


@action("map.push")
def make_push(page: Page) -> None:
    heading, feet = _pushing(page)
    page.check_fields(MapForm.SELECTED)
    if heading is not None:
        before, state = page.scene, MapState.of(page)
        page.play(push(before, selected_creature(page), heading, feet, _dice(page)))
        state.select(page, state.selected)
        _tell(page, before)


@action("map.dismount_partner")
def dismount_partner(page: Page) -> None:
    """The selected mount's rider gets off, with an action of its own."""
    if not (rider := partner_of(page.scene, selected_creature(page))):
        raise OutOfDateError
    _act(page, commands.Dismount(rider).apply(page.scene))


@action("map.aim_at_partner")
def aim_at_partner(page: Page) -> None:
    """A tap on the square that they share would select it instead."""
    creature = selected_creature(page)
    if partner := partner_of(page.scene, creature):
        Aiming.of(page).choose(creature, partner)


@action("map.strip_partner")
def strip_partner(page: Page) -> None:
    """By the game master's word, as for the selected creature's own gear."""
    if not (partner := partner_of(page.scene, selected_creature(page))):
        raise OutOfDateError
    scene = game_master.change_creature(page.scene, partner, with_bulk_off(partner))
    page.change(scene.logging(f"{partner.name} has its bulky gear off."))


@action("map.drag_instead")
def drag_instead(page: Page) -> None:
    """It keeps the square that is aimed at."""
    state, playing = MapState.of(page), mode_of(page, Playing)
    _act(page, commands.DragInstead(selected_creature(page)).apply(page.scene))
    state.mode = playing


def _contested(page: Page) -> Contested:
    if not ((forecast := Shoving.of(page).refresh(page)) and forecast.command):
        raise OutOfDateError
    if isinstance(forecast.command, BullRush) and forecast.following and (text := page.typed(FOLLOWING_FIELD).strip()):
        return replace(forecast.command, followers_d20=_read_d20(text))
    return forecast.command


def _dice(page: Page) -> Dice:
    """With the save against a covered pit, if one is asked for and has been typed."""
    forecast, text = Shoving.of(page).refresh(page), page.typed(SAVE_FIELD).strip()
    return Dice([Roll(_read_d20(text))] if text and forecast and forecast.saver else [])


def _pushing(page: Page) -> Pushing:
    if not isinstance(pushing := mode_of(page, Playing).shoving, Pushing):
        raise OutOfDateError
    return pushing


def _act(page: Page, scene: Scene) -> None:
    before = page.scene
    Aiming.of(page).drop()
    MapState.of(page).act(page, scene)
    _tell(page, before)


def _tell(page: Page, before: Scene) -> None:
    page.notice = Notice(" ".join(page.scene.logged_since(before)), lingers=True)
