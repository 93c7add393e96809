"""What the selected creature needs to hit a foe: from where it is, or from a square being previewed."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.attacks import attack_answer, best_place_words
from elbowroom.model.sheet import Condition
from elbowroom.play import commands
from elbowroom.rules.attacks import is_at_hand
from page.map.actions.aiming import attack, choose_weapon, fell_the_foe
from page.map.actions.playing import aim as aim_at
from page.map.actions.selecting import cancel, select
from page.map.state.aiming import Aim
from page.map.views import vitals
from page.map.views.commands import action_bar, command_button, other_action_buttons
from page.map.views.pairs import pair_buttons
from page.shell import payload
from page.ui import verdicts
from page.ui.controls import button, button_group, icon, more_menu, row


def target_panel(aim: Aim, acted_already: Content) -> Content:
    intent = aim.intent
    attacks = [commands.Attack(intent.mover, aim.foe, aim.weapon, full) for full in (False, True)]
    provoked = attacks[0].provoked(intent.scene, aim.ruling.weapon) if aim.ruling.possible else []
    may_attack = not attacks[0].lacks_the_action()
    could_have_fallen = aim.ruling.possible and not may_attack and not aim.foe.has(Condition.HELPLESS)
    figures = attack_answer(aim.ruling, aim.targeting.target).figures
    return (
        attack_verdict(aim),
        bool(provoked and may_attack)
        and tag("p", f"Provokes from {', '.join(foe.name for foe in provoked)}.", class_="provokes"),
        intent.mover.turn.begun and intent.prospect is not None and vitals.left_line(intent.prospect.left),
        acted_already,
        row(_attack_buttons(aim, *attacks), button("Cancel", cancel.call())),
        row(
            could_have_fallen and button((icon("skull"), f"{aim.foe.name} is down"), fell_the_foe.call()),
            pair_buttons(intent.scene, intent.mover, aim.foe, barred_too=False),
        ),
        vitals.tiles(figures[: vitals.MOST_TILES], "target"),
        _best_place(aim),
        _other_weapons(aim),
        action_bar(intent),
        tag("div", button(f"Select {aim.foe.name}", select.call(aim.foe.id)), _menu(aim), class_="row likely"),
        verdicts.figure_list(figures[vitals.MOST_TILES :], "target"),
    )


def _menu(aim: Aim) -> Content:
    intent = aim.intent
    return more_menu(
        button_group("Ways to move", other_action_buttons(intent)),
        button_group(aim.foe.name, pair_buttons(intent.scene, intent.mover, aim.foe)),
        key=f"target/more/{aim.foe.id}",
    )


def attack_verdict(aim: Aim, from_there: bool = False) -> Content:
    answer = attack_answer(aim.ruling, aim.targeting.target)
    caption = f"{'From there, against' if from_there else 'Against'} {aim.foe.name}, {aim.ruling.feet} ft away"
    tone = "bad" if not answer.possible else "cramped" if aim.ruling.is_hindered else "good"
    return tag("h3", caption, class_="target"), verdicts.statement(answer.lead, answer.rest, tone)


def attack_details(aim: Aim) -> Content:
    figures = attack_answer(aim.ruling, aim.targeting.target).figures
    return _other_weapons(aim), verdicts.figure_list(figures, "target")


def _other_weapons(aim: Aim) -> Content:
    """A line for each, which chooses it."""
    target, lines = aim.targeting.target, []
    for slot, (weapon, ruling) in enumerate(zip(aim.weapons, aim.rulings, strict=True)):
        if slot != aim.slot:
            answer = attack_answer(ruling, target)
            label = tag("b", answer.lead), " ", answer.rest
            lines.append(button(tag("span", label), choose_weapon.call(weapon.name), "weapon-line"))
    return lines


def drawn_aim(aim: Aim) -> payload.DrawnAim:
    found = aim.vantages
    flanking = found.flanking if found else set()
    return {
        "foe": aim.targeting.target.pose.squares,
        "lines": [{"start": line.start, "end": line.end, "cover": str(line.cover)} for line in aim.lines],
        "strikes": sorted(found.squares - flanking) if found else [],
        "flanks": sorted(flanking),
        "best": found.best.pose.squares if found and found.best else [],
    }


def _attack_buttons(aim: Aim, single: commands.Attack, full: commands.Attack) -> Content:
    mover, scene = aim.intent.mover, aim.intent.scene
    if not is_at_hand(mover, aim.weapon):
        return command_button(scene, commands.SwitchWeapon(mover, aim.slot), "primary")
    if not aim.ruling.possible:
        return None
    barred = single.barred(scene)
    style, title = ("barred", barred.text) if barred else ("primary", None)
    return (
        button((icon("swords"), "Attack"), attack.call(False), style, title=title),
        not full.lacks_the_action() and button("Full attack", attack.call(True)),
    )


def _best_place(aim: Aim) -> Content:
    if not aim.vantages:
        return tag("p", "Marking the squares to strike from…", class_="hint")
    best = aim.vantages.best
    if not best:
        return bool(aim.intent.painted.areas) and tag("p", "No square in its range will do.", class_="hint")
    if not best.goal:
        return bool(aim.intent.painted.areas) and tag(
            "p", "No square is better for an attack this turn.", class_="hint"
        )
    label = tag("b", f"★ Best from {best.pose.named}:"), " ", best_place_words(best)
    return button(tag("span", label), aim_at.call(best.goal), "weapon-line")
