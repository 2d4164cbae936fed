"""The geometry of a slide: the line, the shift, walls and zones."""

from collections.abc import Iterator
from itertools import pairwise

from tombrobber.core.grid import Cell
from tombrobber.core.slider.board import COLOURS, RED, Board, cell_name

SHORTEST_SLIDE = 3

Path = tuple[Cell, ...]


def _may_go_on(board: Board, before: Cell, here: Cell, onward: Cell) -> bool:
    """A path that has just stepped into a zone is held by it."""
    zone = board.zones.get(here)
    return zone is None or zone is board.zones.get(before) or zone is board.zones.get(onward)


def obstacle(board: Board, path: Path) -> str | None:
    """What stops a token that follows this path, whose first cell is its start."""
    outside = path[0]  # the last cell before the path's present zone
    for here, onward in pairwise(path):
        if not _may_go_on(board, outside, here, onward):
            return f"The zone at {cell_name(here)} stops the slide: it may end in a zone, never pass through."
        if onward not in board.cells:
            return f"The wall at {cell_name(onward)} is in the way."
        if board.zones.get(here) is not board.zones.get(onward):
            outside = here
    return None


def _along_and_across(token: int, start: Cell, end: Cell) -> tuple[int, int]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return (dy, dx) if token == RED else (dx, dy)


def _shapes(token: int, start: Cell, end: Cell) -> Iterator[Path]:
    """The paths from start to end: with the shift last, then with the shift first."""
    along, across = _along_and_across(token, start, end)
    way = 1 if along > 0 else -1
    x, y = start
    for lane in (0, across) if across else (0,):
        steps = range(0, along + way, way)
        line = [(x + lane, y + step) if token == RED else (x + step, y + lane) for step in steps]
        if lane:
            yield start, *line
        elif across:
            yield *line, end
        else:
            yield tuple(line)


def slide_objection(board: Board, token: int, start: Cell, end: Cell) -> str | None:
    colour = COLOURS[token].title()
    along, across = map(abs, _along_and_across(token, start, end))
    if across > 1:
        axis = "up and down" if token == RED else "left and right"
        return f"{colour} slides {axis}, and may shift across by only 1 cell; that is {across}."
    if along < SHORTEST_SLIDE:
        shift = ", and the shift does not count" if across else ""
        return f"{colour} must slide at least {SHORTEST_SLIDE} cells; that is {along}{shift}."
    obstacles = [obstacle(board, path) for path in _shapes(token, start, end)]
    return obstacles[0] if all(obstacles) else None


def slide_path(board: Board, token: int, start: Cell, end: Cell) -> Path:
    return next(path for path in _shapes(token, start, end) if not obstacle(board, path))


def slide_ends(board: Board, token: int, start: Cell) -> tuple[Cell, ...]:
    """Every end of a slide from here, pacing aside: `slide_objection` turned inside out, for speed."""
    ends = board.slides.get((token, start))
    if ends is None:
        found = {
            end for way in (-1, 1) for lane in (-1, 0, 1) for end in _ray(board, token, start, way, lane)
        }
        ends = board.slides[token, start] = tuple(sorted(found.difference(board.zones.get(start, ()))))
    return ends


def _ray(board: Board, token: int, start: Cell, way: int, lane: int) -> list[Cell]:
    cells, zones = board.cells, board.zones
    dx, dy, sx, sy = (0, way, 1, 0) if token == RED else (way, 0, 0, 1)
    outside, here = start, (start[0] + sx * lane, start[1] + sy * lane)
    ends: list[Cell] = []
    length = 0
    while here in cells:
        x, y = here
        free = here not in zones
        if length >= SHORTEST_SLIDE:
            ends.append(here)
            for shifted in () if lane else ((x - sx, y - sy), (x + sx, y + sy)):
                if shifted in cells and (free or _may_go_on(board, outside, here, shifted)):
                    ends.append(shifted)
        onward = x + dx, y + dy
        if not (free or _may_go_on(board, outside, here, onward)):
            break
        if free or zones[here] is not zones.get(onward):
            outside = here
        here, length = onward, length + 1
    return ends


def step_ends(board: Board, start: Cell) -> tuple[Cell, ...]:
    return tuple(cell for cell in board.zones.get(start, ()) if cell != start)
