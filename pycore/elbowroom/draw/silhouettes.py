"""The picture on a creature's token, and which one a creature gets."""

from functools import lru_cache
from typing import NamedTuple

from elbowroom.formats.creatures.tables import likeliest_kinds
from elbowroom.formats.names import words
from elbowroom.model.creature import Creature, stem_of
from elbowroom.model.sheet import SHEETS_CACHED, Sheet
from elbowroom.model.sizes import Shape, Size

SIDE = 24
LINE_WIDTH = 1.8


class Silhouette(NamedTuple):
    """Two SVG paths in a box of `SIDE`. `solid` is filled, even-odd, and `lines` are stroked with round ends."""

    solid: str
    lines: str = ""


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def _glare(y: float) -> str:
    return f"M7.6 {y:g}l3.4 1.4-2.4 1.1zM16.4 {y:g}l-3.4 1.4 2.4 1.1z"


SILHOUETTES = {
    "person": Silhouette(_disc(12, 7, 4.4) + "M4 21c0-6 3-8.4 8-8.4s8 2.4 8 8.4z"),
    "dwarf": Silhouette(
        "M5 9c0-5 3-7 7-7s7 2 7 7zM5.5 10.3h2.5v2.2l4-1 4 1v-2.2h2.5"
        "c1 6-2 10-6.5 12.7-4.5-2.7-7.5-6.7-6.5-12.7zM9.5 15.6l2.5-1.2 2.5 1.2z"
    ),
    "kobold": Silhouette(
        "M3 2l7 5 4 .5 3 3 6 1.5v2.5l-8 .5 6 1.5-1 1.5-8-.5-1 4.5H4l2-10-4-4 4.5 1z" + _disc(12.6, 10.6, 1.2)
    ),
    "goblin": Silhouette(
        "M0 6l6.5 3C7.5 3.5 16.5 3.5 17.5 9L24 6l-2 6-4 2.5c-1 4-3.5 6-6 6s-5-2-6-6L2 12z"
        + _glare(10)
        + "M8.8 15h6.4L12 17.6z"
    ),
    "orc": Silhouette(
        "M2 7l4 2c0-8 12-8 12 0l4-2-3 6c2 6-2 8.5-7 8.5S3 19 5 13z"
        + _glare(8)
        + "M7 18l.6-5.5L10 16.2h4l2.4-3.7L17 18z"
    ),
    "giant": Silhouette(
        _disc(14, 4.4, 2.9)
        + "M8 8h11l3.5 7-2.5 1-2-3.5 1 9.5h-3.5L14 17l-1.5 5H9l1-9.5L5.5 16 4 14z"
        + "M4 12.5L.8 4c0-3 5-3.5 5-.5l-.3 8z"
    ),
    "skull": Silhouette(
        "M4 11C3-1 21-1 20 11c0 3-1.5 4.5-3.5 5v5h-2v-2.5h-1.5V21h-2v-2.5H9.5V21h-2v-5C5.5 15.5 4 14 4 11z"
        + _disc(8.6, 10.5, 2.2)
        + _disc(15.4, 10.5, 2.2)
        + "M12 13l1.3 2.8h-2.6z"
    ),
    "ghost": Silhouette("M4.5 22V10c0-11 15-11 15 0v12l-3.7-3-3.8 3-3.8-3z" + _disc(9, 9.5, 1.6) + _disc(15, 9.5, 1.6)),
    "fiend": Silhouette(
        "M4 1c0 4 2 5 4.5 5.5h7C18 6 20 5 20 1c3 4 2 8-2 9.5 0 5-3 8-6 12-3-4-6-7-6-12C2 9 1 5 4 1z" + _glare(10.5)
    ),
    "dragon": Silhouette(
        "M1 2c5 0 10 1 11.5 9l2.5-.5V6l-1.5-4 4 2.5 6 2.5-1 2-4-.5c2 5 0 8-3 9l1.5 4h-3l-2-3.5-2 3.5H7"
        "l1.5-4C5 18 2 17 0 14c3 1.5 5.5 1 8-.5C8 11 6 10 3.5 10.5 5 7 4 4 1 2z"
    ),
    "lizard": Silhouette(
        "M12 0c3 2 3 5 1.5 6.5 2 3 2 7-.5 10.5h-2c-2.5-3.5-2.5-7.5-.5-10.5C9 5 9 2 12 0z",
        "M5 5.5l1.5 3.5h11L19 5.5M5.5 18l1-3.5h11l1 3.5M12 16c0 5-1 6-4.5 6",
    ),
    "wolf": Silhouette(
        "M4 1l5.5 5h5L20 1l.5 8L22 14l-5.5 3-2.5 5h-4l-2.5-5L2 14l1.5-5z" + _glare(10) + "M10.2 17.2h3.6L12 19.8z"
    ),
    "cat": Silhouette(
        "M4 3l5.5 3.5h5L20 3c1 6 .5 8 .5 10 0 10-17 10-17 0 0-2-.5-4 .5-10z" + _glare(10.5) + "M10.3 15h3.4L12 17.2z",
        "M1 14.5l3 .5M23 14.5l-3 .5M2.5 19l3-1.5M21.5 19l-3-1.5",
    ),
    "horse": Silhouette("M4 22C3 13 5 6 11 4l2-3 1 3.5 8 9.5-2.5 3-7-3.5c0 3.5 3 5 3.5 8.5z" + _disc(13.8, 8.3, 1.1)),
    "beast": Silhouette(
        "M12 11c3 0 7 5 7 8 0 4-5 1.5-7 1.5S5 23 5 19c0-3 4-8 7-8z"
        + _disc(3.6, 11, 2.5)
        + _disc(8.7, 5.6, 2.8)
        + _disc(15.3, 5.6, 2.8)
        + _disc(20.4, 11, 2.5)
    ),
    "rat": Silhouette(
        "M4 16C3 7 11 5 15 9c-1-5 5-5 3.5 1L24 15l-6 1z" + _disc(18.5, 12.7, 0.8), "M4.5 14.5C-1 16 1 20.5 8 20h7"
    ),
    "spider": Silhouette(
        _disc(12, 15, 4.2) + _disc(12, 8.3, 2.5),
        "M7 1.5L6 6l6 5 6-5-1-4.5M1.5 8l3 3h15l3-3M2 17.5l2.5-3.5L12 11l7.5 3 2.5 3.5M6.5 22l-.7-4.5L12 11"
        "l6.2 6.5-.7 4.5",
    ),
    "beetle": Silhouette(
        "M11.4 9v13C5 21 5 11 8 9zM12.6 9v13C19 21 19 11 16 9zM8.5 8c0-5 7-5 7 0z",
        "M10 5L8 1.5M14 5l2-3.5M7 11L3 8.5M17 11l4-2.5M6.5 14.5H2M17.5 14.5H22M7 18l-3 3M17 18l3 3",
    ),
    "snake": Silhouette(
        "M21 5.5C18 1 15 2 11 2 3 2 2 11 10 13c7 1.5 5 4.5 1 5l-9 2c16 5 23-8 10-11-4-1-3-3 0-3l3 2z"
        + _disc(16, 4.6, 0.8)
    ),
    "bird": Silhouette("M12 3l2 2v3.5L24 5c-1 6-4 9-10 9.5l2.5 6.5-4.5-1.5L7.5 21l2.5-6.5C4 14 1 11 0 5l10 3.5V5z"),
    "bat": Silhouette(
        "M9.5 5l1.5 2h2l1.5-2 .5 5c3 0 4-2 4-4 4 2 5 6 5 10-2-2-4-2-5.5 0-3-1-5 1-6.5 4-1.5-3-3.5-5-6.5-4"
        "C4 14 2 14 0 16c0-4 1-8 5-10 0 2 1 4 4 4z"
    ),
    "fish": Silhouette("M1 6l5 4.5 4-2.5V3l5 4.5c4 .5 7 2.5 8.5 5-4 5-12 6-17.5 1L1 18l1.5-6z" + _disc(18, 11.3, 1.1)),
    "tentacles": Silhouette(
        "M5 9C5-1 19-1 19 9c0 7-14 7-14 0z" + _disc(12, 8, 3.4) + _disc(12, 8, 1.5),
        "M7.5 12.5c-1 4-3 6-6 4.5M16.5 12.5c1 4 3 6 6 4.5M10.5 14c0 4-.5 7-3.5 7.5M13.5 14c0 4 .5 7 3.5 7.5",
    ),
    "ooze": Silhouette(
        "M2 20c-2-3 2-4 2.5-8C5 2 18 2 19 11c.5 5 5 6 3 9z" + _disc(9.5, 10, 1.6) + _disc(14.5, 14, 2) + _disc(8, 16, 1)
    ),
    "plant": Silhouette("M2 12C2-1 22-1 22 12zM9.5 13h5l1 9h-7z" + _disc(8, 8, 1.5) + _disc(14.5, 6.5, 1.8)),
    "flame": Silhouette(
        "M12 0c0 6 8 8 8 14.5 0 10-16 10-16 0 0-3 1.5-5 3-6.5l1.5 3C10 8 8 4 12 0zM12 13c-5 5-2 7 0 7s5-2 0-7z"
    ),
    "golem": Silhouette("M9 2h6v4.5H9zM2 7.5h20V17h-3.5v-5.5h-1.5V22h-4v-5h-2v5H7V11.5H5.5V17H2z"),
    "swarm": Silhouette(
        "".join(_disc(x, y, 2.2) for x, y in ((8, 4), (15, 5), (4, 11), (11, 10.5), (19, 11), (7, 17.5), (14, 17)))
    ),
}

