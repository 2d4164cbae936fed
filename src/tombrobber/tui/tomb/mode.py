"""The Tomb screen is always in one mode, which has its own keys, panel and view of the secrets."""

from typing import TYPE_CHECKING

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.state import View
from tombrobber.tui.canvas import BOLD, Canvas
from tombrobber.tui.keys import Key, Press
from tombrobber.tui.tomb import panel
from tombrobber.tui.widgets import Column, Layout, Span

if TYPE_CHECKING:
    from tombrobber.tui.tomb.screen import TombScreen


class Mode:
    """A mode lasts for one position at most, so what it shows can never outlive a change of roles."""

    def __init__(self, screen: "TombScreen") -> None:
        self.screen, self.session, self.stage = screen, screen.session, screen.stage
        self.view: View = screen.session.view()

    def keys(self) -> list[Key]:
        return []

    def other_press(self, press: Press) -> None:
        """For presses that are not in the table."""

    def click(self, cell: Cell) -> None:
        """On a cell of the tomb."""

    def dress(self, canvas: Canvas) -> None:
        """Set the stage's cursor, tags and overrides."""

    def remarks(self, canvas: Canvas) -> list[Span]:
        return []

    def draw_panel(self, column: Column) -> None:
        table = self.stage.table(self.view)
        panel.roles(
            column, table._replace(phase="explore") if self.stage.moving else table, self.screen.names
        )
        panel.load(column, table)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """Last of all."""


def look_away(canvas: Canvas, layout: Layout, player: int, first: str, second: str, key: Key) -> None:
    """The banner that stands between a shared screen and one player's secrets."""
    colour, stage = canvas.theme.tokens[player - 1], layout.stage
    box = stage._replace(y=stage.bottom - 4, height=4).centred(54, 4)
    canvas.frame(box, colour, canvas.theme.paper)
    canvas.centre(box.inset(1), box.y + 1, first, colour, BOLD)
    canvas.centre(box.inset(1), box.y + 2, second)
    canvas.on_click(box, key.act)
