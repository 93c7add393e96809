"""Whether a creature may begin a way of moving where it is, and in which modes."""

from dataclasses import replace

from elbowroom.geometry.standing import Standing, can_fly, hangs_from_a_flier, partner_in_a_web, standing_of
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Mode
from elbowroom.model.turn import Action
from elbowroom.rules import actions
from elbowroom.rules.action_table import ACTIONS
from elbowroom.rules.book import Reason, Rule
from elbowroom.rules.effects import in_effect
from elbowroom.rules.steps import Step, price_step
from elbowroom.rules.webs import barred_by_the_web


def why_barred(scene: Scene, mover: Creature, action: Action) -> Reason | None:
    """Why the mover cannot begin the action where it is, in any mode that it could freely change to."""
    if mover.pairing and hangs_from_a_flier(scene, mover):
        return Reason(f"It hangs in the air from {mover.pairing.partner_name}.", Rule.MOVING_A_PAIR)
    standing = standing_of(scene, mover)
    reasons = [barred_in(mode, standing, action) for mode in starting_modes(standing, action)]
    if all(reasons):
        return reasons[0]
    partner = partner_in_a_web(scene, mover)
    return barred_by_the_web(mover, action, partner) if partner else None


def starting_modes(standing: Standing, action: Action) -> list[Mode]:
    """Its own first. Taking off and landing are free."""
    creature, situation = standing.creature, standing.situation
    if situation.mode is Mode.FLY:
        mode = Mode.SWIM if standing.site.footing.deep_water else Mode.LAND
        can_land = not creature.placement.height_inches and in_effect(creature).speed.of(mode)
        return [Mode.FLY, mode] if can_land and not ACTIONS[action].starts_on_land else [Mode.FLY]
    is_held_down = creature.turn.landed or creature.burrowing or situation.under_water or situation.prone
    return [situation.mode, Mode.FLY] if can_fly(situation) and not is_held_down else [situation.mode]


def barred_in(mode: Mode, standing: Standing, action: Action) -> Reason | None:
    situation = replace(standing.situation, mode=mode)
    footing = standing.site.footing_at(standing.creature.placement.height_inches)
    footing = footing if mode is Mode.LAND else footing._replace(difficult=False)
    hampered = price_step(Step(footing, mode=mode), standing.creature, situation.options).hampered
    return actions.barred(action, situation, hampered)
