"""The Tomb screen is always in one mode, which has its own keys, panel and view of the secrets."""

from typing import TYPE_CHECKING

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.state import View
from tombrobber.screens.tomb import panel
from tombrobber.toolkit.canvas import BOLD, Canvas
from tombrobber.toolkit.keys import Key, Press
from tombrobber.toolkit.widgets import Column, Layout, Span

if TYPE_CHECKING:
    from tombrobber.screens.tomb.screen import TombScreen


class Mode:
    """A mode lasts for one position at most, so what it shows can never outlive a change of roles."""

    def __init__(self, screen: "TombScreen") -> None:
        self.screen, self.session, self.scene = screen, screen.session, screen.scene
        self.view: View = screen.session.view()

    def keys(self) -> list[Key]:
        return []

    def other_press(self, press: Press) -> None:
        """For presses that are not in the table."""

    def click(self, cell: Cell) -> None:
        """On a cell of the tomb."""

    def mark_cells(self, canvas: Canvas) -> None:
        """Set the scene's cursor, tags and overrides."""

    def remarks(self, canvas: Canvas) -> list[Span]:
        return []

    def draw_panel(self, column: Column) -> None:
        table = self.scene.table(self.view)
        panel.roles(
            column, table._replace(phase="explore") if self.scene.moving else table, self.screen.names
        )
        panel.load(column, table)

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """Last of all."""


def look_away(canvas: Canvas, layout: Layout, player: int, first: str, second: str, key: Key) -> None:
    """The banner that stands between a shared screen and one player's secrets."""
    colour, scene = canvas.theme.tokens[player - 1], layout.scene
    box = scene._replace(y=scene.bottom - 4, height=4).centred(54, 4)
    canvas.frame(box, colour, canvas.theme.paper)
    canvas.centre(box.inset(1), box.y + 1, first, colour, BOLD)
    canvas.centre(box.inset(1), box.y + 2, second)
    canvas.on_click(box, key.act)
