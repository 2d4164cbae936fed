"""What happened. An event holds public facts only, so every viewer may be given the same ones."""

from typing import Literal, NamedTuple

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.table import Pile, Table

Happening = Literal[
    "placed", "flipped", "blocked", "moved", "passed", "started", "took", "dropped", "threw", "switched",
    "freed", "let-go", "met-damsel", "unlocked", "sealed", "crumbled", "shot", "monster-moved", "scared",
    "spared", "things-fell", "fuse", "blast", "died", "gave-up", "stalled", "swapped", "new-run",
    "won", "drawn",
]  # fmt: skip


class Event(NamedTuple):
    kind: Happening
    table: Table  # just after it
    cell: Cell
    side: Side | None = None
    cause: str = ""
    things: Pile = ()
    cells: tuple[Cell, ...] = ()
