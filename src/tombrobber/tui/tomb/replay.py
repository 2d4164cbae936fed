"""The replay of a Tomb Robber game."""

from tombrobber.play.replay import seen_by, tomb_frames
from tombrobber.play.tomb_session import TombSession
from tombrobber.tui.app import App, Motion
from tombrobber.tui.canvas import Canvas
from tombrobber.tui.keys import Key
from tombrobber.tui.replay import Replay
from tombrobber.tui.tomb import panel
from tombrobber.tui.tomb.stage import Stage
from tombrobber.tui.widgets import Column, game_layout, header, messages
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
        self._stage = Stage()

    @property
    def last(self) -> int:
        return len(self._frames) - 1

    def animate(self) -> Motion:
        return self._stage.animate(self._frames[self.index].events)

    def own_keys(self) -> list[Key]:
        viewer = Key(("v",), self._next_viewer, "whose view", "Show everything, or what one player knew")
        return [*([viewer] if self._finished else []), self._stage.map_key()]

    def _next_viewer(self) -> None:
        self._viewer = (self._viewer + 1) % 3

    def draw(self, canvas: Canvas) -> None:
        layout, (view, events) = game_layout(canvas), self._frames[self.index]
        view = seen_by(view, self._viewer) if self._viewer else view
        table, column = self._stage.table(view), Column(canvas, layout.panel)
        header(canvas, "Replay", table.tileset.title, f"turn {table.turn} · move {self.index} of {self.last}")
        self._stage.draw(canvas, layout.stage, view)
        panel.roles(column, table, self._names)
        panel.load(column, table)
        if self._finished:
            column.paragraph(
                f"Showing {f'what {self._names[self._viewer - 1]} knew' if self._viewer else 'everything'}."
            )
        else:
            column.paragraph("The game is unfinished, so it keeps its secrets.", canvas.theme.dim)
        messages(canvas, self.draw_timeline(canvas, layout.messages), sentences(events, self._names), [])
