"""A ruling as the sentence that a game master would say, and the figures under it."""

from dataclasses import dataclass, replace

from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon
from elbowroom.model.grid import DoorKind, Terrain
from elbowroom.model.lengths import INCH, SQUARE_FT, minus, say
from elbowroom.model.passage import Passage
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition, Load, Mode
from elbowroom.model.turn import Timers, Turn
from elbowroom.rules.attacks import attack_in, is_hindered_by_water, ways_to_attack, weapon_in_hand
from elbowroom.rules.body import body_of
from elbowroom.rules.book import Reason, Rule, Tally, Term
from elbowroom.rules.checks import Check
from elbowroom.rules.defense import open_ac
from elbowroom.rules.effects import in_effect, suffers
from elbowroom.rules.fit import Fit
from elbowroom.rules.headway import Headway, headway
from elbowroom.rules.loads import is_overloaded, load_of, too_heavy
from elbowroom.rules.margins import Margin
from elbowroom.rules.pace import Gait
from elbowroom.rules.ruling import Ruling
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import cannot_move
from elbowroom.rules.water import fire_magic, halves_damage

_MODE_NAMES = {
    Mode.LAND: "Speed",
    Mode.CLIMB: "Climb",
    Mode.SWIM: "Swim",
    Mode.FLY: "Fly",
    Mode.BURROW: "Burrow",
}

_HAVE_PENALTIES = (Condition.STAGGERED, Condition.DISABLED, Condition.FATIGUED, Condition.EXHAUSTED)


JUDGEMENT_CALL = "judgement call"
"""What marks a Reading for a person."""
READING = "Reading"
"""What marks it in the command's output, which programs read."""


