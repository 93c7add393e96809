"""Changing a creature, on either screen. A trait is a key of a creature's document, which reads and checks it."""

from typing import Literal, TypeAlias

from elbowroom.edit.cast import wielding
from elbowroom.formats.creatures.document import read_creature
from elbowroom.formats.units import doubtful_readings
from elbowroom.formats.values import written
from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.lengths import Feet, say_exactly
from elbowroom.rules.body import body_of, without_an_outgrown_build
from elbowroom.rules.bulk import with_bulk_off, with_bulk_on
from page.map.state import MapForm, mode_of, selected_creature
from page.map.state.modes import Placing
from page.ruling.state import RulingState
from page.shell.dispatch import OutOfDateError, action
from page.shell.page import Draft, Page
from page.ui.controls import nudged

Owner: TypeAlias = MapForm | int
"""Whose form it is: one of the map's, or the card of that number."""

SetTrait: TypeAlias = Literal["feats", "conditions", "dexterity_skills"]
_FISTS = "unarmed strike"


def trait_key(owner: Owner, trait: str) -> str:
    """The id of a trait's field."""
    return f"{owner}/{trait}"


@action("cast.set_trait")
def set_trait(page: Page, owner: Owner, trait: str, text: str) -> None:
    if readings := doubtful_readings(_creature(page, owner).sheet, trait, text):
        raise InputError(f"is that centimetres? Say which: {', '.join(readings[:-1])} or {readings[-1]}")
    _edit(page, owner, trait, text.strip())


@action("cast.choose_size")
def choose_size(page: Page, owner: Owner, size: str) -> None:
    creature = _creature(page, owner)
    changed = read_creature({"size": size}, creature)
    if changed.sheet.size is not creature.sheet.size:
        changed = without_an_outgrown_build(changed)
        for trait in ("height", "shoulders", "head", "space", "reach_ft", "weight_lb"):
            page.drafts.pop(trait_key(owner, trait), None)
    _store(page, owner, changed, f"Change {creature.name}.", typing_in=trait_key(owner, "size"))


@action("cast.tick_trait")
def tick_trait(page: Page, owner: Owner, trait: str, is_on: bool) -> None:
    _edit(page, owner, trait, is_on)


@action("cast.set_part")
def set_part(page: Page, owner: Owner, trait: Literal["speed", "skill_bonuses"], part: str, text: str) -> None:
    """Set one mode's speed or one skill's bonus. No text takes it away."""
    parts = written(getattr(_creature(page, owner).sheet, trait)) | {part: text.strip()}
    _edit(page, owner, trait, {name: value for name, value in parts.items() if value != ""}, part)


@action("cast.set_ranks")
def set_ranks(page: Page, owner: Owner, skill: str, text: str) -> None:
    """No text means that they are not known."""
    creature = _creature(page, owner)
    changed = read_creature({"skills": written(creature.sheet.skills) | {skill: text.strip() or 0}}, creature)
    known = creature.sheet.known_skills - {skill}
    if text.strip() and not getattr(changed.sheet.skills, skill):
        known |= {skill}
    field = trait_key(owner, f"skills/{skill}")
    _store(page, owner, changed.with_sheet(known_skills=known), f"Change {creature.name}.", typing_in=field)


@action("cast.set_attack_figure")
def set_attack_figure(page: Page, owner: Owner, slot: int, figure: str, text: str) -> None:
    """Set one of a weapon's `FIGURE_KEYS`."""
    carried = written(_creature(page, owner).sheet.weapons)
    if slot >= len(carried):
        raise OutOfDateError
    carried[slot][figure] = text.strip()
    _edit(page, owner, "weapons", carried, f"{slot}/{figure}")


@action("cast.tick_member")
def tick_member(page: Page, owner: Owner, trait: SetTrait, member: str, is_on: bool) -> None:
    others = [each for each in written(getattr(_creature(page, owner).sheet, trait)) if each != member]
    _edit(page, owner, trait, [*others, member] if is_on else others, member)


