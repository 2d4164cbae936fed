"""A game of Treasure Slider, with unlimited undo and redo."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from tombrobber.core.errors import Refused
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import write_board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.sessions.session import Played, Session
from tombrobber.play.setup import Setup

if TYPE_CHECKING:
    from tombrobber.ai.slider.adviser import Adviser


class SliderSession(Session[State, Move, Event]):
    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup, engine, engine.start(board))
        self.board = board
        self._undone: list[str] = []
        self._before_restarts: list[tuple[list[State], list[str], list[Played[Event]]]] = []

    @property
    def state(self) -> State:
        return self._state

    @property
    def line(self) -> list[State]:
        """Every position so far."""
        return [*self._past, self._state]

    @property
    def title(self) -> str:
        return self.board.title

    @property
    def turn(self) -> int:
        return self._state.turn

    @cached_property
    def adviser(self) -> "Adviser":
        from tombrobber.ai.slider.adviser import Adviser

        return Adviser(self.board)

    @property
    def par(self) -> int | None:
        """As the solver found it, if it has; a file's own figure may be wrong or missing."""
        solved = "adviser" in vars(self) and self.adviser.known(self._past[0] if self._past else self._state)
        return (solved and solved.par) or self.board.par

    def contents(self) -> list[str]:
        return [write_board(self.board)]

    def again(self, setup: Setup) -> "SliderSession":
        return SliderSession(setup, self.board)

    def _moved(self, events: Sequence[Event]) -> None:
        if self._undone[-1:] == self.moves[-1:]:
            self._undone.pop()
        else:
            self._undone.clear()

    def undo(self) -> None:
        if self.moves:
            self.go_back_to(len(self.moves) - 1)
            return
        if not self._before_restarts:
            raise Refused("There is nothing to undo.")
        (*self._past, self._state), self.moves, self.log = self._before_restarts.pop()
        self._undone.clear()
        self.on_change()

    def go_back_to(self, played: int) -> None:
        self._undone += reversed(self.moves[played:])
        self._take_back(len(self.moves) - played)
        self.on_change()

    @property
    def redoable(self) -> str | None:
        return self._undone[-1] if self._undone else None

    def redo(self) -> Sequence[Event]:
        if not self.redoable:
            raise Refused("There is nothing to redo.")
        return self.play(self.redoable)

    def restart(self) -> None:
        if not self.moves:
            raise Refused("This is the start already.")
        self._before_restarts.append((self.line, list(self.moves), list(self.log)))
        self._take_back(len(self.moves))
        self._undone.clear()
        self.on_change()

    def count_hint(self) -> None:
        self.hints += 1
        self.on_change()
