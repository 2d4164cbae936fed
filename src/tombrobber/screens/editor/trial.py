"""This module lets an author play his draft on the game's own screen, and then return to the editor."""

from tombrobber.play.heist.game import HeistSeat
from tombrobber.play.puzzles.seat import SomePuzzleSeat
from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.heist.screen import HeistScreen
from tombrobber.screens.slider.screen import SliderScreen
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.slider import coaching


class _BackToTheEditor:
    """These are the `Exits` of a test play."""

    def __init__(self, app: PlayerApp, seat: SomePuzzleSeat) -> None:
        self._app, self._seat = app, seat

    def leaving(self) -> list[Key]:
        """Return the one key that goes back to the editor."""
        return [Key(QUIT, self._app.close, "editor", "Back to the editor", also=(ESCAPE,))]

    def ending(self) -> list[Key]:
        """Return the keys for a finished test play, which restart it or go back to the editor."""
        return [Key(actions.AGAIN, self._seat.restart, "again"), Key(ENTER, self._app.close, long="")]


class BoardTest(SliderScreen):
    title = "Test play"
    offers_sharing = False

    def __init__(self, app: PlayerApp, seat: SliderSeat) -> None:
        super().__init__(app, seat, _BackToTheEditor(app, seat))

    def closing_remarks(self, canvas: Canvas) -> list[Span]:
        """Return the closing remark with its colour. It only reveals the board's trick."""
        return [(coaching.trick_revealed(self.seat), canvas.theme.good)]


class HeistTest(HeistScreen):
    title = "Test play"
    offers_sharing = False

    def __init__(self, app: PlayerApp, seat: HeistSeat) -> None:
        super().__init__(app, seat, _BackToTheEditor(app, seat))