@action("cast.set_weapon")
def set_weapon(page: Page, owner: Owner, slot: int, name: str) -> None:
    """The slot after the last adds a weapon, and no name takes one away."""
    carried = written(_creature(page, owner).sheet.weapons)
    carried[slot : slot + 1] = [name] if name else []
    page.forget_drafts(trait_key(owner, "attacks"))
    _edit(page, owner, "weapons", carried, str(slot))


@action("cast.toggle_weapon")
def toggle_weapon(page: Page, name: str) -> None:
    """Give a new character a weapon, after those that it has, or take that one back. With none, it has its fists."""
    weapons = _creature(page, MapForm.PLACING).sheet.weapons
    kept = [written(weapon) for weapon in weapons if weapon.name not in (name, _FISTS)]
    carried = kept if any(weapon.name == name for weapon in weapons) else [*kept, name]
    page.forget_drafts(trait_key(MapForm.PLACING, "attacks"))
    _edit(page, MapForm.PLACING, "weapons", carried or [_FISTS])


@action("cast.choose_length")
def choose_length(page: Page, owner: Owner, trait: str, text: str) -> None:
    """Answer the question of what unit a bare number was in."""
    set_trait(page, owner, trait, text)
    page.drafts[trait_key(owner, trait)] = Draft(text)


@action("cast.choose_height")
def choose_height(page: Page, owner: Owner, height: Feet) -> None:
    page.drafts.pop(trait_key(owner, "height"), None)
    _edit(page, owner, "height", say_exactly(height))


@action("cast.nudge_height")
def nudge_height(page: Page, owner: Owner, inches: int) -> None:
    creature = _creature(page, owner)
    choose_height(page, owner, nudged(creature.sheet.height or body_of(creature).height, inches))


@action("cast.shed_gear")
def shed_gear(page: Page, owner: Owner) -> None:
    creature = _creature(page, owner)
    _store(page, owner, with_bulk_off(creature), f"{creature.name} has its bulky gear off.")


@action("cast.wear_gear")
def wear_gear(page: Page, owner: Owner) -> None:
    creature = _creature(page, owner)
    _store(page, owner, with_bulk_on(creature), f"{creature.name} has its gear back on.")


@action("cast.wield")
def wield(page: Page, owner: Owner, slot: int) -> None:
    armed = wielding(_creature(page, owner), slot)
    _store(page, owner, armed, f"{armed.name} switches to its {armed.sheet.weapons[0].name}.")


def _creature(page: Page, owner: Owner) -> Creature:
    if owner is MapForm.PLACING:
        return mode_of(page, Placing).creatures[0]
    if owner is MapForm.SELECTED:
        return selected_creature(page)
    if not (creature := RulingState.of(page).creature(owner, page.scene)):
        raise OutOfDateError
    return creature


def _edit(page: Page, owner: Owner, trait: str, value: object, part: str = "") -> None:
    creature = _creature(page, owner)
    field = f"{trait_key(owner, trait)}/{part}"
    _store(page, owner, read_creature({trait: value}, creature), f"Change {creature.name}.", typing_in=field)


def _store(page: Page, owner: Owner, changed: Creature, what: str, typing_in: str = "") -> None:
    ruling = RulingState.of(page)
    if owner is MapForm.PLACING:
        placing = mode_of(page, Placing)
        placing.creatures = (changed,) * len(placing.creatures)
    elif isinstance(owner, int) and owner in ruling.off_the_map():
        ruling.cards[owner] = changed
    else:
        # It brings the searches with it, and the first screen starts without them.
        from elbowroom.play.game_master import change_creature

        creature = _creature(page, owner)
        scene = change_creature(page.scene, creature, changed)
        if typing_in:
            page.change(scene, what, f"{typing_in} of {creature.id}")
        else:
            page.change(scene.logging(what), what)
