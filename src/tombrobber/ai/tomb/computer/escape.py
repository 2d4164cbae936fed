"""Estimate the chances of an explorer who has a treasure, but knows no way home.

A ladder shaft is imagined in every cell that he does not know, so that the route finder can list each step
that might be possible. A step into such a cell succeeds only if the real tile is harmless, and a step up or
down from it only if that tile allows it. The chance of a route is the product of the chances of its steps,
and Dijkstra's algorithm finds the best route to the exit from every cell.
"""

from collections import defaultdict
from heapq import heappop, heappush

from tombrobber.ai.tomb.computer.beliefs import Beliefs
from tombrobber.ai.tomb.search.routes import Position, RouteFinder
from tombrobber.core.grid import Cell, Side, around
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, Pile, Table, Tile
from tombrobber.core.tomb.terrain import climbable, leaving_obstacle
from tombrobber.core.tomb.tileset import Kind

_SHAFT = Tile.new(Kind("shaft", "open", ladder=True))
# Judgements, which exceed the usual shares of ladders and holes, since he can try another tile.
_CHANCE_OF_A_WAY: dict[Side, float] = {"up": 0.6, "down": 0.5, "left": 1.0, "right": 1.0}
_CHANCE_PER_STEP = 0.99  # So that the shorter of two equal routes is the better one.


def chances_of_getting_home(view: View, load: Pile, beliefs: Beliefs) -> dict[Cell, float]:
    """Return the chance of reaching the exit from each cell, for an explorer who stands there with `load`.

    A cell from which no route can be imagined is left out.
    """
    steps_into = _possible_steps(view, load, beliefs)
    chances: dict[Cell, float] = {}
    heap = [(-1.0, EXIT)]
    while heap:
        negated, cell = heappop(heap)
        if cell not in chances:
            chances[cell] = -negated
            for source, chance in steps_into[cell]:
                heappush(heap, (negated * chance, source))
    return chances


def _unknown_cells(view: View) -> set[Cell]:
    table = view.table
    unknown = table.backs.keys() - view.known.keys()
    if table.bag:
        unknown |= {
            near for cell in (*table.tiles, *table.backs) for near in around(cell) if table.is_empty(near)
        }
    return unknown


def _possible_steps(view: View, load: Pile, beliefs: Beliefs) -> dict[Cell, list[tuple[Cell, float]]]:
    """Return, for each cell, the cells from which a step might end there, each with that step's chance."""
    table, unknown = view.table, _unknown_cells(view)
    imagined = table._replace(
        tiles={**table.tiles, **dict.fromkeys(unknown, _SHAFT)},
        backs={cell: table.backs[cell] for cell in view.known},
        bag=0,
    )
    finder = RouteFinder()
    tomb = finder.position(view._replace(table=imagined)).tomb
    queue = [Position(tomb, cell, load) for cell in sorted(imagined.tiles) if cell != EXIT]
    queued = set(imagined.tiles)
    steps_into = defaultdict(list)
    for position in queue:
        for edge in finder.steps(position):
            side, end = edge.move.side, edge.position.at
            chance = _CHANCE_PER_STEP * _chance_of_leaving(table, position.at, side, end, unknown)
            if end in unknown:
                odds = beliefs.odds(end if end in table.backs else None, side, load)
                chance *= 1 - odds.loses - (odds.blocked + odds.stranded) / 2
            steps_into[end].append((position.at, chance))
            if end not in queued:  # It holds a face-down tile that he knows.
                queued.add(end)
                queue.append(edge.position)
    return steps_into


def _chance_of_leaving(table: Table, cell: Cell, side: Side, end: Cell, unknown: set[Cell]) -> float:
    if cell in unknown:
        return 1.0 if side == "down" and climbable(table, end) else _CHANCE_OF_A_WAY[side]
    # An imagined ladder must not open a way through the real floor above it.
    return 0.0 if cell in table.tiles and leaving_obstacle(table, cell, side) else 1.0
