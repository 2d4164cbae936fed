"""The description of a kind of puzzle, from which the middle layer makes its sessions and seats."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Generic

from tombrobber.ai.adviser import Adviser, MoveT, StateT
from tombrobber.ai.search import Budget, Search, Solution
from tombrobber.core.game import Engine
from tombrobber.core.puzzle import Puzzle, PuzzleT
from tombrobber.play.content import bundled, library
from tombrobber.play.line_up import FIRST, Place
from tombrobber.play.puzzles.coach import Coach
from tombrobber.play.puzzles.recording import EventT, PuzzleRecording
from tombrobber.play.puzzles.seat import PuzzleSeat
from tombrobber.play.puzzles.session import PuzzleSession
from tombrobber.play.sessions.seat import Game
from tombrobber.play.setup import Setup


class PuzzleKind(Game[Setup, PuzzleSession[StateT, MoveT, EventT]], Generic[PuzzleT, StateT, MoveT, EventT]):
    """All that differs between one kind of puzzle and another, below the front ends.

    `folder` is its key in `bundled.CONTENT`, which names its file and its code. Its `setup` has its noun, its
    campaign and its dailies. `draft` names its subclass of `Draft`, which is imported only for the editor.
    `patience` is the number of turns before a dead end is pointed out. `between_moves` parts the moves of a
    solution that is written on one line.
    """

    folder: str
    setup: type[Setup]
    engine: Engine[StateT, MoveT, EventT]
    draft: str
    seat_type: type[PuzzleSeat[StateT, MoveT, EventT]] = PuzzleSeat
    patience = 0
    between_moves = ", "

    @abstractmethod
    def start(self, puzzle: PuzzleT, setup: Setup) -> StateT: ...

    @abstractmethod
    def adviser(self, start: StateT, setup: Setup) -> Adviser[StateT, MoveT]: ...

    def nudges(
        self, puzzle: Puzzle, start: StateT, played: Sequence[MoveT], ahead: Sequence[MoveT]
    ) -> list[str]:
        """Return the first steps of the hints in order, without any that the moves `played` have used up.

        `ahead` has the moves that would win from there.
        """
        return puzzle.hint_sentences

    def make(self, setup: Setup) -> Search[tuple[Setup, PuzzleT]]:
        """Return a setup that has no source, with its seed settled, and the puzzle made for it."""
        raise NotImplementedError

    def describe(self, puzzle: PuzzleT) -> str:
        """Return the words that follow the puzzle's size when its file is checked."""
        return puzzle.noun

    def warnings(self, puzzle: PuzzleT, solution: Solution[MoveT]) -> Iterator[str]:
        """Yield a warning for anything but par that the puzzle's file claims wrongly."""
        return iter(())

    def solve(self, puzzle: PuzzleT, budget: Budget) -> Search[Solution[MoveT]]:
        start = self.start(puzzle, self.setup())
        return self.adviser(start, self.setup()).search(start, budget)

    def session(self, setup: Setup, puzzle: PuzzleT) -> PuzzleSession[StateT, MoveT, EventT]:
        start = self.start(puzzle, setup)
        return PuzzleSession(setup, puzzle, self.engine, start, self.adviser(start, setup))

    def begin(self, setup: Setup) -> Search[PuzzleSession[StateT, MoveT, EventT]]:
        if not setup.sources:
            return self.session(*(yield from self.make(setup)))
        puzzle: Any = library.load_puzzle(setup.sources[0], self.folder)
        return self.session(
            replace(setup, sources=(library.puzzle_source(self.folder, setup.sources[0]),)), puzzle
        )

    def restore(self, setup: Setup, contents: Sequence[str]) -> PuzzleSession[StateT, MoveT, EventT]:
        """A saved par is proved if the program made the puzzle, or if it is that of the bundled one."""
        puzzle = library.format_of(self.folder).read(contents[0])
        is_proved = not setup.sources
        if setup.sources and setup.sources[0] in bundled.by_name(self.folder):
            original = library.load_puzzle(setup.sources[0], self.folder)
            is_proved = (original.layout, original.par) == (puzzle.layout, puzzle.par)
        return self.session(setup, replace(puzzle, par_is_proved=is_proved))

    def seat(
        self, session: PuzzleSession[StateT, MoveT, EventT], place: Place
    ) -> PuzzleSeat[StateT, MoveT, EventT]:
        return self.seat_type(session, place, Coach(session, self.nudges, self.patience))

    def recording(
        self, session: PuzzleSession[StateT, MoveT, EventT]
    ) -> PuzzleRecording[StateT, MoveT, EventT]:
        return PuzzleRecording(session)

    def practice_seat(self, puzzle: PuzzleT) -> Any:
        """Return the seat, of `seat_type`, of a game for one that nothing saves or records."""
        session = self.session(self.setup(), puzzle)
        session.is_practice = True
        return self.seat(session, session.setup.line_up.place_of(FIRST))


SomeKind = PuzzleKind[Any, Any, Any, Any]
