"""What the solver makes of a draft, a step at a time."""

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
_FIRST_TRY = 800_000  # of work; beyond it, one item at a time is the quicker way to show that there is no win
_MEMORY = MEMORY_LIMIT // 2


class Findings(NamedTuple):
    flaw: Flaw | None = None
    solution: Solution | None = None
    obstacle: Obstacle | None = None
    tricks: list[str] | None = None
    done: bool = False

    @property
    def culprit(self) -> Cell | None:
        if self.flaw:
            return self.flaw.cell
        return self.obstacle.item if self.obstacle else None


class Appraisal:
    """`findings` grows as `search` is stepped."""

    def __init__(self, board: Board) -> None:
        self._board, found = board, next(flaws(board), None)
        self.findings = Findings(found, done=bool(found))
        self.search = self._search()

    def is_of(self, board: Board) -> bool:
        return (board.rows, board.wave) == (self._board.rows, self._board.wave)

    def _search(self) -> Search[None]:
        board = self._board
        if self.findings.flaw:
            return
        if cause := (yield from out_of_reach(board)):
            self.findings = Findings(None, Solution("unwinnable"), cause, done=True)
            return
        solution = yield from solve(engine.start(board), Budget(_FIRST_TRY, _MEMORY))
        self.findings = Findings(solution=solution)
        cause = None if solution.moves else (yield from obstacle(board, solution.result == "unwinnable"))
        if cause and cause.item:
            solution = Solution("unwinnable")
        elif solution.result in ("found", "unknown"):
            solution = yield from solve(engine.start(board), Budget(WORK_LIMIT, _MEMORY))
        self.findings = Findings(solution=solution)
        tricks = (yield from tricks_needed(board, solution.moves)) if solution.par else None
        self.findings = Findings(
            None, solution, cause if solution.result == "unwinnable" else None, tricks, True
        )

    def stamped(self, board: Board) -> Board:
        """With its par, and if it is small enough for a riddle, its trick, as far as they are known."""
        solution, tricks = self.findings.solution, self.findings.tricks
        if solution and solution.result in ("shortest", "unwinnable"):
            board = replace(board, par=solution.par)
        small = board.width * board.height <= _RIDDLE_CELLS and len(board.items) <= _RIDDLE_ITEMS
        if tricks is not None and board.trick not in tricks:
            board = replace(board, trick=rarest(tricks) if small else "")
        return board
