"""The panel while several creatures are selected: what can be done to them all, and the ways to choose them."""

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.edit import groups
from elbowroom.explain.verdict import capitalized
from elbowroom.model.creature import Creature
from elbowroom.model.scene import Scene
from elbowroom.model.sheet import Condition
from elbowroom.play.conditions import rounds_left
from page.map.actions.groups import (
    choose_group_side,
    give_group,
    hide_group,
    lift_from_group,
    pick_up_group,
    remove_group,
    select_several,
    time_group,
    toggle_members,
)
from page.map.actions.selecting import cancel, select
from page.map.state.modes import Grouping
from page.map.views import parts
from page.map.views.conditions import duration_menu, offered_conditions
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, button_group, disclosure, icon, icon_button, row, segments, toggle


def several_button(scene: Scene, style: str = "") -> Content:
    return len(scene.creatures) > 1 and button("Select several", select_several.call(), style)


def group_panel(page: Page, grouping: Grouping) -> Content:
    scene, chosen = page.scene, groups.members(page.scene, grouping.ids)
    title = tag("h2", f"{len(chosen)} selected" if chosen else "Select several")
    header = tag("header", tag("div", title), icon_button("x", "Done", select.call(None)))
    if first := scene.by_id(grouping.moving_by):
        rest = "The others keep their places around it." if len(chosen) > 1 else ""
        return header, _waiting(f"Tap where {first.name} goes.", rest)
    if grouping.anchor:
        return header, _waiting("Tap the opposite corner", "of the box.")
    everyone = [
        toggle((parts.token(scene, one), one.name), toggle_members.call([one.id]), one.id in grouping.ids)
        for one in scene.creatures
    ]
    return (
        header,
        tag("div", _sets(scene, grouping), class_="row", role="group", aria_label="Select"),
        _changes(scene, chosen)
        if chosen
        else tag("p", "Or tap tokens, or box them in: drag, or tap two corners.", class_="lead"),
        disclosure("One by one", row(everyone), key="group/each"),
    )


def _waiting(lead: str, rest: str) -> Content:
    return verdicts.statement(lead, rest, "plain"), row(button("Cancel", cancel.call()))


def _sets(scene: Scene, grouping: Grouping) -> list[Markup]:
    sets = [*groups.by_side(scene).items(), *groups.by_name(scene).items()]
    return [
        toggle(
            (capitalized(name), " ", tag("small", f"×{len(ids)}")),
            toggle_members.call(ids),
            grouping.ids.issuperset(ids),
        )
        for name, ids in sets
    ]


def _changes(scene: Scene, chosen: list[Creature]) -> Content:
    hidden, on_the_map = [one.placement.hidden for one in chosen], [one for one in chosen if one.at]
    side = chosen[0].side if all(one.side == chosen[0].side for one in chosen) else None
    return (
        row(
            not all(hidden) and button((icon("eye-off"), "Hide"), hide_group.call(True)),
            any(hidden) and button((icon("eye"), "Reveal"), hide_group.call(False)),
            bool(on_the_map) and button((icon("map-pin"), "Move"), pick_up_group.call(on_the_map[0].id)),
            button((icon("trash"), "Remove"), remove_group.call()),
        ),
        disclosure("Conditions and effects", _conditions(chosen), key="group/conditions"),
        disclosure(
            "Change side",
            segments("Side", parts.side_names(scene), side, choose_group_side.awaiting()),
            key="group/side",
        ),
    )


def _conditions(chosen: list[Creature]) -> Content:
    """A chip is pressed if they all have it."""
    offered = offered_conditions()
    shared = [each for group in offered.values() for each in group if all(one.has(each) for one in chosen)]

    def chip(condition: Condition) -> Markup:
        does = lift_from_group if condition in shared else give_group
        return toggle(capitalized(condition), does.call(condition), condition in shared)

    def duration(condition: Condition) -> Content:
        left = {rounds_left(one, condition) for one in chosen}
        return duration_menu(condition, left, time_group.awaiting(condition))

    chips = [button_group(title, [chip(each) for each in group]) for title, group in offered.items()]
    return tag("div", chips, bool(shared) and row([duration(each) for each in shared]), class_="conditions")
