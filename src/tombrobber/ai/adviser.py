"""Help in the play of any puzzle: hints, and the notice that a position is lost."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from tombrobber.ai.search import MEMORY_LIMIT, Budget, Cause, Search, Solution

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")

_HINT_LIMITS = 8_000_000, MEMORY_LIMIT // 2


class Adviser(ABC, Generic[StateT, MoveT]):
    """Solves positions of one puzzle, and remembers the answers.

    Unasked, it keeps to `watch_limits` of work and memory, so that the game thinks briefly and stays small.
    For a hint it tries harder.
    """

    watch_limits: tuple[int, int]

    def __init__(self) -> None:
        self._solved: dict[object, Solution[MoveT]] = {}
        self._found_briefly: set[object] = set()  # A longer search may find a shorter win from these.

    @abstractmethod
    def search(self, state: StateT, budget: Budget) -> Search[Solution[MoveT]]:
        """Return the best answer for `state` that the budget allows, whatever is remembered."""

    @abstractmethod
    def after(self, state: StateT, move: MoveT) -> StateT: ...

    @abstractmethod
    def turn(self, state: StateT) -> int:
        """Return the number of the turn to play, or of the one on which the game ended."""

    @abstractmethod
    def _key(self, state: StateT) -> object:
        """Return a key that is equal for positions that play alike, whatever their turn numbers."""

    def cause_of_loss(self, line: Sequence[StateT], last_hope: int | None) -> Search[Cause | None]:
        """Return the one thing, if any, that makes `line` lost from the index after `last_hope`."""
        yield from ()
        return None

    def suggest(self, state: StateT) -> Search[Solution[MoveT]]:
        """Return the win that a hint should lead to."""
        return self.hint(state)

    def winning_turn(self, state: StateT, solution: Solution[MoveT]) -> int:
        return self.turn(state) + max(0, solution.turns - 1)

    def known(self, state: StateT) -> Solution[MoveT] | None:
        return self._solved.get(self._key(state))

    def watch(self, state: StateT) -> Search[Solution[MoveT]]:
        return self.known(state) or (yield from self._solve(state, is_brief=True))

    def hint(self, state: StateT) -> Search[Solution[MoveT]]:
        known = self.known(state)
        if known and known.result != "unknown" and self._key(state) not in self._found_briefly:
            return known
        return (yield from self._solve(state, is_brief=False))

    def last_hope(self, line: Sequence[StateT]) -> Search[int | None]:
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

    def _solve(self, state: StateT, is_brief: bool) -> Search[Solution[MoveT]]:
        """Solve `state`, and remember the solution for it and for each position along the winning line."""
        solution = yield from self.search(state, Budget(*(self.watch_limits if is_brief else _HINT_LIMITS)))
        line = {self._key(state): solution}
        # Whoever follows the line gets the rest of it at once, and is never led in a circle.
        rest = solution
        for move in solution.moves[:-1]:
            turn, state = self.turn(state), self.after(state, move)
            rest = Solution(rest.result, rest.moves[1:], rest.turns - self.turn(state) + turn)
            line[self._key(state)] = rest
        self._solved |= line
        self._found_briefly -= line.keys()
        if is_brief and solution.result == "found":
            self._found_briefly |= line.keys()
        return solution
