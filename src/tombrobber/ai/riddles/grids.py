"""Random grids for riddles, and small changes to them. Seeds depend on every detail."""

from collections.abc import Iterable, Iterator
from functools import reduce

from tombrobber.ai import frozen_order
from tombrobber.core.grid import Cell, around
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import HOMES, ITEMS, WALL, ZONES, Board, with_symbol

Rows = tuple[str, ...]
_MOST_CELLS = {WALL: 6, "+": 4}


def random_grid(stream: Stream, width: int, height: int, items: str) -> Rows:
    """Return a grid with the two start zones, a few walls and safe cells, and an item for each of `items`.

    The start zones face each other across the board, on one row or through its centre.
    """
    row = stream.below(height)
    rows = with_symbol((("." * width),) * height, (0, row), "R")
    rows = with_symbol(rows, (width - 1, stream.choice([row, height - 1 - row])), "B")
    for symbol in "+" * (1 + stream.below(2)) + WALL * (1 + stream.below(4)) + items:
        rows = _added(stream, rows, symbol)
    return rows


def varied(stream: Stream, rows: Rows) -> Rows:
    symbol = stream.choice([ITEMS, ITEMS, ITEMS, WALL, WALL, "+", "+"])
    cells = _cells_holding(rows, symbol)
    if symbol == ITEMS:
        x, y = stream.choice(cells)
        return _added(stream, with_symbol(rows, (x, y), "."), rows[y][x])
    if cells and (len(cells) == _MOST_CELLS[symbol] or stream.below(2)):
        rows = with_symbol(rows, stream.choice(cells), ".")
    return _added(stream, rows, symbol)


def blocked(stream: Stream, rows: Rows, landings: Iterable[Cell]) -> Rows:
    """Return `rows` with a wall on one empty cell of `landings`, to stop a win that is not wanted.

    If the grid already has all the walls that it may, a random one is taken away first.
    """
    cells = [(x, y) for x, y in landings if rows[y][x] == "."]
    if len(walls := _cells_holding(rows, WALL)) == _MOST_CELLS[WALL]:
        rows = with_symbol(rows, stream.choice(walls), ".")
    return with_symbol(rows, stream.choice(cells), WALL) if cells else rows


def plainer(rows: Rows) -> Iterator[Rows]:
    for cell in scenery(rows):
        yield with_symbol(rows, cell, ".")
    for zone in sorted(set(Board(rows).zones.values()), key=frozen_order.zone_rank):
        if len(zone) > 1:
            yield reduce(lambda left, cell: with_symbol(left, cell, "."), zone, rows)


def scenery(rows: Rows) -> list[Cell]:
    return _cells_holding(rows, WALL + "+")


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def without_items(rows: Rows) -> Rows:
    return tuple(row.replace("r", ".").replace("b", ".") for row in rows)


def _added(stream: Stream, rows: Rows, symbol: str) -> Rows:
    cells = [cell for cell in _cells_holding(rows, ".") if _fits(rows, cell, symbol)]
    if symbol not in ITEMS and stream.below(2):  # Walls tend to form runs, and zones patches.
        cells = [cell for cell in cells if symbol in _symbols_beside(rows, cell)] or cells
    return with_symbol(rows, stream.choice(cells), symbol) if cells else rows


def _fits(rows: Rows, cell: Cell, symbol: str) -> bool:
    """Keep safe cells away from a start zone, since one beside it would look like a part of it."""
    return symbol not in ZONES or not any(home in _symbols_beside(rows, cell) for home in HOMES)


def _symbols_beside(rows: Rows, cell: Cell) -> list[str]:
    return [rows[y][x] for x, y in around(cell) if 0 <= y < len(rows) and 0 <= x < len(rows[0])]


def _cells_holding(rows: Rows, symbols: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in symbols]
