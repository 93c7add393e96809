"""A bull rush, an overrun or a push before it is made: the odds, and where each margin ends it."""

from collections import Counter
from typing import NamedTuple

from elbowroom.explain.traps import fall_words
from elbowroom.explain.verdict import Figure, signed
from elbowroom.geometry.poses import square_of
from elbowroom.model.lengths import say
from elbowroom.model.scene import Scene
from elbowroom.play.commands import BullRush, Contested, Overrun
from elbowroom.play.falls import damage_of_a_fall
from elbowroom.rules.book import Tally
from elbowroom.rules.shoving import Contest, margin_needed, percent_of
from elbowroom.search.pushes import Shove
from elbowroom.search.springing import pit_ending


class Outcome(NamedTuple):
    """What some margins come to. `margin` is one of them, and `chance` is in percent."""

    margin: int
    margins: str
    chance: int
    words: str


def odds_words(contest: Contest) -> str:
    """Such as "+3 against −5: 83% to win."."""
    return f"{_plus(contest.attacker)} against {_plus(contest.defender)}: {contest.chance}% to win."


def _plus(tally: Tally) -> str:
    return signed(tally.total) if tally.total else "+0"


def contest_figures(command: Contested, contest: Contest) -> list[Figure]:
    sides = ((command.creature, contest.attacker), (command.target, contest.defender))
    return [Figure(f"{one.name} adds", _plus(tally), tally.terms) for one, tally in sides]


def provocation_words(scene: Scene, command: Contested) -> str:
    names = [foe.name for foe in command.attackers(scene)]
    return f"Provokes from {', '.join(names)}." if names else ""


def shove_words(scene: Scene, shove: Shove) -> str:
    """Such as "Kobold to D1, and falls 10 ft (1d6). Dwarf to C1."."""
    target = shove.path[-1].creature
    if len(shove.path) == 1:
        return f"Nobody moves. {shove.stop.text if shove.stop else ''}".strip()
    fall = f", and falls {say(shove.fall)} ({damage_of_a_fall(scene, target)})" if shove.fall else ""
    sentences = [f"{target.name} to {square_of(scene.grid, target)}{fall}."]
    if shove.followed and (end := shove.pushers_end):
        sentences.append(f"{shove.followed[0].mover.name} to {end.named}.")
    if shove.stop:
        sentences.append(shove.stop.text)
    if met := pit_ending(scene, shove):
        sentences.append(fall_words(met))
    if shove.checks:
        sentences.append(
            f"Following takes {' and '.join(f'{check.skill} DC {check.dc}' for _, check in shove.checks)}."
        )
    return " ".join(sentences)


def outcomes(scene: Scene, command: Contested) -> list[Outcome]:
    """The wins, from the narrowest, and last the loss."""
    falls = Counter(command.contest(scene).margins)
    lost = percent_of(sum(count for margin, count in falls.items() if margin <= 0))
    if isinstance(command, BullRush):
        return [*_pushes(scene, command, falls), Outcome(0, "Ties or loses", lost, "Nobody moves.")]
    assert isinstance(command, Overrun), "there are two contests"
    mover, name = command.creature, command.target.name
    won = percent_of(sum(count for margin, count in falls.items() if margin > 0))
    return [
        Outcome(
            1, "Wins", won, f"{name} is knocked {'down' if command.fells(scene) else 'aside'}, and the move goes on."
        ),
        Outcome(0, "Ties or loses", lost, f"The move ends at {square_of(scene.grid, mover)}."),
    ]


def _pushes(scene: Scene, command: BullRush, falls: Counter[int]) -> list[Outcome]:
    """One for each square that it could be pushed to."""
    found, widest = list[Outcome](), max(*falls, 1)
    shove: Shove | None = command.shove(scene, widest)
    most = widest
    while shove:
        least = margin_needed(shove.feet)
        margins = f"Wins by {least} to {most}" if found else f"Wins by {least} or more" if least > 1 else "Wins"
        chance = percent_of(sum(falls[margin] for margin in range(least, most + 1)))
        found.insert(0, Outcome(least, margins, chance, shove_words(scene, shove)))
        shove, most = shove.shorter, least - 1
    return found
