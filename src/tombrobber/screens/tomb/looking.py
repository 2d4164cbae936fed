"""Looking at the tomb without touching it: the cursor that explains, and the peek."""

from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.text import plural
from tombrobber.core.tomb.table import Table
from tombrobber.screens.common import actions
from tombrobber.screens.common.game import Layout
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.screens.tomb.pictures.minimap import bounds
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, Key, Press, arrows
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.tomb.tiles import explain


def near_tomb(table: Table, cell: Cell) -> Cell:
    """A cursor may go one cell beyond the tomb's edges."""
    left, top, right, bottom = bounds(table)
    return max(left - 1, min(right + 1, cell[0])), max(top - 1, min(bottom + 1, cell[1]))


class Looking(Mode):
    def __init__(self, screen: ModalScreen, before: Mode, cell: Cell | None = None) -> None:
        super().__init__(screen)
        self._before, self.view = before, before.view
        self.cursor = cell or self.view.table.at

    def keys(self) -> list[Key]:
        walk = Key(
            ENTER, lambda: self.screen.walk(self.cursor), "walk there", "Walk there by a known safe way"
        )
        return [
            *arrows(self.keymap, self._shift, "look", "Move the cursor"),
            *([walk] if self.view.table.phase == "explore" and self.seat.to_move else []),
            Key(ESCAPE, self._leave, "done", "Stop looking", also=(actions.LOOK,)),
            self.scene.map_key(),
        ]

    def _leave(self) -> None:
        self.screen.become(self._before)

    def _shift(self, side: Side) -> None:
        self.click(beside(self.cursor, side))

    def click(self, cell: Cell) -> None:
        self.cursor = near_tomb(self.view.table, cell)

    def mark_cells(self, canvas: Canvas) -> None:
        self._before.mark_cells(canvas)
        self.scene.cursor = self.cursor

    def draw_panel(self, column: Column) -> None:
        if self.view.table.phase == "over":
            self._before.draw_panel(column)
        else:
            super().draw_panel(column)

    def remarks(self, canvas: Canvas) -> list[Span]:
        remarks = [(explain(self.view, self.cursor, self.screen.names), canvas.theme.text)]
        if self.seat.place.rival == "other screen" and self.seat.to_move:
            remarks.append(("It is your move. Esc stops looking.", canvas.theme.accent))
        return remarks


class Peeking(Looking):
    """The explorer's own face-down tiles, behind a banner."""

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
            *arrows(self.keymap, self._shift, "look", "Move the cursor"),
            Key(actions.SHOW, self._leave, "hide", also=(ESCAPE, ENTER, actions.PEEK)),
            self.scene.map_key(),
        ]

    def other_press(self, press: Press) -> bool:
        self._leave()
        return True

    def question(self) -> object:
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
