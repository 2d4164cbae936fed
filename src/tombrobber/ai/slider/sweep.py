"""Find every position that can be reached on each turn, if pacing is ignored.

It is a breadth-first search that handles a whole turn's positions, a layer, at once. Without pacing, a
position is just the two tokens' cells and an item code (see `ItemTable`). So a layer is a matrix: its rows
are the cells of the token that moves next, its columns are the cells of the other, and each entry is the set
of item codes that are possible with the tokens there.

A row is read as one long integer. Where a token can go does not depend on its partner or on the items, so the
new row of a cell is the OR of the rows of all the cells from which a move leads to it. Landing on an item or
a start zone then shifts some of that row's bits. Tows move both tokens, and are worked out apart from the
matrix. A wave drops the rows and columns that are outside the zones. Last, transposing the matrix hands the
turn to the other token.

Ignoring pacing only adds moves. So no win is shorter than the first layer in which every item is home, and if
the layers repeat before that, there is no win at all. `walk_back` looks through the layers for a line that
pacing allows.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from operator import or_
from struct import Struct
from typing import Literal, NamedTuple

from tombrobber.ai.search import WORK_BETWEEN_PAUSES, Budget, Search
from tombrobber.ai.slider import frozen_costs
from tombrobber.ai.slider.tables import ItemChange, ItemTable, MoveTable
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import ITEMS, TOKENS
from tombrobber.core.slider.state import State

Tether = Literal["free", "never", "for-good"]
_LOWEST_BIT = bytes(byte & 1 for byte in range(256))


class Layer(NamedTuple):
    """The positions that can be reached in some number of turns. Cells are given by number.

    `rows` maps the next mover's cell to its row, and `columns` maps the other token's cell to its entry's
    offset in a row. `pairs` maps a cell to more item codes, with both tokens on that cell. These are kept out
    of the matrix because a tow may have left an item lying there, or because only a tow can save them from
    the next wave. `untowed` holds the cells of `pairs` that no tow reached, for `frozen_order`.
    """

    rows: dict[int, bytes]
    columns: dict[int, int]
    pairs: dict[int, int]
    untowed: frozenset[int] = frozenset()

    def codes_in(self, row: bytes, other: int, width: int) -> int:
        """Return the set of item codes in `row`, in the column of the cell `other`."""
        offset = self.columns.get(other)
        return 0 if offset is None else int.from_bytes(row[offset : offset + width], "little")


class Ending(NamedTuple):
    """The cells of the next mover and of the other token when every item is home.

    It comes from the layer's matrix if `apart`, and otherwise from its `pairs`.
    """

    mover: int
    other: int
    apart: bool
    untowed: bool = False


class Sweep:
    """The layers that follow from `start`, with one more each time that it advances.

    It tracks only `items`, which are all those on the board by default, and keeps each token off its own
    items in `avoid`. `tether` says whether towing is "free", is "never" done, or is "for-good", so that a
    pair cannot part again.
    """

    def __init__(
        self,
        table: MoveTable,
        start: State,
        budget: Budget,
        tether: Tether = "free",
        items: Sequence[Cell] | None = None,
        avoid: Collection[Cell] = (),
    ) -> None:
        self.table, self.start, self.budget, self.tether = table, start, budget, tether
        self.item_table = ItemTable(table, start, sorted(start.items) if items is None else items)
        self.avoid = [{table.number[c] for c in avoid if table.board.cells[c] == ITEMS[t]} for t in TOKENS]
        self._bytes_counted = 0
        self._next_yield = budget.spent + WORK_BETWEEN_PAUSES
        mover, other = (table.number[start.at[token]] for token in (start.mover, 1 - start.mover))
        codes = 1 << self.item_table.start
        rows = {} if mover == other else {mover: codes.to_bytes(self.item_table.width, "little")}
        self.layers = [Layer(rows, {other: 0}, {} if rows else {mover: codes})]

    @property
    def depth(self) -> int:
        """The number of turns that have been swept."""
        return len(self.layers) - 1

    def mover(self, depth: int) -> int:
        return (self.start.played + depth) % 2

    def _follows_wave(self, depth: int) -> bool:
        return (self.start.played + depth) % self.table.board.wave == 0

    @property
    def exhausted(self) -> bool:
        """Whether nothing new can come, because the last layer is empty or repeats an earlier one.

        Tokens can wait in zones, so the layers that follow waves only grow, and must in the end repeat.
        """
        layer, wave = self.layers[-1], self.table.board.wave
        period = wave * (1 + wave % 2)
        if not layer.rows and not layer.pairs:
            return True
        return self._follows_wave(self.depth) and self.depth >= period and layer == self.layers[-1 - period]

    def codes_together(self, depth: int, cell: int) -> int:
        """Return the set of item codes with which both tokens can be on `cell` after `depth` turns."""
        layer = self.layers[depth]
        row = layer.rows.get(cell, b"")
        return layer.codes_in(row, cell, self.item_table.width) | layer.pairs.get(cell, 0)

    def endings(self) -> Iterator[Ending]:
        layer, width = self.layers[-1], self.item_table.width
        for cell, codes in layer.pairs.items():
            if codes & 1:
                yield Ending(cell, cell, False, cell in layer.untowed)
        others = [(cell, offset) for cell, offset in layer.columns.items() if self.table.safe[cell]]
        for mover, row in layer.rows.items():
            if 1 in row[::width].translate(_LOWEST_BIT):
                yield from (Ending(mover, other, True) for other, offset in others if row[offset] & 1)

    def advance(self) -> Search[None]:
        """Add the layer of the next turn. Raise `OutOfWork` when over budget."""
        layer, safe, width = self.layers[-1], self.table.safe, self.item_table.width
        self.budget.check_memory(self._bytes_counted + 3 * len(safe) * len(layer.columns) * width)
        wave, wave_next = self._follows_wave(self.depth + 1), self._follows_wave(self.depth + 2)
        ends = [cell for cell in range(len(safe)) if safe[cell] or not wave]
        towed = self._tow(layer, ends)
        pairs = dict(towed)
        moved = yield from self._move(layer, ends)
        if wave_next:
            # Outside a zone now, this token lives only if its partner is here to tow it in.
            for cell in [cell for cell in moved if not safe[cell]]:
                if codes := layer.codes_in(moved.pop(cell), cell, width):
                    pairs[cell] = pairs.get(cell, 0) | codes
        columns = sorted({*moved, *pairs})
        kept = [safe[cell] or not wave for cell in layer.columns]
        rows = yield from self._transpose(moved, columns, list(layer.columns), kept)
        offsets = {cell: index * width for index, cell in enumerate(columns)}
        self.layers.append(Layer(rows, offsets, pairs, frozenset(pairs.keys() - towed)))
        self._bytes_counted += len(rows) * (len(columns) * width + 100) + len(pairs) * (width + 100)

    def _spend(self, work: float) -> bool:
        """Charge `work` to the budget, and return whether it is time for the search to yield."""
        self.budget.spend(work)
        if self.budget.spent < self._next_yield:
            return False
        self._next_yield = self.budget.spent + WORK_BETWEEN_PAUSES
        return True

    def _tow(self, layer: Layer, ends: list[int]) -> dict[int, int]:
        """Map each of `ends` that a pair can reach by a tow from `layer` to its set of item codes."""
        if self.tether == "never":
            return {}
        table, item_table, token = self.table, self.item_table, self.mover(self.depth)
        together = [0] * len(table.cells)
        for cell in layer.columns:
            met = layer.codes_in(layer.rows.get(cell, b""), cell, item_table.width)
            together[cell] = (met | layer.pairs.get(cell, 0)) & item_table.can_tether
        pairs = {}
        for end in ends if any(together) else ():
            starts = table.slides_from[token][end] + table.steps_from[end]
            codes = _changed(item_table.towed.get(end), reduce(or_, map(together.__getitem__, starts), 0))
            if self.tether == "for-good" and table.may_wait[token][end]:
                codes |= _changed(item_table.let_go.get(end), layer.pairs.get(end, 0))
            if codes and end not in self.avoid[0] and end not in self.avoid[1]:
                pairs[end] = codes
            self.budget.spend(frozen_costs.towing(len(starts), item_table.width))
        return pairs

    def _move(self, layer: Layer, ends: list[int]) -> Search[dict[int, bytes]]:
        """Map each of `ends` that the mover can reach by an untethered move or a wait to its new row."""
        table, item_table, token = self.table, self.item_table, self.mover(self.depth)
        size = len(layer.columns) * item_table.width
        rows = [0] * len(table.cells)
        for cell, row in layer.rows.items():
            rows[cell] = int.from_bytes(row, "little")
        for cell, codes in layer.pairs.items() if self.tether != "for-good" else ():
            rows[cell] |= _changed(item_table.let_go.get(cell), codes) << 8 * layer.columns[cell]
        moved = {}
        in_zone: dict[int, int] = {}  # Each zone's rows, merged as steps and waits merge them.
        for end in ends:
            sources = [*filter(None, map(rows.__getitem__, table.slides_from[token][end]))]
            if table.safe[end]:
                zone = [end, *table.steps_from[end]]
                if (first := min(zone)) not in in_zone:
                    in_zone[first] = reduce(or_, map(rows.__getitem__, zone))
                sources.append(in_zone[first])
            elif table.may_wait[token][end]:
                sources.append(rows[end])
            codes = reduce(or_, sources, 0)
            if codes and end not in self.avoid[token]:
                if change := item_table.alone[token].get(end):
                    mask = change.mask.to_bytes(item_table.width, "little") * len(layer.columns)
                    codes = ItemChange(int.from_bytes(mask, "little"), change.drop).after(codes)
                moved[end] = codes.to_bytes(size, "little")
            if self._spend(frozen_costs.moving(len(sources), size)):
                yield
        return moved

    def _transpose(
        self, moved: dict[int, bytes], columns: list[int], others: list[int], kept: list[bool]
    ) -> Search[dict[int, bytes]]:
        """Return the next layer's rows, by swapping the rows and columns of `moved`, which is emptied.

        `columns` lists the new layer's columns. `others` lists those of `moved`, and `kept` says which of
        them survive the wave.
        """
        width = self.item_table.width
        split = Struct("".join(f"{width}{'s' if keep else 'x'}" for keep in kept)).unpack
        others = [cell for cell, keep in zip(others, kept, strict=True) if keep]
        nothing, blank = (bytes(width),) * len(others), bytes(width * len(columns))
        entries = []
        for cell in columns:
            entries.append(split(moved.pop(cell)) if cell in moved else nothing)
            if self._spend(frozen_costs.transposing(len(others), width)):
                yield
        joined = map(b"".join, zip(*entries, strict=True))
        return {cell: row for cell, row in zip(others, joined, strict=False) if row != blank}


def _changed(change: ItemChange | None, codes: int) -> int:
    return change.after(codes) if change else codes
