"""The mode in which the explorer chooses where his run begins: at the exit or by a hat."""

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, FORWARD, Key, arrows
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.tomb import tiles as words


class Starting(Mode):
    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        self._cells = [move.cell for move in engine.options(self.view)]
        self._chosen = 0

    def keys(self) -> list[Key]:
        return [
            *arrows(self.keymap, self._cycle, "the exit or a hat", "Choose where to start"),
            Key(ENTER, lambda: self.click(self._cells[self._chosen]), "start here", "Start there"),
            self.scene.map_key(),
        ]

    def _cycle(self, side: Side) -> None:
        self._chosen = (self._chosen + (1 if side in FORWARD else -1)) % len(self._cells)

    def choose(self, cell: Cell) -> None:
        """Move the cursor to this starting cell, without starting there."""
        self._chosen = self._cells.index(cell)

    def click(self, cell: Cell) -> None:
        self.screen.play(str(Move("start", cell=cell)))

    def mark_cells(self, canvas: Canvas) -> None:
        self.scene.cursor = self._cells[self._chosen]

    def remarks(self, canvas: Canvas) -> list[Span]:
        cell = self._cells[self._chosen]
        where = (
            f"{words.cell_name(self.view.table, cell)} ({words.cell_summary(self.view, cell, brief=True)})"
        )
        return [(f"A hat is out, so this run may begin by it. Start at {where}?", canvas.theme.accent)]
