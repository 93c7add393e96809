"""What a turn can afford. Ranges, routes, journeys and "what is left" all spend a turn through `Budget`.

Time is counted in ticks, `TICKS_A_MOVE` to a move action. A square costs a move's ticks divided by the squares that a
move covers in that mode, so that several modes can share one action.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from elbowroom.model.creature import Creature
from elbowroom.model.lengths import SQUARE_FT
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import TICKS_A_MOVE, Action, Turn, actions_in
from elbowroom.rules.action_table import ACTIONS, ActionRules, speeds_allowed
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.pace import Gait
from elbowroom.rules.speed import move_actions, squares_a_move
from elbowroom.rules.steps import Price


class Spent(NamedTuple):
    """The turn so far. `odd` is 1 if the next plain diagonal costs two squares, and else 0."""

    ticks: int = 0
    odd: int = 0

    @classmethod
    def in_turn(cls, turn: Turn) -> "Spent":
        return cls(turn.ticks, int(turn.odd_diagonal))

    @property
    def actions(self) -> int:
        """The move actions begun."""
        return actions_in(self.ticks)

    def after_a_whole_action(self) -> "Spent":
        """For what takes a move action of its own, which wastes the rest of the one before."""
        return Spent((self.actions + 1) * TICKS_A_MOVE, self.odd)


class Cost(NamedTuple):
    """What one step asks of a turn. `halves` are those of its `Price`.

    `rising` doubles its feet, `diving` halves its time, and `turning` is the squares that a sharp turn adds.
    One that `may_take_the_turn` can be taken as a minimum move.
    """

    gait: Gait
    halves: int
    mode: Mode = Mode.LAND
    rising: bool = False
    diving: bool = False
    turning: int = 0
    may_take_the_turn: bool = True


def crawls(price: Price, mode: Mode, prone: bool) -> bool:
    return mode is Mode.LAND and (prone or price.makes_prone)


def cost_of(price: Price, mode: Mode, prone: bool) -> Cost:
    """Of a level step. The prone crawl what others stride, and a flier has no minimum move."""
    gait = max(price.gait, Gait.ACTION_A_SQUARE) if crawls(price, mode, prone) else price.gait
    return Cost(gait, price.halves if gait is price.gait else 0, mode, may_take_the_turn=mode is not Mode.FLY)


class Payment(NamedTuple):
    """What one step counts as, and the turn after it. A `minimum_move` costs more than the turn, and takes it all."""

    squares: int
    spent: Spent
    minimum_move: bool = False


@dataclass(frozen=True, slots=True)
class Budget:
    """One creature's turn, when it is spent on one action. `speeds` is how many times its speed that covers."""

    action: ActionRules
    speeds: int
    squares_a_move: Mapping[Mode, int]

    @classmethod
    def of(cls, creature: Creature, action: Action = Action.MOVE) -> "Budget":
        squares = {mode: squares_a_move(creature, mode) for mode in Mode}
        return cls(ACTIONS[action], speeds_allowed(creature, action), squares)

    @property
    def most_ticks(self) -> int:
        return self.speeds * TICKS_A_MOVE

    def affords(self, spent: Spent) -> bool:
        return spent.ticks <= self.most_ticks

    def square_ticks(self, mode: Mode) -> int:
        return TICKS_A_MOVE // self.squares_a_move[mode]

    def after_striding(self, spent: Spent, halves: int, mode: Mode) -> Spent:
        """The turn after so many level half squares, whether or not it can afford them."""
        return self._stride(spent, Cost(Gait.STRIDE, halves, mode)).spent

    def halves_left(self, spent: Spent, mode: Mode) -> int:
        """The most half squares that it can still stride. The last odd half is free, since totals are rounded down."""
        squares = self._squares_in(self.most_ticks - spent.ticks, mode)
        return 2 * squares + 1 - spent.odd if squares else 0

    def feet_left(self, spent: Spent, mode: Mode) -> int:
        return self._squares_in(self.most_ticks - spent.ticks, mode) * SQUARE_FT

    def feet_left_of_this_move(self, spent: Spent, mode: Mode) -> int:
        return self._squares_in(min(spent.actions, self.speeds) * TICKS_A_MOVE - spent.ticks, mode) * SQUARE_FT

    def pay(self, spent: Spent, cost: Cost) -> Payment | Reason:
        """For one step."""
        if self.action.is_free:
            return Payment(1, spent)
        if cost.gait is Gait.MINUTE_A_SQUARE:
            if spent.ticks:
                return Reason("A tight square takes a minute, from the start of a turn.", Rule.TIGHT_PACE)
            return Payment(1, Spent(self.most_ticks, spent.odd))
        if cost.gait is Gait.ACTION_A_SQUARE:
            at_its_own_pace = self._stride(Spent(), cost).spent.actions if cost.halves else 1
            payment = Payment(1, Spent((spent.actions + at_its_own_pace) * TICKS_A_MOVE, spent.odd))
        else:
            payment = self._stride(spent, cost)
        if self.affords(payment.spent):
            return payment
        if cost.may_take_the_turn and self.action.allows_minimum_move and not spent.ticks and self.speeds == 2:
            return Payment(payment.squares, Spent(self.most_ticks, payment.spent.odd), minimum_move=True)
        return Reason("That is farther than it can go this turn.", self.action.rule)

    def _stride(self, spent: Spent, cost: Cost) -> Payment:
        squares, odd = divmod(cost.halves + spent.odd, 2)
        if cost.rising:
            squares *= 2
        square_ticks = self.square_ticks(cost.mode)
        ticks = squares * (square_ticks // 2 if cost.diving else square_ticks) + cost.turning * square_ticks
        return Payment(squares + cost.turning, Spent(spent.ticks + ticks, odd))

    def _squares_in(self, ticks: int, mode: Mode) -> int:
        return max(ticks, 0) // self.square_ticks(mode) if self.squares_a_move[mode] else 0


def actions_left(creature: Creature) -> int:
    """Whole move actions."""
    return max(0, move_actions(creature) - actions_in(creature.turn.ticks))


def after_a_move_action(creature: Creature) -> Creature:
    return creature.with_turn(ticks=Spent.in_turn(creature.turn).after_a_whole_action().ticks)


def with_turn_spent(creature: Creature) -> Creature:
    return creature.with_turn(ticks=move_actions(creature) * TICKS_A_MOVE)
