"""Help in the play of a board."""

from collections.abc import Sequence
from functools import cached_property

from tombrobber.ai.adviser import Adviser
from tombrobber.ai.search import Budget, Cause, Search, Solution
from tombrobber.ai.slider.causes import Blame
from tombrobber.ai.slider.solver import solve
from tombrobber.ai.slider.survival import Survival
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State


class BoardAdviser(Adviser[State, Move]):
    """Without `tether`, it never tows. Until `tether_taught`, it suggests a win that does not, if it can."""

    watch_limits = 1_200_000, 14_000_000

    def __init__(self, board: Board, tether: bool = True) -> None:
        super().__init__()
        self.survival, self.tether_taught = Survival(board), True
        self._board, self._tether = board, tether

    @cached_property
    def _untethered(self) -> "BoardAdviser":
        return BoardAdviser(self._board, tether=False)

    def search(self, state: State, budget: Budget) -> Search[Solution[Move]]:
        return solve(state, budget, self._tether)

    def after(self, state: State, move: Move) -> State:
        return engine.advance(state, move)

    def turn(self, state: State) -> int:
        return state.turn

    def _key(self, state: State) -> object:
        phase = state.played % (2 * state.board.wave)
        return state.at, state.items, state.carrying, state.banned, phase, state.status

    def suggest(self, state: State) -> Search[Solution[Move]]:
        if not self.tether_taught and (solution := (yield from self._untethered.hint(state))).moves:
            return solution
        return (yield from self.hint(state))

    def cause_of_loss(self, line: Sequence[State], last_hope: int | None) -> Search[Cause | None]:
        return Blame(line[-1], self.survival, self, self._untethered, BoardAdviser).find()
