"""The strip over the map in a fight: the round, whose turn it is, who is to come, who has acted and who is down."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.order import slot_words
from elbowroom.model.creature import Creature
from elbowroom.model.order import Postponement, Slot, Stage, TurnOrder
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.plan.players.truth import is_the_players
from elbowroom.play import fights, turns
from elbowroom.rules.actions import unable
from page.map.actions.fights import open_fight
from page.map.actions.selecting import select
from page.map.actions.turns import act_now, end_turn, postpone
from page.map.state import MapState
from page.map.state.fight import whose_turn
from page.map.state.modes import Importing, Playing
from page.map.views import parts
from page.shell.calls import Call
from page.shell.page import Page
from page.shell.routing import Screen
from page.ui.controls import button, icon


def strip(page: Page) -> Content:
    scene, state = page.scene, MapState.of(page)
    is_playing = isinstance(state.lasting_mode, Playing) and not isinstance(state.mode, Importing)
    if not (scene.order and is_playing and page.screen is Screen.MAP):
        return None
    acting = whose_turn(page)
    face = tag("small", "Round"), " ", tag("b", str(scene.round)), tag("span", ": turn order", class_="unseen")
    may_end = not page.for_players or (acting is not None and is_the_players(scene, acting))
    return (
        tag("p", face, class_="round")
        if page.for_players
        else button(face, open_fight.call(), "quiet round", title="Turn order: delay, ready, join, end the fight"),
        # A new id starts the list again at its left end.
        tag("ol", _chips(page, scene.order, acting), id=f"strip-{acting.id if acting else 0}", aria_label="Turns"),
        may_end and tag("div", postponing_buttons(page), class_="postponing"),
        may_end
        and button("End turn", end_turn.call(), "primary", id="end-turn", title="End turn (E)", aria_keyshortcuts="E"),
    )


def postponing_buttons(page: Page) -> list[Markup]:
    if not (acting := whose_turn(page)):
        return []
    buttons = []
    for how in Postponement:
        barred = turns.why_not_postpone(page.scene, acting, how)
        title = barred.text if barred else None
        buttons.append(button(how.title(), postpone.call(how), "barred" if barred else "", title=title))
    return buttons


def turn_note(page: Page, creature: Creature) -> Content:
    """For the panel of a creature whose turn it is not."""
    order, acting = page.scene.order, whose_turn(page)
    if not order or creature.id in order.up:
        return None
    if not (combatant := order.combatant(creature.id)):
        words, way_on = "It is not in the turn order.", button("Join the fight", open_fight.call())
    elif combatant.postponed and _may_act_now(creature):
        words = "It is delaying." if combatant.postponed is Postponement.DELAY else "It has an action ready."
        way_on = button("Act now", act_now.call(creature.id), "primary")
    elif acting:
        words, way_on = "It is not its turn.", button(f"Back to {acting.name}", select.call(acting.id))
    else:
        return None
    return tag("div", tag("p", words), way_on, class_="turn-note")


def _chips(page: Page, order: TurnOrder, acting: Creature | None) -> Content:
    """From the acting creature on, so that what matters most is in view."""
    scene, index = page.scene, order.index_of(order.acting)
    members = [one for one in map(scene.by_id, () if index is None else order.slots[index].ids) if one]
    others = [slot for number, slot in enumerate(order.slots) if number != index]
    to_come = [slot for slot in others if slot.at_stage(Stage.WAITING) or slot.at_stage(Stage.BEGUN)]
    postponed = (scene.by_id(one.id) for one in order.combatants if one.postponed)
    holding = [
        one for one in postponed if one and _may_act_now(one) and not (one.is_led and _waits_with_its_mount(order, one))
    ]
    outside = [one for entrant in fights.entrants(scene) for one in entrant.members if not turns.is_down(one)]
    members.sort(key=lambda one: (one is not acting, one.id not in order.up))
    return (
        [_member(page, order, one, is_acting=True) for one in members[:1]],
        not members and tag("li", "Nobody can act.", class_="hint"),
        [_chip(page.scene, one, one.name, "act now", act_now.call(one.id), "holding") for one in holding],
        [_member(page, order, one, is_acting=False) for one in members[1:]],
        [_slot(page, slot, "") for slot in to_come],
        [_slot(page, slot, "over") for slot in others if slot not in to_come],
        bool(outside)
        and _chip(page.scene, outside[0], f"{len(outside)} more", "not in the fight", open_fight.call(), "over"),
    )


def _may_act_now(creature: Creature) -> bool:
    return creature.at is not None and not unable(creature)


def _waits_with_its_mount(order: TurnOrder, led: Creature) -> bool:
    """Whether its mount has put off the same turn, so that one button does for both."""
    pairing = led.pairing
    partner = order.combatant(pairing.partner_id) if pairing and pairing.bond is Bond.RIDE else None
    return bool(partner and partner.postponed is Postponement.DELAY)


def _member(page: Page, order: TurnOrder, creature: Creature, *, is_acting: bool) -> Markup:
    alone = Slot(tuple(one for one in order.combatants if one.id == creature.id), 0)
    if is_acting:
        note = "down" if turns.is_down(creature) else "its turn"
        return _chip(page.scene, creature, creature.name, note, select.call(creature.id), "acting")
    style = "group-mate" if creature.id in order.up else "over"
    return _chip(page.scene, creature, creature.name, slot_words(page.scene, alone), select.call(creature.id), style)


def _slot(page: Page, slot: Slot, style: str) -> Content:
    members = [one for one in map(page.scene.by_id, slot.ids) if one]
    able = [one for one in members if not turns.is_down(one)]
    first, name = (able or members)[0], fights.group_name(members)
    return _chip(
        page.scene, first, name, slot_words(page.scene, slot), select.call(first.id), style if able else "over"
    )


def _chip(scene: Scene, creature: Creature, name: str, note: str, call: Call, style: str) -> Markup:
    picture = icon("skull") if turns.is_down(creature) else parts.token(scene, creature)
    face = picture, tag("span", tag("b", name), note and (" ", tag("small", note)), class_="who")
    return tag("li", button(face, call, f"quiet {style}".strip(), aria_current="step" if style == "acting" else None))
