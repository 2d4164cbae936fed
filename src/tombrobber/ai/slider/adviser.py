"""Help in play: hints, and the notice that a position is lost."""

from collections.abc import Sequence

from tombrobber.ai.search import Budget, Search
from tombrobber.ai.slider.solver import MEMORY_LIMIT, Solution, solve
from tombrobber.ai.slider.survival import Survival
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.state import State

# Unasked, the game thinks briefly and stays small. For a hint it tries harder.
_WATCH = 1_200_000, 18_000_000
_HINT = 8_000_000, MEMORY_LIMIT // 2


class Adviser:
    def __init__(self, board: Board, tether: bool = True) -> None:
        self.survival = Survival(board)
        self._tether = tether
        self._solved: dict[object, Solution] = {}

    def known(self, state: State) -> Solution | None:
        return self._solved.get(_key(state))

    def watch(self, state: State) -> Search[Solution]:
        return self.known(state) or (yield from self._solve(state, Budget(*_WATCH)))

    def hint(self, state: State) -> Search[Solution]:
        known = self.known(state)
        if known and known.result != "unknown":
            return known
        return (yield from self._solve(state, Budget(*_HINT)))

    def last_hope(self, line: Sequence[State]) -> Search[int | None]:
        """The index of the last position that is not proved lost. A lost one has only lost ones after it."""
        low, high = -1, len(line) - 1
        while high - low > 1:
            middle = (low + high) // 2
            if (yield from self.watch(line[middle])).result == "unwinnable":
                high = middle
            else:
                low = middle
        return low if low >= 0 else None

    def _solve(self, state: State, budget: Budget) -> Search[Solution]:
        solution = yield from solve(state, budget, self._tether)
        self._solved[_key(state)] = solution
        # Whoever follows the line gets the rest of it at once, and is never led in a circle.
        for index, move in enumerate(solution.moves[:-1], 1):
            state = engine.advance(state, move)
            self._solved[_key(state)] = solution._replace(moves=solution.moves[index:])
        return solution


def _key(state: State) -> object:
    return (
        state.at,
        state.items,
        state.carrying,
        state.banned,
        state.played % (2 * state.board.wave),
        state.status,
    )
