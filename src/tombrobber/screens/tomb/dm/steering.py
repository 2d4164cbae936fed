"""This module holds the mode for the DM's choice at a snake."""

from functools import partial

from tombrobber.core.grid import Cell, around, side_toward
from tombrobber.core.tomb.moves import GO, PASS
from tombrobber.screens.common import actions
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.mode import Mode
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import Key, bare_arrows
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.tomb import tiles as words


class Steering(Mode):
    """In this mode a snake lets the DM move the explorer one step, or leave him where he is."""

    def keys(self) -> list[Key]:
        play, leave = self.screen.play, partial(self.screen.play, str(PASS))
        return [
            *bare_arrows(lambda side: play(str(GO[side])), "move him", "DM: move the explorer"),
            Key(fixed("0"), leave, "leave him", "DM: leave him where he is", also=(actions.PASS,)),
        ]

    def click(self, cell: Cell) -> None:
        """Move the explorer to `cell` if it is adjacent, or leave him be if it is his own."""
        at = self.view.table.at
        if cell == at or cell in around(at):
            self.screen.play(str(PASS if cell == at else GO[side_toward(at, cell)]))

    def remarks(self, canvas: Canvas) -> list[Span]:
        """Return a message that tells the DM what the snake lets him do."""
        name = self.screen.names[self.view.table.dm - 1]
        return [
            (f"{name}: the snake lets you move the explorer one step, or leave him.", canvas.theme.accent)
        ]

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        panel.draw_ways(column, {side: words.preview_step(self.view, side, brief=True) for side in GO})
