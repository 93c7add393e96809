"""The panel and the overlay of a march."""

from elbowroom.draw.markup import Content, joined, tag
from elbowroom.explain import marches, verdict
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.squares import Grip
from elbowroom.plan.marching.halts import SIGHTING, Halt
from elbowroom.plan.marching.march import March
from elbowroom.play.marching_order import file_of, march_barred, members_of, sides_on_the_map
from elbowroom.rules.book import Reason
from elbowroom.rules.pairs import doing_words
from page.map.actions import marching
from page.map.actions.fights import open_fight
from page.map.actions.selecting import cancel, select
from page.map.state import mode_of
from page.map.state.marching import MarchDraft
from page.map.state.modes import Marching
from page.map.views import parts
from page.map.views.commands import RollCalls, d20_form
from page.shell import payload
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure, icon, icon_button, row, segments, working

_ROLL_CALLS = RollCalls(
    marching.roll_in_march.call(),
    marching.take_10_in_march.call(),
    marching.use_roll_in_march.call(),
    marching.D20_FIELD,
)


def march_panel(page: Page, draft: MarchDraft) -> Content:
    sides = {side: verdict.capitalized(side) for side in sides_on_the_map(page.scene)}
    return (
        tag("header", tag("div", tag("h2", "March")), icon_button("x", "Stop marching", select.call(None))),
        _answer(page, draft),
        tag("h3", "Marching order"),
        _order(draft.shown(page.scene), draft.side),
        len(sides.keys() | {draft.side}) > 1
        and not page.for_players
        and bool(sides)
        and segments("Who marches", sides, draft.side, marching.choose_marchers.awaiting()),
    )


def _answer(page: Page, draft: MarchDraft) -> Content:
    if barred := march_barred(page.scene, draft.side):
        return verdicts.statement("Cannot march.", barred.text, "bad")
    if draft.work:
        return working("Finding the way", draft.progress, cancel.call())
    if isinstance(draft.found, Reason):
        refusal = verdicts.statement(f"Cannot march to {draft.goal}.", draft.found.text, "bad")
        return refusal, row(button("Cancel", cancel.call())), _by_which_rule(draft.found)
    if not (march := draft.march):
        return verdicts.statement("Tap a square", f"for {file_of(page.scene, draft.side)[0].name} to lead to.", "plain")
    if march.length:
        return _leg(march)
    if march.halt:
        return _halted(page, draft, march, march.halt)
    return verdicts.statement("Nobody need move.", "They are as near as there is room for.", "plain")


def _leg(march: March) -> Content:
    halt, remarks = march.halt, " ".join(marches.remarks(march))
    stop = halt and f"Then it stops: {marches.halt_words(march, halt)}"
    return (
        verdicts.statement(marches.length_words(march), stop or remarks, "hard" if halt else "good"),
        halt is not None and remarks and tag("p", remarks),
        row(
            button((icon("footprints"), marches.order_words(march)), marching.march.call(), "primary"),
            button("Cancel", cancel.call()),
        ),
        disclosure("Why so long?", verdicts.explained(marches.time_reasons(march)), key="march/time"),
    )


def _halted(page: Page, draft: MarchDraft, march: March, halt: Halt) -> Content:
    if halt.reason == SIGHTING:
        return _sighted(draft, march, halt)
    name, shedding = halt.who.name, ", ".join(bulk.time for bulk in halt.gear)
    has_no_room = halt.is_a_risk and not draft.move
    return (
        verdicts.statement(marches.halt_words(march, halt), halt.reason.text, "bad"),
        has_no_room and tag("p", "It cannot reach a free square beyond this in one round."),
        [tag("p", sentence, class_="hint") for sentence in draft.rolled],
        draft.check is not None and d20_form(page, draft.check, _ROLL_CALLS),
        row(
            bool(halt.gear) and button(f"Shed it and go on ({shedding})", marching.shed_and_go_on.call(), "primary"),
            halt.door is not None and button("Unlock it and go on", marching.unlock_and_go_on.call(), "primary"),
            draft.move is not None and not draft.check and button("Go on", marching.take_the_risk.call(), "primary"),
            len(march.tramps) > 1 and button(f"Go on without {name}", marching.go_on_without.call()),
            (page.for_players or not (halt.gear or halt.door or draft.move))
            and button(f"Select {name}", select.call(halt.who.id)),
            button("Cancel", cancel.call()),
        ),
        _by_which_rule(halt.reason),
    )


