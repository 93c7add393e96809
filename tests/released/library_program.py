"""A program that uses every name, argument and attribute that release 0.1.0 documents for the library."""

import json
from functools import partial
from pathlib import Path

import elbowroom

LAIR = Path(__file__).parent / "inputs" / "lair.txt"
SCENE = Path(__file__).parent / "files" / "scene.json"
TRACK = json.dumps(
    {
        "format": "elbowroom-scene",
        "version": 1,
        "map": ["...."],
        "creatures": [{"kind": "elf", "name": "Runner", "at": "A1", "moved_last_round": True}],
    }
)
OPTIONS = {
    "cramped": "squeezing",
    "base": "srd35",
    "difficult_when_leaving": True,
    "strict_five_foot_step": True,
    "run_needs_prior_move": True,
    "pass_foes_by_size_or_tumble": False,
    "attack_when_tight": True,
    "underwater_fire_by_spellcraft": False,
    "throwing_under_water": True,
    "first_run_dc": 11,
}


def attributes(thing, *names):
    return {name: getattr(thing, name) for name in names}


def reason(line):
    return attributes(line, "text", "estimated") | {"rule": attributes(line.rule, "title", "statement", "reading")}


def tally(figure):
    return {
        "total": figure.total,
        "terms": [[term.value, term.text, term.estimated, term.rule.title] for term in figure.terms],
        "barred": reason(figure.barred) if figure.barred else None,
    }


def ruling(who, **arguments):
    found = elbowroom.fit(who, **arguments)
    defense, check = found.defense, found.check
    return attributes(found, "fit", "prone", "estimated") | {
        "verdict": elbowroom.verdict(ruling=found),
        "speeds": {mode: tally(speed) for mode, speed in found.speeds.items()},
        "attacks": {weapon: tally(attack) for weapon, attack in found.attacks.items()},
        "defense": {"melee": tally(defense.melee), "ranged": tally(defense.ranged), "loses_dex": defense.loses_dex},
        "check": {"dc": check.dc, "modifier": tally(check.modifier)} if check else None,
        "must_come_off": [attributes(piece, "name", "time") for piece in found.must_come_off],
        "margins": [attributes(margin, "width_inches", "ceiling_inches", "fit") for margin in found.margins],
        "reasons": [reason(line) for line in found.reasons],
    }


def without_additions(text):
    """A scene file, less what later versions of the format add to it."""
    document = json.loads(text)
    del document["version"]
    for creature in document["creatures"]:
        creature.pop("id", None)
    return document


