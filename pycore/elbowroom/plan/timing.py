"""How many rounds a long way takes, at two moves a round and with every check passed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from elbowroom.model.creature import Creature
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import ROUNDS_A_MINUTE
from elbowroom.rules.book import Reason
from elbowroom.rules.budget import Budget, Cost, Spent
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import squares_a_move
from elbowroom.rules.steps import Price

_A_WHOLE_ACTION = Price(Gait.ACTION_A_SQUARE)


def rounds_for(prices: Sequence[Price], mover: Creature, starts_in_a_crawlway: bool) -> int:
    """What is left of a round is lost when the next step does not fit in it. Any one step fits in a new round."""
    usual = Budget.of(mover)
    # One that is busy or stunned now is timed as it will move afterwards.
    budget = replace(usual, speeds=max(usual.speeds, 1), squares_a_move={Mode.LAND: squares_a_move(mover) or 1})
    spent_round = Spent(budget.most_ticks)
    rounds, spent = 0, spent_round
    for price in _as_taken(prices, starts_in_a_crawlway):
        if price.gait is Gait.MINUTE_A_SQUARE:
            rounds, spent = rounds + ROUNDS_A_MINUTE, spent_round
            continue
        if isinstance(payment := budget.pay(spent, Cost(price.gait, price.halves)), Reason):
            rounds += 1
            payment = budget.pay(Spent(), Cost(price.gait, price.halves))
        spent = spent_round if isinstance(payment, Reason) else payment.spent
    return rounds


def _as_taken(prices: Sequence[Price], in_a_crawlway: bool) -> Iterator[Price]:
    """It crawls out of a crawlway, and stands up once it has more than one square to walk."""
    prone = in_a_crawlway
    for index, price in enumerate(prices):
        walk_ahead = [each.gait for each in prices[index : index + 2]] == [Gait.STRIDE] * 2
        if prone and walk_ahead and not in_a_crawlway:
            prone = False
            yield _A_WHOLE_ACTION
        yield _A_WHOLE_ACTION if prone and price.gait is Gait.STRIDE else price
        in_a_crawlway = price.makes_prone
        prone |= in_a_crawlway
