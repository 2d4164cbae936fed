"""Why a board has no win, for its author."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tombrobber.ai.search import Budget, Search
from tombrobber.ai.slider.causes import NO_WAVE
from tombrobber.ai.slider.solver import solve
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import TOKENS, Board
from tombrobber.core.slider.paths import slide_ends, step_ends

_ONE_ITEM, _MEMORY = 4_000_000, 60_000_000
_NO_WAVES = 50_000  # of work; such a search finds a win quickly, or never ends


class Obstacle(NamedTuple):
    """`waves` and `way` hold even with no other item. `together` is when each item alone can be won."""

    kind: Literal["landing", "waves", "way", "together"]
    item: Cell | None = None


def out_of_reach(board: Board) -> Search[Obstacle | None]:
    """An item that no slides lead to, whoever makes them. That alone proves that there is no win."""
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
    """One that names an item proves that there is no win, since with the others gone nothing is harder."""
    start, calm, each_alone = engine.start(board), replace(board, wave=NO_WAVE), True
    for item in sorted(start.items):
        alone = start._replace(items=frozenset({item}))
        known = has_no_win and alone == start
        result = "unwinnable" if known else (yield from solve(alone, Budget(_ONE_ITEM, _MEMORY))).result
        if result == "unwinnable":
            unhurried = yield from solve(alone._replace(board=calm), Budget(_NO_WAVES, _MEMORY))
            return Obstacle("waves" if unhurried.moves else "way", item)
        each_alone = each_alone and result != "unknown"
    return Obstacle("together") if each_alone else None