def refusal(call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except elbowroom.InputError as error:
        return attributes(error, "field", "problem") | {"message": str(error)}
    return None


def is_frozen(thing, attribute):
    try:
        setattr(thing, attribute, "changed")
    except AttributeError:
        return True
    return False


def classes():
    kobold, scene = elbowroom.creature("kobold"), elbowroom.open_scene(LAIR)
    return {
        "Creature": isinstance(kobold, elbowroom.Creature),
        "Scene": isinstance(scene, elbowroom.Scene),
        "Ruling": isinstance(elbowroom.fit(kobold), elbowroom.Ruling),
        "frozen": [is_frozen(kobold, "name"), is_frozen(scene, "title")],
        "equal": [kobold == elbowroom.creature(kind="Kobold"), scene == elbowroom.read_scene(LAIR.read_bytes())],
    }


def creatures():
    """The released scene's creatures have every key between them."""
    made = [elbowroom.creature(**keys) for keys in json.loads(SCENE.read_text(encoding="utf-8"))["creatures"]]
    made.append(elbowroom.creature("elf", weapon="rapier"))
    return {creature.name: elbowroom.verdict(elbowroom.fit(creature, width=3, ceiling=4)) for creature in made}


def rulings():
    knight = elbowroom.creature("human", height="6 ft", armor="full plate", weapons=["greatsword", "short sword"])
    porter = elbowroom.creature("dwarf", armor="chainmail", bulky_gear=True, skills={"escape_artist": 3})
    return {
        "open": ruling("kobold"),
        "low": ruling(knight, ceiling="4'6\""),
        "crawl": ruling(knight, width=2.5, ceiling="0.7 m"),
        "tight": ruling(who=porter, width="10 in"),
        "impassable": ruling("ogre", width="3 in"),
        "estimated": ruling(elbowroom.creature(size="huge", shape="long"), width=10, ceiling=8),
        "options": ruling("ogre", width=5, rules=OPTIONS),
        **{
            mode: ruling("adult red dragon", width=12, mode=mode) for mode in ("land", "climb", "swim", "fly", "burrow")
        },
    }


def scenes():
    scene = elbowroom.open_scene(path=str(LAIR))
    text = elbowroom.write_scene(scene=scene)
    return {
        "title": scene.title,
        "creatures": [creature.name for creature in scene.creatures],
        "written": without_additions(text),
        "reads back equal": elbowroom.read_scene(content=text) == scene,
    }


def ranges():
    scene = elbowroom.open_scene(LAIR)
    names = ("Human", "Ogre", "Kobold")
    return {
        "distance": {
            who: [elbowroom.distance(scene=scene, who=who, to=to) for to in ("D2", "H2", "N2")] for who in names
        },
        "reach": {who: elbowroom.reach(scene=scene, who=who) for who in names},
    }


def judgements():
    scene = elbowroom.open_scene(LAIR)

    def judged(who, action, path, scene=scene):
        found = elbowroom.judge(scene=scene, who=who, action=action, path=path.split())
        # The wording of a refusal is free to change.
        reasons = [bool(line.text and line.rule.title) for line in found.reasons]
        return attributes(found, "legal", "feet", "provokes") | {"reasons": reasons}

    def is_answered(action, path, target):
        found = elbowroom.judge(scene, "Goblin", action, path.split(), target=target)
        return isinstance(found.legal, bool)

    return {
        "move": judged("Human", "move", "C2 D3 E4"),
        "move past a foe": judged("Goblin", "move", "F7 E7 D7 C7"),
        "move into rock": judged("Human", "move", "A2"),
        "step": judged("Human", "step", "C2"),
        "two steps": judged("Human", "step", "C2 D2"),
        "run": judged("Runner", "run", "B1 C1 D1", scene=elbowroom.read_scene(TRACK)),
        "run from a standstill": judged("Goblin", "run", "H7 I7 J7"),
        "withdraw": judged("Dwarf", "withdraw", "C2 D2"),
        "crawl": judged("Kobold", "crawl", "N2"),
        # Only that these are taken is kept, and not their answers.
        "charge": is_answered("charge", "F6 E6 D6", "Ogre"),
        "jump": is_answered("jump", "I7", None),
        "height": isinstance(elbowroom.judge(scene, "Goblin", "move", ["G7 at 5 ft"]).legal, bool),
    }


def plans():
    scene = elbowroom.open_scene(LAIR)
    sides = {"scene": scene, "who": "Kobold", "against": "party"}

    def journey(who, to):
        found = elbowroom.journey(scene=scene, who=who, to=to)
        return attributes(found, "worst", "path", "feet", "rounds") if found else None

    def chase(flees, follows, safety):
        found = elbowroom.chase(scene=scene, flees=flees, follows=follows, safety=safety)
        return attributes(found, "outcome", "rounds", "at", "log")

    refuges = elbowroom.refuges(scene=scene, who="foes", against="giants")
    return {
        "access": {who: elbowroom.access(scene=scene, who=who) for who in ("party", "Ogre")},
        "journey": [journey("Human", "N6"), journey("Dwarf", "E2"), journey("Ogre", "N6"), journey("Human", "A1")],
        "refuges": [attributes(refuge, "squares", "struck", "shot_into") for refuge in refuges],
        "edge": elbowroom.edge(**sides),
        "stands": [attributes(stand, "at", "edge", "weapons") for stand in elbowroom.stands(**sides)],
        "chase": [chase("Goblin", "Human", "N2"), chase("Dwarf", "Ogre", "N2")],
        "handout": [elbowroom.handout(scene), elbowroom.handout(scene=scene, who="foes")],
    }


def sizes():
    def described(found):
        return [attributes(size, "edge", "text") | {"feet": [float(size.width), float(size.ceiling)]} for size in found]

    def advice(**arguments):
        found = elbowroom.sizes(**arguments)
        return {
            "advised": described(found.advised),
            "ground": {name: described(each) for name, each in found.ground.items()},
            "keep_out": {name: described(each) for name, each in found.keep_out.items()},
        }

    return {
        "several": advice(residents="kobold", intruders=[elbowroom.creature("human", height=6), "human", "griffon"]),
        "squeezing": advice(residents=["goblin"], intruders="ogre", rules={"cramped": "squeezing"}),
    }


def refusals():
    on_the_map = partial(elbowroom.distance, elbowroom.open_scene(LAIR))
    return {
        "size": refusal(elbowroom.creature, size="meduim"),
        "width": refusal(elbowroom.fit, "kobold", width=-1),
        "rules": refusal(elbowroom.fit, "kobold", rules={"base": "srd"}),
        "sketch": refusal(elbowroom.read_scene, "..Z.."),
        "who": refusal(on_the_map, "Humna", "C2"),
        "to": refusal(on_the_map, "Human", "here"),
    }


PARTS = (classes, creatures, rulings, scenes, ranges, judgements, plans, sizes, refusals)
