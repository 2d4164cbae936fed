"""A Slider board, and the symbols and names of its cells."""

from dataclasses import dataclass, field
from functools import cached_property

from tombrobber.core.grid import Cell, around
from tombrobber.core.puzzle import Puzzle

RED, BLUE = 0, 1
TOKENS = (RED, BLUE)
COLOURS = ("red", "blue")
HOMES = "RB"
ITEMS = "rb"
ZONES = "+RB"
WALL = "#"
STANDARD_WAVE = 5


@dataclass(frozen=True)
class Board(Puzzle):
    """A grid of symbols, one string to a row, with the facts that its file states.

    `wave` is the number of turns from one wave to the next. `trick` names the trick that a riddle needs, and
    is empty on other boards. `slides` is a cache that `paths.slide_ends` fills, because searches ask it the
    same questions many times.
    """

    noun, folder = "board", "boards"
    rows: tuple[str, ...]
    wave: int = STANDARD_WAVE
    trick: str = ""
    slides: dict[tuple[int, Cell], tuple[Cell, ...]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def cells(self) -> dict[Cell, str]:
        """The symbol of every cell that is not a wall, in reading order."""
        return {
            (x, y): symbol
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
            if symbol != WALL
        }

    @cached_property
    def zones(self) -> dict[Cell, tuple[Cell, ...]]:
        """Map each cell of a zone to all the cells of that zone, as one tuple that they share."""
        zones: dict[Cell, tuple[Cell, ...]] = {}
        for cell, symbol in self.cells.items():
            if symbol in ZONES and cell not in zones:
                members = [cell]
                for member in members:
                    members += [c for c in around(member) if self.cells.get(c) == symbol and c not in members]
                zones.update(dict.fromkeys(members, tuple(members)))
        return zones

    @property
    def layout(self) -> str:
        return f"{self.wave}/{'/'.join(self.rows)}"

    @property
    def items(self) -> list[Cell]:
        """The cells on which the items start, Red's and then Blue's."""
        return [cell for symbol in ITEMS for cell in self.marked(symbol)]

    def marked(self, symbol: str) -> list[Cell]:
        """Return the cells that hold `symbol`, in reading order."""
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            if symbol in row
            for x, found in enumerate(row)
            if found == symbol
        ]


def with_symbol(rows: tuple[str, ...], cell: Cell, symbol: str) -> tuple[str, ...]:
    x, y = cell
    return (*rows[:y], rows[y][:x] + symbol + rows[y][x + 1 :], *rows[y + 1 :])
