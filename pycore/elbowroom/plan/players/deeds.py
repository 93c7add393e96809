"""What the players can do. Each deed is planned on the projection, and names creatures by their ids there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from elbowroom.model.creature import Creature
from elbowroom.model.errors import InputError
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from elbowroom.plan.marching.march import March
from elbowroom.plan.players.marches import marched
from elbowroom.plan.players.moves import moved
from elbowroom.plan.players.truth import Outcome, Truth, is_the_players
from elbowroom.play import commands, rounds, turns
from elbowroom.play.commands import Command, HoldBreath, Move, StandUp, TreadWater, UseDoor
from elbowroom.play.commands.pairing import BreakFree
from elbowroom.play.dice import Dice, ReplayedDice, RollNeeded
from elbowroom.play.secrets import Projection

_WAIT = "Play waits."


@dataclass(frozen=True, slots=True)
class Commanded:
    """A command, the dice that it used, and the projection as it was `foreseen` to be afterwards."""

    command: Command
    dice: Dice
    foreseen: Scene


@dataclass(frozen=True, slots=True)
class Marched:
    march: March


@dataclass(frozen=True, slots=True)
class Changed:
    """What needs no map, such as ending a turn: the same `change` is made to the true scene and creature."""

    creature_id: int
    change: Callable[[Scene, Creature], Scene]


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """Outside a fight."""


Deed: TypeAlias = Commanded | Marched | Changed | RoundEnded


def turn_ended(creature_id: int) -> Changed:
    return Changed(creature_id, lambda scene, creature: turns.end_turn(scene, creature.id))


def carried_out(scene: Scene, shown: Projection, deeds: Iterable[Deed]) -> Outcome:
    """In order, until one meets a surprise. Raises `InputError` for one that is not the players' to do."""
    outcome = Outcome(scene)
    for deed in deeds:
        if refusal := _not_theirs(shown.scene, deed):
            raise InputError(refusal)
        outcome = _done(Truth(outcome.scene, shown), deed)
        if outcome.surprise:
            break
    return outcome


def why_not_theirs(shown: Scene, creature: Creature) -> str:
    """Why the players may not act for that creature just now. Empty if they may."""
    if not is_the_players(shown, creature):
        return f"{creature.name} is the game master's to play."
    if shown.order and creature.id not in shown.order.up:
        return f"It is not the turn of {creature.name}."
    return ""


def _not_theirs(shown: Scene, deed: Deed) -> str:
    match deed:
        case Commanded(HoldBreath(creature) | TreadWater(creature)) if is_the_players(shown, creature):
            return ""
        case Commanded(command) if _contests_a_grapple(command, command.creature):
            return f"{command.creature.name} must win a grapple check first. Call the game master."
        case Commanded(command):
            return why_not_theirs(shown, command.creature)
        case Marched(march):
            return why_not_theirs(shown, march.tramps[0].marcher)
        case Changed(creature_id) if (one := shown.by_id(creature_id)) and not is_the_players(shown, one):
            return why_not_theirs(shown, one)
        case RoundEnded() if shown.in_a_fight:
            return "In a fight, each ends its own turn."
    return ""


def _contests_a_grapple(command: Command, creature: Creature) -> bool:
    goes_somewhere = isinstance(command, Move) and bool(command.route and command.route.path)
    return creature.bond is Bond.GRAPPLE and (goes_somewhere or isinstance(command, BreakFree))


def _done(truth: Truth, deed: Deed) -> Outcome:
    scene = truth.scene
    acting = scene.by_id(scene.order.acting) if scene.order else None
    if acting and scene.order and all(map(truth.is_unseen, scene.order.up)):
        # The projection went on to the next creature that is seen.
        return _held_up(truth, f"It is the turn of {acting.name}, whom the players do not see.")
    try:
        match deed:
            case Commanded():
                return _commanded(truth, deed)
            case Marched(march):
                return marched(truth, march)
            case Changed(creature_id, change):
                return Outcome(change(scene, truth.creature(creature_id)))
            case RoundEnded():
                return Outcome(rounds.next_round(scene))
    except RollNeeded as needed:
        return _held_up(truth, f"A {needed.check.skill} check, DC {needed.check.dc}, must be made first.")
    except InputError as error:
        # It was allowed on the projection, so the reason is a secret.
        return _held_up(truth, f"It cannot be done: {error}")


def _held_up(truth: Truth, why: str) -> Outcome:
    return truth.surprised(truth.scene, _WAIT, "The players are held up.", why)


def _commanded(truth: Truth, deed: Commanded) -> Outcome:
    planned, dice = deed.command, ReplayedDice(deed.dice)
    creature = truth.creature(planned.creature.id)
    if creature.pairing and _contests_a_grapple(planned, creature):
        told = f"{creature.name} tries to move, but is in a grapple with {creature.pairing.partner_name}."
        return truth.surprised(truth.scene, f"Something holds {planned.creature.name}.", told)
    if isinstance(planned, Move) and planned.route and planned.route.path:
        outcome = moved(truth, planned.route, dice, planned.dropped_at)
    else:
        outcome = _in_place(truth, StandUp(planned.creature) if isinstance(planned, Move) else planned, dice)
    if sprung := truth.trapped(outcome.scene, planned.creature):
        return sprung
    if outcome.surprise or _went_as_foreseen(truth, outcome.scene, deed):
        return outcome
    return truth.surprised(outcome.scene, f"Something happens to {planned.creature.name}.")


def _in_place(truth: Truth, planned: Command, dice: Dice) -> Outcome:
    scene, creature = truth.scene, truth.creature(planned.creature.id)
    command = next((each for each in commands.available(scene, creature) if each.key == planned.key), None)
    if command is None:
        return _held_up(truth, f"{creature.name} cannot {planned.label.lower()} as things truly are.")
    if isinstance(command, UseDoor) and command.door.locked and not command.door.open:
        kind, at = command.door.kind, command.door.edges[0].square
        return truth.surprised(scene, f"The {kind} is locked.", f"{creature.name} finds the {kind} at {at} locked.")
    return Outcome(command.apply(scene, dice))


def _went_as_foreseen(truth: Truth, after: Scene, deed: Commanded) -> bool:
    """The creature is where it was expected to be, and nobody unseen has had a part in it."""
    shown_id = deed.command.creature.id
    expected, found = deed.foreseen.by_id(shown_id), after.by_id(truth.shown.true_ids[shown_id])
    if not (expected and found and _place_of(expected) == _place_of(found)):
        return False
    return all(after.by_id(one.id) == one for one in truth.scene.creatures if truth.is_unseen(one.id))


def _place_of(creature: Creature) -> tuple[Square | None, int]:
    return creature.at, creature.placement.height_inches
