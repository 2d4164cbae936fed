"""The screen that is shown while a board is generated."""

from tombrobber.play.setup import Setup
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.app import App, Screen
from tombrobber.toolkit.interface.keys import ESCAPE, QUIT, Key, Press
from tombrobber.toolkit.interface.widgets import header


class GeneratingScreen(Screen):
    """Whoever opens it sets its `job`, which does the work and then replaces the screen."""

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._title = setup.title
        self._doing = "Making a riddle…" if setup.saved().riddle else "Making a board, and finding its par…"

    def keys(self) -> list[Key]:
        return [Key(ESCAPE, self.app.close, "cancel", also=(QUIT,))]

    def other_press(self, press: Press) -> None:
        """Ignore the press, since a refusal shown here would be mistaken for one from the game."""

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._title)
        canvas.centre(canvas.box, canvas.box.height // 2, self._doing, canvas.theme.dim)
