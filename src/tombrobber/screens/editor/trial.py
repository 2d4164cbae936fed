"""A test of the draft: the game's own screen, which leads back to the editor."""

from tombrobber.play.slider.seat import SliderSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.slider.screen import SliderScreen
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, QUIT, Key
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.slider import coaching


class _BackToTheEditor:
    def __init__(self, app: PlayerApp, seat: SliderSeat) -> None:
        self._app, self._seat = app, seat

    def leaving(self) -> list[Key]:
        return [Key(QUIT, self._app.close, "editor", "Back to the editor", also=(ESCAPE,))]

    def ending(self) -> list[Key]:
        return [Key(actions.AGAIN, self._seat.restart, "again"), Key(ENTER, self._app.close, long="")]


class Trial(SliderScreen):
    title = "Test play"
    offers_sharing = False

    def __init__(self, app: PlayerApp, seat: SliderSeat) -> None:
        super().__init__(app, seat, _BackToTheEditor(app, seat))

    def parting_words(self, canvas: Canvas) -> list[Span]:
        return [(coaching.trick_revealed(self.seat), canvas.theme.good)]
