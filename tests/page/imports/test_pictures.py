import pytest

from page.imports.state.arrivals import Picture, PictureArrival

PICTURE = Picture("p", 600, 400)


@pytest.mark.parametrize("corner", [(0, 0), (15, 35), (115, 85), (2, 48), (25, 25)])
def test_the_grid_runs_through_the_marked_crossing_and_covers_the_picture(corner):
    grid = PictureArrival("Cave", PICTURE, 50, corner).laid_out().grid
    at = grid.backdrop
    for start, pixels in zip((at.left, at.top), corner, strict=True):
        crossing = start + pixels / 50
        assert crossing == pytest.approx(round(crossing), abs=0.002)
        assert -0.1 <= start < 1
    assert grid.column_count >= at.left + at.width - 0.1
    assert grid.row_count >= at.top + at.height - 0.1
