"""This module holds what the replays of boards and of heists share, which is the par line."""

from functools import partial
from typing import Generic

from tombrobber.ai.adviser import MoveT, StateT
from tombrobber.ai.search import Search
from tombrobber.play.puzzles.recording import EventT, Frame, PuzzleRecording
from tombrobber.play.setup import GameName
from tombrobber.play.story import Story
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.help import Legend
from tombrobber.screens.common.replay import Replay
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.widgets import header


class PuzzleReplay(Replay, Generic[StateT, MoveT, EventT]):
    """A `PuzzleReplay` steps through a recorded game or, once its puzzle is solved, the par line."""

    def __init__(
        self,
        app: PlayerApp,
        game: GameName,
        legend: Legend,
        recording: PuzzleRecording[StateT, MoveT, EventT],
    ) -> None:
        super().__init__(app, game, legend)
        self._recording = recording
        self._played = self._frames = recording.frames

    @property
    def last(self) -> int:
        return len(self._frames) - 1

    @property
    def frame(self) -> Frame[StateT, EventT]:
        """This is the frame that is shown."""
        return self._frames[self.index]

    def own_keys(self) -> list[Key]:
        """Return the key that switches between the game and the par line, if the puzzle has been solved."""
        if self._frames is not self._played:
            back = partial(self._switch, self._played)
            return [Key(actions.PAR_LINE, back, "your line", "Back to the game as played")]
        solved = self._recording.status == "won" or self.app.progress.best(self._recording.puzzle)
        return [Key(actions.PAR_LINE, self.ask_par, "par line")] if solved else []

    def ask_par(self) -> None:
        """Start a background search for the par line."""
        self.job = self._find_par()

    def _find_par(self) -> Search[None]:
        """Search for the par line as a background job, and show it, which counts as a hint."""
        if frames := (yield from self._recording.par_line()):
            self.app.progress.change_story(self._recording.puzzle.layout, Story.after_hint)
            self._switch(frames)
        else:
            self.refuse(f"This {self._recording.puzzle.noun} is too large to find its par line.")
        self.app.stale = True

    def _switch(self, frames: list[Frame[StateT, EventT]]) -> None:
        """Replay `frames` instead, from their start."""
        self._frames = frames
        self.go(0)

    def draw_header(self, canvas: Canvas) -> None:
        """Draw the top row, which says whether this is the game as played or the par line."""
        title = "Replay" if self._frames is self._played else "Par line"
        header(canvas, title, self._recording.puzzle.title, f"move {self.index} of {self.last}")
