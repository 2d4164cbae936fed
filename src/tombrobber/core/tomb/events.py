"""This module defines events. They hold public facts only, so every viewer may be given the same ones."""

from collections.abc import Iterable
from typing import NamedTuple

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.names import Cause, Happening
from tombrobber.core.tomb.table import Pile, Table


class Event(NamedTuple):
    """An `Event` records one thing that happened in `cell`, with the `table` as it was just afterwards.

    The other fields are filled in only for the kinds of event that need them.
    """

    kind: Happening
    table: Table
    cell: Cell
    side: Side | None = None
    cause: Cause | None = None
    things: Pile = ()
    cells: tuple[Cell, ...] = ()


def first_of(events: Iterable[Event], *kinds: Happening) -> Event | None:
    """Return the first event that is of one of these kinds, or None if there is none."""
    return next((event for event in events if event.kind in kinds), None)
