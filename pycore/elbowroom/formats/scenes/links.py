"""A scene in a URL's fragment. `docs/sharing.md` has the format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from urllib.parse import unquote

from elbowroom.formats import values
from elbowroom.formats.scenes.scene_file import read_scene_document, scene_document
from elbowroom.formats.scenes.sketch import read_sketch
from elbowroom.model.errors import InputError
from elbowroom.model.scene import Scene

VERSION = 1
SAFE_LENGTH, LONGEST_LINK = 2_000, 30_000
LARGEST_UNPACKED_MB = 5
CUT_SHORT = "this link is cut short or damaged, as a chat program may do to a long one. Ask for it again, or for a file"
_ROOM_FOR_A_SITE = 100
_USUAL_WORDS = (
    b'"skill_bonuses":{"known_skills":["dexterity_skills":["no_constitution":true,"feats":["combat reflexes"],'
    b'"damage_type":"piercing and slashing and bludgeoning"},"natural attack","reach_ft":"shape":"long",'
    b'"version":2,"title":"notes":"legend":{"width":"ceiling":"difficult":true,"doors":[{"labels":"creatures":[{"id":'
    b'"size":"large","size":"medium","name":"size":"small","height":"weight_lb":"breathes":"air","speed":{"land":'
    b'"weapons":["javelin","sling"],"shield":"light wooden shield","armor":"leather armor","strength":"dexterity":'
    b'"constitution":"other_ac":"base_reflex":"skills":{"climb":"side":"foes","attacks":{"attack_bonus":},"at":"'
)
"""A preset dictionary for zlib. Links that were packed with it hold its checksum, so it can never change."""


def packed(text: str, dictionary: bytes = b"") -> str:
    # The tightest packing would hold the page up on the biggest maps.
    level = 9 if len(text) < 100_000 else 6
    packing = zlib.compressobj(level, zdict=dictionary) if dictionary else zlib.compressobj(level)
    return urlsafe_b64encode(packing.compress(text.encode()) + packing.flush()).decode().rstrip("=")


def scene_fragment(scene: Scene) -> str:
    scene = replace(scene, grid=replace(scene.grid, backdrop=None))
    document = {
        key: value for key, value in scene_document(scene).items() if key != "format" and (value or key == "title")
    }
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    if len(text.encode()) > LARGEST_UNPACKED_MB * 1_000_000:
        raise InputError("this scene is too big for a link")
    start = f"#/scene/{VERSION}/"
    plain = start + packed(text)
    if len(plain) + _ROOM_FOR_A_SITE < SAFE_LENGTH:
        return plain
    # Plain zlib is easier for other programs to read, so the dictionary is used only where it gets a link through chat.
    shorter = start + packed(text, _USUAL_WORDS) if len(plain) < 2 * SAFE_LENGTH else plain
    return shorter if len(shorter) < SAFE_LENGTH else plain


def read_scene_link(link: str) -> Scene:
    """`#/scene/` and a packed scene file, or `#/sketch/` and a percent-encoded sketch."""
    fragment = link.partition("#")[2]
    if fragment.startswith("/sketch/"):
        return read_sketch(unquote(fragment.removeprefix("/sketch/")))
    if not (found := re.match(r"/scene/(\d{1,6})/([\w-]*)", fragment, re.ASCII)):
        raise InputError(CUT_SHORT)
    check_version(int(found[1]))
    if len(found[2]) > LONGEST_LINK:
        raise InputError(f"this link is past the limit of {LONGEST_LINK:,} characters")
    unpacking = zlib.decompressobj(zdict=_USUAL_WORDS)
    try:
        text = unpacking.decompress(urlsafe_b64decode(found[2] + "=="), LARGEST_UNPACKED_MB * 1_000_000 + 1)
        source = text.decode() if unpacking.eof else None
    except (ValueError, zlib.error):
        raise InputError(CUT_SHORT) from None
    if len(text) > LARGEST_UNPACKED_MB * 1_000_000:
        raise InputError(f"this link unpacks past the limit of {LARGEST_UNPACKED_MB} MB")
    if source is None:
        raise InputError(CUT_SHORT)
    return read_scene_document(values.mapping(values.parse_json(source)))


def check_version(version: int) -> None:
    if version > VERSION:
        raise InputError("this link is from a newer Elbowroom: update this one, and open it again")