@dataclass(frozen=True, slots=True)
class Figure:
    """One line of a ruling. `remark` is what must be seen without opening the arithmetic in `terms`."""

    label: str
    value: str
    terms: tuple[Term | Reason, ...]
    remark: str = ""
    barred: bool = False

    @property
    def reading(self) -> bool:
        return any(term.rule.reading for term in self.terms)

    def value_with_notes(self, reading_mark: str = JUDGEMENT_CALL) -> str:
        """For plain text, which has no badges: such as "−4 (half damage) (judgement call)"."""
        notes = (self.remark, reading_mark if self.reading else "")
        return self.value + "".join(f" ({note})" for note in notes if note)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def capitalized(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def contents_words(scene: Scene) -> str:
    windows = [door for door in scene.grid.doors if door.kind is DoorKind.WINDOW]
    slits = [door for door in scene.grid.doors if not door.opens]
    counts = (
        (scene.grid.open_count, "open square"),
        (len(scene.grid.doors) - len(windows) - len(slits), "door"),
        (len(slits), "arrow slit"),
        (len(windows), "window"),
        (len(scene.creatures), "creature"),
    )
    return ", ".join(counted(count, noun) for count, noun in counts if count)


def fit_title(ruling: Ruling) -> str:
    return "Room enough" if ruling.fit is Fit.OPEN else capitalized(ruling.situation.fit_name)


def sentence(ruling: Ruling, with_speed: bool = True) -> str:
    """Such as "Low ceiling: 10 ft a move, no Dex to AC, greatsword unusable, short sword at −2"."""
    return f"{fit_title(ruling)}: {consequences(ruling, with_speed)}"


def consequences(ruling: Ruling, with_speed: bool = True) -> str:
    situation, defense = ruling.situation, ruling.defense
    with_speed = with_speed and not situation.creature.is_led
    if ruling.fit is Fit.IMPASSABLE:
        return "it cannot get through" + (", except by burrowing." if Mode.BURROW in ruling.speeds else ".")
    if condition := cannot_move(situation.creature):
        return f"{'prone, ' if ruling.prone else ''}{condition}, so it cannot move or attack."
    clauses = ["prone"] if ruling.prone else []
    if ruling.must_come_off:
        gear = " and ".join(bulk.name for bulk in ruling.must_come_off)
        clauses.append(f"stuck until its {gear} {'comes' if len(ruling.must_come_off) == 1 else 'come'} off")
    elif with_speed:
        clauses.append(_speed_clause(ruling))
    if ruling.check:
        clauses.append(f"{ruling.check.skill} DC {ruling.check.dc} a square")
    if change := _ac_change(ruling):
        clauses.append(f"{signed(change)} AC")
    if defense.loses_dex:
        clauses.append("no Dex to AC")
    attacks = {weapon.name: ruling.attacks[weapon.name].total for weapon in situation.creature.sheet.weapons}
    if len(attacks) > 1 and all(total is None for total in attacks.values()):
        clauses.append("no weapon usable")
    elif ruling.fit is Fit.OPEN:
        clauses += [f"{name} {usable_words(total)}" for name, total in attacks.items() if total != 0]
        speed_clauses = 1 if with_speed else 0
        if len(clauses) == speed_clauses:
            is_afflicted = not in_effect(situation.creature).conditions.isdisjoint(_HAVE_PENALTIES)
            is_laden = situation.creature.pairing is not None and load_of(situation.creature) is not Load.LIGHT
            clauses.append("no penalties from the space" if is_afflicted or is_laden else "no penalties")
    else:
        clauses += [f"{name} {usable_words(total)}" for name, total in attacks.items()]
    if situation.creature.has(Condition.BLINDED):
        clauses.append("half its attacks miss")
    return ", ".join(clauses or ["no other effect"]) + "."


def _ac_change(ruling: Ruling) -> int:
    """Against every attack alike, but for a Dexterity bonus that is lost."""
    creature, defense = ruling.situation.creature, ruling.defense
    change = sum(term.value for term in defense.melee_modifiers if term in defense.ranged_modifiers)
    if defense.loses_dex or not creature.sheet.conditions:
        return change
    unaffected = creature.with_sheet(conditions=frozenset())
    return change + (open_ac(creature).total or 0) - (open_ac(unaffected).total or 0)


def _speed_clause(ruling: Ruling) -> str:
    if ruling.situation.in_a_web:
        return "entangled in a web" if suffers(ruling.situation.creature, Condition.ENTANGLED) else "held up by a web"
    if is_overloaded(creature := ruling.situation.creature):
        return "too laden to move" if too_heavy(creature) else f"{SQUARE_FT} ft a round"
    mode = ruling.situation.mode
    if mode is Mode.LAND and ruling.speeds:
        mode = next(iter(ruling.speeds))
    if mode not in ruling.speeds:
        borrowed = mode in (Mode.CLIMB, Mode.SWIM) and Mode.LAND in ruling.speeds
        return f"no {mode} speed, so a quarter of its pace" if borrowed else f"no {mode} speed"
    feet = ruling.speeds[mode].total
    if feet is None:
        return f"cannot {mode}"
    if feet:
        return f"{feet} ft a move" if mode is Mode.LAND else f"{mode} {feet} ft a move"
    return slow_pace_words(replace(ruling.situation, mode=mode))


def slow_pace_words(situation: Situation) -> str:
    """For a creature that gains no whole square with a move action."""
    rested = replace(situation.creature, turn=Turn(), timers=Timers())
    pace = headway(replace(situation, creature=rested))
    return "cannot move" if isinstance(pace, Reason) else pace_words(pace, "round")


def pace_words(pace: Headway, a_round: str = "full round") -> str:
    if pace.gait is Gait.MINUTE_A_SQUARE:
        return f"{SQUARE_FT} ft a minute"
    return f"{pace.feet_a_move} ft a move" if pace.feet_a_move else f"{pace.feet_a_round} ft a {a_round}"


def usable_words(total: int | None) -> str:
    return "unusable" if total is None else f"at {signed(total)}" if total else "fine"


def figures(ruling: Ruling, with_check: bool = True) -> list[Figure]:
    lines = [_speed_figure(mode, speed, bool(ruling.must_come_off)) for mode, speed in ruling.speeds.items()]
    if ruling.fit is Fit.IMPASSABLE:
        return lines
    lines += _ac_figures(ruling)
    lines += [attack_figure(ruling.situation, weapon) for weapon in ways_to_attack(ruling.situation.creature)]
    if ruling.situation.under_water:
        kind, dc = fire_magic(ruling.situation.options, spell_level=0)
        lines.append(tally_figure("Fire magic", dc, f"DC {dc.total} + its level", f"a {kind} check"))
    return [*lines, check_figure(ruling.check)] if ruling.check and with_check else lines


def vital_figures(ruling: Ruling) -> list[Figure]:
    """Those of `figures` that are asked for most: AC, the weapon in hand, and the speed of its present mode."""
    if ruling.fit is Fit.IMPASSABLE:
        return []
    situation = ruling.situation
    vital = [*_ac_figures(ruling), attack_figure(situation, weapon_in_hand(situation.creature))]
    if situation.mode in ruling.speeds:
        vital.append(_speed_figure(situation.mode, ruling.speeds[situation.mode], bool(ruling.must_come_off)))
    return vital


def _ac_figures(ruling: Ruling) -> list[Figure]:
    defense = ruling.defense
    remark = "no Dex bonus" if defense.loses_dex else ""
    if defense.melee == defense.ranged:
        return [tally_figure("AC", defense.melee, str(defense.melee.total), remark)]
    return [
        tally_figure("AC against melee", defense.melee, str(defense.melee.total), remark),
        tally_figure("AC against ranged", defense.ranged, str(defense.ranged.total), remark),
    ]


def attack_figure(situation: Situation, weapon: Weapon, squares_of_water: int = 1) -> Figure:
    attack = attack_in(situation, weapon, squares_of_water)
    remark = "50% miss chance" if situation.creature.has(Condition.BLINDED) else ""
    if is_hindered_by_water(situation) and weapon.ranged:
        remark = f"through {squares_of_water * SQUARE_FT} ft of water"
    elif is_hindered_by_water(situation) and halves_damage(weapon):
        remark = "half damage"
    return tally_figure(
        capitalized(weapon.name), attack, signed(attack.total) if attack.total else "no penalty", remark
    )


def modifier_words(check: Check) -> str:
    return signed(check.modifier.total) if check.modifier.total else "+0"


def assumption_words(check: Check) -> str:
    return ", assuming no ranks" if check.assumes_no_ranks else ""


def check_figure(check: Check, where: str = "") -> Figure:
    """The DC's terms, and then the modifier's."""
    dc = (replace(term, text=f"DC: {term.text}") for term in check.difficulty.terms)
    roll = (replace(term, text=f"roll: {term.text}") for term in check.modifier.terms)
    remark = f"rolls at {modifier_words(check)}: {check.chance}% chance{assumption_words(check)}"
    return Figure(f"{check.skill} {where}".strip(), f"DC {minus(check.dc)}", (*dc, *roll), remark)


def _speed_figure(mode: Mode, speed: Tally, stuck: bool) -> Figure:
    remark = "once its gear is off" if stuck and mode is not Mode.BURROW else ""
    if speed.total == 0 and speed.terms[0].value:
        last = speed.terms[-1]
        remark = last.text if last.rule in (Rule.CONDITIONS, Rule.WEB) else "a square takes more than one move"
    return tally_figure(_MODE_NAMES[mode], speed, f"{speed.total} ft", remark)


def tally_figure(label: str, tally: Tally, value: str, remark: str = "") -> Figure:
    if tally.barred:
        return Figure(
            label,
            "none" if label in _MODE_NAMES.values() else "unusable",
            (tally.barred,),
            tally.barred.text,
            barred=True,
        )
    return Figure(label, value, tally.terms, remark)


def margin_words(margin: Margin) -> str:
    """Such as "24 in higher"."""
    changes = ((margin.width_inches, "wider", "narrower"), (margin.ceiling_inches, "higher", "lower"))
    return " and ".join(
        f"{f'{abs(inches)} in' if abs(inches) <= 36 else say(abs(inches) * INCH)} {more if inches > 0 else less}"
        for inches, more, less in changes
        if inches
    )


def fit_words(fit: Fit) -> str:
    return fit.replace("-", " ")


def creature_words(creature: Creature) -> str:
    """Such as "Small, 2 ft 3 in tall, leather armor"."""
    body, sheet = body_of(creature), creature.sheet
    about = "about " if body.height_estimated else ""
    parts = [capitalized(body.size), f"{about}{say(body.height)} tall"]
    if sheet.armor:
        parts.append(f"{sheet.armor.name} (dragged)" if sheet.armor_off else sheet.armor.name)
    if sheet.bulky_gear:
        parts.append("pack (dragged)" if sheet.bulky_gear_off else "pack")
    return ", ".join([*parts, *condition_words(creature)])


def condition_words(creature: Creature) -> list[str]:
    """Such as "entangled for 3 rounds"."""
    ending = dict(creature.timers.ending)
    conditions = sorted(creature.sheet.conditions)
    return [f"{each} for {counted(ending[each], 'round')}" if each in ending else each for each in conditions]


def passage_words(passage: Passage) -> str:
    ceiling = "no ceiling" if passage.ceiling is None else f"ceiling {say(passage.ceiling)}"
    return ceiling if passage.width is None else f"{say(passage.width)} wide, {ceiling}"


def terrain_words(terrain: Terrain | None) -> str:
    if terrain is None:
        return "solid rock"
    if terrain.filled:
        return "loose earth"
    parts = (
        passage_words(Passage(terrain.width, terrain.ceiling)),
        terrain.difficult and "difficult terrain",
        terrain.poor_visibility and "poor visibility",
        terrain.water and f"{terrain.current} water {say(terrain.water)} deep",
        terrain.flooded and "flooded",
        terrain.earthen and "an earth floor",
        terrain.climb_dc is not None and f"Climb DC {terrain.climb_dc}",
        terrain.balance_dc is not None and f"Balance DC {terrain.balance_dc}",
        terrain.elevation and f"floor at {say(terrain.elevation)}",
        terrain.stairs_up and f"steep stairs up to the {terrain.stairs_up}",
    )
    return ", ".join(part for part in parts if isinstance(part, str))


def caveats(line: Term | Reason, reading_mark: str = JUDGEMENT_CALL) -> list[str]:
    return [word for word, applies in ((reading_mark, line.rule.reading), ("estimate", line.estimated)) if applies]
