"""The panel of the fog of war."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.sight import sight_words
from elbowroom.model.fog import Fog
from elbowroom.model.scene import Scene
from elbowroom.rules.book import Reason, Rule
from page.map.actions import fog as actions
from page.map.actions.selecting import select
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, disclosure, icon, icon_button, row, segments, text_field, toggle

_DISTANCES_FT = (20, 30, 60, 120)


def fog_button() -> Content:
    return button((icon("fog"), "Fog of war"), actions.open_fog.call())


def fog_panel(page: Page) -> Content:
    scene = page.scene
    return (
        tag("header", tag("div", tag("h2", "Fog of war")), icon_button("x", "Close", select.call(None))),
        _verdict(scene),
        segments("Fog of war", {False: "Off", True: "On"}, scene.fog is not None, actions.switch_fog.awaiting()),
        _settings(page, scene.fog) if scene.fog else None,
    )


def _verdict(scene: Scene) -> Content:
    if not scene.fog:
        return verdicts.statement("It is off.", "Turn it on, and players get only what the party has seen.", "plain")
    return verdicts.statement(sight_words(scene), "Tap a room to uncover it, or to cover it again.", "plain")


def _settings(page: Page, fog: Fog) -> Content:
    chips = [toggle(f"{feet} ft", actions.choose_sight.call(feet), feet == fog.sight_ft) for feet in _DISTANCES_FT]
    other = text_field(
        page,
        "Another distance, in feet",
        actions.type_sight.awaiting(),
        key=actions.SIGHT_FIELD,
        value="" if fog.sight_ft in _DISTANCES_FT else str(fog.sight_ft),
        beside=button("Set", actions.use_typed_sight.call()),
        numeric=True,
    )
    reasons = [
        Reason(f"Each of the party sees up to {fog.sight_ft} ft.", Rule.SIGHT),
        Reason("What it has seen stays on the players' map, dimmed and without foes.", Rule.FOG_OF_WAR),
    ]
    return (
        tag("h3", "Sight distance"),
        tag("div", chips, class_="row", role="group", aria_label="Sight distance"),
        other,
        row(button("Cover the whole map", actions.cover_all.call())),
        disclosure("By which rule?", verdicts.explained(reasons), key="fog/rule"),
    )
