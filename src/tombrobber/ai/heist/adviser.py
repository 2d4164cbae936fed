"""Help in the play of a heist."""

from collections.abc import Sequence

from tombrobber.ai.adviser import Adviser
from tombrobber.ai.heist.causes import cause_of_loss
from tombrobber.ai.heist.positions import Positions
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import Budget, Cause, Search, Solution
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import State


class HeistAdviser(Adviser[State, Move]):
    """Solves positions of one heist, with searches that share what they learn of the moves."""

    watch_limits = 4_000_000, 50_000_000

    def __init__(self, start: State) -> None:
        super().__init__()
        self._start, self._positions = start, Positions(start)

    def search(self, state: State, budget: Budget) -> Search[Solution[Move]]:
        if self._positions.bytes_held > budget.memory / 2:
            self._positions = Positions(self._start)  # What was learnt earlier would leave no room.
        return solve(state, budget, positions=self._positions)

    def after(self, state: State, move: Move) -> State:
        return engine.apply(state, move)[0]

    def turn(self, state: State) -> int:
        return state.table.turn

    def cause_of_loss(self, line: Sequence[State], last_hope: int | None) -> Search[Cause | None]:
        if last_hope is None:
            return None
        return (yield from cause_of_loss(self, line[last_hope].table, line[last_hope + 1 :]))

    def _key(self, state: State) -> object:
        table = state.table
        tomb = frozenset(table.tiles.items()), frozenset(table.things.items()), table.switches_off
        return tomb, table.at, table.carrying, table.runs_left, table.phase, state.agenda
