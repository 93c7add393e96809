"""Programs written for release 0.1.0 still get the answers that it gave them."""

import json
import re

import pytest

import elbowroom
from tests.released.record import ANSWERS, PARTS

CORRECTIONS = {
    # Its log gave a move's cost as its distance.
    "N2 (60 ft)": "N2 (50 ft, costing 60)",
    # A dragon had no bite with a longer reach.
    **{
        f"{pace}, no Dex to AC, natural attack at −2.": f"{pace}, no Dex to AC, natural attack at −2, bite at −2."
        for pace in ("20 ft a move", "its pace", "cannot fly", "no burrow speed")
    },
    # A heavy load did not cap Dexterity.
    "+2  Dexterity [Armor Class]": "+1  Dexterity [Armor Class]",
    "−2  Dexterity bonus lost": "−1  Dexterity bonus lost",
    # An ogre had no Reflex save and no ranks in Climb.
    "hide armor,,,21,8,15,5,,,": "hide armor,,,21,8,15,5,1,3,",
    # A listed monster in a table joined the party.
    "Kobold,party,": "Kobold,foes,",
    # Odds did not say that they assume no ranks.
    "DC 30 (rolls at +0: 0% chance)": "DC 30 (rolls at +0: 0% chance, assuming no ranks)",
    # Being fatigued or exhausted did not change attacks.
    "spear at −8, dagger fine.": "spear at −9, dagger at −1.",
    "spear at −8,<": "spear at −9,<",
    ">dagger fine.<": ">dagger at −1.<",
    "DC 15 a square, no Dex to AC, natural attack at −8.": "DC 15 a square, no Dex to AC, natural attack at −9.",
    "no Dex to AC, unarmed strike at −8.": "no Dex to AC, unarmed strike at −10.",
    # A sketch forgot what kind a named creature was, and with it now its attack bonuses.
    "J: small, named Jib, height 2 ft 3 in, leather armor, spear, sling, foes, natural armor 1, str 9, dex 13,": (
        "J: kobold, named Jib, foes,"
    ),
}
"""What the release got wrong, and what is right."""


def recorded(name):
    answers = json.loads(corrected((ANSWERS / f"{name}.json").read_text(encoding="utf-8")))
    if name == "fit":
        lines = answers["every flag"]["output"]
        for line, total, score in (
            ("Spear          −8", "−9", "Strength 8, not 10"),
            ("Dagger         no penalty", "−1", "Strength 8, not 10"),
            ("Thrown dagger  −4", "−5", "Dexterity 13, not 15"),
        ):
            at = lines.index(f"{line} (Reading)")
            lines[at : at + 1] = f"{line[:15]}{total} (Reading)", f"    −1  {score} [Changed scores]"
    if name == "plans":
        # The release let the ogre through a squeeze whose check it cannot pass.
        answers["journey"][2] = None
        answers["refuges"].insert(0, {"squares": (den := ["M5", "M6", "N6"]), "struck": den, "shot_into": True})
        # The handout for the foes listed Jib, who is hidden.
        answers["handout"][1] = [row[:-1] for row in answers["handout"][1]]
    if name == "convert":
        # Only a sketch said what it left out.
        answers["uvtt"]["errors"] = ["Universal VTT leaves out: ceilings; widths; difficult terrain; the creatures."]
        answers["csv"]["errors"] = ["A table leaves out: the map and its title; the square of each creature."]
    return answers


def test_every_released_name_is_still_public():
    assert set(recorded("names")) <= set(elbowroom.__all__)


def without_additions(now, released):
    """Today's answer, less the keys and the last columns of a table that the release did not have."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: without_additions(now[key], released[key]) for key in now if key in released}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        is_a_table = now and isinstance(now[0], str) and "name,kind," in now[0]
        if is_a_table:
            return [first_cells(row, released[0].count(",") + 1) for row in now]
        return list(map(without_additions, now, released))
    return now


def first_cells(row, count):
    return ",".join(re.findall(r'(?:^|,)("(?:[^"]|"")*"|[^,]*)', row)[:count])


def with_maps_unstyled(answer):
    """A map's textures, tokens and measures are now drawn as on the board, and its legend is longer.

    So it is held to its width, its title, its walls, and who it says is where.
    """
    if isinstance(answer, dict):
        return {key: with_maps_unstyled(value) for key, value in answer.items()}
    if isinstance(answer, list):
        return list(map(with_maps_unstyled, answer))
    if not (isinstance(answer, str) and answer.startswith("<svg") and "A square is 5 ft" in answer):
        return answer
    paths = re.findall(r' d="([^"]*)" fill="none" stroke="#\w+" stroke-width="0.9"', answer)
    walls = {wall for path in paths for wall in path.split("M")}
    assert walls
    words = re.findall(r"<title>[^<]+|>[^<]+, [A-Z]+\d+</text>", answer)
    return re.findall(r' width="(\d+)"', answer)[0], words, walls


def corrected(text):
    for wrong, right in CORRECTIONS.items():
        text = text.replace(wrong, right)
    return text


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_the_answers_are_the_releases(part):
    released = recorded(part.__name__)
    now = without_additions(json.loads(json.dumps(part())), released)
    assert with_maps_unstyled(now) == with_maps_unstyled(released)
