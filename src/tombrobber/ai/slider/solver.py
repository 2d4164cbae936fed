"""The shortest win from any position, or a proof that there is none."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from tombrobber.ai.search import Budget, OutOfWork, Search
from tombrobber.ai.slider.chart import Chart
from tombrobber.ai.slider.plain_search import shortest_win
from tombrobber.ai.slider.sweep import Sweep, Tether
from tombrobber.ai.slider.walk_back import walk_back
from tombrobber.core.grid import Cell, distance
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import TOKENS
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

WORK_LIMIT = 15_000_000
MEMORY_LIMIT = 330_000_000
_EXACT_SHARE = 0.6  # of the work; the rest is for finding any win at all
_PACING_PATIENCE = 24  # turns past the ban-free bound, before plain search takes over
_DEEPEST = 600  # the walk back recurses once a turn
_FEWEST_LAYERS = 12  # a search that cannot hold this many full layers is not begun


class Solution(NamedTuple):
    result: Literal["shortest", "found", "unwinnable", "unknown"]
    moves: tuple[Move, ...] = ()

    @property
    def par(self) -> int | None:
        return len(self.moves) if self.result == "shortest" else None


def solve(start: State, budget: Budget | None = None, tether: bool = True) -> Search[Solution]:
    if start.status != "playing":
        return Solution("shortest" if start.status == "won" else "unwinnable")
    budget = budget or Budget(WORK_LIMIT, MEMORY_LIMIT)
    chart = yield from Chart(start.board).fill()
    mode: Tether = "free" if tether else "never"
    try:
        budget.ceiling = budget.work * _EXACT_SHARE
        budget.hold(_FEWEST_LAYERS * len(chart.cells) ** 2 * (4 << len(start.items)) / 8)
        line = yield from first_line(Sweep(chart, start, budget, mode))
        return Solution("unwinnable") if line is None else Solution("shortest", _checked(start, line))
    except OutOfWork:
        budget.ceiling = budget.work
    try:
        return (yield from _item_by_item(chart, start, budget, mode))
    except OutOfWork:
        return Solution("unknown")


def bound(sweep: Sweep, limit: int | None = None) -> Search[int | None]:
    """Sweep to the first turn on which the work can be done if pacing is ignored, if there is one."""
    while not any(sweep.finished()):
        if sweep.exhausted or sweep.depth == limit:
            return None
        if sweep.depth >= _DEEPEST:
            raise OutOfWork
        yield from sweep.advance()
    return sweep.depth


def first_line(sweep: Sweep, whole: bool = True) -> Search[list[Move] | None]:
    """The shortest line that brings the sweep's items home. If more will remain, it ends in safety."""
    if (yield from bound(sweep)) is None:
        return None
    line = yield from walk_back(sweep, _PACING_PATIENCE, whole)
    if line or not whole:
        return line
    sweep.layers.clear()
    return (yield from shortest_win(sweep.start, sweep.budget, sweep.tether != "never"))


def _item_by_item(chart: Chart, start: State, budget: Budget, tether: Tether) -> Search[Solution]:
    """Some win, though not the shortest: a few items at a time, keeping off the rest."""
    state, moves = start, list[Move]()
    while state.status == "playing":
        for items in _errands(state):
            rest = state.items.difference(items)
            sweep = Sweep(chart, state, budget, tether, items, rest)
            if line := (yield from first_line(sweep, whole=not rest)):
                break
            # With the other items gone nothing is harder, so a failure then is a proof.
            alone = Sweep(chart, start._replace(carrying=(False, False)), budget, tether, items[:1])
            if items and (yield from bound(alone)) is None:
                return Solution("unwinnable")
        else:
            return Solution("unknown")
        for move in line:
            state = engine.advance(state, move)
        moves += line
    return Solution("found", _checked(start, moves))


def _errands(state: State) -> Iterator[list[Cell]]:
    """The nearest item of each colour together, then each item by itself."""
    nearest = [sorted(state.lying(token), key=partial(distance, state.at[token])) for token in TOKENS]
    first = [cells[0] for cells in nearest if cells]
    yield first
    # An item under its token is about to be picked up, wanted or not.
    underfoot = [cell for cell in first if cell in state.at]
    for cell in nearest[0] + nearest[1]:
        if (items := [cell, *(c for c in underfoot if c != cell)]) != first:
            yield items


def _checked(start: State, line: Sequence[Move]) -> tuple[Move, ...]:
    """The sweep restates the rules in bits, so the engine has the last word on every line."""
    state = start
    for move in line:
        state, _ = engine.apply(state, move)
    assert state.status == "won"
    return tuple(line)
