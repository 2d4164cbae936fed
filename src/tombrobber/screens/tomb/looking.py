"""Looking at the tomb without making a move."""

from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.tomb.table import Table
from tombrobber.screens.common import actions
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.screens.tomb.pictures.minimap import bounds
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, ESCAPE, Key, arrows
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.tomb.tiles import explain, pointing


def near_tomb(table: Table, cell: Cell) -> Cell:
    """Return `cell`, moved if need be so that it is at most one cell beyond the tomb's edges.

    Nothing is ever beyond the edges of a heist, so there it stays inside them.
    """
    (left, top, right, bottom), beyond = bounds(table), 0 if table.rules.is_given else 1
    return max(left - beyond, min(right + beyond, cell[0])), max(top - beyond, min(bottom + beyond, cell[1]))


class Looking(Mode):
    """The player moves a cursor, and the cell under it is explained. Leaving goes back to mode `before`."""

    def __init__(self, screen: ModalScreen, before: Mode, cell: Cell | None = None) -> None:
        super().__init__(screen)
        self._before, self.view = before, before.view
        self.cursor = near_tomb(self.view.table, cell or self.view.table.at)

    def keys(self) -> list[Key]:
        walk = Key(
            ENTER, lambda: self.screen.walk(self.cursor), "walk there", "Walk there by a known safe way"
        )
        return [
            *arrows(self.keymap, self._move_cursor, "look", "Move the cursor"),
            *([walk] if self.view.table.phase == "explore" and self.seat.to_move else []),
            *([Key(actions.POINT_IN_TOMB, self._point, "point")] if self.seat.talk else []),
            Key(ESCAPE, self._leave, "done", "Stop looking", also=(actions.LOOK,)),
            self.scene.map_key(),
        ]

    def _point(self) -> None:
        """Point out the cursor's cell to the player at the other screen."""
        assert self.seat.talk is not None
        self.seat.talk.say(pointing(self.view.table, self.cursor), self.cursor)

    def _leave(self) -> None:
        self.screen.set_mode(self._before)

    def _move_cursor(self, side: Side) -> None:
        self.click(beside(self.cursor, side))

    def click(self, cell: Cell) -> None:
        self.cursor = near_tomb(self.view.table, cell)

    def mark_cells(self, canvas: Canvas) -> None:
        self._before.mark_cells(canvas)
        self.scene.covered_rows = 0  # The DM's hand is put away while he looks.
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
