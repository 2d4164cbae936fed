"""Make a fair board for every seed, by solving random grids until one will do.

A board is fair if its par suits the level and it needs the tether. A hard one also needs letting go. The
board that a seed gives is frozen, and the tests pin a catalogue of them.
"""

from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.search import Budget, OutOfWork, Search
from tombrobber.ai.slider import frozen_costs, layout
from tombrobber.ai.slider.solver import lower_bound
from tombrobber.ai.slider.sweep import Sweep, Tether
from tombrobber.ai.slider.tables import MoveTable
from tombrobber.ai.slider.walk_back import walk_back
from tombrobber.core.rng import Stream
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.text import harmless

ATTEMPTS = 60
_PACING_SLACK = 4  # If pacing adds more turns than this, another board is quicker to find.
_SPARE_SEED = "spare"


class Difficulty(NamedTuple):
    """A level's size, its items of each colour, its walls, and the allowed pars."""

    width: int
    height: int
    items: int
    walls: int
    pars: range


DIFFICULTIES = {
    "easy": Difficulty(9, 7, 2, 0, range(12, 19)),
    "normal": Difficulty(13, 9, 3, 0, range(22, 29)),
    "hard": Difficulty(13, 9, 3, 8, range(30, 45)),
}


def generate(seed: str, level: str, attempts: int = ATTEMPTS) -> Search[Board]:
    """Return the seed's board at this level, with its par and title. If every attempt fails, use a spare."""
    board = yield from _first_fair_board(seed, level, attempts)
    board = board or (yield from _first_fair_board(_SPARE_SEED, level, ATTEMPTS))
    assert board is not None  # The tests show that the spare seed works.
    return replace(board, title=" ".join(f"{level.title()} board {harmless(seed, 40)}".split()))


def _first_fair_board(seed: str, level: str, attempts: int) -> Search[Board | None]:
    width, height, items, walls, pars = DIFFICULTIES[level]
    for attempt in range(attempts):
        stream = Stream(seed, f"{level} board {attempt}")
        base = layout.random_nook(stream) if level == "hard" else layout.blank(width, height)
        if rows := layout.completed(stream, base, items, walls):
            try:
                if par := (yield from _fair_par(Board(rows), pars, must_let_go=level == "hard")):
                    return Board(rows, par=par)
            except OutOfWork:
                continue
    return None


def _fair_par(board: Board, pars: range, must_let_go: bool) -> Search[int | None]:
    """Return the board's par if it is in `pars` and the board needs the tether, or else None.

    With `must_let_go`, a pair that never parts must also be unable to win. Raise `OutOfWork` if it takes too
    long to tell.
    """
    table, start = (yield from MoveTable(board).fill()), engine.start(board)
    budget = Budget(frozen_costs.ATTEMPT_WORK, frozen_costs.ATTEMPT_MEMORY)

    def sweep(tether: Tether) -> Sweep:
        return Sweep(table, start, budget, tether)

    # A pair that never lets go may also never tether, so on hard boards one test serves for both.
    if must_let_go and (yield from lower_bound(sweep("for-good"))):
        return None
    free = sweep("free")
    if (yield from lower_bound(free, pars[-1])) not in pars:
        return None
    par = len((yield from walk_back(free, min(_PACING_SLACK, pars[-1] - free.depth))) or ())
    if par not in pars:
        return None
    del free  # To free its layers before the next sweep begins.
    return par if must_let_go or not (yield from lower_bound(sweep("never"))) else None
