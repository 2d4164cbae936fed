"""The moment in which a board is generated."""

from tombrobber.play.games import GAMES
from tombrobber.play.setup import Setup
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import ESCAPE, QUIT, Key, Press
from tombrobber.toolkit.widgets import header


class Making(Screen):
    """Its job replaces it."""

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._title = GAMES[setup.game].title
        self._doing = "Making a riddle…" if setup.riddle else "Making a board, and finding its par…"

    def keys(self) -> list[Key]:
        return [Key(ESCAPE, self.app.close, "cancel", also=(QUIT,))]

    def other_press(self, press: Press) -> None:
        """A refusal here would be read as the game's."""

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._title)
        canvas.centre(canvas.box, canvas.box.height // 2, self._doing, canvas.theme.dim)
