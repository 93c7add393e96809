"""Two creatures that move as one."""

from dataclasses import dataclass, field
from enum import StrEnum

from elbowroom.model.sheet import Sheet


class Bond(StrEnum):
    RIDE = "ride"
    CARRY = "carry"
    DRAG = "drag"
    GRAPPLE = "grapple"


@dataclass(frozen=True, slots=True)
class Pairing:
    """One side of a pair. The one that `leads` is the mount, the carrier, the dragger or the holder.

    `partner` and `partner_name` are copies that the scene keeps up to date, so that a rule needs only one creature.
    """

    bond: Bond
    leads: bool
    partner_id: int
    partner: Sheet
    partner_name: str = field(compare=False)

    @property
    def shares_a_space(self) -> bool:
        return self.bond is not Bond.DRAG

    @property
    def moves_both(self) -> bool:
        """Either grappler can move a grapple."""
        return self.leads or self.bond is Bond.GRAPPLE
