"""This module holds the mode in which the explorer chooses where his run begins."""

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keys import ENTER, FORWARD, Key, arrows
from tombrobber.toolkit.interface.widgets import Span
from tombrobber.words.tomb import tiles as words


class Starting(Mode):
    """In this mode the explorer chooses between starting at the exit and starting by a hat."""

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
        """Move the cursor to the next starting cell for right or down, and otherwise to the previous one."""
        self._chosen = (self._chosen + (1 if side in FORWARD else -1)) % len(self._cells)

    def choose(self, cell: Cell) -> None:
        """Move the cursor to this starting cell."""
        self._chosen = self._cells.index(cell)

    def click(self, cell: Cell) -> None:
        """Start the run at `cell`."""
        self.screen.play(str(Move("start", cell=cell)))

    def mark_cells(self, canvas: Canvas) -> None:
        """Put the cursor on the chosen starting cell."""
        self.scene.cursor = self._cells[self._chosen]

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return a message that asks whether to start at the chosen cell."""
        cell = self._cells[self._chosen]
        where = f"{words.cell_name(cell)} ({words.cell_summary(self.view, cell, brief=True)})"
        return [(f"A hat is out, so this run may begin by it. Start at {where}?", canvas.theme.accent)]
