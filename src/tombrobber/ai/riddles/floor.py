"""A board's walls and zones, as ways to move a whole set of positions at once.

A set is one integer. With the cells numbered row by row, the bit `red * size + blue` stands for the two
tokens being on those cells. All moves of one length and direction then shift their bits by the same amount.
"""

from collections.abc import Iterable

from tombrobber.ai.riddles.errands import Permit
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import BLUE, RED, TOKENS, Board
from tombrobber.core.slider.paths import slide_ends, step_ends


class Shifts:
    """`starts` gives, for each shift, the positions that can make it."""

    def __init__(self, starts: dict[int, int]) -> None:
        self._up = [(mask, shift) for shift, mask in starts.items() if mask and shift >= 0]
        self._down = [(mask, -shift) for shift, mask in starts.items() if mask and shift < 0]
        self._known = {0: 0}  # boards that differ by an item or a trick ask much the same

    def forward(self, positions: int) -> int:
        ends = self._known.get(positions)
        if ends is None:
            ends = 0
            for mask, shift in self._up:
                ends |= (positions & mask) << shift
            for mask, shift in self._down:
                ends |= (positions & mask) >> shift
            if len(self._known) < 500:
                self._known[positions] = ends
        return ends

    def back(self, positions: int) -> int:
        starts = 0
        for mask, shift in self._up:
            starts |= positions >> shift & mask
        for mask, shift in self._down:
            starts |= positions << shift & mask
        return starts


class Floor:
    """Pacing is ignored, so these moves include every legal one. The lists are indexed by token."""

    def __init__(self, board: Board) -> None:
        self._width, self._size = board.width, board.width * board.height
        size = self._size
        self._anywhere = [(1 << size) - 1, _every(size, size)]  # the partner
        self._stride = [size, 1]
        self.together = _every(size + 1, size)
        self._in_zone = [self.on(token, board.zones) for token in TOKENS]
        self.sheltered = self._in_zone[RED] & self._in_zone[BLUE]
        self._waits = list(self._in_zone)
        self._ways: list[dict[int, int]] = [{} for _ in TOKENS]
        self._all_shifts: dict[tuple[int, Permit], Shifts] = {}
        for token in TOKENS:
            for cell in board.cells:
                self._survey(board, token, cell)

    def _survey(self, board: Board, token: int, cell: Cell) -> None:
        slides, ways = slide_ends(board, token, cell), self._ways[token]
        here = self._anywhere[token] << self._number(cell) * self._stride[token]
        if len(slides) < 2:  # pacing may forbid the only one
            self._waits[token] |= here
        for x, y in slides + step_ends(board, cell):
            way = (y - cell[1]) * self._width + x - cell[0]
            ways[way] = ways.get(way, 0) | here

    def _number(self, cell: Cell) -> int:
        return cell[1] * self._width + cell[0]

    def bit(self, at: tuple[Cell, Cell]) -> int:
        return self._number(at[RED]) * self._size + self._number(at[BLUE])

    def on(self, token: int, cells: Iterable[Cell]) -> int:
        """The positions with this token on one of these cells."""
        return sum(self._anywhere[token] << self._number(cell) * self._stride[token] for cell in cells)

    def shifts(self, token: int, permit: Permit) -> Shifts:
        shifts = self._all_shifts.get((token, permit))
        if shifts is None:
            allowed = dict.fromkeys(("wait", "alone", "tow"), 0)
            for how, in_open in permit.kinds:
                allowed[how] |= ~self._in_zone[token] if in_open else self._in_zone[token]
            movers = allowed["tow"] & self.together if permit.tows else allowed["alone"]
            stride = self._size + 1 if permit.tows else self._stride[token]
            starts = {way * stride: mask & movers for way, mask in self._ways[token].items()}
            shifts = self._all_shifts[token, permit] = Shifts(
                starts | {0: self._waits[token] & allowed["wait"]}
            )
        return shifts


def _every(gap: int, count: int) -> int:
    return sum(1 << gap * index for index in range(count))
