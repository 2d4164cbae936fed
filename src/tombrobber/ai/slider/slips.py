"""The turns on which a win fell behind par."""

from collections.abc import Sequence
from typing import NamedTuple

from tombrobber.ai.search import OutOfWork, Search
from tombrobber.ai.slider.adviser import Adviser
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State


class Slip(NamedTuple):
    played: int  # moves before it
    cost: int  # in turns
    better: tuple[Move, ...]  # a shortest win from there


def slips(adviser: Adviser, line: Sequence[State]) -> Search[list[Slip] | None]:
    """Of a line that ends in a win. None if the board is too large to know."""

    def rest(played: int) -> Search[tuple[Move, ...]]:
        solution = yield from adviser.hint(line[played])
        if solution.result != "shortest":
            raise OutOfWork
        return solution.moves

    def between(first: int, last: int) -> Search[list[Slip]]:
        """The best finish never improves along a line, so a stretch with equal ends has no slip."""
        better = yield from rest(first)
        cost = last + len((yield from rest(last))) - first - len(better)
        if not cost:
            return []
        if last - first == 1:
            return [Slip(first, cost, better)]
        middle = (first + last) // 2
        return (yield from between(first, middle)) + (yield from between(middle, last))

    try:
        return (yield from between(0, len(line) - 1))
    except OutOfWork:
        return None
