"""The replay of a Treasure Slider game, and of a solved board's par line."""

from tombrobber.ai.search import Search
from tombrobber.play.sessions.replay import SliderFrame, slider_frames
from tombrobber.play.sessions.slider import SliderSession
from tombrobber.screens.replay import Replay
from tombrobber.screens.slider import panel
from tombrobber.screens.slider.scene import BoardScene
from tombrobber.toolkit.app import App, Motion
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key
from tombrobber.toolkit.widgets import Column, game_layout, header, messages
from tombrobber.words.slider import sentence


class SliderReplay(Replay):
    game = "slider"

    def __init__(self, app: App, session: SliderSession) -> None:
        super().__init__(app)
        self._session = session
        self._played = self._frames = slider_frames(session.board, session.moves)
        self._scene = BoardScene(self._frames[0].state)

    @property
    def last(self) -> int:
        return len(self._frames) - 1

    def show(self) -> None:
        self._scene.state, events = self._frames[self.index]
        move = next((event for event in events if event.kind in ("slid", "stepped")), None)
        self._scene.path, self._scene.tethered = (), bool(move and move.tethered)

    def animate(self) -> Motion:
        return self._scene.animate(self._frames[self.index].events)

    def own_keys(self) -> list[Key]:
        if self._frames is not self._played:
            return [
                Key(("p",), lambda: self._switch(self._played), "your line", "Back to the game as played")
            ]
        solved = self._session.status == "won" or self.app.progress.best(self._session.board)
        return [Key(("p",), self._ask_par, "par line", "Show a shortest win")] if solved else []

    def _ask_par(self) -> None:
        self.job = self._find_par()

    def _find_par(self) -> Search[None]:
        solution = yield from self._session.adviser.hint(self._played[0].state)
        if solution.par:
            self._switch(slider_frames(self._session.board, [str(move) for move in solution.moves]))
        else:
            self.refuse("This board is too large to find its par line.")
        self.app.stale = True

    def _switch(self, frames: list[SliderFrame]) -> None:
        self._frames = frames
        self.go(0)

    def draw(self, canvas: Canvas) -> None:
        layout, frame = game_layout(canvas), self._frames[self.index]
        title = "Replay" if self._frames is self._played else "Par line"
        header(canvas, title, self._session.title, f"move {self.index} of {self.last}")
        self._scene.draw(canvas, layout.scene)
        panel.position(Column(canvas, layout.panel), frame.state)
        messages(canvas, self.draw_timeline(canvas, layout.messages), list(map(sentence, frame.events)), [])
