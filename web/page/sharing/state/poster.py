"""What a frame shows of a map before its first tap."""

import json
from dataclasses import replace

from elbowroom.model.scene import Scene
from elbowroom.model.squares import Square
from page.shell.screens import BoardView
from page.ui.board import BoardFeed

_MOST_PICTURED_SQUARES = 10_000
_MOST_SPOTS = 6
"""A measure has many places to go as a map is panned, and this one is not."""


def poster_of(scene: Scene) -> str:
    """The board's own payload, as JSON, so that the picture is the live map. Empty for a map that is too big.

    Addresses on wikis hold it, so the board must go on reading what it was.
    """
    if scene.grid.column_count * scene.grid.row_count > _MOST_PICTURED_SQUARES:
        return ""
    grid = replace(scene.grid, backdrop=None, origin=Square(0, 0))
    board = BoardFeed().changes(BoardView(grid, scene, {}), camera_resets=0)
    terrain = board["terrain"]
    # Sets come in no fixed order, and the same scene must give the same address.
    terrain["walls"], terrain["obstacles"] = sorted(terrain["walls"]), sorted(terrain["obstacles"])
    for passage in terrain["labels"]["passages"]:
        passage["spots"] = passage["spots"][:_MOST_SPOTS]
    return json.dumps(board, ensure_ascii=False, separators=(",", ":"))
