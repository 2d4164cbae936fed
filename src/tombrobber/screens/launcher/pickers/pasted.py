"""This module offers what can be done with the code of a friend's board."""

from collections.abc import Callable
from functools import partial

from tombrobber.core.codes import code_in
from tombrobber.core.errors import Refused
from tombrobber.core.slider.board import Board
from tombrobber.play.content import library
from tombrobber.play.line_up import LineUp
from tombrobber.play.slider.draft import shelve_board
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.screens.launcher.menu import LauncherMenu
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.slider.panel import preview
from tombrobber.toolkit.interface.menu import Entry


def offer_code(navigator: Navigator, message: str, line_up: LineUp) -> None:
    """Find a board's code in `message`, and open a menu to play, shelve or edit that board.

    Raise `Refused` if there is no code.
    """
    code = code_in(message)
    if code is None:
        raise Refused("There is no board's code in that. A code begins with ts1.")
    navigator.app.open(_SharedBoardMenu(navigator, code, library.load_board(code), line_up))


class _SharedBoardMenu(LauncherMenu):
    title = "A shared board"
    list_width = 30

    def __init__(self, navigator: Navigator, code: str, board: Board, line_up: LineUp) -> None:
        super().__init__(navigator)
        self._code, self._board, self._line_up = code, board, line_up

    def entries(self) -> list[Entry]:
        acts: dict[str, Callable[[], None]] = {
            "Play it": partial(self._play, self._code),
            "Shelve it, and play": self._shelve,
            "Open it in the editor": partial(self.navigator.edit, self._code),
        }
        shown = partial(preview, self._board, self.app.progress.best(self._board))
        return [
            Entry(label, partial(self.navigator.replace_screen, act), preview=shown)
            for label, act in acts.items()
        ]

    def _play(self, source: str) -> None:
        """Begin a game on the board with this code or path."""
        self.navigator.new_game(SliderSetup(self._line_up, sources=(source,)))

    def _shelve(self) -> None:
        """Put the board on the player's shelf, and play it from there."""
        self._play(str(shelve_board(self._board).path))
