"""A fair board for every seed. What a seed gives is frozen: the tests pin a catalogue."""

from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.search import Budget, OutOfWork, Search
from tombrobber.ai.slider import frozen_costs, layout
from tombrobber.ai.slider.chart import Chart
from tombrobber.ai.slider.nooks import NOOKS
from tombrobber.ai.slider.solver import bound
from tombrobber.ai.slider.sweep import Sweep, Tether
from tombrobber.ai.slider.walk_back import walk_back
from tombrobber.core.rng import Stream
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.text import harmless

ATTEMPTS = 60
_PACING_SLACK = 4  # where pacing lengthens par by more, another board is quicker to find
_SPARE_SEED = "spare"


class Difficulty(NamedTuple):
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
    board = yield from _first_fair(seed, level, attempts)
    board = board or (yield from _first_fair(_SPARE_SEED, level, ATTEMPTS))
    assert board is not None  # the tests show that the spare seed works
    return replace(board, title=" ".join(f"{level.title()} board {harmless(seed, 40)}".split()))


def _first_fair(seed: str, level: str, attempts: int) -> Search[Board | None]:
    width, height, items, walls, pars = DIFFICULTIES[level]
    for attempt in range(attempts):
        stream = Stream(seed, f"{level} board {attempt}")
        base = layout.turned(stream, stream.choice(NOOKS)) if level == "hard" else layout.blank(width, height)
        if rows := layout.completed(stream, base, items, walls):
            try:
                if par := (yield from _fair_par(Board(rows), pars, must_let_go=level == "hard")):
                    return Board(rows, par=par)
            except OutOfWork:
                continue
    return None


def _fair_par(board: Board, pars: range, must_let_go: bool) -> Search[int | None]:
    chart, start = (yield from Chart(board).fill()), engine.start(board)
    budget = Budget(frozen_costs.ATTEMPT_WORK, frozen_costs.ATTEMPT_MEMORY)

    def sweep(tether: Tether) -> Sweep:
        return Sweep(chart, start, budget, tether)

    # A pair that never lets go may also never tether, so on hard boards one test serves for both.
    if must_let_go and (yield from bound(sweep("for-good"))):
        return None
    free = sweep("free")
    if (yield from bound(free, pars[-1])) not in pars:
        return None
    par = len((yield from walk_back(free, min(_PACING_SLACK, pars[-1] - free.depth))) or ())
    if par not in pars:
        return None
    del free  # its layers are most of the program's memory
    return par if must_let_go or not (yield from bound(sweep("never"))) else None
