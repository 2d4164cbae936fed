"""Every kind of puzzle is played with unlimited undo, redo and restart, and with hints that are counted."""

from collections.abc import Callable, Sequence

from tombrobber.ai.adviser import Adviser
from tombrobber.core.errors import Refused
from tombrobber.core.game import Engine
from tombrobber.core.puzzle import Puzzle
from tombrobber.play.line_up import Place
from tombrobber.play.sessions.session import EventT, MoveT, News, Records, Session, SetupT, StateT
from tombrobber.play.story import Story


class PuzzleSession(Session[SetupT, StateT, MoveT, EventT]):
    """A `PuzzleSession` is a puzzle in progress.

    It keeps the moves that were undone, for redo, and the attempts that a restart put aside, for undo.
    """

    adviser: Adviser[StateT, MoveT]

    def __init__(
        self, setup: SetupT, puzzle: Puzzle, engine: Engine[StateT, MoveT, EventT], state: StateT
    ) -> None:
        super().__init__(setup, engine, state)
        self.puzzle = puzzle
        self._undone: list[str] = []
        self._attempts: list[tuple[list[StateT], list[str], list[News[EventT]]]] = []

    @property
    def par(self) -> int | None:
        """This is par as the solver found it, or until then the file's figure, which may be wrong or None."""
        solution = self.adviser.known(self._past[0] if self._past else self._state)
        return solution.par if solution and solution.par else self.puzzle.par

    @property
    def title(self) -> str:
        return self.puzzle.title

    @property
    def state(self) -> StateT:
        return self._state

    @property
    def line(self) -> list[StateT]:
        """This has every position so far, from the start to the present one."""
        return [*self._past, self._state]

    @property
    def story(self) -> Story:
        """This is the puzzle's story in the player's records. A game that counts in none has an empty one."""
        return self.records.story_of(self.puzzle.layout) if self.records and not self.by_program else Story()

    def _add_to_story(self, change: Callable[[Story], Story]) -> None:
        if self.records and not self.by_program:
            self.records.change_story(self.puzzle.layout, change)

    def record(self, records: Records) -> None:
        """Enter the puzzle's result in the records, if it was won."""
        if self.status == "won":
            records.record_puzzle(self.puzzle.layout, self.title, self.turn, self.hints > 0, self.par)

    def _after_move(self, events: Sequence[EventT]) -> None:
        """Keep the rest of the undone moves if this move was the next of them, or else forget them.

        Bring the story and the sitting's score up to date, too.
        """
        status, turn = self.status, self.turn

        def after_this_move(story: Story) -> Story:
            """Return the story with an attempt under way in this game, or ended if the game is over."""
            story = story.after_move_in(self.id)
            if status == "won":
                return story.after_ending("won", turn)
            return story.after_ending("lost") if status == "lost" else story

        self._add_to_story(after_this_move)
        if status == "won":
            self.hints = max(self.hints, int(self.story.helped))
            self.sitting.note_result(self.id, None)
        if self.redoable == self.moves[-1]:
            self._undone.pop()
        else:
            self._undone.clear()

    def undo(self, by: Place) -> None:
        """Take back the last move, whoever made it, or at the start take back a restart."""
        if self.moves:
            self._rewind(len(self.moves) - 1)
        elif self._attempts:
            line, self.moves, self.log = self._attempts.pop()
            self._past, self._state = line[:-1], line[-1]
            self._undone.clear()
        else:
            raise Refused("There is nothing to undo.")
        self._add_to_story(Story.after_undo)
        self._announce(News("undo", by.sole_player))

    def go_back_to(self, played: int, by: Place) -> None:
        """Go back to the position after `played` moves, and tell every seat."""
        if played < len(self.moves):
            self._add_to_story(lambda story: story.after_ending("stuck"))
        self._rewind(played)
        self._announce(News("rewind", by.sole_player))

    def _rewind(self, played: int) -> None:
        """Take back all but the first `played` moves and keep them for redo, without telling the seats."""
        self._undone += reversed(self.moves[played:])
        self._take_back(len(self.moves) - played)

    @property
    def redoable(self) -> str | None:
        """This is the move that redo would make, or None if there is none."""
        return self._undone[-1] if self._undone else None

    def restart(self, by: Place) -> None:
        """Go back to the start, and put this attempt aside for undo. Raise `Refused` at the start."""
        if not self.moves:
            raise Refused("This is the start already.")
        self._add_to_story(lambda story: story.after_ending("restarted"))
        self._attempts.append((self.line, list(self.moves), list(self.log)))
        self._take_back(len(self.moves))
        self._undone.clear()
        self._announce(News("rewind", by.sole_player))

    def count_hint(self) -> None:
        """Count a hint, and have the game saved. After a win it marks only the wins that are to come."""
        self._add_to_story(Story.after_hint)
        if self.status != "won":
            self.hints += 1
            self.on_change()
