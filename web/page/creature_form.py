"""A creature's form, and the buttons that take its gear off and put it on."""

from dataclasses import asdict

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.formats.creatures.tables import armors, shields, weapons
from elbowroom.formats.names import Names
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Armor, Weapon
from elbowroom.model.lengths import Feet, say, say_exactly
from elbowroom.model.sheet import ABILITIES, Condition, Feat, Load, Maneuverability, Mode
from elbowroom.model.sizes import Shape, Size
from elbowroom.rules.body import body_of
from elbowroom.rules.bulk import bulk_worn
from page.controls import button, checkbox, disclosure, options, select_field, text_field
from page.sheet import choose_trait, nudge_height, shed_gear, tick_trait, type_trait, wear_gear
from page.state import State


def shed_button(creature: Creature, owner: str, style: str = "primary") -> Markup:
    worn = bulk_worn(creature)
    label = (
        f"Take off {' and '.join(bulk.name for bulk in worn)} ",
        tag("small", ", ".join(bulk.time for bulk in worn)),
    )
    return button(label, shed_gear, owner, style)


def gear_button(creature: Creature, owner: str, must_shed: bool, may_wear: bool) -> Content:
    if must_shed:
        return shed_button(creature, owner)
    return (
        may_wear
        and (creature.sheet.armor_off or creature.sheet.bulky_gear_off)
        and button("Put gear back on", wear_gear, owner)
    )


def creature_form(state: State, creature: Creature, owner: str) -> Markup:
    def text(label: str, trait: str, value: object, placeholder: str = "") -> Markup:
        shown = "" if value is None else say_exactly(value) if isinstance(value, Feet) else str(value)
        nudge = nudge_height if trait == "height" else None
        return text_field(state, label, f"{owner}/{trait}", shown, type_trait, placeholder, nudge)

    def select(label: str, trait: str, choices: Content) -> Markup:
        return select_field(label, f"{owner}/{trait}", choices, choose_trait)

    def tick(label: str, trait: str, checked: bool) -> Markup:
        return checkbox(label, f"{owner}/{trait}", checked, tick_trait)

    def speed(mode: Mode) -> Markup:
        label = "Speed before armor" if mode is Mode.LAND else f"{capitalized(mode)} speed"
        return text(label, f"speed/{mode}", creature.sheet.speed.of(mode), "none")

    estimate = body_of(creature.with_sheet(conditions=frozenset()))
    usual = (
        text("Name", "name", creature.name),
        text("Height", "height", creature.sheet.height, f"about {say(estimate.height)}"),
        select("Size", "size", options(Size, creature.sheet.size)),
        select("Armor", "armor", _armor_options(armors(), creature.sheet.armor)),
        speed(Mode.LAND),
        [
            select(f"Weapon {index + 1}" if index else "Weapon", f"weapons/{index}", _weapon_options(weapon))
            for index, weapon in enumerate((*creature.sheet.weapons, None))
        ],
    )
    other_speeds = (
        map(speed, list(Mode)[1:]),
        bool(creature.sheet.speed.fly)
        and select(
            "Flies by", "flight", options({"wings": "Wings", "magic": "Magic, no wings"}, creature.sheet.flight)
        ),
        bool(creature.sheet.speed.fly)
        and select("Maneuverability", "maneuverability", options(Maneuverability, creature.sheet.maneuverability)),
        bool(creature.sheet.speed.burrow) and tick("Burrows through rock", "burrows_rock", creature.sheet.burrows_rock),
    )
    build = (
        select(
            "Shape",
            "shape",
            options({Shape.TALL: "Tall, upright", Shape.LONG: "Long, on all fours"}, creature.sheet.shape),
        ),
        text("Shoulders", "shoulders", creature.sheet.shoulders, f"about {say(estimate.shoulders)}"),
        text("Head", "head", creature.sheet.head, f"about {say(estimate.head)}"),
        select(
            "Fits as",
            "fits_as",
            [options({"": "Its own size"}, creature.sheet.fits_as or ""), options(Size, creature.sheet.fits_as)],
        ),
        text("Space", "space", creature.sheet.space, say(creature.sheet.size.space)),
        text(
            "Reach in feet",
            "reach_ft",
            creature.sheet.reach_ft,
            str(creature.sheet.size.reach_ft(creature.sheet.shape)),
        ),
        text("Side", "side", creature.side),
        text("Natural and other AC", "other_ac", creature.sheet.other_ac),
        select("Shield", "shield", _armor_options(shields(), creature.sheet.shield)),
        select("Load", "load", options(Load, creature.sheet.load)),
        tick("Backpack or bulky gear", "bulky_gear", creature.sheet.bulky_gear),
        tick("Built like a dwarf", "dwarf", creature.sheet.dwarf),
        tick("Swarm", "swarm", creature.sheet.swarm),
    )
    training = (
        [text(capitalized(ability), ability, getattr(creature.sheet, ability)) for ability in ABILITIES],
        text("Base Reflex save", "base_reflex", creature.sheet.base_reflex),
        [
            text(f"{skill.replace('_', ' ').title()} ranks", f"skills/{skill}", ranks)
            for skill, ranks in asdict(creature.sheet.skills).items()
        ],
        [tick(f"{feat.title()} feat", f"feats/{feat}", feat in creature.sheet.feats) for feat in Feat],
    )
    conditions = (
        [tick(capitalized(each), f"conditions/{each}", each in creature.sheet.conditions) for each in Condition],
        tick("Moved last round", "moved_last_round", creature.timers.moved_last_round),
    )
    sections = {
        "Other speeds": other_speeds,
        "Build and more gear": build,
        "Abilities, skills and feats": training,
        "Conditions": conditions,
    }
    return tag(
        "div",
        tag("div", usual, class_="fields"),
        [
            disclosure(title, tag("div", fields, class_="fields"), key=f"{owner}/section/{index}")
            for index, (title, fields) in enumerate(sections.items())
        ],
        class_="sheet",
    )


def _armor_options(table: Names[Armor], worn: Armor | None) -> Content:
    groups: dict[str, list[str]] = {}
    for piece in table.things.values():
        if piece.ac_bonus:
            groups.setdefault(piece.category, []).append(piece.name)
    return _grouped(groups, worn.name if worn else None)


def _weapon_options(held: Weapon | None) -> Content:
    groups: dict[str, list[str]] = {}
    for name, weapon in sorted(weapons().things.items()):
        groups.setdefault("ranged" if weapon.ranged else weapon.weapon_class, []).append(name)
    return _grouped(
        dict(sorted(groups.items(), key=lambda group: (group[0] == "ranged", group[0]))), held.name if held else None
    )


def _grouped(groups: dict[str, list[str]], chosen: str | None) -> Content:
    custom = chosen is not None and not any(chosen in names for names in groups.values())
    return (
        options({"": "None"}, chosen or ""),
        options([chosen or ""], chosen) if custom else None,
        [tag("optgroup", options(names, chosen), label=capitalized(label)) for label, names in groups.items()],
    )
