"""Whether the explorer can get into a cell that the DM is filling. Only what is public counts."""

from typing import Literal

from tombrobber.ai.tomb.planner import Planner
from tombrobber.ai.tomb.routes import Atlas
from tombrobber.core.grid import Side, beside
from tombrobber.core.tomb.names import Reachability
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.terrain import reach

Access = Reachability | Literal["detour"]  # round another way, or with an item that he must first fetch

_WORK = 60_000


def access(view: View) -> dict[Side, Access]:
    """For each cell to fill. "no" means by no way over the tiles that are face up."""
    table = view.table
    found: dict[Side, Access] = {side: reach(table, side) for side in table.to_fill}
    doubtful = {beside(table.at, side): side for side in found if found[side] == "no"}
    atlas = Atlas()
    planner = Planner(atlas, atlas.start(view.face_up_only), table.tileset.stall_limit)
    for _, ways in planner.gambles(_WORK, chores=2, bombs=False) if doubtful else ():
        for way in ways:
            if way.unknown and (side := doubtful.pop(beside(way.position.at, way.unknown), None)):
                found[side] = "detour"
        if not doubtful:
            break
    return found
