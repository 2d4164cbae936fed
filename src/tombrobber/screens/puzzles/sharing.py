"""The screen that hands a puzzle's code to the player."""

from tombrobber.core.puzzle import Puzzle
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.toolkit.drawing.canvas import BOLD, Box, Canvas, wrapped
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key
from tombrobber.toolkit.interface.widgets import Column, header

_ADVICE = (
    "Your friend starts tombrobber, and pastes it on the title screen.",
    "Or he types tombrobber, a space and the code, all on one line.",
    "If nothing pastes, select it here. It is also printed when you quit.",
)


class Sharing(Screen):
    """Copies a puzzle's code to the clipboard, and shows it for terminals that cannot copy.

    The code is also printed when the player quits.
    """

    advice: tuple[str, ...] = _ADVICE
    wants_mouse = False  # So that the code can be selected.

    def __init__(self, app: PlayerApp, puzzle: Puzzle, code: str, warning: str = "") -> None:
        super().__init__(app)
        self._puzzle, self._code, self._warning = puzzle, code, warning
        app.to_copy = code
        app.print_on_quitting(code)

    def keys(self) -> list[Key]:
        return [Key(ESCAPE, self.app.close, "back", also=(ENTER, QUIT, actions.COPY))]

    def subject(self) -> str:
        return f"The {self._puzzle.noun}'s code"

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Share", self._puzzle.title)
        theme, width = canvas.theme, canvas.box.width - 4
        lines = wrapped(self._code, width)
        column = Column(canvas, Box(2, 2, width, canvas.box.height - 3).centred(width, len(lines) + 9))
        column.line((f"{self.subject()} is copied.", theme.good))
        column.paragraph(self._warning, theme.bad)
        column.line()
        for line in lines:
            column.line((line, theme.accent), flags=BOLD)
        column.line()
        for advice in self.advice:
            column.paragraph(advice, theme.dim)


class SharingResult(Sharing):
    """Copies the line that tells a puzzle's author how it went."""

    advice = "Send it to whoever gave you the puzzle. It gives nothing of the solution away.", _ADVICE[-1]

    def subject(self) -> str:
        return "Your result"
