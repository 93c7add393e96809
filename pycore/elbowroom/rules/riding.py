"""What a mount does to its rider's attacks."""

from elbowroom.model.creature import Creature
from elbowroom.model.gear import Weapon
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import TICKS_A_MOVE, Action
from elbowroom.rules.body import size_of
from elbowroom.rules.book import Rule, Term
from elbowroom.rules.situation import Situation
from elbowroom.rules.speed import moving_speed


def riders_terms(scene: Scene, attacker: Creature, weapon: Weapon, target: Situation) -> tuple[Term, ...]:
    pairing = attacker.pairing
    mount = scene.by_id(pairing.partner_id) if pairing and pairing.bond is Bond.RIDE and not pairing.leads else None
    if mount is None:
        return ()
    if not weapon.ranged:
        is_on_foot = target.mode is Mode.LAND and not target.creature.is_borne
        is_smaller = size_of(target.creature).rank < size_of(mount).rank
        return (Term(+1, "mounted, against a smaller foe on foot", Rule.RIDING),) if is_on_foot and is_smaller else ()
    if mount.turn.action is Action.RUN:
        return (Term(-8, f"{mount.name} is running", Rule.RIDING),)
    speed = moving_speed(mount, Mode.FLY if mount.flying else Mode.LAND)
    if mount.turn.ticks > TICKS_A_MOVE and mount.turn.feet > speed:
        return (Term(-4, f"{mount.name} is making a double move", Rule.RIDING),)
    return ()
