"""The grid of a riddle in the making: a first one, small changes to it, and what could be left out."""

from collections.abc import Iterable, Iterator
from functools import reduce

from tombrobber.core.grid import Cell, around
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import HOMES, ITEMS, WALL, ZONES, Board, with_symbol

Rows = tuple[str, ...]
_MOST = {WALL: 6, "+": 4}


def first(stream: Stream, width: int, height: int, items: str) -> Rows:
    """The start zones face each other across the board, level or through its centre."""
    row = stream.below(height)
    rows = with_symbol((("." * width),) * height, (0, row), "R")
    rows = with_symbol(rows, (width - 1, stream.choice([row, height - 1 - row])), "B")
    for symbol in "+" * (1 + stream.below(2)) + WALL * (1 + stream.below(4)) + items:
        rows = _added(stream, rows, symbol)
    return rows


def varied(stream: Stream, rows: Rows) -> Rows:
    symbol = stream.choice([ITEMS, ITEMS, ITEMS, WALL, WALL, "+", "+"])
    cells = _holding(rows, symbol)
    if symbol == ITEMS:
        x, y = stream.choice(cells)
        return _added(stream, with_symbol(rows, (x, y), "."), rows[y][x])
    if cells and (len(cells) == _MOST[symbol] or stream.below(2)):
        rows = with_symbol(rows, stream.choice(cells), ".")
    return _added(stream, rows, symbol)


def blocked(stream: Stream, rows: Rows, landings: Iterable[Cell]) -> Rows:
    """With a wall on one of these cells, as a designer would stop a win that he did not mean."""
    cells = [(x, y) for x, y in landings if rows[y][x] == "."]
    if len(walls := _holding(rows, WALL)) == _MOST[WALL]:
        rows = with_symbol(rows, stream.choice(walls), ".")
    return with_symbol(rows, stream.choice(cells), WALL) if cells else rows


def plainer(rows: Rows) -> Iterator[Rows]:
    """Without one wall, one cell of a safe zone, or one whole safe zone."""
    for cell in scenery(rows):
        yield with_symbol(rows, cell, ".")
    for zone in dict.fromkeys(Board(rows).zones.values()):
        if len(zone) > 1:
            yield reduce(lambda left, cell: with_symbol(left, cell, "."), zone, rows)


def scenery(rows: Rows) -> list[Cell]:
    return _holding(rows, WALL + "+")


def floor_of(rows: Rows) -> Rows:
    return tuple(row.replace("r", ".").replace("b", ".") for row in rows)


def _added(stream: Stream, rows: Rows, symbol: str) -> Rows:
    cells = [cell for cell in _holding(rows, ".") if _fits(rows, cell, symbol)]
    if symbol not in ITEMS and stream.below(2):  # walls in runs, and zones in patches
        cells = [cell for cell in cells if symbol in _beside(rows, cell)] or cells
    return with_symbol(rows, stream.choice(cells), symbol) if cells else rows


def _fits(rows: Rows, cell: Cell, symbol: str) -> bool:
    """A safe zone that touched a start zone would look like a part of it."""
    return symbol not in ZONES or not any(home in _beside(rows, cell) for home in HOMES)


def _beside(rows: Rows, cell: Cell) -> list[str]:
    return [rows[y][x] for x, y in around(cell) if 0 <= y < len(rows) and 0 <= x < len(rows[0])]


def _holding(rows: Rows, symbols: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in symbols]
