"""A creature's form, and the buttons that take its gear off and put it on."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.formats.creatures.tables import armors, shields, weapons
from elbowroom.formats.names import Names
from elbowroom.formats.units import doubtful_readings
from elbowroom.model.colours import Colour
from elbowroom.model.creature import Creature
from elbowroom.model.gear import Armor, Weapon, WeaponKind
from elbowroom.model.lengths import Feet, say, say_exactly
from elbowroom.model.sheet import (
    ABILITIES,
    SKILL_NAMES,
    STRENGTH_SKILLS,
    Breathing,
    Condition,
    Feat,
    Load,
    Maneuverability,
    Mode,
)
from elbowroom.model.sizes import Shape, Size
from elbowroom.rules.body import body_of
from elbowroom.rules.bulk import bulk_worn
from page.cast.actions.sheet import (
    Owner,
    SetTrait,
    choose_length,
    choose_size,
    nudge_height,
    set_attack_figure,
    set_part,
    set_ranks,
    set_trait,
    set_weapon,
    shed_gear,
    tick_member,
    tick_trait,
    trait_key,
    wear_gear,
)
from page.map.state import MapForm
from page.shell.page import Page
from page.ui.controls import button, checkbox, disclosure, options, select_field, text_field

_BREATHING = {
    "": "Not known",
    Breathing.AIR: "Air",
    Breathing.WATER: "Water",
    Breathing.BOTH: "Air and water",
    Breathing.NOTHING: "Does not breathe",
}


def shed_button(creature: Creature, owner: Owner, style: str = "primary") -> Markup:
    worn = bulk_worn(creature)
    label = (
        f"Take off {' and '.join(bulk.name for bulk in worn)} ",
        tag("small", ", ".join(bulk.time for bulk in worn)),
    )
    return button(label, shed_gear.call(owner), style)


def gear_button(creature: Creature, owner: Owner, *, must_shed: bool, may_wear: bool) -> Content:
    if must_shed:
        return shed_button(creature, owner)
    return (
        may_wear
        and (creature.sheet.armor_off or creature.sheet.bulky_gear_off)
        and button("Put gear back on", wear_gear.call(owner))
    )


def creature_form(page: Page, creature: Creature, owner: Owner) -> Markup:
    form = _Form(page, creature, owner)
    sections = {
        "Other speeds": form.other_speeds(),
        "Build and more gear": form.build(),
        "Abilities, skills and feats": form.training(),
        "Attack bonuses and reach": form.attacks(),
        "Conditions": form.conditions(),
    }
    more = [
        disclosure(title, tag("div", controls, class_="fields"), key=f"{owner}/section/{index}")
        for index, (title, controls) in enumerate(sections.items())
    ]
    return tag("div", tag("div", form.usual(), class_="fields"), more, class_="sheet")


class _Form:
    """The controls of one creature's form, a section at a time."""

    def __init__(self, page: Page, creature: Creature, owner: Owner) -> None:
        self.page, self.creature, self.sheet, self.owner = page, creature, creature.sheet, owner
        self.estimate = body_of(creature.with_sheet(conditions=frozenset()))

    def usual(self) -> Content:
        sheet = self.sheet
        return (
            self._text("Name", "name", self.creature.name),
            self._text("Height", "height", sheet.height, f"about {say(self.estimate.height)}"),
            select_field(
                "Size",
                choose_size.awaiting(self.owner),
                key=trait_key(self.owner, "size"),
                choices=options(Size, sheet.size),
            ),
            self._select("Armor", "armor", _armor_options(armors(), sheet.armor)),
            self._speed("Speed before armor", Mode.LAND),
            [self._weapon(slot, weapon) for slot, weapon in enumerate((*sheet.weapons, None))],
            isinstance(self.owner, MapForm) and self._colour(),
        )

    def other_speeds(self) -> Content:
        sheet = self.sheet
        return (
            [self._speed(f"{capitalized(mode)} speed", mode) for mode in Mode if mode is not Mode.LAND],
            bool(sheet.speed.fly)
            and (
                self._select(
                    "Flies by", "flight", options({"wings": "Wings", "magic": "Magic, no wings"}, sheet.flight)
                ),
                self._select("Maneuverability", "maneuverability", options(Maneuverability, sheet.maneuverability)),
            ),
            bool(sheet.speed.burrow) and self._tick("Burrows through rock", "burrows_rock", sheet.burrows_rock),
            self._tick("Walks on ceilings", "walks_ceilings", sheet.walks_ceilings),
        )

    def build(self) -> Content:
        sheet = self.sheet
        shapes = options({Shape.TALL: "Tall, upright", Shape.LONG: "Long, on all fours"}, sheet.shape)
        sizes = options({"": "Its own size"}, sheet.fits_as or ""), options(Size, sheet.fits_as)
        return (
            self._select("Shape", "shape", shapes),
            self._text("Shoulders", "shoulders", sheet.shoulders, f"about {say(self.estimate.shoulders)}"),
            self._text("Head", "head", sheet.head, f"about {say(self.estimate.head)}"),
            self._select("Fits as", "fits_as", sizes),
            self._text("Space", "space", sheet.space, say(sheet.size.space)),
            self._text("Reach in feet", "reach_ft", sheet.reach_ft, str(sheet.size.reach_ft(sheet.shape))),
            self._text("Weight", "weight_lb", sheet.weight_lb and f"{sheet.weight_lb:,} lb", "not known"),
            self._text("Legs", "legs", sheet.legs, "not known"),
            self._select("Breathes", "breathes", options(_BREATHING, sheet.breathes or "")),
            self._text("Side", "side", sheet.side),
            self._text("Natural and other AC", "other_ac", sheet.other_ac),
            self._select("Shield", "shield", _armor_options(shields(), sheet.shield)),
            self._text("Gear weighs", "gear_lb", sheet.gear_lb and f"{sheet.gear_lb:,} lb", "as its armor and shield"),
            self._select("Load", "load", options(Load, sheet.load)),
            self._tick("Backpack or bulky gear", "bulky_gear", sheet.bulky_gear),
            self._tick("Built like a dwarf", "dwarf", sheet.dwarf),
            self._tick("Swarm", "swarm", sheet.swarm),
        )

    def training(self) -> Content:
        sheet = self.sheet
        abilities = [ability for ability in ABILITIES if ability != "constitution" or not sheet.no_constitution]
        return (
            [self._text(capitalized(ability), ability, getattr(sheet, ability)) for ability in abilities],
            self._tick("No Constitution", "no_constitution", sheet.no_constitution),
            self._text("Base Reflex save", "base_reflex", sheet.base_reflex),
            [self._skill(skill) for skill in SKILL_NAMES],
            [self._member(f"{skill.title()} uses Dex", "dexterity_skills", skill) for skill in STRENGTH_SKILLS],
            [self._member(f"{feat.title()} feat", "feats", feat) for feat in Feat],
        )

    def attacks(self) -> Content:
        fields = []
        for slot, weapon in enumerate(self.sheet.weapons):
            name, bonus = capitalized(weapon.name), "" if weapon.attack_bonus is None else f"{weapon.attack_bonus:+}"
            to_hit = self._attack_figure(f"{name}: attack bonus", slot, "attack_bonus", bonus, "not known")
            reach = self._attack_figure(f"{name}: longer reach", slot, "reach_ft", weapon.reach_ft, "none")
            fields.append(tag("div", to_hit, not weapon.ranged and reach, class_="pair"))
            if weapon.kind is WeaponKind.NATURAL:
                fields.append(self._damage_type(f"{name}: damage", slot, weapon.damage_type))
        return fields or tag("p", "It has no weapons.", class_="hint")

    def conditions(self) -> Content:
        return (
            [self._member(capitalized(condition), "conditions", condition) for condition in Condition],
            self._tick("Moved last round", "moved_last_round", self.creature.timers.moved_last_round),
        )

    def _text(self, label: str, trait: str, value: object, placeholder: str = "") -> Markup:
        nudge = nudge_height.awaiting(self.owner) if trait == "height" else None
        does, key = set_trait.awaiting(self.owner, trait), trait_key(self.owner, trait)
        units = [
            button(reading, choose_length.call(self.owner, trait, reading), "chip")
            for reading in doubtful_readings(self.sheet, trait, self.page.typed(key))
        ]
        return text_field(
            self.page,
            label,
            does,
            key=key,
            value=_shown(value),
            placeholder=placeholder,
            nudge=nudge,
            restores=True,
            answers=units,
        )

    def _select(self, label: str, trait: str, choices: Content) -> Markup:
        does = set_trait.awaiting(self.owner, trait)
        return select_field(label, does, key=trait_key(self.owner, trait), choices=choices)

    def _colour(self) -> Markup:
        chosen, dealt = self.creature.colour, self.creature.dealt_colour
        usual = options({"": f"Automatic ({dealt})" if dealt else "Automatic"}, chosen or "")
        return self._select("Colour", "colour", (usual, options(Colour, chosen)))

    def _tick(self, label: str, trait: str, checked: bool) -> Markup:
        return checkbox(
            label, tick_trait.awaiting(self.owner, trait), key=trait_key(self.owner, trait), checked=checked
        )

    def _speed(self, label: str, mode: Mode) -> Markup:
        does, key = set_part.awaiting(self.owner, "speed", mode), f"{self.owner}/speed/{mode}"
        return text_field(self.page, label, does, key=key, value=_shown(self.sheet.speed.of(mode)), placeholder="none")

    def _skill(self, skill: str) -> Content:
        sheet, owner, name = self.sheet, self.owner, skill.replace("_", " ").title()
        ranks = text_field(
            self.page,
            f"{name} ranks",
            set_ranks.awaiting(owner, skill),
            key=f"{owner}/skills/{skill}",
            value=str(getattr(sheet.skills, skill)) if sheet.ranks_known(skill) else "",
            placeholder="not known",
        )
        bonus = text_field(
            self.page,
            f"{name}: other bonus",
            set_part.awaiting(owner, "skill_bonuses", skill),
            key=f"{owner}/skill_bonuses/{skill}",
            value=_shown(getattr(sheet.skill_bonuses, skill) or None),
            placeholder="none",
        )
        return tag("div", ranks, bonus, class_="pair")

    def _attack_figure(self, label: str, slot: int, figure: str, value: object, placeholder: str) -> Markup:
        does, key = set_attack_figure.awaiting(self.owner, slot, figure), f"{self.owner}/attacks/{slot}/{figure}"
        return text_field(self.page, label, does, key=key, value=_shown(value), placeholder=placeholder)

    def _damage_type(self, label: str, slot: int, chosen: str) -> Markup:
        types = {each: capitalized(each) or "Not known" for each in ("", "bludgeoning", "piercing", "slashing", chosen)}
        does, key = set_attack_figure.awaiting(self.owner, slot, "damage_type"), f"{self.owner}/attacks/{slot}/damage"
        return select_field(label, does, key=key, choices=options(types, chosen))

    def _weapon(self, slot: int, held: Weapon | None) -> Markup:
        label, does = f"Weapon {slot + 1}" if slot else "Weapon", set_weapon.awaiting(self.owner, slot)
        return select_field(label, does, key=f"{self.owner}/weapons/{slot}", choices=_weapon_options(held))

    def _member(self, label: str, trait: SetTrait, member: str) -> Markup:
        does, key = tick_member.awaiting(self.owner, trait, member), f"{self.owner}/{trait}/{member}"
        return checkbox(label, does, key=key, checked=member in getattr(self.sheet, trait))


def _shown(value: object) -> str:
    if isinstance(value, Feet):
        return say_exactly(value)
    return "" if value is None else str(value)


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
    ranged = groups.pop("ranged")
    return _grouped(dict(sorted(groups.items())) | {"ranged": ranged}, held.name if held else None)


def _grouped(groups: dict[str, list[str]], chosen: str | None) -> Content:
    custom = chosen is not None and not any(chosen in names for names in groups.values())
    return (
        options({"": "None"}, chosen or ""),
        options([chosen or ""], chosen) if custom else None,
        [tag("optgroup", options(names, chosen), label=capitalized(label)) for label, names in groups.items()],
    )
