"""What the seats of a duel and of a heist have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, View, first_of
from tombrobber.core.tomb.table import Table
from tombrobber.play.sessions.seat import Seat
from tombrobber.play.sessions.session import SetupT
from tombrobber.play.setup import Setup


class TableSeat(Seat[SetupT, Event], ABC):
    """A seat at any game that the engine of Tomb Robber plays."""

    @property
    @abstractmethod
    def table(self) -> Table:
        """The public part of the present state."""

    @abstractmethod
    def view(self) -> View:
        """Return what all of this seat's players know, which may therefore stay on their screen."""

    def _join_last_move(self) -> None:
        """Have one undo take back the last two moves. By default each move is undone by itself."""

    def play_as_one(self, moves: Sequence[Move]) -> Iterator[None]:
        """Play the moves, and yield after each. In a duel, one undo takes them all back."""
        for index, move in enumerate(moves):
            self.play(str(move))
            if index:
                self._join_last_move()
            yield

    def walk(self, moves: Sequence[Move]) -> Iterator[None]:
        """Play the moves as one walk, and yield after each.

        Stop early at anything that the explorer should see first: a flipped tile, a new run or another phase.
        """
        for _ in self.play_as_one(moves):
            if self.table.phase != "explore" or first_of(self.last_events(), "flipped", "new-run", "swapped"):
                return
            yield


SomeTableSeat = TableSeat[Setup]
