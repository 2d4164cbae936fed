"""The cursor that jumps from landing to landing."""

from collections.abc import Iterable

from tombrobber.core.grid import OFFSET, Cell, Side


def next_landing(cursor: Cell, side: Side, landings: Iterable[Cell]) -> Cell:
    """The nearest one that way, keeping to the same row or column where that is possible."""
    dx, dy = OFFSET[side]

    def along(cell: Cell) -> int:
        return (cell[0] - cursor[0]) * dx + (cell[1] - cursor[1]) * dy

    def across(cell: Cell) -> int:
        return abs((cell[0] - cursor[0]) * dy + (cell[1] - cursor[1]) * dx)

    ahead = [cell for cell in landings if along(cell) > 0]
    return min(ahead, key=lambda cell: (along(cell) + 3 * across(cell), cell), default=cursor)
