"""Lay out random grids that look designed. Every seed's board depends on every detail here.

A hard board grows from one of `NOOKS`: a corner whose item a tethered pair cannot fetch and survive, so that
the board needs letting go. A pair must keep moving on alternate axes, and from each of these items every such
way ends in the wave, whereas a token alone simply slides back. Random walls almost never do this. These were
found by annealing walls and zones until no five-turn path of a pair led from zone to zone through the item.
"""

from tombrobber.core.grid import Cell, around
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import HOMES, ITEMS, WALL, ZONES, Board

Rows = tuple[str, ...]
_SAFE_ZONES = 3
_ZONE_OFFSETS = ((0, 0), (1, 0), (0, 1), (1, 1))

_NOOK_PICTURES = """
.......#.#.#.  .............  ..........#..  ...........++  .............
.......#.....  .............  .........#.BB  ..........#++  ...........BB
.......##....  ..........#..  .........+.BB  .............  ...........BB
.......#.++..  ........+#...  .........+...  .........#.BB  .......#.#.##
.........#..b  ........+..##  .........#...  ..........#BB  .......++r...
...........BB  ........+#...  ........#...r  .......#...#b  .....#.++#+..
...........BB  .........#...  ...........#.  .......+++...  ..........+#.
.............  ......+..#...  ..........##.  ......#......  ..........+..
.............  ......+.r...#  .........#...  ........##...  ..........#..

........#...#  .............  ........#.#..  .....#.......
........#...r  ...........BB  ........#....  ......#......
.........#...  ...........BB  ........#...r  ...+++.#.....
.........+..#  .......##....  .........#..#  b.#...#......
.........+.BB  ........#..++  ......#....BB  #++...#......
.........+.BB  ........#.#.b  .........+.BB  .....#.......
.......#..##.  .......#++...  .........+...  RR...........
.............  ...........#.  .........+#..  RR...........
.............  .......#.....  .............  .............
"""

NOOKS = [
    rows
    for band in _NOOK_PICTURES.strip().split("\n\n")
    for rows in zip(*(line.split() for line in band.split("\n")), strict=True)
]


class _Grid:
    """A board's grid, to which zones, walls and items are being added at random."""

    def __init__(self, rows: Rows, stream: Stream) -> None:
        self.width, self.height, self.stream = len(rows[0]), len(rows), stream
        self.cells = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}

    @property
    def rows(self) -> Rows:
        return tuple("".join(self.cells[x, y] for x in range(self.width)) for y in range(self.height))

    def near(self, cell: Cell, symbols: str) -> bool:
        """Return whether one of `symbols` is on the cell or touches it, corners included."""
        x, y = cell
        return any(self.cells.get((x + dx, y + dy), ".") in symbols for dx in (-1, 0, 1) for dy in (-1, 0, 1))

    def add_zone(self, symbol: str, corners: list[Cell]) -> bool:
        """Add a 2 x 2 zone, clear of other zones, with its top left on one of `corners`.

        Return whether it fits.
        """
        blocks = [[(x + dx, y + dy) for dx, dy in _ZONE_OFFSETS] for x, y in corners]
        fits = [
            block for block in blocks if all(self.cells[c] == "." and not self.near(c, ZONES) for c in block)
        ]
        if fits:
            self.cells.update(dict.fromkeys(self.stream.choice(fits), symbol))
        return bool(fits)

    def add(self, symbol: str) -> None:
        """Put one wall or item on a random empty cell. Items keep apart, and walls tend to join up."""
        free = [cell for cell, found in self.cells.items() if found == "."]
        if symbol != WALL:
            free = [cell for cell in free if not self.near(cell, ITEMS)] or free
        elif self.stream.below(2):
            free = [cell for cell in free if WALL in map(self.cells.get, around(cell))] or free
        self.cells[self.stream.choice(free)] = symbol


def blank(width: int, height: int) -> Rows:
    return ("." * width,) * height


def random_nook(stream: Stream) -> Rows:
    """Return one of `NOOKS`, mirrored or not, and upside down or not. Red's start zone stays on the left."""
    rows = stream.choice(NOOKS)
    if stream.below(2):
        rows = tuple(row[::-1].translate(str.maketrans("RB", "BR")) for row in rows)
    return rows[::-1] if stream.below(2) else rows


def completed(stream: Stream, rows: Rows, items: int, walls: int) -> Rows | None:
    """Return `rows` with its missing zones, walls and items added at random, or None if there is no room.

    The result has both start zones, three safe zones, `walls` walls, and `items` items of each colour.
    """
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
