"""Cells and directions. A cell is (x, y), where x grows to the right and y downward."""

from typing import Literal

Cell = tuple[int, int]
Side = Literal["up", "left", "right", "down"]

SIDES: tuple[Side, ...] = ("up", "left", "right", "down")
OPPOSITE: dict[Side, Side] = {"up": "down", "left": "right", "right": "left", "down": "up"}
OFFSET: dict[Side, Cell] = {"up": (0, -1), "left": (-1, 0), "right": (1, 0), "down": (0, 1)}


def beside(cell: Cell, side: Side) -> Cell:
    dx, dy = OFFSET[side]
    return cell[0] + dx, cell[1] + dy


def around(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Return the four adjacent cells, in the order of `SIDES`."""
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def line_between(start: Cell, end: Cell) -> list[Cell]:
    """Return the cells after `start` on a straight line to `end`, each adjacent to the one before."""
    (x, y), steps = start, distance(start, end)
    across, down = end[0] - x, end[1] - y
    cells = []
    for step in range(1, steps + 1):
        sideways = round(step * abs(across) / steps)
        upright = step - sideways
        cells.append((x + (sideways if across > 0 else -sideways), y + (upright if down > 0 else -upright)))
    return cells


def side_toward(cell: Cell, neighbour: Cell) -> Side:
    return SIDES[around(cell).index(neighbour)]
