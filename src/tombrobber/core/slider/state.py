"""A position, and the events that lead from one to the next. Nothing in this game is secret."""

from typing import Literal, NamedTuple

from tombrobber.core.game import Status
from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import ITEMS, Board

Happening = Literal[
    "slid", "stepped", "waited", "picked-up", "left-lying", "delivered", "wave", "caught", "won"
]


class State(NamedTuple):
    """The pairs are (red's, blue's)."""

    board: Board
    at: tuple[Cell, Cell]
    items: frozenset[Cell]
    carrying: tuple[bool, bool] = (False, False)
    banned: tuple[Cell | None, Cell | None] = (None, None)  # where pacing forbids a slide to end
    played: int = 0
    status: Status = "playing"

    @property
    def turn(self) -> int:
        """The turn to play, or the one on which the game ended."""
        return self.played + 1 if self.status == "playing" else self.played

    @property
    def mover(self) -> int:
        return self.played % 2

    @property
    def wave_in(self) -> int:
        """How many turns are played before the wave strikes, counting this one."""
        return self.board.wave - self.played % self.board.wave

    def safe(self, token: int) -> bool:
        return self.at[token] in self.board.zones

    def lying(self, token: int) -> list[Cell]:
        return sorted(cell for cell in self.items if self.board.cells[cell] == ITEMS[token])

    def delivered(self, token: int) -> int:
        return len(self.board.marked(ITEMS[token])) - len(self.lying(token)) - self.carrying[token]


class Event(NamedTuple):
    kind: Happening
    state: State  # just after it
    token: int | None = None
    path: tuple[Cell, ...] = ()
    tethered: bool = False

    @property
    def is_travel(self) -> bool:
        return self.kind == "slid" or self.kind == "stepped"
