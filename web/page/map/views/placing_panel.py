"""The panel while creatures wait to be put down. A player character is made here, in a tap for each choice."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, Feet, say, say_short
from elbowroom.model.squares import Square
from elbowroom.play.falls import damage_of_a_fall
from elbowroom.play.game_master import hanging_over
from elbowroom.rules.body import body_of
from page.cast.actions.sheet import choose_height, set_trait, toggle_weapon
from page.cast.views.form import creature_form
from page.map.actions.creatures import choose_posting, hide_newcomers, place
from page.map.actions.selecting import select
from page.map.state import MapForm, MapState, selected_creature
from page.map.state.modes import Placing
from page.map.views import parts
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure, icon, icon_button, row, segments, toggle

_ARMORS = ("leather armor", "chain shirt", "scale mail", "chainmail", "breastplate", "full plate")
_WEAPONS = (
    *("dagger", "short sword", "rapier", "longsword", "heavy mace", "spear"),
    *("quarterstaff", "greatsword", "greataxe", "shortbow", "longbow", "light crossbow"),
)
_TALLEST_SHORT_RACE_INCHES = 54


def placing_panel(page: Page, placing: Placing) -> Content:
    first, *others = creatures = placing.creatures
    prompt = _prompt(placing)
    if any(other != first for other in others):
        names = tag("p", ", ".join(one.name for one in creatures[:20]), class_="hint")
        title = tag("div", tag("h2", f"{len(creatures)} creatures"), names)
        return tag("header", title, icon_button("x", "Cancel", select.call(None))), prompt, _how(placing)
    header = parts.header(page, first, close="Stop" if placing.posted else "Cancel", count=len(creatures))
    if MapState.of(page).selected is not None:
        return header, _whether_it_falls(page, placing.over) if placing.over else prompt
    sides, form = parts.sides(page, first), creature_form(page, first, MapForm.PLACING)
    if not placing.race_height:
        return header, prompt, _how(placing), sides, form
    return (
        header,
        prompt,
        _character(first, placing.race_height),
        _how(placing),
        sides,
        disclosure("Everything else", form, key="placing/form"),
    )


def _prompt(placing: Placing) -> Content:
    first, *others = placing.creatures
    if not placing.one_each or not (others or placing.posted):
        rest = f"to put {'them' if others else 'it'} down."
    elif any(other.name != first.name for other in others):
        rest = f"for {first.name}. {len(placing.creatures)} to go."
    else:
        rest = f"for each. {len(placing.creatures)} to go."
    return verdicts.statement("Tap a square", rest, "plain")


def _how(placing: Placing) -> Content:
    are_hidden = all(one.placement.hidden for one in placing.creatures)
    ways = {True: "One tap each", False: "All at once"}
    return row(
        len(placing.creatures) > 1 and segments("Put them down", ways, placing.one_each, choose_posting.awaiting()),
        toggle((icon("eye-off"), "Hidden"), hide_newcomers.call(not are_hidden), are_hidden),
    )


def _whether_it_falls(page: Page, at: Square) -> Content:
    hanging = hanging_over(page.scene, selected_creature(page), at)
    return hanging is not None and (
        verdicts.statement("Does it fall?", f"It is {say(hanging.placement.above_floor)} down at {at}.", "plain"),
        row(
            button(f"It falls ({damage_of_a_fall(page.scene, hanging)})", place.call(at, True), "primary"),
            button("Put it at the bottom", place.call(at, False)),
            button("Cancel", select.call(hanging.id)),
        ),
    )


def _character(creature: Creature, race_height: Feet) -> Content:
    owner, sheet, height = MapForm.PLACING, creature.sheet, body_of(creature).height
    worn = sheet.armor.name if sheet.armor else ""
    held = [weapon.name for weapon in sheet.weapons]
    armors = {"": "None"} | {name: capitalized(name.removesuffix(" armor")) for name in _ARMORS}
    groups = {
        "Height": [
            toggle(say_short(each), choose_height.call(owner, each), each == height) for each in _heights(race_height)
        ],
        "Armor": [toggle(words, set_trait.call(owner, "armor", name), name == worn) for name, words in armors.items()],
        "Weapons": [toggle(capitalized(name), toggle_weapon.call(name), name in held) for name in _WEAPONS],
    }
    return [
        tag("div", tag("h3", title), chips, class_="presets", role="group", aria_label=title)
        for title, chips in groups.items()
    ]


def _heights(race_height: Feet) -> list[Feet]:
    """Five round heights, from just under the race's usual one."""
    usual = round(race_height / INCH)
    step = 3 if usual > _TALLEST_SHORT_RACE_INCHES else 2
    return [(usual // step + more) * step * INCH for more in range(-1, 4)]
