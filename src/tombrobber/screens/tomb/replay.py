"""The replay of a Tomb Robber game."""

from tombrobber.play.sessions.tomb_recording import TombRecording, seen_by
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.layout import game_layout
from tombrobber.screens.common.replay import Replay
from tombrobber.screens.tomb import legend, panel
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.app import Motion
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.widgets import Column, header, messages
from tombrobber.words.tomb.events import sentences


class TombReplay(Replay):
    def __init__(self, app: PlayerApp, recording: TombRecording) -> None:
        super().__init__(app, "tomb", legend.entries)
        self._recording = recording
        self._frame = recording.frame(0)
        self._names = recording.names(app.settings.names)
        self._viewer = 0  # a player, or 0 for all that the frames hold
        self._scene = TombScene()

    @property
    def last(self) -> int:
        return self._recording.last

    def show(self) -> None:
        self._frame = self._recording.frame(self.index)

    def animate(self) -> Motion:
        return self._scene.animate(self._frame.events)

    def own_keys(self) -> list[Key]:
        if self._recording.finished:
            return [Key(actions.WHOSE_VIEW, self._next_viewer, "whose view"), self._scene.map_key()]
        return [self._scene.map_key()]

    def _next_viewer(self) -> None:
        self._viewer = (self._viewer + 1) % 3

    def draw(self, canvas: Canvas) -> None:
        layout, (view, events, _) = game_layout(canvas), self._frame
        view = seen_by(view, self._viewer) if self._viewer else view
        table, column = self._scene.table(view), Column(canvas, layout.panel)
        header(canvas, "Replay", table.tileset.title, f"turn {table.turn} · move {self.index} of {self.last}")
        self._scene.draw(canvas, layout.scene, view)
        panel.roles(column, table, self._names)
        panel.load(column, table)
        if self._recording.finished:
            shown = f"what {self._names[self._viewer - 1]} knew" if self._viewer else "everything"
            column.paragraph(f"Showing {shown}.")
        else:
            column.paragraph("The game is unfinished, so it keeps its secrets.", canvas.theme.dim)
        messages(canvas, self.draw_timeline(canvas, layout.messages), sentences(events, self._names), [])
