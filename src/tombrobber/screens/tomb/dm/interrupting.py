"""The DM's modes during the explorer's turn: at a snake, and in a cave-in."""

from functools import cache, partial

from tombrobber.ai.tomb.advice import way_home
from tombrobber.ai.tomb.cave_in_advice import cutting_cells
from tombrobber.core.grid import Cell, Side, around, beside, side_toward
from tombrobber.core.tomb import cave_in
from tombrobber.core.tomb.moves import GO, PASS, Move
from tombrobber.play.tomb.seat import TombSeat
from tombrobber.screens.common import actions
from tombrobber.screens.tomb import panel
from tombrobber.screens.tomb.looking import near_tomb
from tombrobber.screens.tomb.mode import ModalScreen, Mode
from tombrobber.screens.tomb.scene import scene_theme
from tombrobber.toolkit.drawing.canvas import Canvas
from tombrobber.toolkit.interface.keymap import fixed
from tombrobber.toolkit.interface.keys import ENTER, Key, bare_arrows
from tombrobber.toolkit.interface.widgets import Column, Span
from tombrobber.words.tomb import tiles as words
from tombrobber.words.tomb.cave_in import cost_of_cave_in


class Steering(Mode):
    """A snake lets the DM move the explorer one step, or leave him where he is."""

    def keys(self) -> list[Key]:
        play, leave = self.screen.play, partial(self.screen.play, str(PASS))
        return [
            *bare_arrows(lambda side: play(str(GO[side])), "move him", "DM: move the explorer"),
            Key(fixed("0"), leave, "leave him", "DM: leave him where he is", also=(actions.PASS,)),
        ]

    def click(self, cell: Cell) -> None:
        at = self.view.table.at
        if cell == at or cell in around(at):
            self.screen.play(str(PASS if cell == at else GO[side_toward(at, cell)]))

    def remarks(self, canvas: Canvas) -> list[Span]:
        name = self.screen.names[self.view.table.dm - 1]
        return [
            (f"{name}: the snake lets you move the explorer one step, or leave him.", canvas.theme.accent)
        ]

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        panel.draw_ways(column, {side: words.preview_step(self.view, side, brief=True) for side in GO})


class Caving(Mode):
    """The explorer has lifted a treasure, and the DM may bring down one tile."""

    seat: TombSeat

    def __init__(self, screen: ModalScreen) -> None:
        super().__init__(screen)
        cells = cave_in.cells(self.view.table)
        trail = [cell for cell in way_home(self.view.face_up_only) or () if cell in cells]
        self._cutting = cutting_cells(self.view)
        self._cursor = (self._cutting or trail or cells)[0]
        self._cost_at = cache(partial(cost_of_cave_in, self.view))

    def keys(self) -> list[Key]:
        spare = partial(self.screen.play, str(PASS))
        return [
            *bare_arrows(self._move_cursor, "aim", "DM: choose a tile"),
            Key(ENTER, self._bring_down, "bring it down", "DM: bring that tile down"),
            Key(
                actions.HINT, self._suggest, "advice", "DM: aim at a suggested tile", also=(actions.SUGGEST,)
            ),
            Key(fixed("0"), spare, "spare him", "DM: let the roof hold", also=(actions.PASS,)),
            self.scene.map_key(),
        ]

    def _move_cursor(self, side: Side) -> None:
        self._cursor = near_tomb(self.view.table, beside(self._cursor, side))

    def _suggest(self) -> None:
        if (move := self.seat.suggestion().move) != PASS:
            self._cursor = move.cell

    def _bring_down(self) -> None:
        self.screen.play(str(Move("cave-in", cell=self._cursor)))

    def click(self, cell: Cell) -> None:
        """The first click only aims, since a cave-in cannot be undone."""
        if cell == self._cursor:
            self._bring_down()
        else:
            self._cursor = near_tomb(self.view.table, cell)

    def mark_cells(self, canvas: Canvas) -> None:
        """Put a badge on each tile that the explorer could not walk round."""
        self.scene.cursor = self._cursor
        self.scene.badges = dict.fromkeys(self._cutting, ("cut ", scene_theme(canvas).good))

    def draw_panel(self, column: Column) -> None:
        super().draw_panel(column)
        theme = column.canvas.theme
        column.paragraph(
            "The tile goes back in the bag. When he comes to the gap, you draw two tiles and lay one."
        )
        column.line()
        if self._cutting:
            column.paragraph("Your best tiles are marked cut: he has no way round them.", theme.good)

    def remarks(self, canvas: Canvas) -> list[Span]:
        if reason := cave_in.objection(self.view.table, self._cursor):
            return [(reason, canvas.theme.dim)]
        result = self._cost_at(self._cursor)
        what = words.cell_summary(self.view, self._cursor, brief=True)
        return [
            (
                f"Bring down {words.cell_name(self.view.table, self._cursor)} ({what})? {result}",
                canvas.theme.accent,
            )
        ]
