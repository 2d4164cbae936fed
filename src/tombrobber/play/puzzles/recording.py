"""The play of a puzzle, and its par line, as frames for a replay."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from tombrobber.ai.adviser import MoveT, StateT
from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.play.attempts import Attempts
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.sessions.session import Records

EventT = TypeVar("EventT")


class Frame(NamedTuple, Generic[StateT, EventT]):
    """One position, with the move that led to it and that move's events."""

    state: StateT
    events: Sequence[EventT] = ()
    move: str = ""


class PuzzleRecording(Generic[StateT, MoveT, EventT]):
    """`frames` has one for the start, and one for each move that had been played when this was made."""

    def __init__(self, session: PuzzleSession[StateT, MoveT, EventT]) -> None:
        self.puzzle, self.game, self._session = session.puzzle, session.setup.game, session
        self._is_won = session.status == "won"
        self.frames = self.frames_from(session.start, map(session.engine.parse, session.moves))

    @property
    def par(self) -> int | None:
        return self._session.par

    def frames_from(self, state: StateT, moves: Iterable[MoveT]) -> list[Frame[StateT, EventT]]:
        frames = [Frame[StateT, EventT](state)]
        for move in moves:
            frames.append(Frame(*self._session.engine.apply(frames[-1].state, move), str(move)))
        return frames

    def offers_par_line(self, records: Records) -> bool:
        return self._is_won or records.best(self.puzzle) is not None

    def par_line(self, records: Records) -> Search[list[Frame[StateT, EventT]]]:
        """Return the frames of a shortest win, which counts as a hint, or raise `Refused`."""
        session = self._session
        if not self.offers_par_line(records):
            raise Refused("The par line comes after a win.")
        solution = yield from session.adviser.hint(session.start)
        if not solution.par:
            raise Refused(f"This {self.puzzle.noun} is too large to find its par line.")
        records.note_par(self.puzzle, solution.par)
        if not session.is_practice:
            records.change_attempts(self.puzzle, Attempts.after_hint)
        return self.frames_from(session.start, solution.moves)
