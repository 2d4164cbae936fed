"""This module turns the play of a puzzle, or its par line, into a sequence of frames for replays."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from tombrobber.ai.adviser import Adviser, MoveT, StateT
from tombrobber.ai.search import Search
from tombrobber.core.game import Engine
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.setup import Setup

EventT = TypeVar("EventT")


class Frame(NamedTuple, Generic[StateT, EventT]):
    """A `Frame` is one position of a replay, with the events of the move that led to it."""

    state: StateT
    events: Sequence[EventT] = ()


class PuzzleRecording(Generic[StateT, MoveT, EventT]):
    """A recording has a frame for the start of a puzzle and one for each move that was played."""

    def __init__(
        self,
        session: PuzzleSession[Setup, StateT, MoveT, EventT],
        engine: Engine[StateT, MoveT, EventT],
        adviser: Adviser[StateT, MoveT],
    ) -> None:
        self.puzzle, self.status = session.puzzle, session.status
        self._start, self._engine, self._adviser = session.line[0], engine, adviser
        self.frames = self._frames_of(map(engine.parse, session.moves))

    def par_line(self) -> Search[list[Frame[StateT, EventT]] | None]:
        """Return a search that gives the frames of a shortest win, or None if it proves none."""
        solution = yield from self._adviser.hint(self._start)
        return self._frames_of(solution.moves) if solution.par else None

    def _frames_of(self, moves: Iterable[MoveT]) -> list[Frame[StateT, EventT]]:
        """Return a frame for the start of the puzzle, and one for the position after each move."""
        frames = [Frame[StateT, EventT](self._start)]
        for move in moves:
            frames.append(Frame(*self._engine.apply(frames[-1].state, move)))
        return frames
