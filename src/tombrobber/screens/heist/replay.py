"""This module holds the screen that replays a heist."""

from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, State
from tombrobber.play.heist.game import HeistRecording
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.puzzle_replay import PuzzleReplay
from tombrobber.screens.heist import panel
from tombrobber.screens.tomb.panel import draw_load_and_ground
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import Motion
from tombrobber.toolkit.interface.widgets import Column, messages
from tombrobber.words.tomb.events import sentences


class HeistReplay(PuzzleReplay[State, Move, Event]):
    def __init__(self, app: PlayerApp, recording: HeistRecording) -> None:
        super().__init__(app, "heist", panel.legend, recording)
        self._scene, self._runs = TombScene(), self.frame.state.table.runs_left or 1

    def animate(self) -> Motion:
        return self._scene.animate(self.frame.events)

    def draw(self, canvas: Canvas) -> None:
        puzzle, scene, view = self._recording.puzzle, self._scene, engine.view(self.frame.state, "all")
        layout = panel.heist_layout(canvas, puzzle.height)
        self.draw_header(canvas)
        scene.clear_marks()
        if not scene.moving:
            panel.mark_blasts(scene, view, canvas)
        scene.draw(canvas, layout.scene, view)
        column = Column(canvas, layout.panel)
        panel.draw_turn_and_runs(column, scene.table(view), self._runs, puzzle.par)
        draw_load_and_ground(column, scene.table(view))
        story = sentences(self.frame.events, self.app.settings.names)
        messages(canvas, self.draw_timeline(canvas, layout.messages), story, [])
