"""What the space does to each weapon."""

from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.model.gear import UNARMED_STRIKE, Weapon, WeaponClass, WeaponKind
from elbowroom.model.options import SWITCHES
from elbowroom.model.sheet import Condition, Feat
from elbowroom.model.turn import Action
from elbowroom.rules.body import ability_modifier, size_of
from elbowroom.rules.book import Rule, Tally, Term
from elbowroom.rules.effects import in_effect
from elbowroom.rules.fit import Fit
from elbowroom.rules.situation import Situation
from elbowroom.rules.water import attack_under_water

_CLASSES = (WeaponClass.LIGHT, WeaponClass.ONE_HANDED, WeaponClass.TWO_HANDED)
_SIZE_PENALTIES = (0, -2, -4, None)  # under light, then each class
_NO_ATTACKS = (Condition.HELPLESS, Condition.STUNNED, Condition.NAUSEATED, Condition.GASEOUS_FORM)
_ATTACK_CHANGES = {Condition.ENTANGLED: -2, Condition.GRAPPLING: -4, Condition.HASTED: +1, Condition.SLOWED: -1}
_THRUSTS_AS_PRINTED = ("short sword", "rapier", "shortspear", "trident")


def ways_to_attack(creature: Creature) -> tuple[Weapon, ...]:
    """Its weapons, and then each melee weapon that can be thrown, as a ranged weapon."""
    carried = creature.sheet.weapons
    return (*carried, *(thrown(weapon) for weapon in carried if weapon.range_ft and not weapon.ranged))


def thrown(weapon: Weapon) -> Weapon:
    """A melee weapon as a ranged one. Its bonus to hit in melee does not carry over."""
    return replace(weapon, name=f"thrown {weapon.name}", kind=WeaponKind.THROWN, thrusting=False, attack_bonus=None)


def wielding(creature: Creature, index: int) -> Creature:
    """The weapon in hand is the first."""
    weapons = creature.sheet.weapons
    return creature.with_sheet(weapons=(weapons[index], *weapons[:index], *weapons[index + 1 :]))


def is_at_hand(creature: Creature, weapon: Weapon) -> bool:
    """Whether it can attack with it and not switch first."""
    return weapon == weapon_in_hand(creature) or weapon.kind in (WeaponKind.NATURAL, WeaponKind.UNARMED)


def weapon_in_hand(creature: Creature) -> Weapon:
    return next(iter(creature.sheet.weapons), UNARMED_STRIKE)


def attack_in(situation: Situation, weapon: Weapon, squares_of_water: int = 1) -> Tally:
    """What space, posture, water, conditions and a charge add to attack rolls with the weapon.

    The terms of `Rule.CHANGED_SCORES` are what a changed score or size makes of its usual attack bonus.
    """
    parts = [_by_its_conditions(situation.creature, weapon), _in_the_space(situation, weapon)]
    if is_hindered_by_water(situation):
        parts.append(attack_under_water(weapon, situation.options, squares_of_water))
    if situation.in_solid_fog:
        thickened = Tally((Term(-2, "solid fog", Rule.SOLID_FOG),))
        parts.append(Tally.refused("nothing can be shot in solid fog", Rule.SOLID_FOG) if weapon.ranged else thickened)
    if situation.creature.turn.action is Action.CHARGE and not weapon.ranged:
        parts.append(Tally((Term(+2, "charging", Rule.CHARGE),)))
    return next((part for part in parts if part.barred), Tally(tuple(term for part in parts for term in part.terms)))


def is_hindered_by_water(situation: Situation) -> bool:
    return situation.under_water and not situation.creature.has(Condition.FREEDOM_OF_MOVEMENT)


def _by_its_conditions(creature: Creature, weapon: Weapon) -> Tally:
    sheet, now = creature.sheet, in_effect(creature)
    if condition := next((each for each in _NO_ATTACKS if each in now.conditions), None):
        return Tally.refused(
            f"it is {'in ' if condition is Condition.GASEOUS_FORM else ''}{condition}", Rule.CONDITIONS
        )
    if Condition.GRAPPLING in now.conditions and (weapon.ranged or weapon.weapon_class is not WeaponClass.LIGHT):
        return Tally.refused("only a light melee weapon works in a grapple", Rule.CONDITIONS)
    ability, was, is_now = "Strength", sheet.strength, now.strength
    if weapon.ranged:
        ability, was, is_now = "Dexterity", sheet.dexterity, now.dexterity
    terms = (
        *(Term(change, each, Rule.CONDITIONS) for each, change in _ATTACK_CHANGES.items() if each in now.conditions),
        Term(ability_modifier(is_now) - ability_modifier(was), f"{ability} {is_now}, not {was}", Rule.CHANGED_SCORES),
        Term(size_of(creature).modifier - sheet.size.modifier, f"{size_of(creature)} size", Rule.CHANGED_SCORES),
    )
    return Tally(tuple(term for term in terms if term.value))


