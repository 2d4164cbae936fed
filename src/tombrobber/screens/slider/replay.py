"""This module holds the screen that replays a game of Treasure Slider."""

from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import Event, State
from tombrobber.play.slider.seat import SliderRecording
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.game import game_layout
from tombrobber.screens.common.puzzle_replay import PuzzleReplay
from tombrobber.screens.slider import panel
from tombrobber.screens.slider.pictures import legend
from tombrobber.screens.slider.scene import BoardScene
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.widgets import Column, messages
from tombrobber.words.slider.game import sentence


class SliderReplay(PuzzleReplay[State, Move, Event]):
    """A `SliderReplay` steps through a recorded game or, once its board is solved, the par line."""

    def __init__(self, app: PlayerApp, recording: SliderRecording) -> None:
        super().__init__(app, "slider", legend.entries, recording)
        self._scene = BoardScene(self.frame.state)

    def show(self) -> None:
        """Put the frame at `index` on the scene."""
        self._scene.state, events = self.frame
        move = next((event for event in events if event.is_travel), None)
        self._scene.path, self._scene.tethered = (), bool(move and move.tethered)

    def animate(self) -> Motion:
        """Return the animation of the events that lead to the present frame."""
        return self._scene.animate(self.frame.events)

    def draw(self, canvas: Canvas) -> None:
        layout, frame = game_layout(canvas), self.frame
        self.draw_header(canvas)
        self._scene.draw(canvas, layout.scene)
        panel.draw_position(Column(canvas, layout.panel), frame.state)
        messages(canvas, self.draw_timeline(canvas, layout.messages), list(map(sentence, frame.events)), [])
