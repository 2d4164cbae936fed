"""Decide which tiles can be left and entered, and in which directions.

An obstacle is named by a short phrase, such as "a wall", which refusals and panels show as it is.
"""

from tombrobber.core.grid import OPPOSITE, SIDES, Cell, Side, around, beside
from tombrobber.core.tomb.names import Obstacle, Reachability
from tombrobber.core.tomb.table import EXIT, KEY, ROPE, TIED_ROPE, TRAPDOOR, Table


def climbable(table: Table, cell: Cell) -> bool:
    tile, pile = table.tiles.get(cell), table.things.get(cell, ())
    return tile is not None and (tile.kind.ladder or ROPE in pile or TIED_ROPE in pile)


def unsupported(table: Table, cell: Cell) -> bool:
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
    """`heading` is the direction of travel, and `key` says whether the one who enters carries a key."""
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
    """Return what stops a step from `cell` toward `side`, or None if the step can be tried.

    A face-down tile is no obstacle, nor is an empty cell while the bag has a tile for it. `key` says whether
    the one who steps carries a key.
    """
    if reason := leaving_obstacle(table, cell, side):
        return reason
    target = beside(cell, side)
    if target in table.tiles:
        return entering_obstacle(table, target, side, key)
    if target in table.backs or table.bag:
        return None
    return "bedrock" if table.rules.is_given else "the bag is empty"


def explorer_obstacle(table: Table, side: Side) -> Obstacle | None:
    return obstacle(table, table.at, side, KEY in table.carrying)


def reach(table: Table, side: Side) -> Reachability:
    """Return whether the explorer can step toward `side`: "now", "with-load" or "no".

    "with-load" means that he can once he has put down what he carries, such as a rope.
    """
    if not explorer_obstacle(table, side):
        return "now"
    put_down = table._replace(things={**table.things, table.at: table.here + table.carrying})
    return "no" if explorer_obstacle(put_down, side) else "with-load"


def passable(table: Table, cell: Cell, side: Side) -> bool:
    """Return whether something without a key can get from `cell` to a face-up tile on that side."""
    return beside(cell, side) in table.tiles and not obstacle(table, cell, side)


def empty_sides(table: Table, cell: Cell) -> tuple[Side, ...]:
    return tuple(side for side, near in zip(SIDES, around(cell), strict=True) if table.is_empty(near))


def blast_area(table: Table, cell: Cell) -> list[Cell]:
    """Return the cells that a blast in `cell` hits: it and its neighbours, but not the exit or bedrock."""
    area = [near for near in (cell, *around(cell)) if near != EXIT]
    return [near for near in area if near in table.tiles] if table.rules.is_given else area
