"""Find a shortest line of a heist from any position, or prove that there is none.

It is an A* search, guided by `bound`, in which a line costs its turns first and its moves second. Counting
the moves keeps free actions that do nothing out of the line. A winning move never begins a new turn, so the
first win that is met is the best. A heist has no limit on turns but only so many positions, so a search that
runs out of positions is a proof.

If the budget runs short, a second search heads straight for the treasure and then for the exit. That usually
finds some win, which may not be the shortest.
"""

from collections.abc import Callable
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count

from tombrobber.ai.heist.positions import Position, Positions
from tombrobber.ai.search import (
    MEMORY_LIMIT,
    WORK_BETWEEN_PAUSES,
    WORK_LIMIT,
    Budget,
    OutOfWork,
    Search,
    Solution,
)
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import State

_EXACT_SHARE = 0.8  # The share of the work for finding par. The rest is for finding any win at all.
_HASTE = 3  # The second search counts each cell still to go as this many turns.
_BYTES_PER_POSITION = 200
_TURN_COST = 1 << 20  # A turn costs more than any number of moves, each of which costs 1.

# The least cost of reaching each position, with the position before it and the move between them.
_Ways = dict[Position, tuple[int, Position, Move | None]]


def solve(
    start: State, budget: Budget | None = None, within: int | None = None, positions: Positions | None = None
) -> Search[Solution[Move]]:
    """Return the best answer for `start` that the budget allows. Its turns include the present one.

    With `within`, a win that takes more turns than that counts as none. `positions` lets several searches of
    one heist, or of heists of one shape, share what they learn of its moves.
    """
    if start.table.status != "playing":
        return Solution("shortest" if start.table.status == "won" else "unwinnable")
    budget = budget or Budget(WORK_LIMIT, MEMORY_LIMIT)
    budget.ceiling = budget.work * (_EXACT_SHARE if within is None else 1)
    with suppress(OutOfWork):
        positions = positions or Positions(start)
        return (yield from _search(start, budget, within, positions, positions.bound_for(start)))
    budget.ceiling = budget.work
    with suppress(OutOfWork):
        if within is None:
            fresh = positions = Positions(start)  # What the first search learnt may have filled the memory.
            found = yield from _search(start, budget, None, fresh, lambda at: _HASTE * fresh.cells_to_go(at))
            return found._replace(result="found") if found.moves else found
    return Solution("unknown")


def _search(
    start: State,
    budget: Budget,
    within: int | None,
    positions: Positions,
    turns_to_go: Callable[[Position], int],
) -> Search[Solution[Move]]:
    """Return a win or a proof that there is none, or raise `OutOfWork`.

    The win is a shortest line if `turns_to_go` never guesses too high.
    """
    first, order, next_pause = positions.pack(start), count(), budget.spent
    ways: _Ways = {first: (0, first, None)}
    # Of two positions that promise the same, the one met first is tried first, so the line never varies.
    queue = [(0, next(order), 0, first)]
    while queue:
        least_total, _, cost, position = heappop(queue)
        if within is not None and least_total // _TURN_COST >= within:
            break
        if cost > ways[position][0]:
            continue
        for move, change, turns, status in positions.results(position, budget):
            if status == "won":
                return Solution("shortest", (*_line_to(position, ways), move), cost // _TURN_COST + 1)
            onward, onward_cost = position ^ change, cost + 1 + turns * _TURN_COST
            way = ways.get(onward)
            if status == "playing" and (way is None or onward_cost < way[0]):
                ways[onward] = onward_cost, position, move
                least_total = onward_cost + turns_to_go(onward) * (_TURN_COST + 1)
                heappush(queue, (least_total, next(order), onward_cost, onward))
        if budget.spent >= next_pause:
            next_pause = budget.spent + WORK_BETWEEN_PAUSES
            budget.check_memory(
                positions.bytes_held + len(ways) * (_BYTES_PER_POSITION + positions.position_bytes)
            )
            yield
    return Solution("unwinnable")


def _line_to(position: Position, ways: _Ways) -> list[Move]:
    moves = []
    _, position, move = ways[position]
    while move:
        moves.append(move)
        _, position, move = ways[position]
    return moves[::-1]
