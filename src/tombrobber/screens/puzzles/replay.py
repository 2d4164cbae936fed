"""The replay of any puzzle, which can also show its par line."""

from functools import partial
from typing import Any

from tombrobber.ai.search import Search
from tombrobber.play.puzzles.recording import Frame, PuzzleRecording
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.replay import Replay
from tombrobber.screens.puzzles.picture import Looks
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.widgets import Column, header, messages


class PuzzleReplay(Replay):
    def __init__(self, looks: Looks, app: PlayerApp, recording: PuzzleRecording[Any, Any, Any]) -> None:
        super().__init__(app, recording.game, looks.legend)
        self._recording, self._frames = recording, recording.frames
        self._wording, self._picture = looks.wording, looks.picture(recording.frames[0].state)

    @property
    def last(self) -> int:
        return len(self._frames) - 1

    def animate(self) -> Motion:
        return self._picture.animate(self._frames[self.index].events)

    def own_keys(self) -> list[Key]:
        if self._frames is not self._recording.frames:
            back = partial(self._switch, self._recording.frames)
            return [Key(actions.PAR_LINE, back, "your line", "Back to the game as played")]
        is_offered = self._recording.offers_par_line(self.app.progress)
        return [Key(actions.PAR_LINE, self.ask_par, "par line")] if is_offered else []

    def ask_par(self) -> None:
        self.job = self._find_par()

    def _find_par(self) -> Search[None]:
        self._switch((yield from self._recording.par_line(self.app.progress)))

    def _switch(self, frames: list[Frame[Any, Any]]) -> None:
        self._frames, self.app.stale = frames, True
        self.go(0)

    def draw(self, canvas: Canvas) -> None:
        recording, frame, layout = self._recording, self._frames[self.index], self._picture.layout(canvas)
        title = "Replay" if self._frames is recording.frames else "Par line"
        header(canvas, title, recording.puzzle.title, f"move {self.index} of {self.last}")
        self._picture.draw(canvas, layout.scene, frame.state, None, None)
        self._picture.draw_panel(Column(canvas, layout.panel), frame.state, recording.par)
        story = self._wording.sentences(frame.events, self.app.settings.names)
        messages(canvas, self.draw_timeline(canvas, layout.messages), story, [])
