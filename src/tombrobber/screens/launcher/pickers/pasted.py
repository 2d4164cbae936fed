"""This module offers what can be done with the code of a friend's board or heist."""

from collections.abc import Callable
from functools import partial

from tombrobber.core.codes import code_in
from tombrobber.core.errors import Refused
from tombrobber.core.heist.heist import Heist
from tombrobber.core.slider.board import Board
from tombrobber.play.content import library
from tombrobber.play.heist.draft import HeistDraft
from tombrobber.play.heist.setup import HeistSetup
from tombrobber.play.line_up import LineUp
from tombrobber.play.slider.draft import BoardDraft
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.screens.common.puzzles import edit_with_warning
from tombrobber.screens.heist.panel import preview as heist_preview
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.slider.panel import preview as board_preview
from tombrobber.toolkit.drawing.canvas import Box, Canvas
from tombrobber.toolkit.interface.menu import Entry


def offer_code(navigator: Navigator, message: str, line_up: LineUp) -> None:
    """Find a code in `message`, and open a menu to play, shelve or edit its puzzle.

    Raise `Refused` if there is no code.
    """
    code = code_in(message)
    if code is None:
        raise Refused("There is no code in that. A board's code begins with ts1, and a heist's with ts2.")
    navigator.app.open(_SharedPuzzleMenu(navigator, code, library.load_puzzle(code), line_up))


class _SharedPuzzleMenu(LauncherMenu):
    list_width = 26

    def __init__(self, navigator: Navigator, code: str, puzzle: Board | Heist, line_up: LineUp) -> None:
        super().__init__(navigator)
        self._code, self._puzzle, self._line_up = code, puzzle, line_up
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
        puzzle, best = self._puzzle, self.app.progress.best(self._puzzle)
        if isinstance(puzzle, Heist):
            heist_preview(puzzle, best, canvas, box)
        else:
            board_preview(puzzle, best, canvas, box)

    def _play(self, source: str) -> None:
        """Begin a game on the puzzle, which has this code or path."""
        if isinstance(self._puzzle, Heist):
            self.navigator.new_game(HeistSetup(sources=(source,)))
        else:
            self.navigator.new_game(SliderSetup(self._line_up, sources=(source,)))

    def _shelve(self) -> None:
        """Put the puzzle on the player's shelf, and play it from there."""
        puzzle = self._puzzle
        shelved = (
            HeistDraft.put_on_shelf(puzzle) if isinstance(puzzle, Heist) else BoardDraft.put_on_shelf(puzzle)
        )
        self._play(str(shelved.path))
