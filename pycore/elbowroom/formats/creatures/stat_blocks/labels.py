"""Cutting a stat block into labelled fields, wherever its lines happen to break."""

import re

from elbowroom.model.lengths import GRID_METRE

LONGEST_FIELD = 700
_MOST_PARTS = 40
_MARKS = str.maketrans(
    dict.fromkeys("−–—\u2010\u2011\u2012\u2015\x96", "-")
    | dict.fromkeys("*\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}ᴮ®™")
    | {"½": " 1/2", "⁄": "/", "’": "'", "′": "'", "″": '"', "”": '"', "|": "\t"}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
_SPELLINGS = {
    "hit dice": "Hit Dice|Hit Points|HD|hp",
    "initiative": "Initiative|Init",
    "speed": "Speed|Spd",
    "ac": "Armor Class|Armour Class|AC",
    "base attack": "Base Attack/Grapple|Base Attack|Base Atk",
    "attack": "Attacks|Attack|Atk",
    "full attack": "Full Attack|Full Atk",
    "melee": "Melee",
    "ranged": "Ranged",
    "space": "Space/Reach|Space",
    "face": "Face/Reach|Face",
    "reach": "Reach",
    "saves": "Saves|SV|Fortitude|Fort",
    "abilities": "Abilities|Ability Scores|Strength|Dexterity|Constitution|Str",
    "skills": "Skills",
    "skills and feats": "Skills and Feats",
    "feats": "Feats",
    "gear": "Armor Worn|Combat Gear|Other Gear|Gear|Possessions|Equipment|Treasure",
    "height": "Height",
    "weight": "Weight",
    "qualities": "Special Qualities|Defensive Abilities|SQ",
    "other": "Special Attacks|Special Actions|Special Abilities|Atk Options|Attack Options"
    "|Spell-Like Abilities|Spells|Senses|Languages|Environment|Organization|Advancement"
    "|Challenge Rating|Alignment|Level Adjustment|Racial Modifiers|Offense|Defense|Statistics|Ecology|Tactics|Damage"
    "|Immune|Resist|Weaknesses|Aura|Grp|CMB|CMD|SA|DR|SR|XP|CR|AL",
}
_BEFORE_A_COLON = {
    **{"race": "race", "size": "size", "size/type": "size", "legs": "legs"},
    **{"armor": "gear", "shield": "gear", "weapon": "weapons", "weapons": "weapons"},
    **{"load": "load", "encumbrance": "load", "condition": "conditions", "conditions": "conditions"},
}
"""Common words, which are labels only so."""
_KEYS = {said.casefold(): key for key, spellings in _SPELLINGS.items() for said in spellings.split("|")}
_ANY = "|".join(sorted(_KEYS, key=len, reverse=True)).replace("/", " ?/ ?")
_LABEL = re.compile(
    rf"(?:^|(?<=[;\t])) ?(?=[A-Za-z])(?P<leading>(?i:{_ANY}))(?![A-Za-z]|\))"
    rf"|(?<![A-Za-z])(?=[A-Za-z/ ]{{2,30}}:)(?P<before_colon>(?i:{_ANY}))(?= ?:)"
    r"|(?<![A-Za-z(])(?P<run_on>(?:Speed|Space|Reach|AC|hp|Init|Fort|Str|Base Atk)(?= [-+]?\d)"
    r"|(?:Melee|Ranged|Feats|Skills|Gear|Possessions|Special Attacks|Languages|SQ)(?= )"
    r"|Speed(?= (?i:fly|swim|climb|burrow)))"
    r"|(?:^|(?<=[;\t])) ?(?P<colon>(?i:race|size|legs|armor|shield|size/type|weapons?"
    r"|load|encumbrance|conditions?))(?= ?[:\t])"
    r"|^[A-Z][A-Za-z /()-]{1,40}:",
    re.MULTILINE,
)
_PART_OF_THE_VALUE = ("str", "strength", "dexterity", "constitution", "fort", "fortitude")
_GATHERED = ("gear", "weapons", "abilities", "saves", "qualities")
_LINE_AFTER_LINE = ("melee", "ranged")
_ON_THE_GRID = ("speed", "space", "face", "reach")
_EMPHASIS = re.compile(r"\b_++|(?<!_)_++\b")
_LINK = re.compile(r"\[\[(?:[^\[\]|]{1,200}\|)?([^\[\]|]{1,200})\]\]|\[([^\[\]]{1,200})\]\((?:http|[/#.])[^()\s]*\)")
_METRES = re.compile(r"(?i)(?<![\d.])(\d{1,3}(?:[.,]\d{1,2})?) ?(?:m|met(?:er|re)s?)\b")


def plain(text: str) -> str:
    """One kind of dash, space and line end, and no Markdown or terminal's colours."""
    text = re.sub(r"\x1b\[[\d;]*m", "", text)
    text = _EMPHASIS.sub("", _LINK.sub(lambda link: link[1] or link[2], text))
    lines = (re.sub(r"[^\S\t]+", " ", line).strip(" ").lstrip("#> ") for line in text.translate(_MARKS).splitlines())
    return "\n".join(lines)


def fields_in(text: str) -> dict[str, str]:
    """The first value of each label: later ones are prose, or the creature in another state."""
    any_case = text.islower()
    labels = [found for found in _LABEL.finditer(text) if any_case or not _wrapped(found)]
    fields: dict[str, str] = {}
    open_key = ""
    for found, end in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=False):
        said = re.sub(" ?/ ?", "/", found[found.lastgroup or 0].casefold())
        start = found.start() if said in _PART_OF_THE_VALUE else found.end()
        paragraph = text[start:end].lstrip(": \t\n").split("\n\n")[0]
        value = " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", paragraph).split()).strip(" ;,")
        key = _KEYS.get(said) or _BEFORE_A_COLON.get(said, "other")
        goes_on = key == open_key and key in _LINE_AFTER_LINE
        open_key = key if goes_on or key not in fields else ""
        if key in fields and (goes_on or key in _GATHERED):
            value = f"{fields.pop(key)}, {value}"
        if key in _ON_THE_GRID:
            value = in_feet(value[:LONGEST_FIELD])
        if value:
            fields.setdefault(key, value[:LONGEST_FIELD])
    if both := fields.pop("skills and feats", ""):
        return {"skills": both, "feats": both} | fields
    return fields


def parts_of(value: str, separator: str = "[,;]") -> list[str]:
    """A list's items. What is in brackets stays with its item."""
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf"[()]|{separator}", value):
        if found[0] in "()":
            depth = max(0, depth + (1 if found[0] == "(" else -1))
        elif not depth:
            parts.append(value[start : found.start()])
            start = found.end()
    return [item for part in (*parts, value[start:]) if (item := part.strip(" .,;")).strip("-")][:_MOST_PARTS]


def in_feet(text: str) -> str:
    """With its metres counted by the square."""
    return _METRES.sub(_in_feet, text)


def _in_feet(metres: re.Match[str]) -> str:
    return f"{round(2 * float(metres[1].replace(',', '.')) * GRID_METRE) / 2:g} ft."


def _wrapped(found: re.Match[str]) -> bool:
    """Such as "speed 40 ft." on the line after "base"."""
    said = found["leading"] or "hp"
    return said != "hp" and said.islower() and not found.string.startswith((":", " :"), found.end())
