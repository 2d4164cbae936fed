"""This module gives help in the play of a heist."""

from tombrobber.ai.adviser import Adviser
from tombrobber.ai.heist.positions import Positions
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import Budget, Search, Solution
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import State


class HeistAdviser(Adviser[State, Move]):
    """A `HeistAdviser` solves positions of one heist. Its searches share what they learn of the moves."""

    watch_limits = 4_000_000, 50_000_000

    def __init__(self, start: State) -> None:
        super().__init__()
        self._start, self._positions = start, Positions(start)

    def _search(self, state: State, budget: Budget) -> Search[Solution[Move]]:
        if self._positions.bytes_held > budget.memory / 2:
            self._positions = Positions(self._start)  # What was learnt earlier would leave no room.
        return solve(state, budget, positions=self._positions)

    def _after(self, state: State, move: Move) -> tuple[State, int]:
        after, _ = engine.apply(state, move)
        return after, after.table.turn - state.table.turn

    def _key(self, state: State) -> object:
        table = state.table
        tomb = frozenset(table.tiles.items()), frozenset(table.things.items()), table.switches_off
        return tomb, table.at, table.carrying, table.runs_left, table.phase, state.agenda
