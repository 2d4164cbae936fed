"""The mode in which an explorer looks at the face-down tiles that he laid."""

from tombrobber.core.text import plural
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common import actions
from tombrobber.screens.common.game_screen import Layout
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import ModalScreen
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, Key, Press, arrows
from tombrobber.toolkit.interface.widgets import Span


class Peeking(Looking):
    """Shows the tiles only once the DM has been told to look away."""

    seat: TombSeat

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen, screen.mode)
        self._shown = False

    def keys(self) -> list[Key]:
        if not self._shown:
            return [
                Key(actions.SHOW, self._show, "show"),
                Key(ESCAPE, self._leave, "cancel", "Cancel", also=(actions.PEEK,)),
            ]
        return [
            *arrows(self.keymap, self._move_cursor, "look", "Move the cursor"),
            Key(actions.SHOW, self._leave, "hide", also=(ESCAPE, ENTER, actions.PEEK)),
            self.scene.map_key(),
        ]

    def other_press(self, press: Press) -> bool:
        self._leave()
        return True

    def question(self) -> object:
        """Return a value that changes when the tiles are shown, so that a doubled key does not hide them."""
        return self, self._shown

    def _show(self) -> None:
        self._shown, self.view = True, self.seat.private_view()

    def remarks(self, canvas: Canvas) -> list[Span]:
        if not self._shown:
            return []
        count = f"You laid {plural(len(self.view.known), 'tile')} still face down, marked with a ?."
        return [(count, canvas.theme.accent), *super().remarks(canvas)]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if not self._shown:
            explorer = self.view.table.explorer
            self.draw_look_away(canvas, layout, explorer, "peeks at their own tiles", "them", self._show)
