"""Who can leave and enter which tile. An obstacle is named by a short phrase, for refusals and panels."""

from tombrobber.core.grid import OPPOSITE, SIDES, Cell, Side, around, beside
from tombrobber.core.tomb.names import Obstacle, Reach
from tombrobber.core.tomb.table import EXIT, KEY, ROPE, TRAPDOOR, Table


def climbable(table: Table, cell: Cell) -> bool:
    tile = table.tiles.get(cell)
    return tile is not None and (tile.kind.ladder or ROPE in table.things.get(cell, ()))


def unsupported(table: Table, cell: Cell) -> bool:
    """Whether whatever is on this face-up tile wants to fall."""
    return table.tiles[cell].ground == "open" and not climbable(table, cell)


def leaving_obstacle(table: Table, cell: Cell, side: Side) -> Obstacle | None:
    tile = table.tiles[cell]
    if side in tile.walls:
        return "a wall"
    if side == "up" and not climbable(table, cell):
        return "no ladder or rope"
    if side == "down" and tile.ground == "floor":
        way_down = TRAPDOOR in table.pile(cell) or climbable(table, beside(cell, side))
        return None if way_down else "solid floor"
    return None


def entering_obstacle(table: Table, cell: Cell, heading: Side, key: bool = False) -> Obstacle | None:
    tile = table.tiles[cell]
    if tile.ground == "stone":
        return "solid stone"
    if OPPOSITE[heading] in tile.walls:
        return "a wall"
    if tile.feature == "locked-door" and not key:
        return "a locked door"
    if tile.feature == "gate" and not table.gates_open:
        return "a closed gate"
    return None


def obstacle(table: Table, cell: Cell, side: Side, key: bool = False) -> Obstacle | None:
    """Why a direction is not available from a cell."""
    if reason := leaving_obstacle(table, cell, side):
        return reason
    target = beside(cell, side)
    if target in table.tiles:
        return entering_obstacle(table, target, side, key)
    return None if target in table.backs or table.bag else "the bag is empty"


def explorer_obstacle(table: Table, side: Side) -> Obstacle | None:
    return obstacle(table, table.at, side, KEY in table.carrying)


def reach(table: Table, side: Side) -> Reach:
    if not explorer_obstacle(table, side):
        return "now"
    put_down = table._replace(things={**table.things, table.at: table.here + table.carrying})
    return "no" if explorer_obstacle(put_down, side) else "with-load"


def passable(table: Table, cell: Cell, side: Side) -> bool:
    """Whether something without a key gets from here to the face-up tile on that side."""
    return beside(cell, side) in table.tiles and not obstacle(table, cell, side)


def empty_sides(table: Table, cell: Cell) -> tuple[Side, ...]:
    return tuple(side for side, near in zip(SIDES, around(cell), strict=True) if table.is_empty(near))


def blast_area(cell: Cell) -> list[Cell]:
    return [near for near in (cell, *around(cell)) if near != EXIT]
