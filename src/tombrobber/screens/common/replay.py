"""What the replays of all games share: stepping, playing and the timeline."""

from functools import partial

from tombrobber.ai.search import Search
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Side
from tombrobber.play.setup import GameName
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.common.help import Legend, game_help
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.app import Motion, Rest, Screen
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ESCAPE, HELP, QUIT, Key, arrows
from tombrobber.toolkit.interface.prompt import Prompt


class Replay(Screen):
    """Steps through the frames of a recorded game. `index` is the frame that is shown, and 0 is the start."""

    app: PlayerApp

    def __init__(self, app: PlayerApp, game: GameName, legend: Legend) -> None:
        super().__init__(app)
        self._game, self._legend = game, legend
        self.index = 0

    @property
    def last(self) -> int:
        """The index of the last frame."""
        raise NotImplementedError

    def show(self) -> None:
        """Put the frame at `index` on the scene."""

    def animate(self) -> Motion:
        """Return the animation of the events that lead to the frame at `index`."""
        raise NotImplementedError

    def own_keys(self) -> list[Key]:
        """Return the keys that this game's replay has besides the common ones."""
        return []

    def keys(self) -> list[Key]:
        return [
            *arrows(self.app.keymap, self._arrow, "step", "Left and right: one move. Up and down: ten"),
            Key(actions.PAUSE, self._play_or_pause, "pause" if self.job else "play", "Play or pause"),
            Key(actions.GO_TO, self._ask_move, "go to"),
            Key(fixed("home"), partial(self.go, 0), "", "The start"),
            Key(fixed("end"), lambda: self.go(self.last), "", "The end"),
            *self.own_keys(),
            Key(HELP, self._help, "help", ""),
            Key(QUIT, self.app.close, "back", "Leave the replay", also=(ESCAPE,)),
        ]

    def go(self, index: int) -> None:
        """Stop playing, and show the frame at `index`, or the nearest one that exists."""
        self.index, self.job = max(0, min(self.last, index)), None
        self.show()

    def _arrow(self, side: Side) -> None:
        before = self.index
        self.go(before + {"left": -1, "right": 1, "up": -10, "down": 10}[side])
        if self.index == before + 1:
            self.motion = self.animate()

    def _ask_move(self) -> None:
        self.app.open(Prompt(self.app, "Go to move:", self._go_to_typed))

    def _go_to_typed(self, text: str) -> None:
        if not (text.strip().isdecimal() and len(text) < 10):
            raise Refused(f"Type a move's number, from 0 to {self.last}.")
        self.go(int(text))

    def _play_or_pause(self) -> None:
        """Pause if the replay is playing. Otherwise play it, from the start if it is at the end."""
        playing = self.job is not None
        self.go(0 if self.index == self.last and not playing else self.index)
        self.job = None if playing else self._play()

    def _play(self) -> Search[None]:
        """Advance to the last frame, yielding after each step so that its animation can play."""
        while self.index < self.last:
            self.index += 1
            self.show()
            self.motion = self._animate_and_rest()
            yield
        self.app.stale = True

    def _animate_and_rest(self) -> Motion:
        yield from self.animate()
        yield Rest(0.4)

    def _help(self) -> None:
        self.app.open(game_help(self.app, self._game, self._legend, self.keys()))

    def draw_timeline(self, canvas: Canvas, messages: Box) -> Box:
        """Draw a clickable progress bar on the last row of `messages`, and return the box above it."""
        row = messages._replace(y=messages.bottom - 1, height=1)
        done = (row.width - 1) * self.index // max(1, self.last)
        x = canvas.write(row.x, row.y, "═" * done + "●", canvas.theme.accent)
        canvas.write(x, row.y, "─" * (row.right - x), canvas.theme.faint)
        canvas.on_click_at(row, lambda x, _: self.go(round((x - row.x) * self.last / (row.width - 1))))
        return messages._replace(height=messages.height - 1)
