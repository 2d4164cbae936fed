"""This module opens the lists of boards, tombs and heists.

They are slow to import, so each waits for its use.
"""

from tombrobber.play.line_up import LineUp
from tombrobber.play.setup import GameName
from tombrobber.screens.launcher.navigator import Navigator


def open_list(navigator: Navigator, game: GameName, line_up: LineUp, seed: str | None = None) -> None:
    """Open the game's list of boards, tombs or heists, to be played by `line_up`."""
    if game == "slider":
        from tombrobber.screens.launcher.pickers.boards import BoardPicker

        navigator.app.open(BoardPicker(navigator, line_up, seed))
    elif game == "tomb":
        from tombrobber.screens.launcher.pickers.tombs import TombPicker

        navigator.app.open(TombPicker(navigator, line_up, seed))
    else:
        from tombrobber.screens.launcher.pickers.heists import HeistPicker

        navigator.app.open(HeistPicker(navigator))
