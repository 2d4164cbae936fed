"""What happened. An event holds public facts only, so every viewer may be given the same ones."""

from collections.abc import Iterable
from typing import NamedTuple

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.names import Cause, Happening
from tombrobber.core.tomb.table import Pile, Table


class Event(NamedTuple):
    kind: Happening
    table: Table  # just after it
    cell: Cell
    side: Side | None = None
    cause: Cause | None = None
    things: Pile = ()
    cells: tuple[Cell, ...] = ()


def first_of(events: Iterable[Event], *kinds: Happening) -> Event | None:
    return next((event for event in events if event.kind in kinds), None)
