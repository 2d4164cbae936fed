"""Find which parts of a heist matter. A part is a thing other than the treasure, or a feature."""

from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import MEMORY_LIMIT, WORK_LIMIT, Budget, Search, Solution
from tombrobber.core.grid import Cell
from tombrobber.core.heist.heist import TILES, Heist, start
from tombrobber.core.tomb.moves import Move


class Part(NamedTuple):
    """A thing or a feature in one cell of a heist. `without` is the heist that lacks it."""

    name: str
    cell: Cell
    without: Heist


def parts_of(heist: Heist) -> list[Part]:
    """Return the heist's parts, in reading order. Without a feature, its tile is plain floor."""
    parts = []
    for cell, spot in heist.spots.items():
        if TILES[spot.tile].feature:
            parts.append(Part(spot.tile, cell, heist.with_spot(cell, spot._replace(tile="floor"))))
        for name in dict.fromkeys(spot.things):
            if name != "treasure":
                parts.append(Part(name, cell, heist.with_spot(cell, spot.without_thing(name))))
    return parts


def idle_parts(heist: Heist, best: Solution[Move]) -> Search[list[Part] | None]:
    """Return the parts without which par, and the length of the shortest line, stay as in `best`.

    Lengths are compared, and not the moves themselves, because several lines may be equally short. Return
    None if the searches run out of work.
    """
    idle, budget = [], Budget(WORK_LIMIT, MEMORY_LIMIT // 2)
    for part in parts_of(heist):
        found = yield from solve(start(part.without), budget, within=best.turns)
        if found.result == "unknown":
            return None
        if (found.turns, len(found.moves)) == (best.turns, len(best.moves)):
            idle.append(part)
    return idle


def needed_pieces(heist: Heist, best: Solution[Move]) -> Search[tuple[str, ...]]:
    """Return the pieces without which there is no win within par + 2. "runs" stands for the last run."""
    needed, lacking = [], [(part.name, part.without) for part in parts_of(heist)]
    if heist.runs > 1:
        lacking.append(("runs", replace(heist, runs=heist.runs - 1)))
    for name, without in lacking:
        piece = name.removesuffix("-left").removesuffix("-right")
        if piece not in needed:
            found = yield from solve(start(without), within=best.turns + 2)
            if found.result == "unwinnable":
                needed.append(piece)
    return tuple(needed)
