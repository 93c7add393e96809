"""The panel while creatures wait to be put down. A player character is made here, in a tap for each choice."""

from collections.abc import Iterable

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.creature import Creature
from elbowroom.model.lengths import INCH, say_exactly, say_short
from elbowroom.rules.body import body_of
from page import panel_parts as parts
from page import verdicts
from page.controls import disclosure, icon_button, toggle
from page.creature_form import creature_form
from page.map_actions import select
from page.sheet import pick_trait
from page.state import PLACING, SELECTED, State

_ARMORS = ("leather armor", "chain shirt", "scale mail", "chainmail", "breastplate", "full plate")
_WEAPONS = (
    *("dagger", "short sword", "rapier", "longsword", "heavy mace", "spear"),
    *("quarterstaff", "greatsword", "greataxe", "shortbow", "longbow", "light crossbow"),
)


def placing_panel(state: State) -> Content:
    first, *others = state.placing
    prompt = verdicts.statement("Tap a square", f"to put {'them' if others else 'it'} down.", "plain")
    if any(other != first for other in others):
        title = tag(
            "div",
            tag("h2", f"{len(state.placing)} creatures"),
            tag("p", ", ".join(one.name for one in state.placing[:20]), class_="hint"),
        )
        return tag("header", title, icon_button("x", "Cancel", select)), prompt
    header = parts.header(first, "Cancel", len(state.placing))
    if state.creature(SELECTED):
        return header, prompt
    form = creature_form(state, first, PLACING)
    return (
        header,
        prompt,
        bool(state.usual_height) and _character(state, first),
        parts.sides(state, first),
        disclosure("Everything else", form, key="placing/form") if state.usual_height else form,
    )


def _character(state: State, creature: Creature) -> Content:
    def chips(title: str, trait: str, choices: Iterable[tuple[str, str]], chosen: str) -> Content:
        buttons = (toggle(label, pick_trait, f"{PLACING}/{trait}={value}", value == chosen) for label, value in choices)
        return tag("div", tag("h3", title), buttons, class_="presets", role="group", aria_label=title)

    usual = round((state.usual_height or 0) / INCH)
    step = 3 if usual > 54 else 2
    heights = [(usual // step + more) * step * INCH for more in range(-1, 4)]
    return (
        chips(
            "Height", "height", ((say_short(h), say_exactly(h)) for h in heights), say_exactly(body_of(creature).height)
        ),
        chips(
            "Armor",
            "armor",
            [("None", ""), *((capitalized(name.removesuffix(" armor")), name) for name in _ARMORS)],
            creature.sheet.armor.name if creature.sheet.armor else "",
        ),
        chips(
            "Weapon",
            "weapons/0",
            ((capitalized(name), name) for name in _WEAPONS),
            creature.sheet.weapons[0].name if creature.sheet.weapons else "",
        ),
    )
