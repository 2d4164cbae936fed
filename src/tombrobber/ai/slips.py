"""Find the turns on which a won puzzle fell behind par."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from tombrobber.ai.adviser import Adviser, MoveT, StateT
from tombrobber.ai.search import OutOfWork, Search, Solution


class Slip(NamedTuple, Generic[MoveT]):
    """A `turn` that put off the earliest possible win by `cost` turns.

    Its moves are those from index `played` up to `until`. `better` is a shortest win from the turn's start,
    which ends on the turn `best_turn`.
    """

    turn: int
    played: int
    until: int
    cost: int
    better: tuple[MoveT, ...]
    best_turn: int


def turn_starts(adviser: Adviser[StateT, MoveT], line: Sequence[StateT]) -> dict[int, int]:
    """Return, for each turn in which a move was made, the index in `line` of the position that began it."""
    starts: dict[int, int] = {}
    for index, state in enumerate(line[:-1]):
        starts.setdefault(adviser.turn(state), index)
    return starts


def slips(adviser: Adviser[StateT, MoveT], line: Sequence[StateT]) -> Search[list[Slip[MoveT]] | None]:
    """Return the slips along a won game's positions, or None if the puzzle is too large to tell."""

    def best_from(index: int) -> Search[Solution[MoveT]]:
        solution = yield from adviser.hint(line[index])
        if solution.result != "shortest":
            raise OutOfWork
        return solution

    def slips_among(starts: list[int]) -> Search[list[Slip[MoveT]]]:
        # The earliest possible win never gets earlier along a line, so a stretch where it is the same at both
        # ends has no slip.
        first, last = starts[0], starts[-1]
        better = yield from best_from(first)
        best_turn = adviser.winning_turn(line[first], better)
        cost = adviser.winning_turn(line[last], (yield from best_from(last))) - best_turn
        if not cost:
            return []
        if len(starts) == 2:
            return [Slip(adviser.turn(line[first]), first, last, cost, better.moves, best_turn)]
        middle = len(starts) // 2
        return (yield from slips_among(starts[: middle + 1])) + (yield from slips_among(starts[middle:]))

    try:
        return (yield from slips_among([*turn_starts(adviser, line).values(), len(line) - 1]))
    except OutOfWork:
        return None