# Model-labelled. Where a name has words of several, the one that comes first here wins: a wolf skeleton is a skull.
_KINDS = {
    "swarm": "swarm",
    "skull": "skeleton zombie ghoul ghast wight mummy lich vampire mohrg bodak devourer nightwalker",
    "ghost": "ghost wraith spectre shadow allip wisp belker stalker",
    "dragon": "dragon wyrm wyrmling wyvern pseudodragon drake hydra chimera tarrasque",
    "fiend": "demon devil fiend imp quasit babau balor bebilith dretch erinyes glabrezu hezrou lemure marilith "
    "nalfeshnee succubus vrock minotaur gargoyle satyr tiefling mephit rakshasa",
    "flame": "elemental salamander magmin azer efreeti djinni rast thoqqua xorn",
    "golem": "golem guardian object homunculus kolyarut marut zelekhut retriever construct",
    "ooze": "ooze cube jelly pudding mimic phasm mouther",
    "plant": "fungus shrieker treant vine mound tendriculos",
    "tentacles": "aboleth octopus squid kraken otyugh roper grick darkmantle choker chuul delver",
    "spider": "spider aranea drider ettercap scorpion",
    "beetle": "beetle ant bee wasp mantis ankheg formian centipede",
    "snake": "snake viper naga worm couatl remorhaz behir nightcrawler eel",
    "bat": "bat stirge cloaker vargouille nightwing yrthak",
    "bird": "eagle hawk owl raven roc arrowhawk achaierai cockatrice griffon hippogriff harpy",
    "fish": "shark whale orca porpoise ray elasmosaurus tojanida locathah sahuagin merfolk triton skum",
    "rat": "rat wererat weasel badger",
    "wolf": "wolf worg werewolf dog hound warhound mastiff hyena gnoll barghest howler",
    "cat": "cat lion tiger leopard cheetah hellcat weretiger krenshar manticore dragonne lammasu leonal",
    "horse": "horse warhorse pony warpony mule donkey camel unicorn pegasus nightmare cauchemar centaur",
    "lizard": "lizard lizardfolk troglodyte crocodile basilisk toad deinonychus megaraptor tyrannosaurus",
    "beast": "bear owlbear werebear boar wereboar ape baboon monkey girallon",
    "kobold": "kobold",
    "goblin": "goblin",
    "orc": "orc hobgoblin bugbear grimlock",
    "giant": "giant ogre troll ettin athach titan",
    "dwarf": "dwarf duergar derro",
    "person": "human elf drow gnome halfling",
}
_WORDS = {name: frozenset(words(kinds)) for name, kinds in _KINDS.items()}


