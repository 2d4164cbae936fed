"""The replay of a Tomb Robber game."""

from tombrobber.play.sessions.replay import seen_by, tomb_frames
from tombrobber.play.sessions.tomb import TombSession
from tombrobber.screens.replay import Replay
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.scene import TombScene
from tombrobber.toolkit.app import App, Motion
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.widgets import Column, game_layout, header, messages
from tombrobber.words.tomb import player_names
from tombrobber.words.tomb_events import sentences


class TombReplay(Replay):
    game = "tomb"

    def __init__(self, app: App, session: TombSession) -> None:
        super().__init__(app)
        self._frames = tomb_frames(session)
        self._finished = session.status != "playing"
        self._names = player_names(app.settings, session.solo)
        self._viewer = 0  # a player, or 0 for all that the frames hold
        self._scene = TombScene()

    @property
    def last(self) -> int:
        return len(self._frames) - 1

    def animate(self) -> Motion:
        return self._scene.animate(self._frames[self.index].events)

    def own_keys(self) -> list[Key]:
        viewer = Key(("v",), self._next_viewer, "whose view", "Show everything, or what one player knew")
        return [*([viewer] if self._finished else []), self._scene.map_key()]

    def _next_viewer(self) -> None:
        self._viewer = (self._viewer + 1) % 3

    def draw(self, canvas: Canvas) -> None:
        layout, (view, events) = game_layout(canvas), self._frames[self.index]
        view = seen_by(view, self._viewer) if self._viewer else view
        table, column = self._scene.table(view), Column(canvas, layout.panel)
        header(canvas, "Replay", table.tileset.title, f"turn {table.turn} · move {self.index} of {self.last}")
        self._scene.draw(canvas, layout.scene, view)
        panel.roles(column, table, self._names)
        panel.load(column, table)
        if self._finished:
            column.paragraph(
                f"Showing {f'what {self._names[self._viewer - 1]} knew' if self._viewer else 'everything'}."
            )
        else:
            column.paragraph("The game is unfinished, so it keeps its secrets.", canvas.theme.dim)
        messages(canvas, self.draw_timeline(canvas, layout.messages), sentences(events, self._names), [])
