"""This module holds the screen that replays a game of Treasure Slider."""

from functools import partial

from tombrobber.ai.search import Search
from tombrobber.play.slider.seat import Frame, SliderRecording
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import game_layout
from tombrobber.screens.common.replay import Replay
from tombrobber.screens.slider import panel
from tombrobber.screens.slider.pictures import legend
from tombrobber.screens.slider.scene import BoardScene
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.keys import Key
from tombrobber.toolkit.interface.widgets import Column, header, messages
from tombrobber.words.slider.game import sentence


class SliderReplay(Replay):
    """A `SliderReplay` steps through a recorded game or, once its board is solved, the par line."""

    def __init__(self, app: PlayerApp, recording: SliderRecording) -> None:
        super().__init__(app, "slider", legend.entries)
        self._recording = recording
        self._played = self._frames = recording.frames
        self._scene = BoardScene(self._frames[0].state)

    @property
    def last(self) -> int:
        """Return the index of the last frame."""
        return len(self._frames) - 1

    def show(self) -> None:
        """Put the frame at `index` on the scene."""
        self._scene.state, events = self._frames[self.index]
        move = next((event for event in events if event.is_travel), None)
        self._scene.path, self._scene.tethered = (), bool(move and move.tethered)

    def animate(self) -> Motion:
        """Return the animation of the events that lead to the present frame."""
        return self._scene.animate(self._frames[self.index].events)

    def own_keys(self) -> list[Key]:
        """Return the key that switches between the game and the par line, if the board has been solved."""
        if self._frames is not self._played:
            back = partial(self._switch, self._played)
            return [Key(actions.PAR_LINE, back, "your line", "Back to the game as played")]
        solved = self._recording.status == "won" or self.app.progress.best(self._recording.board)
        return [Key(actions.PAR_LINE, self._ask_par, "par line")] if solved else []

    def _ask_par(self) -> None:
        """Start a background search for the par line."""
        self.job = self._find_par()

    def _find_par(self) -> Search[None]:
        """Search for the par line as a background job, and then show it or say that it was not found."""
        if frames := (yield from self._recording.par_line()):
            self._switch(frames)
        else:
            self.refuse("This board is too large to find its par line.")
        self.app.stale = True

    def _switch(self, frames: list[Frame]) -> None:
        """Replay `frames` instead, from their start."""
        self._frames = frames
        self.go(0)

    def draw(self, canvas: Canvas) -> None:
        layout, frame = game_layout(canvas), self._frames[self.index]
        title = "Replay" if self._frames is self._played else "Par line"
        header(canvas, title, self._recording.board.title, f"move {self.index} of {self.last}")
        self._scene.draw(canvas, layout.scene)
        panel.draw_position(Column(canvas, layout.panel), frame.state)
        messages(canvas, self.draw_timeline(canvas, layout.messages), list(map(sentence, frame.events)), [])
