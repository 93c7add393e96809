"""The lair as a wiki page, for one kind of reader and one moment."""

import re
from dataclasses import dataclass, replace

from elbowroom.draw.map_picture import drawing_map_picture
from elbowroom.draw.markup import Markup
from elbowroom.draw.pictures import shrunk
from elbowroom.edit.set_up import as_set_up
from elbowroom.explain.lairs import lair_page
from elbowroom.explain.wiki_pages import Dialect, LinkBack, written
from elbowroom.model.scene import Scene
from elbowroom.model.work import Working, as_part
from elbowroom.plan.lair import keying
from elbowroom.play.secrets import for_players_looking_back
from page.sharing.state.shared import Shared
from page.ui.words import rules_name

_MOST_PIXELS = 12_000_000
"""MediaWiki scales no PNG of over 12.5 million."""
_MOST_PREVIEWED_SQUARES = 2_500


@dataclass(frozen=True)
class WikiPage:
    """`marked` is the scene as its picture shows it. A big map has no `preview`."""

    texts: dict[Dialect, str]
    picture_name: str
    marked: Scene
    preview: Markup | None


def writing_wiki_page(shared: Shared, at_set_up: bool) -> Working[WikiPage]:
    if at_set_up:
        set_up = as_set_up(shared.whole)
        shared = replace(shared, whole=for_players_looking_back(set_up, shared.whole) if shared.players else set_up)
    yield 0
    scene = shared.scene
    party = [one for one in scene.creatures if one.side == "party"]
    others = [] if shared.players else [one for one in scene.creatures if one.side != "party"]
    lair = yield from as_part(keying(scene, [*party, *others]), 0, 2)
    name = _picture_name(scene.title, for_players=shared.players, at_set_up=at_set_up)
    parts = yield from as_part(lair_page(lair, name, rules_name(scene.options)), 2, 4)
    if shared.link:
        parts.append(LinkBack(shared.link))
    texts = {}
    for dialect in Dialect:
        yield 0.75
        texts[dialect] = written(parts, dialect)
    preview = None
    if scene.grid.column_count * scene.grid.row_count <= _MOST_PREVIEWED_SQUARES:
        preview = yield from as_part(drawing_keyed_map(lair.scene), 3, 4)
    return WikiPage(texts, name, lair.scene, preview)


def drawing_keyed_map(marked: Scene) -> Working[Markup]:
    return shrunk((yield from drawing_map_picture(marked)), _MOST_PIXELS)


def _picture_name(title: str, *, for_players: bool, at_set_up: bool) -> str:
    """Each version has its own, so that an upload for the game master never shows on the players' page."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].strip("-") or "scene"
    return f"{stem}-{'players' if for_players else 'gm'}{'' if at_set_up else '-in-play'}-map.png"
