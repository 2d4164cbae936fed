"""This module gives help in play: hints, and the notice that a position is lost."""

from collections.abc import Sequence

from tombrobber.ai.search import Budget, Search
from tombrobber.ai.slider.solver import MEMORY_LIMIT, Solution, solve
from tombrobber.ai.slider.survival import Survival
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.state import State

# These limit work and memory. Unasked, the game thinks briefly and stays small; for a hint it tries harder.
_WATCH_LIMITS = 1_200_000, 18_000_000
_HINT_LIMITS = 8_000_000, MEMORY_LIMIT // 2


class Adviser:
    """An `Adviser` solves positions of one board and remembers the answers.

    Without `tether`, it never tows.
    """

    def __init__(self, board: Board, tether: bool = True) -> None:
        self.survival = Survival(board)
        self._tether = tether
        self._solved: dict[object, Solution] = {}

    def known(self, state: State) -> Solution | None:
        """Return the solution that has already been found for `state`, if any, without searching."""
        return self._solved.get(_position_key(state))

    def watch(self, state: State) -> Search[Solution]:
        """Return the remembered solution of `state`, or else what a brief search finds."""
        return self.known(state) or (yield from self._solve(state, Budget(*_WATCH_LIMITS)))

    def hint(self, state: State) -> Search[Solution]:
        """Return the solution of `state`, with a long search if no answer is known yet."""
        known = self.known(state)
        if known and known.result != "unknown":
            return known
        return (yield from self._solve(state, Budget(*_HINT_LIMITS)))

    def last_hope(self, line: Sequence[State]) -> Search[int | None]:
        """Return the index of the last position in `line` that is not proved lost, or None if all are.

        The final position must be lost. A lost position has only lost ones after it, so bisection finds the
        answer.
        """
        low, high = -1, len(line) - 1
        while high - low > 1:
            middle = (low + high) // 2
            if (yield from self.watch(line[middle])).result == "unwinnable":
                high = middle
            else:
                low = middle
        return low if low >= 0 else None

    def _solve(self, state: State, budget: Budget) -> Search[Solution]:
        """Solve `state`, and remember the solution for it and for each position along the winning line."""
        solution = yield from solve(state, budget, self._tether)
        self._solved[_position_key(state)] = solution
        # Whoever follows the line gets the rest of it at once, and is never led in a circle.
        for index, move in enumerate(solution.moves[:-1], 1):
            state = engine.advance(state, move)
            self._solved[_position_key(state)] = solution._replace(moves=solution.moves[index:])
        return solution


def _position_key(state: State) -> object:
    """Return a key that is equal for positions that play alike, whatever their turn numbers."""
    phase = state.played % (2 * state.board.wave)
    return state.at, state.items, state.carrying, state.banned, phase, state.status
