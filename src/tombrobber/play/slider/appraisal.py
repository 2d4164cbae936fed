"""This module works out the editor's verdict on a draft, a step at a time."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.riddles.needs import rarest, tricks_needed
from tombrobber.ai.search import Budget, Search
from tombrobber.ai.slider.obstacles import Obstacle, obstacle, out_of_reach
from tombrobber.ai.slider.solver import MEMORY_LIMIT, WORK_LIMIT, Solution, solve
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import Flaw, flaws

_RIDDLE_CELLS, _RIDDLE_ITEMS = 9 * 7, 3
_FIRST_TRY_WORK = 500_000  # Beyond this, trying each item alone is the quicker proof that there is no win.
_MEMORY = MEMORY_LIMIT // 2


class Findings(NamedTuple):
    """`Findings` holds what is known about a draft so far, and is `done` when no more will come.

    `flaw` says why it is not a board yet, and `obstacle` why it has no win. `tricks` lists those that it
    needs, and is None while that is not known.
    """

    flaw: Flaw | None = None
    solution: Solution | None = None
    obstacle: Obstacle | None = None
    tricks: list[str] | None = None
    done: bool = False

    @property
    def culprit(self) -> Cell | None:
        """Return the cell that the flaw or the obstacle points at, if there is one."""
        if self.flaw:
            return self.flaw.cell
        return self.obstacle.item if self.obstacle else None


class Appraisal:
    """An `Appraisal` judges one board. Its `findings` are replaced by fuller ones as `search` is stepped."""

    def __init__(self, board: Board) -> None:
        self._board, flaw = board, next(flaws(board), None)
        self.findings = Findings(flaw, done=bool(flaw))
        self._steps = iter(()) if flaw else _appraise(board)

    @property
    def search(self) -> Search[None]:
        """Return a search that takes the appraisal on from where it has got to, and updates `findings`.

        The appraisal does not keep it, since a reference cycle would hold a dropped search's memory.
        """
        for findings in self._steps:
            self.findings = findings or self.findings
            if not self.findings.done:
                yield

    def is_of(self, board: Board) -> bool:
        """Return whether the findings hold for `board`, because it has the same grid and wave."""
        return (board.rows, board.wave) == (self._board.rows, self._board.wave)

    def stamped(self, board: Board) -> Board:
        """Return `board` with its par, and its trick if it is riddle-sized, as far as they are known."""
        solution, tricks = self.findings.solution, self.findings.tricks
        if solution and solution.result in ("shortest", "unwinnable"):
            board = replace(board, par=solution.par)
        small = board.width * board.height <= _RIDDLE_CELLS and len(board.items) <= _RIDDLE_ITEMS
        if tricks is not None and board.trick not in tricks:
            board = replace(board, trick=rarest(tricks) if small else "")
        return board


def _appraise(board: Board) -> Iterator[Findings | None]:
    """Yield ever fuller findings about a board that has no flaw, and None for each pause between them."""
    if cause := (yield from out_of_reach(board)):
        yield Findings(None, Solution("unwinnable"), cause, done=True)
        return
    solution = yield from solve(engine.start(board), Budget(_FIRST_TRY_WORK, _MEMORY))
    yield Findings(solution=solution)
    cause = None if solution.moves else (yield from obstacle(board, solution.result == "unwinnable"))
    if cause and cause.item:
        solution = Solution("unwinnable")
    elif solution.result in ("found", "unknown"):
        solution = yield from solve(engine.start(board), Budget(WORK_LIMIT, _MEMORY))
    yield Findings(solution=solution)
    tricks = (yield from tricks_needed(board, solution.moves)) if solution.par else None
    yield Findings(None, solution, cause if solution.result == "unwinnable" else None, tricks, done=True)
