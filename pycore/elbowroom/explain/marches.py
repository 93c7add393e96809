"""A march in words: how far it goes, how long it takes and why, and what halts it."""

from collections import Counter
from math import ceil

from elbowroom.explain.verdict import counted
from elbowroom.formats.names import some_of
from elbowroom.model.turn import TICKS_A_MOVE
from elbowroom.plan.marching.halts import SIGHTING, Halt
from elbowroom.plan.marching.march import March, time_words
from elbowroom.plan.marching.sightings import sighting_words
from elbowroom.plan.marching.tramps import Tramp
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.speed import open_speed


def length_words(march: March) -> str:
    """Such as "40 ft, 12 seconds."."""
    leader = march.tramps[0]
    return f"{f'{leader.feet} ft' if leader.footfalls else 'Closing up'}, {time_words(march.rounds)}."


def order_words(march: March) -> str:
    leader = march.tramps[0]
    return f"March to {leader.end.named}" if leader.footfalls else "Close up"


def remarks(march: March) -> list[str]:
    said = []
    if any(tramp.ticks < march.slowest.ticks for tramp in march.tramps):
        said.append(f"{march.slowest.marcher.name} sets the pace.")
    said += [f"{who.name} opens the {door.kind} at {door.edges[0].square}." for door, who in march.doors.items()]
    if march.threatening:
        said.append(f"It passes within reach of {some_of(march.threatening)}. No attack of opportunity is counted.")
    return said


def halt_words(march: March, halt: Halt) -> str:
    """Such as "Berrin must shed full plate at J7."."""
    sighting = [sighting_words(march.scene, halt.sighted)] if halt.sighted else []
    return " ".join(sighting if halt.reason == SIGHTING else [_hindrance_words(march, halt), *sighting])


def _hindrance_words(march: March, halt: Halt) -> str:
    name = halt.who.name
    at = next(tramp.end for tramp in march.tramps if tramp.marcher.id == halt.who.id).named
    if halt.trap:
        return f"{name} is about to step on {halt.trap.words}."
    if halt.gear:
        return f"{name} must shed {' and '.join(bulk.name for bulk in halt.gear)} at {at}."
    if halt.door:
        return f"{name} is stopped by a locked {halt.door.kind} at {at}."
    if halt.check:
        return f"{name} must roll {halt.check.skill} at {at}."
    return f"{name} {'must take a risk at' if halt.is_a_risk else 'cannot go on from'} {at}."


def details(march: March) -> list[str]:
    """For the log: where the followers have come to, and what has halted them."""
    moved = [f"{tramp.marcher.name} to {tramp.end.named}" for tramp in march.tramps[1:] if tramp.footfalls]
    said = [f"Following: {', '.join(moved)}."] if moved else []
    return [*said, f"The march stops: {halt_words(march, march.halt)}"] if march.halt else said


def time_reasons(march: March) -> list[Reason]:
    """The sum, and then each marcher's part in it, the slowest first."""
    slowest = march.slowest
    parts = [f"{slowest.marcher.name} takes longest, {_moves_words(slowest)}"]
    if march.doors:
        parts.append(f"{counted(len(march.doors), 'move')} for opening doors")
    if march.waiting_rounds:
        parts.append(f"{counted(march.waiting_rounds, 'round')} of waiting to set off")
    reasons = [Reason(f"{counted(march.rounds, 'round')}: {', and '.join(parts)}.", Rule.MARCHING)]
    for tramp in sorted(march.tramps, key=lambda tramp: -tramp.ticks):
        reasons += _pace_reasons(tramp) if tramp.footfalls else ()
    return reasons


def _moves_words(tramp: Tramp) -> str:
    return counted(ceil(tramp.ticks / TICKS_A_MOVE), "move")


def _pace_reasons(tramp: Tramp) -> list[Reason]:
    name, steps = tramp.marcher.name, [each.step for each in tramp.footfalls]
    speeds = {step.mode: open_speed(tramp.marcher, step.mode).total for step in steps}
    speed = " and ".join(f"{mode} speed {feet} ft" for mode, feet in speeds.items() if feet)
    reasons = [Reason(f"{name}: {tramp.feet} ft in {_moves_words(tramp)}{speed and f', at {speed}'}.", Rule.TWO_MOVES)]
    hindrances = Counter((each.text, each.rule) for step in steps if step.price for each in step.price.hindrances)
    for (text, rule), count in hindrances.items():
        reasons.append(Reason(f"{name}, in {counted(count, 'square')}: {text}.", rule))
    return reasons
