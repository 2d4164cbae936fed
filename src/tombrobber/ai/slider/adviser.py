"""This module gives help in the play of a board."""

from tombrobber.ai.adviser import Adviser
from tombrobber.ai.search import Budget, Search, Solution
from tombrobber.ai.slider.solver import solve
from tombrobber.ai.slider.survival import Survival
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State


class BoardAdviser(Adviser[State, Move]):
    """A `BoardAdviser` solves positions of one board. Without `tether`, it never tows."""

    watch_limits = 1_200_000, 18_000_000

    def __init__(self, board: Board, tether: bool = True) -> None:
        super().__init__()
        self.survival = Survival(board)
        self._tether = tether

    def _search(self, state: State, budget: Budget) -> Search[Solution[Move]]:
        return solve(state, budget, self._tether)

    def _after(self, state: State, move: Move) -> tuple[State, int]:
        return engine.advance(state, move), 1

    def _key(self, state: State) -> object:
        phase = state.played % (2 * state.board.wave)
        return state.at, state.items, state.carrying, state.banned, phase, state.status
