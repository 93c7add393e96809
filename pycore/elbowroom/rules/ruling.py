"""The whole ruling on one creature in one passage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from elbowroom.model.creature import Creature
from elbowroom.model.options import Options
from elbowroom.model.passage import Passage
from elbowroom.model.sheet import Flight, Mode
from elbowroom.rules.attacks import attack_in, ways_to_attack
from elbowroom.rules.body import Body, body_of
from elbowroom.rules.book import Reason, Rule, Tally
from elbowroom.rules.bulk import Bulk, must_come_off
from elbowroom.rules.checks import Check
from elbowroom.rules.defense import Defense, defense_in
from elbowroom.rules.effects import in_effect
from elbowroom.rules.escape import escape_check
from elbowroom.rules.fit import Fit, clearance_in, fit_reasons
from elbowroom.rules.margins import Margin, margins
from elbowroom.rules.pace import pace_of
from elbowroom.rules.pairs import snag_reason, snags_in
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import speed_in


@dataclass(frozen=True, slots=True)
class Ruling:
    """`speeds` has each mode that the creature has, and `attacks` each weapon by name."""

    situation: Situation
    passage: Passage
    body: Body
    speeds: Mapping[Mode, Tally]
    attacks: Mapping[str, Tally]
    defense: Defense
    check: Check | None
    must_come_off: tuple[Bulk, ...]
    reasons: tuple[Reason, ...]

    @property
    def fit(self) -> Fit:
        return self.situation.fit

    @property
    def prone(self) -> bool:
        return self.situation.prone

    @property
    def estimated(self) -> bool:
        """Whether the fit rests on an estimate of the creature's height, shoulders or head."""
        return self.situation.estimated

    @property
    def margins(self) -> tuple[Margin, ...]:
        return margins(self.passage, self.body, self.situation.options.cramped)


def rule_on(creature: Creature, passage: Passage, options: Options, mode: Mode = Mode.LAND) -> Ruling:
    return ruling_for(
        Situation(creature, clearance_in(passage, body_of(creature), options.cramped), options, mode), passage
    )


def ruling_for(situation: Situation, passage: Passage) -> Ruling:
    creature = situation.creature
    body = body_of(creature)
    measures = fit_reasons(passage, body, situation.options.cramped)
    situation = replace(situation, estimated=any(reason.estimated for reason in measures))
    snags = snags_in(passage, body, situation.options.cramped)
    return Ruling(
        situation=situation,
        passage=passage,
        body=body,
        speeds={each: speed_in(replace(situation, mode=each)) for each in in_effect(creature).speed.modes},
        attacks={weapon.name: attack_in(situation, weapon) for weapon in ways_to_attack(creature)},
        defense=defense_in(situation),
        check=escape_check(situation),
        must_come_off=must_come_off(situation),
        reasons=(*measures, *_consequences(situation), *([snag_reason(creature, snags)] if snags else [])),
    )


def _consequences(situation: Situation) -> Iterator[Reason]:
    creature, fit = situation.creature, situation.fit
    if situation.estimated:
        yield Reason("This rests on an estimate of its build, which you can edit.", Rule.ESTIMATES, True)
    if fit is Fit.OPEN or (fit is Fit.IMPASSABLE and not situation.burrowing):
        return
    if situation.prone and situation.clearance.forces_prone:
        yield Reason("The ceiling is under half its height, so it is prone.", situation.prone_rule)
    for bulk in must_come_off(situation):
        yield Reason(f"Its {bulk.name} must come off first, which takes {bulk.time}.", Rule.BULKY_GEAR)
    swift = [
        mode
        for mode in (Mode.FLY, Mode.SWIM)
        if in_effect(creature).speed.of(mode) and pace_of(replace(situation, mode=mode)).full_speed
    ]
    yield Reason(
        f"It cannot run or charge{' on land' * bool(swift)}.", Rule.CRAMPED if situation.tunnels else Rule.SQUEEZING
    )
    for mode in swift:
        yield Reason(f"It can {mode} at full speed, and so keeps its run and charge that way.", Rule.FULL_SPEED_RUN)
    if not situation.tunnels:
        return
    if situation.clearance.width or in_effect(creature).speed.climb:
        yield Reason("Climb DCs are 10 lower here.", Rule.CHIMNEY)
    if in_effect(creature).speed.fly and fit is Fit.CRAWL and not situation.clearance.width:
        how = "without wings" if in_effect(creature).flight is Flight.MAGIC else "on wings"
        yield Reason(f"It is taken to fly {how}, which you can edit.", Rule.FLYING, True)
    if in_effect(creature).speed.burrow:
        ground = "rock or earth" if creature.sheet.burrows_rock else "loose earth, not rock"
        yield Reason(f"It is taken to burrow through {ground}, which you can edit.", Rule.BURROWING, True)
