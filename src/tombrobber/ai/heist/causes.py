"""Prove what the player of a heist has thrown away, by giving one thing back and finding a win.

The causes are "run", for a run that ended; "spent", for an item that was tied, lit or destroyed; "tile", for
a tile that changed, whose piece is the feature that it had; "left", for an item that he needed to have with
him; and "stranded", if he could not win even with the treasure at his feet.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from tombrobber.ai.adviser import Adviser
from tombrobber.ai.heist.bound import treasure_cell
from tombrobber.ai.search import Cause, Search
from tombrobber.core.grid import Cell
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import ITEMS
from tombrobber.core.tomb.state import State
from tombrobber.core.tomb.table import Table, Thing, without

_MOST_TRIED = 4


def cause_of_loss(
    adviser: Adviser[State, Move], before: Table, lost: Sequence[State]
) -> Search[Cause | None]:
    """Return the one thing, if any, that was thrown away in the positions `lost`, which follow `before`.

    The first few are tried in turn, since a heist can be lost a move or two before anything changes.
    """
    tried = [state for state in lost[:_MOST_TRIED] if state.table.status == "playing"]
    for state in tried:
        for cause, mended in _mended_tables(before, state.table):
            if (yield from adviser.watch(state._replace(table=mended))).moves:
                return cause
    for state in tried[:1]:
        table, cell = state.table, treasure_cell(state.table)
        lying = [thing for thing in table.pile(cell) if thing.value]
        at_hand = _brought(table, lying[0], cell) if lying else table
        if (yield from adviser.watch(state._replace(table=at_hand))).result == "unwinnable":
            return Cause("stranded")
    return None


def _mended_tables(before: Table, table: Table) -> Iterator[tuple[Cause, Table]]:
    """Yield each suspect, the most telling first, with the table on which it has been put right."""
    if table.runs_left != before.runs_left:
        yield Cause("run"), table._replace(runs_left=before.runs_left)
    for thing in _items(before) - _items(table):
        yield Cause("spent", thing.name), _brought(table, thing)
    for cell, tile in before.tiles.items():
        if table.tiles[cell] != tile:
            yield Cause("tile", tile.feature, cell), table._replace(tiles={**table.tiles, cell: tile})
    for cell, pile in table.things.items():
        for thing in dict.fromkeys(pile):
            if cell != table.at and _is_tool(thing):
                yield Cause("left", thing.name), _brought(table, thing, cell)


def _is_tool(thing: Thing) -> bool:
    return thing.name in ITEMS and not thing.value


def _items(table: Table) -> Counter[Thing]:
    return Counter(
        thing for pile in (table.carrying, *table.things.values()) for thing in pile if _is_tool(thing)
    )


def _brought(table: Table, thing: Thing, source: Cell | None = None) -> Table:
    things = dict(table.things)
    if source is not None:
        things[source] = without(things[source], thing)
    things[table.at] = tuple(sorted((*things.get(table.at, ()), thing)))
    return table._replace(things={cell: pile for cell, pile in things.items() if pile})
