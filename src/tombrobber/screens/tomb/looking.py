"""Looking at the tomb without touching it: the cursor that explains, and the peek."""

from typing import TYPE_CHECKING

from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.text import plural
from tombrobber.screens.tomb.mode import Mode, look_away
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key, Press, arrows
from tombrobber.toolkit.widgets import Column, Layout, Span
from tombrobber.words.tomb import explain

if TYPE_CHECKING:
    from tombrobber.screens.tomb.screen import TombScreen


class Looking(Mode):
    def __init__(self, screen: "TombScreen", before: Mode, cell: Cell | None = None) -> None:
        super().__init__(screen)
        self._before, self.view = before, before.view
        self._cursor = cell or self.view.table.at

    def keys(self) -> list[Key]:
        walk = Key(("enter",), lambda: self.screen.walk(self._cursor), "walk there")
        return [
            *arrows(self._shift, "look", "Move the cursor"),
            *([walk] if self.view.table.phase == "explore" else []),
            Key(("esc", "x"), lambda: self.screen.become(self._before), "done"),
            self.scene.map_key(),
        ]

    def _shift(self, side: Side) -> None:
        self.click(beside(self._cursor, side))

    def click(self, cell: Cell) -> None:
        table = self.view.table
        xs, ys = zip(*table.tiles, *table.backs, strict=True)
        self._cursor = (
            max(min(xs) - 1, min(max(xs) + 1, cell[0])),
            max(min(ys) - 1, min(max(ys) + 1, cell[1])),
        )
        self.screen.alert = ""

    def mark_cells(self, canvas: Canvas) -> None:
        self._before.mark_cells(canvas)
        self.scene.cursor = self._cursor

    def draw_panel(self, column: Column) -> None:
        if self.view.table.phase == "over":
            self._before.draw_panel(column)
        else:
            super().draw_panel(column)

    def remarks(self, canvas: Canvas) -> list[Span]:
        return [(explain(self.view, self._cursor, self.screen.names), canvas.theme.text)]


class Peeking(Looking):
    """The explorer's own face-down tiles, behind a banner."""

    def __init__(self, screen: "TombScreen") -> None:
        super().__init__(screen, screen.mode)
        self._shown = False

    def keys(self) -> list[Key]:
        if not self._shown:
            return [Key((" ",), self._show, "show"), Key(("esc", "p"), self._hide, "cancel")]
        return [
            *arrows(self._shift, "look", ""),
            Key((" ", "esc", "p", "enter"), self._hide, "hide"),
            self.scene.map_key(),
        ]

    def other_press(self, press: Press) -> None:
        self._hide()

    def _show(self) -> None:
        self._shown, self.view = True, self.session.view(self.view.table.explorer)

    def _hide(self) -> None:
        self.screen.become(self._before)

    def remarks(self, canvas: Canvas) -> list[Span]:
        if not self._shown:
            return []
        count = f"You laid {plural(len(self.view.known), 'tile')} still face down, shown dimmed."
        return [(count, canvas.theme.accent), *super().remarks(canvas)]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if not self._shown:
            table, names = self.view.table, self.screen.names
            advice = f"{names[table.dm - 1]}, look away. Space shows them."
            look_away(
                canvas,
                layout,
                table.explorer,
                f"{names[table.explorer - 1]} peeks at their own tiles.",
                advice,
                self.keys()[0],
            )
