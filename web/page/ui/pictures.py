"""How the page names a background picture to the browser, which alone has its pixels."""

from elbowroom.model.grid import Backdrop


def picture_address(backdrop: Backdrop) -> str:
    """Its id or, for the players' cut of a picture, all that `web/src/cut-picture.ts` needs to make that."""
    if not backdrop.cut:
        return backdrop.id
    whole, squares = backdrop.cut
    placing = (whole.left, whole.top, whole.width, whole.height, backdrop.width, backdrop.height)
    masks = (f"{squares.rows.get(row, 0):x}" for row in range(int(backdrop.height)))
    return f"{whole.id}~{','.join(map(repr, placing))}~{','.join(masks)}"
