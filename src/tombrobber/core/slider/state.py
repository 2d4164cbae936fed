"""A position, and the events that lead to the next. Nothing in this game is secret."""

from typing import Literal, NamedTuple

from tombrobber.core.game import Status
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import ITEMS, Board

Happening = Literal[
    "slid", "stepped", "waited", "picked-up", "left-lying", "delivered", "wave", "caught", "won"
]


class State(NamedTuple):
    """A position in a game. Each pair holds Red's value and then Blue's.

    `at` gives the tokens' cells, and `items` the cells on which an item still lies. `banned` gives the cell
    on which pacing forbids each token's next slide to end. `played` counts the turns so far.
    """

    board: Board
    at: tuple[Cell, Cell]
    items: frozenset[Cell]
    carrying: tuple[bool, bool] = (False, False)
    banned: tuple[Cell | None, Cell | None] = (None, None)
    played: int = 0
    status: Status = "playing"

    @property
    def turn(self) -> int:
        """The turn to play, or the one on which the game ended."""
        return self.played + 1 if self.status == "playing" else self.played

    @property
    def mover(self) -> int:
        """The token that moves next: 0 for Red, or 1 for Blue."""
        return self.played % 2

    @property
    def wave_in(self) -> int:
        """How many turns are played before the wave strikes, counting this one."""
        return self.board.wave - self.played % self.board.wave

    def safe(self, token: int) -> bool:
        return self.at[token] in self.board.zones

    def lying(self, token: int) -> list[Cell]:
        """Return the cells on which this token's items still lie, sorted."""
        return sorted(cell for cell in self.items if self.board.cells[cell] == ITEMS[token])

    def delivered(self, token: int) -> int:
        return len(self.board.marked(ITEMS[token])) - len(self.lying(token)) - self.carrying[token]


class Event(NamedTuple):
    """One thing that happened during a move, with the `state` just after it.

    `path` holds the cells that a move covered, or the one cell on which something happened to `token`.
    """

    kind: Happening
    state: State
    token: int | None = None
    path: tuple[Cell, ...] = ()
    tethered: bool = False

    @property
    def is_travel(self) -> bool:
        return self.kind == "slid" or self.kind == "stepped"
