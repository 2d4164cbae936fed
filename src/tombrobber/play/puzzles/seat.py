"""What a front end holds of any puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic

from tombrobber.ai.adviser import Adviser, MoveT, StateT
from tombrobber.ai.slips import turn_starts
from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import Puzzle
from tombrobber.play.attempts import Attempts
from tombrobber.play.content.library import format_of
from tombrobber.play.line_up import Place
from tombrobber.play.puzzles.coach import Coach
from tombrobber.play.puzzles.recording import EventT, PuzzleRecording
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.scoring import Score
from tombrobber.play.sessions.seat import Seat
from tombrobber.play.sessions.session import RESTART
from tombrobber.play.setup import Setup


class PuzzleSeat(Seat[Setup, EventT], Generic[StateT, MoveT, EventT]):
    """Nothing in a puzzle is secret, so its seat shows the true state."""

    _session: PuzzleSession[StateT, MoveT, EventT]

    def __init__(
        self, session: PuzzleSession[StateT, MoveT, EventT], place: Place, coach: Coach[StateT, MoveT]
    ) -> None:
        super().__init__(session, place)
        self.coach = coach
        self.puzzle: Puzzle = session.puzzle
        self.start: StateT = session.start
        self.adviser: Adviser[StateT, MoveT] = session.adviser

    @property
    def state(self) -> StateT:
        return self._session.state

    @property
    def turn(self) -> int:
        return self._session.turn

    @property
    def moves(self) -> Sequence[str]:
        return self._session.moves

    @property
    def score(self) -> Score:
        return self._session.score

    @property
    def attempts(self) -> Attempts:
        return self._session.attempts

    @property
    def redoable(self) -> str | None:
        """The move that `redo` would make, or `RESTART`, or None if there is nothing to redo."""
        undone = self._session.put_aside.undone
        return undone[-1] if undone else None

    def redo(self) -> None:
        if not self.redoable:
            raise Refused("There is nothing to redo.")
        if self.redoable == RESTART:
            self.restart()
            return
        self._session.is_redoing = True
        try:
            self.play(self.redoable)
        finally:
            self._session.is_redoing = False

    def restart(self) -> None:
        """Go back to the start, in a way that undo can take back. Raise `Refused` at the start."""
        self._session.restart(self.place)

    def go_back_to(self, played: int) -> None:
        self._session.go_back_to(played, self.place)

    def retry(self, turn: int) -> None:
        starts = turn_starts(self.adviser, self._session.line)
        if turn not in starts:
            raise Refused(
                f"Name a turn that has been played, from 1 to {max(starts)}."
                if starts
                else "This is the start."
            )
        self.go_back_to(starts[turn])

    def code(self) -> str:
        """Return the puzzle's share code. A par that it states is put right, if that is known."""
        par = self.puzzle.par and (self.score.par or self.puzzle.par)
        return format_of(self.puzzle.folder).write_code(replace(self.puzzle, par=par))

    def recording(self) -> PuzzleRecording[StateT, MoveT, EventT]:
        return PuzzleRecording(self._session)


SomePuzzleSeat = PuzzleSeat[Any, Any, Any]
