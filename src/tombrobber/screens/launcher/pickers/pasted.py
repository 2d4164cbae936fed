"""Offer what can be done with the code of a friend's board or heist."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from tombrobber.core.codes import code_in
from tombrobber.core.errors import Refused
from tombrobber.core.puzzle import Puzzle
from tombrobber.play.content import library
from tombrobber.play.games import puzzle_kind
from tombrobber.play.line_up import LineUp
from tombrobber.screens.common.games import SCREENS
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.puzzles.scores import edit_with_warning
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.menu import Entry


def offer_code(navigator: Navigator, message: str, line_up: LineUp) -> None:
    """Open a menu for the puzzle whose code is in `message`, or raise `Refused` if there is none."""
    code = code_in(message)
    if code is None:
        raise Refused("There is no code in that. A board's code begins with ts1, and a heist's with ts2.")
    navigator.app.open(_SharedPuzzleMenu(navigator, code, library.load_puzzle(code), line_up))


class _SharedPuzzleMenu(LauncherMenu):
    list_width = 26

    def __init__(self, navigator: Navigator, code: str, puzzle: Puzzle, line_up: LineUp) -> None:
        super().__init__(navigator)
        self._code, self._puzzle, self._line_up = code, puzzle, line_up
        self._setup = puzzle_kind(puzzle.folder).setup
        self.title = f"A shared {puzzle.noun}"

    def entries(self) -> list[Entry]:
        instead = self.navigator.replace_screen
        edit = partial(instead, partial(self.navigator.edit, self._code))
        acts: dict[str, Callable[[], None]] = {
            "Play it": partial(instead, partial(self._play, self._code)),
            "Shelve it, and play": partial(instead, self._shelve),
            "Open it in the editor": partial(edit_with_warning, self.app, self._puzzle, edit),
        }
        return [Entry(label, act, preview=self._draw_preview) for label, act in acts.items()]

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        preview = resolve_name(SCREENS[self._setup.game].preview)
        preview(self._puzzle, self.app.progress.best(self._puzzle), canvas, box)

    def _play(self, source: str) -> None:
        self.navigator.new_game(self._setup.on(source, self._line_up))

    def _shelve(self) -> None:
        self._play(str(library.put_on_shelf(self._puzzle).path))
