"""Random grids that look designed. Every seed's board depends on every detail here."""

from tombrobber.core.grid import Cell, around
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import HOMES, ITEMS, WALL, ZONES, Board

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

    def add_zone(self, symbol: str, corners: list[Cell]) -> bool:
        blocks = [[(x + dx, y + dy) for dx, dy in _ZONE] for x, y in corners]
        fits = [
            block for block in blocks if all(self.cells[c] == "." and not self.near(c, ZONES) for c in block)
        ]
        if fits:
            self.cells.update(dict.fromkeys(self.stream.choice(fits), symbol))
        return bool(fits)

    def add(self, symbol: str) -> None:
        """Items keep apart from each other, and walls like to join up."""
        free = [cell for cell, found in self.cells.items() if found == "."]
        if symbol != WALL:
            free = [cell for cell in free if not self.near(cell, ITEMS)] or free
        elif self.stream.below(2):
            free = [cell for cell in free if WALL in map(self.cells.get, around(cell))] or free
        self.cells[self.stream.choice(free)] = symbol


def blank(width: int, height: int) -> Rows:
    return ("." * width,) * height


def turned(stream: Stream, rows: Rows) -> Rows:
    """Mirrored or not, upside down or not. Red's start zone stays on the left."""
    if stream.below(2):
        rows = tuple(row[::-1].translate(str.maketrans("RB", "BR")) for row in rows)
    return rows[::-1] if stream.below(2) else rows


def completed(stream: Stream, rows: Rows, items: int, walls: int) -> Rows | None:
    """The grid with whatever it still lacks added at random, if there is room."""
    grid, text = _Grid(rows, stream), "".join(rows)
    for home, x in zip(HOMES, (0, grid.width - 2), strict=True):
        if home not in text and not grid.add_zone(home, [(x, y) for y in range(1, grid.height - 2)]):
            return None
    board = Board(rows)
    for _ in range(_SAFE_ZONES - len({board.zones[cell] for cell in board.marked("+")})):
        if not grid.add_zone("+", [(x, y) for y in range(grid.height - 1) for x in range(1, grid.width - 2)]):
            return None
    for symbol, count in ((WALL, walls), *((item, items) for item in ITEMS)):
        for _ in range(count - text.count(symbol)):
            grid.add(symbol)
    return grid.rows
