"""The orders in which searches try things, wherever a seed depends on them. They are FROZEN.

A riddle is made by putting walls in the way of the first win that is found, so it depends on which win comes
first. A generated board is skipped if the walk back runs over its budget, so it depends on how soon a line is
found. Those searches sort their choices by the keys here, and so the engine, the paths and their own loops
may list things in any order. A change here gives released seeds other riddles and boards.
"""

from functools import lru_cache
from operator import attrgetter

from tombrobber.core.grid import Cell
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

Rank = tuple[int, ...]

# The walk back sorts its `Arrival`s by this key. An `origin_rank` comes from the function of that name.
arrival_rank = attrgetter("origin_rank", "tethered", "code_on_the_way", "code_before")
# The walk back sorts the sweep's `Ending`s by this key.
ending_rank = attrgetter("apart", "untowed", "mover", "other")


def move_rank(state: State, move: Move) -> Rank:
    """Return the sort key of a move in a riddle. Tows come last; then it is wait, steps, slides by column."""
    if move.to is None:
        return 0, 0
    zone = state.board.zones.get(state.at[state.mover], ())
    return (
        (move.tethered, 1, _flooded(zone).index(move.to)) if move.to in zone else (move.tethered, 2, *move.to)
    )


def origin_rank(start: Cell, end: Cell, zone: tuple[Cell, ...]) -> Rank:
    """Return the walk back's sort key of a move to `end`, in `zone`: wait, steps, then slides by row."""
    if start == end:
        return (0,)
    return (1, _flooded(zone).index(start)) if start in zone else (2, *_reading_rank(start))


def zone_rank(zone: tuple[Cell, ...]) -> Rank:
    """Return the sort key of a zone that tidying may take out of a riddle: zones go in reading order."""
    return min(map(_reading_rank, zone))


def _reading_rank(cell: Cell) -> Rank:
    return cell[1], cell[0]


@lru_cache(64)
def _flooded(zone: tuple[Cell, ...]) -> list[Cell]:
    """Return a zone's cells breadth first from the first in reading order, going up, left, right and down."""
    cells = [min(zone, key=_reading_rank)]
    for x, y in cells:
        cells += [c for c in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if c in zone and c not in cells]
    return cells