def _in_the_space(situation: Situation, weapon: Weapon) -> Tally:
    fit = situation.fit
    truly_light = weapon.weapon_class is WeaponClass.LIGHT and not weapon.ranged
    if situation.burrowing and truly_light and fit is not Fit.OPEN:
        rule = Rule.BURROWING_TIGHT if fit in (Fit.TIGHT, Fit.IMPASSABLE) else Rule.BURROWING
        return Tally((Term(0, "a burrower's light weapon", rule),))
    if fit is Fit.IMPASSABLE or (fit is Fit.TIGHT and situation.tunnels):
        return Tally.refused("no room to fight", situation.clearance.rule, situation.estimated)
    if weapon.ranged and weapon.kind is not WeaponKind.CROSSBOW:
        if fit in (Fit.CRAWL, Fit.AWKWARD):
            return Tally.refused("only a crossbow shoots here", Rule.CROSSBOWS_ONLY, situation.estimated)
        if situation.prone:
            return Tally.refused("only a crossbow shoots from prone", Rule.PRONE)
    if fit is Fit.AWKWARD:
        if not (truly_light or weapon.ranged):
            return Tally.refused("only a light weapon works here", Rule.AWKWARD_WEAPONS, situation.estimated)
        awkward = Term(-8, situation.fit_name, Rule.AWKWARD_TOTAL, situation.estimated)
        return Tally((awkward, *(_size_penalty(situation, weapon).terms if weapon.ranged else ())))
    if fit is Fit.OPEN:
        space = Tally()
    else:
        space = _size_penalty(situation, weapon) if situation.tunnels else _squeezing(situation)
    if situation.prone and not weapon.ranged and not space.barred:
        return Tally((Term(-4, "prone", Rule.PRONE, situation.estimated), *space.terms))
    return space


def _squeezing(situation: Situation) -> Tally:
    if situation.fit is Fit.TIGHT and not situation.options.attack_when_tight:
        text = f"no room to fight, unless the option “{SWITCHES['attack_when_tight']}” is on"
        return Tally.refused(text, Rule.SQUEEZING_TIGHT, situation.estimated)
    return Tally((Term(-4, "squeezing", Rule.SQUEEZING, situation.estimated),))


def _size_penalty(situation: Situation, weapon: Weapon) -> Tally:
    estimated = situation.estimated
    thrusts = weapon.thrusting and not weapon.ranged
    penalty = _SIZE_PENALTIES[_CLASSES.index(weapon.weapon_class) + 1 - thrusts]
    if weapon.ranged:
        text, rule = f"counts as a {weapon.weapon_class} weapon", Rule.RANGED_CLASS
    elif thrusts:
        text = f"{weapon.weapon_class} weapon, one class lower for thrusting"
        as_printed = weapon.name in _THRUSTS_AS_PRINTED and penalty
        rule = Rule.THRUSTING if as_printed else Rule.THRUSTING_READING
    else:
        text, rule = f"{weapon.weapon_class} weapon", Rule.WEAPON_SIZE

    if situation.eased_by(Feat.TUNNELFIGHTER):
        return Tally((Term(-4 if penalty is None else 0, "Tunnelfighter", Rule.TUNNEL_FEATS, estimated),))
    if penalty is None:
        return Tally.refused("no room for a two-handed weapon", rule, estimated)
    terms = [Term(penalty, text, rule, estimated)]
    if situation.fit is Fit.CRAWL:
        if not weapon.ranged and penalty:
            terms = [Term(penalty, text, Rule.CRAWL_WEAPON_SIZE, estimated)]
        if situation.clearance.width:
            terms.append(Term(penalty, "again, as it is narrow too", Rule.CRAWL_WEAPON_SIZE, estimated))
    elif situation.halved_by(Feat.TUNNELFIGHTER):
        terms.append(Term(0, "not doubled for a Tunnelfighter", Rule.TUNNEL_FEATS_TWICE, estimated))
    elif situation.fit is Fit.NARROW_AND_LOW:
        terms.append(Term(penalty, "again, for narrow and low", Rule.WEAPON_SIZE, estimated))
    return Tally(tuple(terms))
