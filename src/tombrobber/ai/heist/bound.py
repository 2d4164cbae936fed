"""A lower bound on the turns that a heist still needs, so that its solver can aim.

The bound ignores every obstacle. The explorer must reach the treasure's column, and the treasure must then be
carried to the exit's column and up to its row. A turn gains at most one cell of that way. Going down is free,
because he or the treasure may fall, and so is leaving a column in the direction of any conveyor that it has.
While another run may begin, he could reach the treasure from the exit or a hat, so that part counts as
nothing.
"""

from tombrobber.core.grid import Cell, distance
from tombrobber.core.tomb.effects import CONVEYORS
from tombrobber.core.tomb.table import EXIT, Pile, Table, worth


def treasure_cell(table: Table) -> Cell:
    for cell, pile in table.things.items():
        if worth(pile):
            return cell
    return table.at


def cells_to_go(explorer: Cell, load: Pile, treasure: Cell) -> int:
    """Return the length of the way to the treasure and on to the exit, as if nothing stood in it."""
    return (0 if worth(load) else 1 + distance(explorer, treasure)) + distance(treasure, EXIT)


class Bound:
    """Holds for the table that it is made from, and for any that follows from that one."""

    def __init__(self, table: Table) -> None:
        self._belts = {
            (x, CONVEYORS[t.feature]) for (x, _), t in table.tiles.items() if t.feature in CONVEYORS
        }

    def turns_after_this(self, treasure: Cell, explorer: Cell | None) -> int:
        """`explorer` is None while another run may begin."""
        x, y = treasure
        steps = self._across(x, EXIT[0]) + max(0, y - EXIT[1])
        if explorer:
            steps += self._across(explorer[0], x)
        return max(0, steps - 1)

    def _across(self, start: int, end: int) -> int:
        """Return the fewest steps of his own that take the explorer from one column to another."""
        side, step = ("right", 1) if start < end else ("left", -1)
        return sum((x, side) not in self._belts for x in range(start, end, step))
