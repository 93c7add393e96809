"""What the answers to the questions that need no map have in common."""

from typing import NamedTuple

from elbowroom.explain.verdict import Figure, assumption_words, modifier_words
from elbowroom.model.sheet import Mode
from elbowroom.rules.book import Reason
from elbowroom.rules.checks import Check

GOING = {
    Mode.LAND: "on foot",
    Mode.CLIMB: "climbing",
    Mode.SWIM: "swimming",
    Mode.FLY: "flying",
    Mode.BURROW: "burrowing",
}


class Answer(NamedTuple):
    """A verdict in two parts, such as "Jump DC 15:" and the rest of its sentence, with the figures under it."""

    lead: str
    rest: str
    figures: list[Figure]
    possible: bool = True

    @property
    def sentence(self) -> str:
        return f"{self.lead} {self.rest}"


def refusal(verb: str, reason: Reason) -> Answer:
    figure = Figure(verb.capitalize(), "barred", (reason,), barred=True)
    return Answer(f"It cannot {verb}.", reason.text, [figure], possible=False)


def odds_words(check: Check) -> str:
    """Such as "rolls at +6, with an 85% chance. Taking 10 passes."."""
    article = "an" if str(check.chance).startswith("8") else "a"
    chance = f"{article} {check.chance}% chance" if check.chance else "no chance"
    ten = " Taking 10 passes." if check.may_take_10 and check.margin(10) >= 0 else ""
    return f"rolls at {modifier_words(check)}, with {chance}{assumption_words(check)}.{ten}"


def squeeze_words(escape: Check) -> str:
    return f"{escape.skill} DC {escape.dc} a square"
