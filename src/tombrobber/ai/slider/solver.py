"""Find the shortest win from any position, or prove that there is none.

A sweep that ignores pacing gives a lower bound, and the walk back looks for a legal line of that length or a
little more. If pacing blocks all of those, plain search settles the matter. If the budget runs short, the
solver gives up on par and fetches the items a few at a time, which usually finds some win.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from tombrobber.ai.search import MEMORY_LIMIT, WORK_LIMIT, Budget, OutOfWork, Search, Solution
from tombrobber.ai.slider.plain_search import shortest_win
from tombrobber.ai.slider.sweep import Sweep, Tether
from tombrobber.ai.slider.tables import MoveTable
from tombrobber.ai.slider.walk_back import walk_back
from tombrobber.core.grid import Cell, distance
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import TOKENS
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

_EXACT_SHARE = 0.6  # The share of the work for finding par. The rest is for finding any win at all.
_PACING_SLACK = 24  # Plain search takes over if pacing adds more turns than this to the lower bound.
_DEEPEST = 600  # A sweep stops at this depth, because the walk back recurses once for each turn.
_FEWEST_LAYERS = 12  # A sweep is not begun unless its budget can hold this many full layers.


def solve(start: State, budget: Budget | None = None, tether: bool = True) -> Search[Solution[Move]]:
    """Return the best answer for `start` that the budget allows. Without `tether`, no move may tow."""
    if start.status != "playing":
        return Solution("shortest" if start.status == "won" else "unwinnable")
    budget = budget or Budget(WORK_LIMIT, MEMORY_LIMIT)
    table = yield from MoveTable(start.board).fill()
    mode: Tether = "free" if tether else "never"
    try:
        budget.ceiling = budget.work * _EXACT_SHARE
        budget.check_memory(_FEWEST_LAYERS * len(table.cells) ** 2 * (4 << len(start.items)) / 8)
        line = yield from shortest_line(Sweep(table, start, budget, mode))
        return (
            Solution("unwinnable")
            if line is None
            else Solution("shortest", _replayed(start, line), len(line))
        )
    except OutOfWork:
        budget.ceiling = budget.work
    try:
        return (yield from _item_by_item(table, start, budget, mode))
    except OutOfWork:
        return Solution("unknown")


def lower_bound(sweep: Sweep, limit: int | None = None) -> Search[int | None]:
    """Advance the sweep until its items can all be home, pacing aside, and return that number of turns.

    Return None if they never can, or cannot within `limit` turns.
    """
    while not any(sweep.endings()):
        if sweep.exhausted or sweep.depth == limit:
            return None
        if sweep.depth >= _DEEPEST:
            raise OutOfWork
        yield from sweep.advance()
    return sweep.depth


def shortest_line(sweep: Sweep, ends_game: bool = True) -> Search[list[Move] | None]:
    """Return the shortest legal line that brings the sweep's items home, or None if there is none.

    If `ends_game` is false, other items will remain, so the line must leave both tokens in zones, and None is
    not a proof.
    """
    if (yield from lower_bound(sweep)) is None:
        return None
    line = yield from walk_back(sweep, _PACING_SLACK, ends_game)
    if line or not ends_game:
        return line
    sweep.layers.clear()
    return (yield from shortest_win(sweep.start, sweep.budget, sweep.tether != "never"))


def _item_by_item(table: MoveTable, start: State, budget: Budget, tether: Tether) -> Search[Solution[Move]]:
    """Look for any win, short or not, by fetching a few items at a time while keeping off the rest."""
    state, moves = start, list[Move]()
    while state.status == "playing":
        for items in _next_items_to_try(state):
            rest = state.items.difference(items)
            sweep = Sweep(table, state, budget, tether, items, rest)
            if line := (yield from shortest_line(sweep, ends_game=not rest)):
                break
            # With the other items gone nothing is harder, so a failure then is a proof.
            alone = Sweep(table, start._replace(carrying=(False, False)), budget, tether, items[:1])
            if items and (yield from lower_bound(alone)) is None:
                return Solution("unwinnable")
        else:
            return Solution("unknown")
        for move in line:
            state = engine.advance(state, move)
        moves += line
    return Solution("found", _replayed(start, moves), len(moves))


def _next_items_to_try(state: State) -> Iterator[list[Cell]]:
    nearest = [sorted(state.lying(token), key=partial(distance, state.at[token])) for token in TOKENS]
    first = [cells[0] for cells in nearest if cells]
    yield first
    # An item under its token is about to be picked up, wanted or not.
    underfoot = [cell for cell in first if cell in state.at]
    for cell in nearest[0] + nearest[1]:
        if (items := [cell, *(c for c in underfoot if c != cell)]) != first:
            yield items


def _replayed(start: State, line: Sequence[Move]) -> tuple[Move, ...]:
    """Check the line on the engine, which has the last word, since the sweep restates the rules in bits."""
    state = start
    for move in line:
        state, _ = engine.apply(state, move)
    assert state.status == "won"
    return tuple(line)
