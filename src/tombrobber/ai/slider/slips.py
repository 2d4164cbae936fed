"""This module finds the turns on which a won game fell behind par."""

from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.ai.search import OutOfWork, Search
from tombrobber.ai.slider.adviser import BoardAdviser
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State


class Slip(NamedTuple):
    """A `Slip` is a move that put off the earliest possible win by `cost` turns.

    It was made after `played` moves, and `better` is a shortest win from the position before it.
    """

    played: int
    cost: int
    better: tuple[Move, ...]


def slips(adviser: BoardAdviser, line: Sequence[State]) -> Search[list[Slip] | None]:
    """Return the slips along a won game's positions, or None if the board is too large to tell."""

    def best_finish(played: int) -> Search[tuple[Move, ...]]:
        """Return a shortest win from the position after `played` moves, or raise `OutOfWork`."""
        solution = yield from adviser.hint(line[played])
        if solution.result != "shortest":
            raise OutOfWork
        return solution.moves

    def slips_between(first: int, last: int) -> Search[list[Slip]]:
        """Return the slips between two indexes of the line, by bisection.

        The earliest possible win never gets earlier along a line, so a stretch where it is the same at both
        ends has no slip.
        """
        better = yield from best_finish(first)
        cost = last + len((yield from best_finish(last))) - first - len(better)
        if not cost:
            return []
        if last - first == 1:
            return [Slip(first, cost, better)]
        middle = (first + last) // 2
        return (yield from slips_between(first, middle)) + (yield from slips_between(middle, last))

    try:
        return (yield from slips_between(0, len(line) - 1))
    except OutOfWork:
        return None