def _sighted(draft: MarchDraft, march: March, halt: Halt) -> Content:
    has_arrived = draft.goal in march.tramps[0].end.squares
    return (
        verdicts.statement(marches.halt_words(march, halt), "The march stops.", "hard"),
        row(
            button("Start a fight", open_fight.call(), "primary"),
            not has_arrived and button("March on", marching.march_on.call()),
            button("Cancel", cancel.call()),
        ),
        _by_which_rule(halt.reason),
    )


def _by_which_rule(reason: Reason) -> Content:
    return disclosure("By which rule?", verdicts.explained([reason]), key="march/rule")


def _order(scene: Scene, side: str) -> Content:
    members, file = members_of(scene, side), [one.id for one in file_of(scene, side)]
    places = {one.id: place for place, one in enumerate(members)}
    rows = []
    for one in members:
        if one.id in file:
            ahead = file[: file.index(one.id)]
            rows.append(_marcher(scene, one, places[ahead[-1]] if ahead else None))
        else:
            rejoin = button(
                "Rejoin", marching.set_marching.call(one.id, True), "quiet", aria_label=f"{one.name} rejoins"
            )
            rows.append(tag("li", parts.token(scene, one), _named(one, "left behind"), rejoin, class_="left-behind"))
    return tag("ol", rows, class_="marching-order", aria_label="Marching order")


def _marcher(scene: Scene, one: Creature, place_ahead: int | None) -> Content:
    return tag(
        "li",
        parts.token(scene, one),
        _named(one, "leads" if place_ahead is None else ""),
        place_ahead is not None
        and (
            button("Lead", marching.put_in_place.call(one.id, 0), "quiet", aria_label=f"{one.name} leads"),
            icon_button("up", f"Move {one.name} up", marching.put_in_place.call(one.id, place_ahead)),
        ),
        button("Stay", marching.set_marching.call(one.id, False), "quiet", aria_label=f"{one.name} stays behind"),
    )


def _named(one: Creature, remark: str) -> Content:
    remarks = ", ".join(filter(None, [remark, doing_words(one.pairing) if one.pairing else ""]))
    return tag("div", tag("b", one.name), remarks and tag("small", remarks))


def march_glimpse(page: Page, grip: Grip) -> payload.Glimpse:
    """The leader's way. The others' are found when it is dropped."""
    draft, route = mode_of(page, Marching).draft, None
    found = march_barred(page.scene, draft.side) or draft.glance_at(draft.staging(page.scene), grip.end)
    if found is None:
        words = verdicts.statement(f"To {grip.end}.", "Let go to find the way.", "plain")
    elif isinstance(found, Reason):
        words = verdicts.statement(f"Not to {grip.end}.", found.text, "bad")
    else:
        leader, stop = found.tramps[0], marches.halt_words(found, found.halt) if found.halt else ""
        words = verdicts.statement(f"March {leader.feet} ft.", stop, "hard" if stop else "good")
        route = leaders_route(found)
    return {"route": route, "target": grip.end, "html": joined(words)}


def leaders_route(march: March) -> payload.DrawnRoute:
    leader = march.tramps[0]
    points = [pose.centre for pose in leader.poses]
    return {"points": points, "end": leader.end.squares, "label": "", "provokes": [], "checks": []}


def march_overlay(scene: Scene, draft: MarchDraft) -> payload.Overlay:
    file = file_of(draft.shown(scene), draft.side)
    overlay = payload.Overlay(selected=file[0].id if file else None, target=draft.goal, file=[])
    if file and not march_barred(scene, draft.side):
        overlay["draggable"] = "any"
    if (march := draft.march) and march.length:
        overlay["file"] = [
            {"id": tramp.marcher.id, "points": [pose.centre for pose in tramp.poses], "end": tramp.end.squares}
            for tramp in march.tramps
            if tramp.footfalls
        ]
    return overlay
