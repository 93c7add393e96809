"""How many rounds a long way takes, at two moves a round and with every check passed."""

from collections.abc import Iterator, Sequence
from math import ceil

from elbowroom.model.creature import Creature
from elbowroom.model.turn import ROUNDS_A_MINUTE
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import move_actions, squares_a_move
from elbowroom.rules.steps import Price

_A_WHOLE_ACTION = Price(Gait.ACTION_A_SQUARE)


def rounds_for(prices: Sequence[Price], mover: Creature, starts_in_a_crawlway: bool) -> int:
    """What is left of a round is lost when the next step does not fit in it. Any one step fits in a new round."""
    squares = squares_a_move(mover) or 1
    a_move, a_round = 2 * squares, 2 * squares * max(1, move_actions(mover))

    def after(halves: int, price: Price) -> int:
        if price.gait is Gait.STRIDE:
            return halves + price.halves
        return (ceil(halves // 2 / squares) + 1) * a_move + halves % 2

    rounds, halves = 0, a_round
    for price in _as_taken(prices, starts_in_a_crawlway):
        if price.gait is Gait.MINUTE_A_SQUARE:
            rounds, halves = rounds + ROUNDS_A_MINUTE, a_round
        elif (halves := after(halves, price)) // 2 > a_round // 2:
            rounds, halves = rounds + 1, after(0, price)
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
