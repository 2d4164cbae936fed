"""The changes that the editor makes. Each returns a board, which need not be playable."""

from dataclasses import replace

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell, around
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider.board import HOMES, Board, with_symbol
from tombrobber.core.slider.board_file import MAX_SIDE, WAVES

OPEN = "."
BRUSHES = {
    OPEN: "open",
    "#": "wall",
    "+": "safe zone",
    "r": "red item",
    "b": "blue item",
    "R": "red start",
    "B": "blue start",
}


def blank(author: str) -> Board:
    rows = [OPEN * 9] * 7
    rows[3] = "R.......B"
    return Board(tuple(rows), author=author)


def painted(board: Board, cell: Cell, symbol: str) -> Board:
    """Return the board with `symbol` in `cell`, or raise `Refused` if the cell is off the board.

    A start zone of one cell moves when it is painted elsewhere, since there may be only one of each colour.
    """
    if not board.holds(cell):
        raise Refused(f"{cell_name(cell)} is not on this board.")
    rows, old = board.rows, board.marked(symbol)
    if symbol in HOMES and len(old) == 1 and cell not in around(old[0]):
        rows = with_symbol(rows, old[0], OPEN)
    return _with_layout(board, with_symbol(rows, cell, symbol), board.wave)


def resized(board: Board, width: int, height: int) -> Board:
    """Return the board grown or cut to this size at the right and the bottom, or raise `Refused`.

    A start zone that would be cut off moves in, if there is room.
    """
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise Refused(f"A board has 1 to {MAX_SIDE} cells each way.")
    rows = [*board.rows, *[""] * height][:height]
    new = _with_layout(board, tuple(row[:width].ljust(width, OPEN) for row in rows), board.wave)
    for home in HOMES:
        if board.marked(home) and not new.marked(home):
            x, y = board.marked(home)[0]
            nearest = min(x, width - 1), min(y, height - 1)
            if new.cells.get(nearest) == OPEN:
                new = painted(new, nearest, home)
    return new


def with_wave(board: Board, typed: str) -> Board:
    if typed.strip() not in map(str, WAVES):
        raise Refused(f"The wave comes every {WAVES[0]} to {WAVES[-1]} turns.")
    return _with_layout(board, board.rows, int(typed))


def _with_layout(board: Board, rows: tuple[str, ...], wave: int) -> Board:
    if (rows, wave) == (board.rows, board.wave):
        return board
    return replace(board, rows=rows, wave=wave, par=None, trick="")
