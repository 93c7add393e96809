"""The buttons for moving another creature or moving with one, and the panel of a contest or a push."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain import shoves
from elbowroom.geometry.occupants import those_near
from elbowroom.model.creature import Creature
from elbowroom.model.pairing import Bond
from elbowroom.model.scene import Scene
from elbowroom.play import commands
from elbowroom.play.commands import BullRush, Contested
from elbowroom.play.likely import likely_upon
from elbowroom.play.pairs import partner_of
from elbowroom.rules.book import Reason
from elbowroom.rules.pairs import Snag
from page.map.actions import pairs as does
from page.map.actions.rolling import check_roll
from page.map.actions.selecting import cancel, select
from page.map.state.modes import Contesting, Pushing
from page.map.state.shoving import Forecast
from page.shell.page import Page
from page.ui import verdicts
from page.ui.controls import button, button_group, checkbox, disclosure, icon, row, text_field, toggle

_COMPASS = (
    (7, "↖", "Northwest"),
    (0, "↑", "North"),
    (1, "↗", "Northeast"),
    (6, "←", "West"),
    (2, "→", "East"),
    (5, "↙", "Southwest"),
    (4, "↓", "South"),
    (3, "↘", "Southeast"),
)
_MOST_LIKELY = 2


def pair_buttons(scene: Scene, creature: Creature, other: Creature, *, barred_too: bool = True) -> list[Content]:
    """Bull rush, Overrun, Grapple, Ride, Carry and Drag, as they apply to one beside it. A barred one says why."""
    buttons: list[Content] = []
    for command in commands.upon(scene, creature, other):
        barred, aside = command.barred(scene), command.aside(scene)
        if barred and not barred_too:
            continue
        label = command.label, aside and not barred and (" ", tag("small", aside))
        call, name = does.act_upon.call(other.id, command.key), f"{command.label} {other.name}"
        buttons.append(
            button(label, call, "barred" if barred else "", title=barred.text if barred else None, aria_label=name)
        )
    return buttons


def neighbours(scene: Scene, creature: Creature) -> Content:
    """Those beside it, each with all that it can do to them."""
    return [button_group(other.name, pair_buttons(scene, creature, other)) for other in _beside(scene, creature)]


def likely_pair_buttons(scene: Scene, creature: Creature) -> Content:
    """Such as "Drag Mira"."""
    buttons = [
        button(f"{command.label} {other.name}", does.act_upon.call(other.id, command.key))
        for other in _beside(scene, creature)
        for command in likely_upon(scene, creature, other)
    ]
    return buttons[:_MOST_LIKELY]


def _beside(scene: Scene, creature: Creature) -> list[Creature]:
    return list(those_near(scene, creature.at, 1)) if creature.at and not creature.pairing else []


def partner_buttons(scene: Scene, creature: Creature) -> Content:
    partner = partner_of(scene, creature)
    return partner is not None and (
        _dismount_button(scene, creature, partner, ""),
        creature.bond is Bond.GRAPPLE and button(f"Attack {partner.name}", does.aim_at_partner.call()),
        button(f"Select {partner.name}", select.call(partner.id), "primary" if creature.is_led else ""),
    )


def remedies(scene: Scene, mover: Creature, snags: tuple[Snag, ...], is_there: bool) -> Content:
    """For what its partner runs into. They lead only if the pair `is_there`, as far as it can go."""
    partner, style = partner_of(scene, mover), "primary" if is_there else ""
    if partner is None:
        return None
    armor = partner.sheet.worn_armor
    return (
        Snag.MUST_DISMOUNT in snags and _dismount_button(scene, mover, partner, style),
        Snag.MUST_BE_DRAGGED in snags and button(f"Drag {partner.name} instead", does.drag_instead.call(), style),
        Snag.ARMOR in snags
        and armor is not None
        and button(f"Take off {partner.name}'s {armor.name}", does.strip_partner.call(), style),
    )


def _dismount_button(scene: Scene, mount: Creature, rider: Creature, style: str) -> Content:
    if mount.bond is not Bond.RIDE or mount.is_led:
        return None
    barred = commands.Dismount(rider).barred(scene)
    label = f"{rider.name} dismounts"
    return button(
        label, does.dismount_partner.call(), "barred" if barred else style, title=barred.text if barred else None
    )


def shoving_panel(page: Page, shoving: Contesting | Pushing, forecast: Forecast) -> Content:
    if isinstance(shoving, Pushing):
        return _push_panel(page, shoving, forecast)
    return forecast.command is not None and _contest_panel(page, forecast.command, forecast)


def _contest_panel(page: Page, command: Contested, forecast: Forecast) -> Content:
    contest, target = command.contest(page.scene), command.target
    outcomes = [
        button(
            (tag("b", outcome.margins), tag("small", f"{outcome.chance}%"), tag("span", outcome.words)),
            does.settle_contest.call(outcome.margin),
        )
        for outcome in forecast.outcomes
    ]
    d20s = [
        text_field(page, f"{one.name}'s d20", check_roll.awaiting(), key=key, numeric=True)
        for one, key in zip((command.creature, target), does.D20_FIELDS, strict=True)
    ]
    if isinstance(command, BullRush):
        choice = checkbox("Follow it", does.set_following.awaiting(), key="map/follow", checked=command.follows)
    else:
        choice = button(f"{target.name} steps aside", does.step_aside.call())
    return (
        verdicts.statement(f"{command.label} {target.name}:", shoves.odds_words(contest), "plain"),
        forecast.words and tag("p", forecast.words, class_="provokes"),
        forecast.following is not None
        and _optional_d20(
            page, f"{command.creature.name}'s {forecast.following.skill} d20, to follow", does.FOLLOWING_FIELD
        ),
        _save_field(page, forecast),
        row(
            button((icon("dices"), "Roll"), does.settle_contest.call(None), "primary"),
            choice,
            button("Cancel", cancel.call()),
        ),
        tag("p", "Or tap what the table rolled:", class_="hint"),
        tag("div", outcomes, class_="outcomes", role="group", aria_label="Outcomes"),
        tag("div", d20s, button("Use", does.use_contest_rolls.call(), data_default=True), class_="two-d20s"),
        verdicts.figure_list(shoves.contest_figures(command, contest), "contest"),
        disclosure(
            "By which rule?", verdicts.explained(Reason(rule.title, rule) for rule in command.rules), key="map/contest"
        ),
    )


def _save_field(page: Page, forecast: Forecast) -> Content:
    return forecast.saver is not None and _optional_d20(
        page, f"{forecast.saver.name}'s Reflex d20, against the pit", does.SAVE_FIELD
    )


def _optional_d20(page: Page, label: str, key: str) -> Content:
    return text_field(page, label, check_roll.awaiting(), key=key, placeholder="Rolled for you if empty", numeric=True)


def _push_panel(page: Page, pushing: Pushing, forecast: Forecast) -> Content:
    ways = [
        toggle(arrow, does.aim_push.call(heading), heading == pushing.heading, aria_label=name)
        for heading, arrow, name in _COMPASS
    ]
    words = forecast.words or "Which way does the spell or the trap send it?"
    return (
        verdicts.statement(f"Push {pushing.feet} ft:", words, "plain"),
        row(
            tag("div", ways, class_="compass", role="group", aria_label="Which way"),
            text_field(page, "How far", does.type_push.awaiting(), key=does.DISTANCE_FIELD, value=f"{pushing.feet} ft"),
        ),
        _save_field(page, forecast),
        row(
            len(forecast.path) > 1 and button("Push it", does.make_push.call(), "primary"),
            button("Cancel", cancel.call()),
        ),
    )
