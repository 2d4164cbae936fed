"""Random grids that look laid out by hand. Every seed's board depends on every detail here."""

from tombrobber.core.grid import Cell, around
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import HOMES, ITEMS, WALL

Rows = tuple[str, ...]
_SAFE_ZONES = 3
_ZONE = ((0, 0), (1, 0), (0, 1), (1, 1))


class _Grid:
    def __init__(self, rows: Rows, stream: Stream) -> None:
        self.width, self.height, self.stream = len(rows[0]), len(rows), stream
        self.cells = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}

    @property
    def rows(self) -> Rows:
        return tuple("".join(self.cells[x, y] for x in range(self.width)) for y in range(self.height))

    def near(self, cell: Cell, symbols: str) -> bool:
        """Whether one of these symbols touches the cell, corners included."""
        x, y = cell
        return any(self.cells.get((x + dx, y + dy), ".") in symbols for dx in (-1, 0, 1) for dy in (-1, 0, 1))

    def add_zone(self, symbol: str, corners: list[Cell]) -> None:
        blocks = [[(x + dx, y + dy) for dx, dy in _ZONE] for x, y in corners]
        if apart := [block for block in blocks if not any(self.near(cell, "+RB") for cell in block)]:
            self.cells.update(dict.fromkeys(self.stream.choice(apart), symbol))

    def add(self, symbol: str) -> None:
        """Items keep apart from each other, and walls like to join up."""
        free = [cell for cell, found in self.cells.items() if found == "."]
        if symbol != WALL:
            free = [cell for cell in free if not self.near(cell, ITEMS)] or free
        elif self.stream.below(2):
            free = [cell for cell in free if WALL in map(self.cells.get, around(cell))] or free
        self.cells[self.stream.choice(free)] = symbol


def random_rows(stream: Stream, width: int, height: int, items: int, walls: int = 0) -> Rows:
    grid = _Grid(("." * width,) * height, stream)
    for home, x in zip(HOMES, (0, width - 2), strict=True):
        grid.add_zone(home, [(x, y) for y in range(1, height - 2)])
    for _ in range(_SAFE_ZONES):
        grid.add_zone("+", [(x, y) for y in range(height - 1) for x in range(1, width - 2)])
    for symbol in WALL * walls + ITEMS * items:
        grid.add(symbol)
    return grid.rows


def shuffled(stream: Stream, rows: Rows, symbols: str) -> Rows:
    """The same grid with one of each of these symbols moved elsewhere."""
    grid = _Grid(rows, stream)
    for symbol in symbols:
        old = stream.choice([cell for cell, found in grid.cells.items() if found == symbol])
        grid.add(symbol)
        grid.cells[old] = "."
    return grid.rows
