"""Find why a board has no win, for its author."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tombrobber.ai.riddles.tables import MOST_CELLS, Geometry
from tombrobber.ai.search import Budget, Search
from tombrobber.ai.slider.causes import NO_WAVE
from tombrobber.ai.slider.one_item import can_fetch
from tombrobber.ai.slider.solver import solve
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import TOKENS, Board
from tombrobber.core.slider.paths import slide_ends, step_ends
from tombrobber.core.slider.state import State

_ONE_ITEM_WORK, _MEMORY = 4_000_000, 60_000_000
_QUICK_WORK = 100_000  # Beyond this, pacing is probably in the way, and `can_fetch` is quicker.
_NO_WAVES_WORK = 50_000  # A search with no waves finds a win quickly, or never ends.


class Obstacle(NamedTuple):
    """A reason why a board has no win.

    "landing" means that no move ever ends on `item`. "waves" means that `item`, even alone, cannot be brought
    home, but could with no waves, and "way" that no win was found even then. "together" means that each item
    alone can be brought home.
    """

    kind: Literal["landing", "waves", "way", "together"]
    item: Cell | None = None


def out_of_reach(board: Board) -> Search[Obstacle | None]:
    """Look for an item on which no series of moves ends, whoever makes them. That proves there is no win."""
    start = engine.start(board)
    queue, reached = list(start.at), set(start.at)
    for cell in queue:
        ends = {*step_ends(board, cell), *(end for token in TOKENS for end in slide_ends(board, token, cell))}
        queue += ends - reached
        reached |= ends
        yield
    missed = sorted(start.items - reached)
    return Obstacle("landing", missed[0]) if missed else None


def obstacle(board: Board, has_no_win: bool) -> Search[Obstacle | None]:
    """Try each item as if it were the only one, and return an obstacle, or None if the searches cannot tell.

    One that names an item proves that there is no win, since with the others gone nothing is harder.
    "together" proves nothing. `has_no_win` says that the whole board is already proved unwinnable, which
    saves a search if it has just one item.
    """
    start, calm, each_alone = engine.start(board), replace(board, wave=NO_WAVE), True
    for item in sorted(start.items):
        alone = start._replace(items=frozenset({item}))
        result = "unwinnable" if has_no_win and alone == start else (yield from _result_alone(alone, item))
        if result == "unwinnable":
            unhurried = yield from solve(alone._replace(board=calm), Budget(_NO_WAVES_WORK, _MEMORY))
            return Obstacle("waves" if unhurried.moves else "way", item)
        each_alone = each_alone and result != "unknown"
    return Obstacle("together") if each_alone else None


def _result_alone(alone: State, item: Cell) -> Search[str]:
    """Return the result, as a `Solution` names it, of an opening position that has only this one item."""
    board = alone.board
    is_small = board.width * board.height <= MOST_CELLS
    solution = yield from solve(alone, Budget(_QUICK_WORK if is_small else _ONE_ITEM_WORK, _MEMORY))
    if solution.result != "unknown" or not is_small:
        return solution.result
    return "found" if (yield from can_fetch(board, Geometry(board), item)) else "unwinnable"
