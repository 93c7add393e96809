"""Words that the library's notices and dialogs share."""

from collections.abc import Iterable

from elbowroom.explain.verdict import counted
from page.library.state.versions import is_party


def scenes_and_parties(scene_ids: Iterable[str]) -> str:
    """Such as "2 scenes and 1 party". Empty if there are none."""
    ids = set(scene_ids)
    parties = set(filter(is_party, ids))
    scenes = ids - parties
    counts = [counted(len(scenes), "scene")] if scenes else []
    if parties:
        counts.append("1 party" if len(parties) == 1 else f"{len(parties)} parties")
    return " and ".join(counts)
