"""The engine's moves and item rules, restated as the tables that the sweep needs."""

from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.ai.search import Search
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import HOMES, ITEMS, TOKENS, Board
from tombrobber.core.slider.paths import slide_ends, step_ends
from tombrobber.core.slider.state import State


class MoveTable:
    """The cells from which a token can come to each cell. Call `fill` before using it.

    Cells are numbered in reading order: `cells` and `number` convert. `slides_from[token][end]` and
    `steps_from[end]` list the starts of the moves that end on `end`. `safe` says which cells are in a zone,
    and `may_wait[token]` on which a wait might be legal. `only_slide[token]` maps each cell in the open that
    has just one slide to that slide's end.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.cells = list(board.cells)
        self.number = {cell: index for index, cell in enumerate(self.cells)}
        self.safe = [cell in board.zones for cell in self.cells]
        self.steps_from = [[self.number[c] for c in step_ends(board, cell)] for cell in self.cells]
        self.slides_from: list[list[list[int]]] = [[[] for _ in self.cells] for _ in TOKENS]
        # Outside a zone, a token may wait if it has no slide, or if pacing bans its only one.
        self.may_wait = [list(self.safe) for _ in TOKENS]
        self.only_slide: list[dict[int, int]] = [{} for _ in TOKENS]

    def fill(self) -> Search["MoveTable"]:
        number = self.number
        for token in TOKENS:
            slides_from = self.slides_from[token]
            for index, cell in enumerate(self.cells):
                ends = slide_ends(self.board, token, cell)
                for end in ends:
                    slides_from[number[end]].append(index)
                if len(ends) < 2 and not self.safe[index]:
                    self.may_wait[token][index] = True
                    self.only_slide[token].update((index, number[end]) for end in ends)
                if index % 16 == 0:
                    yield
        return self


class ItemChange(NamedTuple):
    """A pick-up or a delivery, which lowers each item code in the set `mask` by `drop`."""

    mask: int
    drop: int

    def after(self, codes: int) -> int:
        hit = codes & self.mask
        return codes ^ hit | hit >> self.drop

    def before(self, code: int) -> list[int]:
        """Return the item codes that become `code`: itself if it is unaffected, and any that drops to it."""
        unchanged = [] if self.mask >> code & 1 else [code]
        return [*unchanged, code + self.drop] if self.mask >> code + self.drop & 1 else unchanged


class ItemTable:
    """How landing on each cell changes the items.

    An item code is a number that says where the items are. Bit 0 says that Red carries, bit 1 that Blue does,
    and each further bit that one of `items` still lies on the board, so code 0 means that all are home. A set
    of codes is an integer of `width` bytes with one bit for each code.

    `start` is the first position's code, and `can_tether` the set of codes that allow a tow. `alone[token]`
    and `towed` map a cell's number to the change on landing there. `let_go` maps it to what a pair does there
    just before a move that is not tethered.
    """

    def __init__(self, table: MoveTable, start: State, items: Sequence[Cell]) -> None:
        bits = len(TOKENS) + len(items)
        self.width = max(1, (1 << bits) // 8)
        self.start = (1 << bits) - 4 + start.carrying[0] + 2 * start.carrying[1]
        has = [_codes_with_bit(bit, bits) for bit in range(bits)]
        self.can_tether = ((1 << (1 << bits)) - 1) & ~(has[0] & has[1])
        self.alone: list[dict[int, ItemChange]] = [{} for _ in TOKENS]
        self.towed: dict[int, ItemChange] = {}
        for token in TOKENS:
            for cell in table.board.marked(HOMES[token]):
                index = table.number[cell]
                self.alone[token][index] = self.towed[index] = ItemChange(has[token], 1 << token)
        for bit, cell in enumerate(items, len(TOKENS)):
            token, index = ITEMS.index(table.board.cells[cell]), table.number[cell]
            mask, drop = has[bit] & ~has[token], (1 << bit) - (1 << token)
            self.alone[token][index] = ItemChange(mask, drop)
            self.towed[index] = ItemChange(mask & ~has[1 - token], drop)
        self.let_go = self.alone[0] | self.alone[1]


def _codes_with_bit(bit: int, bits: int) -> int:
    run = 1 << bit
    mask, length = ((1 << run) - 1) << run, 2 * run
    while length < 1 << bits:
        mask, length = mask | mask << length, 2 * length
    return mask
