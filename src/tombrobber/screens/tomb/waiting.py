"""The other person's move, at another screen. Only what is public shows."""

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.text import plural
from tombrobber.core.tomb.placing import tiles_to_lay
from tombrobber.screens.common import actions
from tombrobber.screens.tomb.looking import Looking
from tombrobber.screens.tomb.mode import Mode
from tombrobber.toolkit.canvas import Canvas
from tombrobber.toolkit.keys import Key, bare_arrows
from tombrobber.toolkit.widgets import Span


class Waiting(Mode):
    def question(self) -> object:
        return None

    def keys(self) -> list[Key]:
        return [
            Key(actions.LOOK, lambda: self.screen.become(Looking(self.screen, self)), "look"),
            self.scene.map_key(),
            self.unseen_key(),
            Key(actions.UNDO, self.seat.undo, "", "Undo your last move, if nothing has followed it"),
            *bare_arrows(self._not_yet, "", ""),
        ]

    def _not_yet(self, side: Side) -> None:
        raise Refused(self.keymap.fill("It is not your move. {look} lets you look round the tomb."))

    def click(self, cell: Cell) -> None:
        self.screen.become(Looking(self.screen, self, cell))

    def mark_cells(self, canvas: Canvas) -> None:
        table = self.view.table
        self.scene.slots = {beside(table.at, side): ((), canvas.theme.dim) for side in table.to_fill}

    def remarks(self, canvas: Canvas) -> list[Span]:
        table = self.view.table
        if table.phase == "place":
            doing = f"lay {plural(tiles_to_lay(table), 'tile')}"
        elif table.phase == "snake":
            doing = "move you, or leave you be"
        elif table.phase == "cave-in":
            doing = "bring down a tile, or spare you"
        else:
            doing = "explore"
        return [(f"Waiting for {self.screen.others_name} to {doing}.", canvas.theme.accent)]
