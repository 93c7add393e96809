"""An attack on a target, in words."""

from elbowroom.explain.verdict import signed
from elbowroom.geometry.standing import Standing
from elbowroom.geometry.targeting import AttackRuling
from elbowroom.rules.book import Reason, Rule, Term
from elbowroom.rules.defense import open_ac


def attack_sentence(ruling: AttackRuling, target: Standing) -> str:
    return ""


def attack_reasons(ruling: AttackRuling, target: Standing) -> tuple[Reason, ...]:
    return ()
