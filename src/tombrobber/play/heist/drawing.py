"""The changes that the editor makes. Each returns a heist, which need not be playable.

A brush is the name of a tile or of a thing, as a file spells it.
"""

from dataclasses import replace

from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.heist.heist import (
    MAX_HEIGHT,
    MAX_WIDTH,
    MOST_RUNS,
    THINGS,
    TILES,
    Heist,
    Spot,
    misplaced,
)
from tombrobber.core.puzzle import UNKNOWN, cell_name

BRUSHES = (*TILES, *THINGS)
FLOOR, STONE = Spot("floor"), Spot("stone")


def blank(author: str) -> Heist:
    return Heist(((FLOOR,) * 5,) * 4, author=author).with_spot((0, 3), Spot("exit"))


def painted(heist: Heist, cell: Cell, brush: str) -> Heist:
    """Return the heist with a tile or a thing put in `cell`.

    There is only one exit and one treasure, so painting either moves it. What may not share a cell with the
    new piece gives way to it. Raise `Refused` for a cell that is off the grid or full, and for a creature on
    the exit.
    """
    _check_cell(heist, cell)
    before = heist
    if brush in ("exit", "treasure"):
        for old in set(heist.find(brush)):
            heist = rubbed_out(heist, old, brush)
    spot = heist.spots[cell]
    if thing := next((name for name in THINGS if name == brush), None):
        spot = spot if thing in spot.things else spot.with_thing(thing)
        if spot.tile in (STONE.tile, UNKNOWN):
            spot = spot._replace(tile=FLOOR.tile)
        if cause := misplaced(spot):
            raise Refused(f"The {thing} cannot go there: {cause}.")
    else:
        spot = Spot(brush, tuple(name for name in spot.things if not misplaced(Spot(brush, (name,)))))
    return _with_layout(before, replace(heist.with_spot(cell, spot), par=before.par))


def rubbed_out(heist: Heist, cell: Cell, brush: str | None = None) -> Heist:
    """Return the heist without what `brush` paints in `cell`. A tile that is rubbed out leaves floor.

    With no brush, the cell loses its things or, if it has none, its tile.
    """
    _check_cell(heist, cell)
    spot = heist.spots[cell]
    if brush == spot.tile or not (brush or spot.things):
        spot = spot._replace(tile=FLOOR.tile)
    else:
        spot = spot._replace(things=tuple(name for name in spot.things if brush and name != brush))
    return _with_layout(heist, heist.with_spot(cell, spot))


def resized(heist: Heist, width: int, height: int) -> Heist:
    """Grow the heist with stone, or cut it, at the right and the bottom. Raise `Refused` for a bad size."""
    if not (1 <= width <= MAX_WIDTH and 1 <= height <= MAX_HEIGHT):
        raise Refused(f"A heist is at most {MAX_WIDTH} cells wide and {MAX_HEIGHT} high, and at least 1.")
    spots = heist.spots
    rows = tuple(tuple(spots.get((x, y), STONE) for x in range(width)) for y in range(height))
    return _with_layout(heist, replace(heist, rows=rows))


def with_runs(heist: Heist, typed: str) -> Heist:
    if typed.strip() not in map(str, range(1, MOST_RUNS + 1)):
        raise Refused(f"A heist allows 1 to {MOST_RUNS} runs.")
    return _with_layout(heist, replace(heist, runs=int(typed)))


def _check_cell(heist: Heist, cell: Cell) -> None:
    if not heist.holds(cell):
        raise Refused(f"{cell_name(cell)} is not in this heist.")


def _with_layout(old: Heist, new: Heist) -> Heist:
    return new if new.layout == old.layout else replace(new, par=None)
