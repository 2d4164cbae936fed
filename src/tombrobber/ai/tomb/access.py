"""This module tells the DM whether the explorer can get into the cells that he is filling."""

from typing import Literal

from tombrobber.ai.tomb.planner import Planner
from tombrobber.ai.tomb.routes import RouteFinder
from tombrobber.core.grid import Side, beside
from tombrobber.core.tomb.names import Reachability
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.terrain import reach

Access = Reachability | Literal["detour"]

_WORK = 60_000


def access(view: View) -> dict[Side, Access]:
    """Return how the explorer could enter each cell that is to be filled, keyed by its side of him.

    "now" and "with-load" are as in `terrain.reach`. "detour" means by another route, or with an item that he
    must first fetch. "no" means that no way was found. Only public facts count, so routes use face-up tiles.
    """
    table = view.table
    found: dict[Side, Access] = {side: reach(table, side) for side in table.to_fill}
    doubtful = {beside(table.at, side): side for side in found if found[side] == "no"}
    finder = RouteFinder()
    planner = Planner(finder, finder.start(view.face_up_only), table.tileset.stall_limit)
    for _, edges in planner.reachable(_WORK, max_alterations=2, bombs=False) if doubtful else ():
        for edge in edges:
            if edge.unknown and (side := doubtful.pop(beside(edge.position.at, edge.unknown), None)):
                found[side] = "detour"
        if not doubtful:
            break
    return found
