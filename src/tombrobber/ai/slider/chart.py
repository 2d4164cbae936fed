"""The engine's moves and item rules, tabulated in the form that the sweep needs."""

from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.ai.search import Search
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import HOMES, ITEMS, TOKENS, Board
from tombrobber.core.slider.paths import slide_ends, step_ends
from tombrobber.core.slider.state import State


class Chart:
    """Cells are numbered in reading order. The tables are indexed by token, then by destination."""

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

    def fill(self) -> Search["Chart"]:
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


class Change(NamedTuple):
    """A pick-up or a delivery: the codes in `mask` go down by `drop`."""

    mask: int
    drop: int

    def after(self, codes: int) -> int:
        hit = codes & self.mask
        return codes ^ hit | hit >> self.drop

    def before(self, code: int) -> list[int]:
        unchanged = [] if self.mask >> code & 1 else [code]
        return [*unchanged, code + self.drop] if self.mask >> code + self.drop & 1 else unchanged


class Cargo:
    """Each state of the items is a code, and a set of codes is the bits of one integer.

    In a code, bit 0 says that red carries, bit 1 that blue does, and each further bit that one of the
    tracked items still lies on the board. So code 0 means that the work is done.
    """

    def __init__(self, chart: Chart, start: State, items: Sequence[Cell]) -> None:
        bits = len(TOKENS) + len(items)
        self.width = max(1, (1 << bits) // 8)  # bytes in a set of codes
        self.start = (1 << bits) - 4 + start.carrying[0] + 2 * start.carrying[1]
        has = [_codes_with(bit, bits) for bit in range(bits)]
        self.can_tether = ((1 << (1 << bits)) - 1) & ~(has[0] & has[1])
        self.alone: list[dict[int, Change]] = [{} for _ in TOKENS]
        self.towed: dict[int, Change] = {}
        for token in TOKENS:
            for cell in chart.board.marked(HOMES[token]):
                index = chart.number[cell]
                self.alone[token][index] = self.towed[index] = Change(has[token], 1 << token)
        for bit, cell in enumerate(items, len(TOKENS)):
            token, index = ITEMS.index(chart.board.cells[cell]), chart.number[cell]
            mask, drop = has[bit] & ~has[token], (1 << bit) - (1 << token)
            self.alone[token][index] = Change(mask, drop)
            self.towed[index] = Change(mask & ~has[1 - token], drop)
        self.let_go = self.alone[0] | self.alone[1]  # a pair settles before a move that is not tethered


def _codes_with(bit: int, bits: int) -> int:
    run = 1 << bit
    mask, length = ((1 << run) - 1) << run, 2 * run
    while length < 1 << bits:
        mask, length = mask | mask << length, 2 * length
    return mask
