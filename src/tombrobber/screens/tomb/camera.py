"""How large the cells of the tomb are drawn, and which of them are in sight.

It reads only the public `Table`, so no secret can sway it.
"""

from collections.abc import Iterable

from tombrobber.core.grid import Cell, around
from tombrobber.core.tomb.table import EXIT, Table, worth
from tombrobber.screens.tomb.pictures import minimap
from tombrobber.screens.tomb.pictures.art import SIZE, SIZES
from tombrobber.toolkit.drawing.canvas import Box

Point = tuple[float, float]

_IN_SIGHT = 5, 4  # At least this many cells must fit across and down.


def _vital_cells(table: Table) -> list[list[Cell]]:
    """Return the groups of cells that should be in sight together, the fullest first.

    Both have the explorer, the cells beside him and the exit. The first adds every treasure that is face up.
    """
    near = [table.at, *around(table.at)]
    treasures = [cell for cell, pile in table.things.items() if worth(pile)]
    return [[*near, EXIT, *treasures], [*near, EXIT]]


def _span(values: Iterable[int]) -> tuple[int, int]:
    ordered = sorted(values)
    return ordered[0], ordered[-1]


def _all_fit(cells: list[Cell], box: Box, width: int) -> bool:
    """A cell is `width` columns wide, and half as many rows high."""
    (left, right), (top, bottom) = _span(x for x, _ in cells), _span(y for _, y in cells)
    return (right - left + 1) * width <= box.width and (bottom - top + 1) * width <= 2 * box.height


def best_size(box: Box, table: Table, whole_tomb: bool) -> int:
    """Return the largest width of a cell that keeps in sight the vital cells, or else the `whole_tomb`."""
    sizes = list(SIZES)
    if not table.rules.is_given:
        across, down = _IN_SIGHT
        sizes = [size for size in sizes if across * size <= box.width and down * size <= 2 * box.height]
    if whole_tomb:
        return max((size for size in sizes if minimap.fits(box, table, size)), default=SIZE)
    return max((size for size in sizes if _all_fit(_vital_cells(table)[0], box, size)), default=SIZE)


def showing_vital_cells(
    camera: Point, box: Box, covered_rows: int, table: Table, width: int, marked: list[Cell]
) -> Point:
    """Return the middle of the view, moved from `camera` only as far as it takes to show the vital cells.

    The `marked` cells must show too, and the last `covered_rows` of the box are hidden. If not all fit, the
    treasures are given up first, and then the exit.
    """
    clear, height = box._replace(height=box.height - covered_rows), width // 2
    groups = [group + marked for group in (*_vital_cells(table), [table.at, *around(table.at)], [table.at])]
    cells = next((group for group in groups if _all_fit(group, clear, width)), None)
    if cells is None:
        return camera
    (left, right), (top, bottom) = _span(x for x, _ in cells), _span(y for _, y in cells)
    sideways, upward = (box.width - width) // 2 / width, (box.height - height) // 2 / height
    downward = (clear.height - height) / height - upward
    return min(max(camera[0], right - sideways), left + sideways), min(
        max(camera[1], bottom - downward), top + upward
    )


def kept_within(middle: float, first: int, last: int, in_sight: float) -> float:
    """Return the nearest middle for a view of `in_sight` cells that shows none beyond `first` and `last`.

    If the view is longer than that, return the point half way between them.
    """
    half = min(in_sight - 1, last - first) / 2
    return min(max(middle, first + half), last - half)
