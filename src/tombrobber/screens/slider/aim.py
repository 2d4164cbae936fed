"""The cursor that jumps from landing to landing, and the numbers that lead straight to one."""

from collections.abc import Iterable, Sequence

from tombrobber.core.grid import OFFSET, Cell, Side

DIGITS = "1234567890"


def numbered(landings: Sequence[Cell]) -> dict[Cell, str]:
    """All of one length, so that no number begins another. Past a hundred, a landing has none."""
    numbers = map(str, range(1, 10)) if len(landings) < 10 else (f"{n % 100:02}" for n in range(10, 110))
    return dict(zip(landings, numbers, strict=False))


def next_landing(cursor: Cell, side: Side, landings: Iterable[Cell]) -> Cell:
    """The nearest one that way, keeping to the same row or column where that is possible."""
    dx, dy = OFFSET[side]

    def along(cell: Cell) -> int:
        return (cell[0] - cursor[0]) * dx + (cell[1] - cursor[1]) * dy

    def across(cell: Cell) -> int:
        return abs((cell[0] - cursor[0]) * dy + (cell[1] - cursor[1]) * dx)

    ahead = [cell for cell in landings if along(cell) > 0]
    return min(ahead, key=lambda cell: (along(cell) + 3 * across(cell), cell), default=cursor)