def silhouette_of(creature: Creature) -> str:
    """A key of `SILHOUETTES`: by its name, or else the listed creature that it seems to be, or else its build."""
    return _silhouette(stem_of(creature.name), creature.sheet)


@lru_cache(SHEETS_CACHED)
def _silhouette(name: str, sheet: Sheet) -> str:
    if sheet.swarm:
        return "swarm"
    by_name, by_sheet = _called(name), _called(" ".join(likeliest_kinds(sheet)))
    is_a_character = sheet.side == "party" and sheet.shape is Shape.TALL and by_sheet in (None, "person", "dwarf")
    # A ranger may well be called Wolf.
    if is_a_character and by_name in ("wolf", "cat", "bird", "beast", "rat", "snake", "spider", "ghost"):
        by_name = None
    return by_name or by_sheet or _by_build(sheet)


def _called(name: str) -> str | None:
    said = words(name)
    return next((silhouette for silhouette, kinds in _WORDS.items() if not kinds.isdisjoint(said)), None)


def _by_build(sheet: Sheet) -> str:
    if sheet.speed.swim and not sheet.speed.land:
        return "fish"
    if sheet.shape is Shape.LONG:
        return "snake" if sheet.legs == 0 else "beast"
    if sheet.dwarf:
        return "dwarf"
    return "giant" if sheet.size.space > Size.MEDIUM.space else "person"
