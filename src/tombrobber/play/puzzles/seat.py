"""This module holds what a front end needs to play any puzzle: its seat, and the order of its hints."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal

from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import Puzzle
from tombrobber.play.puzzles.scoring import Score
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.sessions.seat import Seat
from tombrobber.play.sessions.session import EventT, SetupT, StateT
from tombrobber.play.setup import Setup
from tombrobber.play.story import Story


class PuzzleSeat(Seat[SetupT, EventT], Generic[SetupT, StateT, EventT], ABC):
    """Nothing in a puzzle is secret, so its seat shows the true state."""

    _session: PuzzleSession[SetupT, StateT, object, EventT]

    @property
    def puzzle(self) -> Puzzle:
        return self._session.puzzle

    @property
    def state(self) -> StateT:
        return self._session.state

    @property
    def line(self) -> list[StateT]:
        """This has every position so far, from the start to the present one."""
        return self._session.line

    @property
    def moves(self) -> Sequence[str]:
        """This has the text of each move so far."""
        return self._session.moves

    @property
    def score(self) -> Score:
        """This is the score that a win on the present turn earns."""
        return Score(self._session.turn, self._session.par, self._session.hints > 0)

    @property
    def story(self) -> Story:
        """This tells how the player came to his first win of the puzzle, or how far he has come."""
        return self._session.story

    @property
    def redoable(self) -> str | None:
        """This is the move that `redo` would make, if there is one."""
        return self._session.redoable

    def redo(self) -> None:
        """Make the last undone move again, or raise `Refused` if there is none."""
        if not self.redoable:
            raise Refused("There is nothing to redo.")
        self.play(self.redoable)

    def restart(self) -> None:
        """Go back to the start, in a way that undo can take back. Raise `Refused` at the start."""
        self._session.restart(self.place)

    def go_back_to(self, played: int) -> None:
        """Go back to the position after this many moves."""
        self._session.go_back_to(played, self.place)

    @abstractmethod
    def code(self) -> str:
        """Return the puzzle's share code."""

    def count_hint(self) -> None:
        """Note that the player has been given a hint, which his score will show."""
        self._session.count_hint()


SomePuzzleSeat = PuzzleSeat[Setup, object, object]


class HintLadder:
    """A `HintLadder` makes each hint give a little more away than the last.

    The puzzle's idea is told once. After that, each position gets first the aim and then the move.
    """

    def __init__(self) -> None:
        self._idea_told = False
        self._aim_told_in: object = None

    def next_step(self, position: object, idea_would_help: bool) -> Literal["idea", "aim", "move"]:
        """Return what the next hint should give, and note that it has been given."""
        if idea_would_help and not self._idea_told:
            self._idea_told = True
            return "idea"
        if self._aim_told_in != position:
            self._aim_told_in = position
            return "aim"
        return "move"
