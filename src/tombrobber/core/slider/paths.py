"""Work out where a slide can go, given its line, its shift, the walls and the zones."""

from collections.abc import Iterator
from itertools import pairwise, product

from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider.board import COLOURS, RED, Board

SHORTEST_SLIDE = 3

Path = tuple[Cell, ...]


def _may_go_on(board: Board, before: Cell, here: Cell, onward: Cell) -> bool:
    """Return whether a path that has reached `here` may go on to `onward`.

    It may not if that would take it out of a zone that it has entered on the way. `before` is its last cell
    before the zone that `here` is in, or its start if it began in that zone.
    """
    zone = board.zones.get(here)
    return zone is None or zone is board.zones.get(before) or zone is board.zones.get(onward)


def obstacle(board: Board, path: Path) -> str | None:
    """Return a sentence that names the wall or zone that stops `path`, or None if the path is clear."""
    outside = path[0]  # The last cell before the path's present zone.
    for here, onward in pairwise(path):
        if not _may_go_on(board, outside, here, onward):
            return f"The zone at {cell_name(here)} stops the slide: it may end in a zone, never pass through."
        if onward not in board.cells:
            return f"The wall at {cell_name(onward)} is in the way."
        if board.zones.get(here) is not board.zones.get(onward):
            outside = here
    return None


def _along_and_across(token: int, start: Cell, end: Cell) -> tuple[int, int]:
    """Return the signed distances from `start` to `end`: along the token's own axis, and across it."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return (dy, dx) if token == RED else (dx, dy)


def _possible_paths(token: int, start: Cell, end: Cell) -> Iterator[Path]:
    """Yield the paths from `start` to `end`, clear or not: with the shift last, then with the shift first."""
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
    """Return a sentence that says why this slide is impossible, or None if it is possible, pacing aside."""
    colour = COLOURS[token].title()
    along, across = map(abs, _along_and_across(token, start, end))
    if across > 1:
        axis = "up and down" if token == RED else "left and right"
        return f"{colour} slides {axis}, and may shift across by only 1 cell; that is {across}."
    if along < SHORTEST_SLIDE:
        shift = ", and the shift does not count" if across else ""
        return f"{colour} must slide at least {SHORTEST_SLIDE} cells; that is {along}{shift}."
    obstacles = [obstacle(board, path) for path in _possible_paths(token, start, end)]
    return obstacles[0] if all(obstacles) else None


def slide_path(board: Board, token: int, start: Cell, end: Cell) -> Path:
    """Return the cells that a possible slide covers, from `start` to `end`."""
    return next(path for path in _possible_paths(token, start, end) if not obstacle(board, path))


def slide_ends(board: Board, token: int, start: Cell) -> tuple[Cell, ...]:
    """Return every cell outside its own zone to which the token can slide from `start`, pacing aside.

    This gives the same answers as asking `slide_objection` about each cell, but much faster.
    """
    ends = board.slides.get((token, start))
    if ends is None:
        routes = product((-1, 1), (-1, 0, 1))
        found = {end for way, lane in routes for end in _ends_in_lane(board, token, start, way, lane)}
        ends = board.slides[token, start] = tuple(sorted(found.difference(board.zones.get(start, ()))))
    return ends


def _ends_in_lane(board: Board, token: int, start: Cell, way: int, lane: int) -> list[Cell]:
    """Return the ends of the slides that go one `way` (-1 or 1) along the token's axis.

    `lane` is the shift made before the line (-1, 0 or 1). If it is 0, slides that shift after the line are
    included.
    """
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
