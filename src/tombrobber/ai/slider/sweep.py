"""Every position that can be reached on each turn, if pacing is ignored.

A layer is a matrix. Its rows are the cells of the token that moves next, its columns the cells of the
other, and each entry is a set of item codes. A row is one long integer, so a move is one OR of two rows,
whatever the partner and the items are doing. Transposing the matrix hands the turn over.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from operator import or_
from struct import Struct
from typing import Literal, NamedTuple

from tombrobber.ai.search import Budget, Search
from tombrobber.ai.slider import frozen_costs
from tombrobber.ai.slider.chart import Cargo, Change, Chart
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import ITEMS, TOKENS
from tombrobber.core.slider.state import State

Tether = Literal["free", "never", "for-good"]
_BATCH = 1500  # work between two yields


class Layer(NamedTuple):
    rows: dict[int, bytes]
    columns: dict[int, int]  # cell → offset in a row
    pairs: dict[int, int]  # tokens on one cell, which may not have settled yet

    def codes(self, mover: int, other: int, width: int) -> int:
        row, offset = self.rows.get(mover), self.columns.get(other)
        apart = 0 if row is None or offset is None else int.from_bytes(row[offset : offset + width], "little")
        return apart | self.pairs.get(mover, 0) if mover == other else apart


class Sweep:
    """Tracks the given items. Tokens keep off the cells of their own items in `avoid`."""

    def __init__(
        self,
        chart: Chart,
        start: State,
        budget: Budget,
        tether: Tether = "free",
        items: Sequence[Cell] | None = None,
        avoid: Collection[Cell] = (),
    ) -> None:
        self.chart, self.start, self.budget, self.tether = chart, start, budget, tether
        self.cargo = Cargo(chart, start, sorted(start.items) if items is None else items)
        self.avoid = [{chart.number[c] for c in avoid if chart.board.cells[c] == ITEMS[t]} for t in TOKENS]
        self._held = 0
        self._due = budget.spent + _BATCH
        mover, other = (chart.number[start.at[token]] for token in (start.mover, 1 - start.mover))
        codes = 1 << self.cargo.start
        rows = {} if mover == other else {mover: codes.to_bytes(self.cargo.width, "little")}
        self.layers = [Layer(rows, {other: 0}, {} if rows else {mover: codes})]

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    def mover(self, depth: int) -> int:
        """The token that moves from this layer."""
        return (self.start.played + depth) % 2

    def _is_wave(self, depth: int) -> bool:
        return (self.start.played + depth) % self.chart.board.wave == 0

    @property
    def exhausted(self) -> bool:
        """Nothing new can come. Waiting in zones makes the layers after waves grow, until they repeat."""
        layer, wave = self.layers[-1], self.chart.board.wave
        period = wave * (1 + wave % 2)
        if not layer.rows and not layer.pairs:
            return True
        return self._is_wave(self.depth) and self.depth >= period and layer == self.layers[-1 - period]

    def finished(self) -> Iterator[tuple[int, int]]:
        """The (next mover, other) cells of the last layer with no item left to bring home."""
        layer, width = self.layers[-1], self.cargo.width
        yield from ((cell, cell) for cell, codes in layer.pairs.items() if codes & 1)
        others = [(cell, offset) for cell, offset in layer.columns.items() if self.chart.safe[cell]]
        for mover, row in layer.rows.items():
            if 1 in row[::width].translate(_LOWEST_BIT):
                yield from ((mover, other) for other, offset in others if row[offset] & 1)

    def advance(self) -> Search[None]:
        layer, safe, width = self.layers[-1], self.chart.safe, self.cargo.width
        self.budget.hold(self._held + 3 * len(safe) * len(layer.columns) * width)
        wave, wave_next = self._is_wave(self.depth + 1), self._is_wave(self.depth + 2)
        ends = [cell for cell in range(len(safe)) if safe[cell] or not wave]
        pairs = self._tow(layer, ends)
        moved = yield from self._move(layer, ends)
        if wave_next:
            # Outside a zone now, this token lives only if its partner is here to tow it in.
            for cell in [cell for cell in moved if not safe[cell]]:
                row, offset = moved.pop(cell), layer.columns.get(cell)
                if offset is not None and (codes := int.from_bytes(row[offset : offset + width], "little")):
                    pairs[cell] = pairs.get(cell, 0) | codes
        columns = sorted({*moved, *pairs})
        kept = [safe[cell] or not wave for cell in layer.columns]
        rows = yield from self._transpose(moved, columns, list(layer.columns), kept)
        self.layers.append(Layer(rows, {cell: index * width for index, cell in enumerate(columns)}, pairs))
        self._held += len(rows) * (len(columns) * width + 100) + len(pairs) * (width + 100)

    def _tired(self, work: float) -> bool:
        self.budget.spend(work)
        if self.budget.spent < self._due:
            return False
        self._due = self.budget.spent + _BATCH
        return True

    def _tow(self, layer: Layer, ends: list[int]) -> dict[int, int]:
        if self.tether == "never":
            return {}
        chart, cargo, token = self.chart, self.cargo, self.mover(self.depth)
        together = [0] * len(chart.cells)
        for cell in layer.columns:
            together[cell] = layer.codes(cell, cell, cargo.width) & cargo.can_tether
        pairs = {}
        for end in ends if any(together) else ():
            starts = chart.slides_from[token][end] + chart.steps_from[end]
            codes = _settled(cargo.towed.get(end), reduce(or_, map(together.__getitem__, starts), 0))
            if self.tether == "for-good" and chart.may_wait[token][end]:
                codes |= _settled(cargo.let_go.get(end), layer.pairs.get(end, 0))
            if codes and end not in self.avoid[0] and end not in self.avoid[1]:
                pairs[end] = codes
            self.budget.spend(frozen_costs.towing(len(starts), cargo.width))
        return pairs

    def _move(self, layer: Layer, ends: list[int]) -> Search[dict[int, bytes]]:
        chart, cargo, token = self.chart, self.cargo, self.mover(self.depth)
        size = len(layer.columns) * cargo.width
        rows = [0] * len(chart.cells)
        for cell, row in layer.rows.items():
            rows[cell] = int.from_bytes(row, "little")
        for cell, codes in layer.pairs.items() if self.tether != "for-good" else ():
            rows[cell] |= _settled(cargo.let_go.get(cell), codes) << 8 * layer.columns[cell]
        moved = {}
        in_zone: dict[int, int] = {}  # the rows of a whole zone, which a step or a wait joins
        for end in ends:
            sources = [*filter(None, map(rows.__getitem__, chart.slides_from[token][end]))]
            if chart.safe[end]:
                zone = [end, *chart.steps_from[end]]
                if (first := min(zone)) not in in_zone:
                    in_zone[first] = reduce(or_, map(rows.__getitem__, zone))
                sources.append(in_zone[first])
            elif chart.may_wait[token][end]:
                sources.append(rows[end])
            codes = reduce(or_, sources, 0)
            if codes and end not in self.avoid[token]:
                if change := cargo.alone[token].get(end):
                    mask = change.mask.to_bytes(cargo.width, "little") * len(layer.columns)
                    codes = Change(int.from_bytes(mask, "little"), change.drop).after(codes)
                moved[end] = codes.to_bytes(size, "little")
            if self._tired(frozen_costs.moving(len(sources), size)):
                yield
        return moved

    def _transpose(
        self, moved: dict[int, bytes], columns: list[int], others: list[int], kept: list[bool]
    ) -> Search[dict[int, bytes]]:
        width = self.cargo.width
        split = Struct("".join(f"{width}{'s' if keep else 'x'}" for keep in kept)).unpack
        others = [cell for cell, keep in zip(others, kept, strict=True) if keep]
        nothing, blank = (bytes(width),) * len(others), bytes(width * len(columns))
        entries = []
        for cell in columns:
            entries.append(split(moved.pop(cell)) if cell in moved else nothing)
            if self._tired(frozen_costs.transposing(len(others), width)):
                yield
        joined = map(b"".join, zip(*entries, strict=True))
        return {cell: row for cell, row in zip(others, joined, strict=False) if row != blank}


_LOWEST_BIT = bytes(byte & 1 for byte in range(256))


def _settled(change: Change | None, codes: int) -> int:
    return change.after(codes) if change else codes
