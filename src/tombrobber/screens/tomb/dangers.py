"""What the tomb's picture warns of. It is worked out from the public table alone."""

from collections.abc import Mapping
from typing import NamedTuple

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.foresight import coming_blasts, deadly_cells
from tombrobber.core.tomb.state import Agenda, View
from tombrobber.core.tomb.table import BOMB, Table
from tombrobber.core.tomb.terrain import blast_area


class Dangers(NamedTuple):
    """The cells that would kill the explorer, and the turns until each coming blast.

    `deadly` is None if there is no explorer, as in the editor.
    """

    deadly: set[Cell] | None = None
    blasts: Mapping[Cell, int] = {}


def dangers_on(table: Table) -> Dangers:
    if table.phase == "over" or table.at not in table.tiles:
        return Dangers()
    view = View(table, Agenda(()), {})
    return Dangers(deadly_cells(view), coming_blasts(view))


def possible_blast(table: Table, looked_at: Cell | None) -> list[Cell]:
    """Return what the bomb or gas under the cursor would blast or, with no cursor, the bomb that he holds."""
    if looked_at is None:
        return blast_area(table, table.at) if BOMB in table.carrying and table.phase == "explore" else []
    tile = table.tiles.get(looked_at)
    can_blow = BOMB in table.pile(looked_at) or (tile and tile.feature == "gas")
    return blast_area(table, looked_at) if can_blow else []
