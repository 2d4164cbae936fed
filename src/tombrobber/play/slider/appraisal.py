"""Work out the editor's verdict on a board, a step at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tombrobber.ai.riddles.needs import rarest, tricks_needed
from tombrobber.ai.search import MEMORY_LIMIT, WORK_LIMIT, Budget, Solution
from tombrobber.ai.slider.obstacles import Obstacle, obstacle, out_of_reach
from tombrobber.ai.slider.solver import solve
from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.board_file import flaws
from tombrobber.play.puzzles.appraisal import Appraisal, Findings

_RIDDLE_CELLS, _RIDDLE_ITEMS = 9 * 7, 3
_FIRST_TRY_WORK = 500_000  # Beyond this, trying each item alone is the quicker proof that there is no win.
_MEMORY = MEMORY_LIMIT // 2


@dataclass(frozen=True)
class BoardFindings(Findings):
    """Adds the `obstacle` that stops a board from being won, and the `tricks` that it needs.

    `tricks` is None while that is not known.
    """

    obstacle: Obstacle | None = None
    tricks: list[str] | None = None

    @property
    def culprit(self) -> Cell | None:
        if self.flaw:
            return self.flaw.cell
        return self.obstacle.item if self.obstacle else None


def appraise(board: Board) -> Appraisal[BoardFindings]:
    flaw = next(flaws(board), None)
    return Appraisal(BoardFindings(flaw, done=bool(flaw)), _steps(board))


def with_trick(board: Board, tricks: list[str] | None) -> Board:
    """Return `board` with one of the tricks that it needs named, if they are known and it is riddle-sized."""
    small = board.width * board.height <= _RIDDLE_CELLS and len(board.items) <= _RIDDLE_ITEMS
    if tricks is None or board.trick in tricks:
        return board
    return replace(board, trick=rarest(tricks) if small else "")


def _steps(board: Board) -> Iterator[BoardFindings | None]:
    """Yield ever fuller findings about a board that has no flaw, and None for each pause between them."""
    if cause := (yield from out_of_reach(board)):
        yield BoardFindings(solution=Solution("unwinnable"), obstacle=cause, done=True)
        return
    solution = yield from solve(engine.start(board), Budget(_FIRST_TRY_WORK, _MEMORY))
    yield BoardFindings(solution=solution)
    cause = None if solution.moves else (yield from obstacle(board, solution.result == "unwinnable"))
    if cause and cause.item:
        solution = Solution("unwinnable")
    elif solution.result in ("found", "unknown"):
        solution = yield from solve(engine.start(board), Budget(WORK_LIMIT, _MEMORY))
    yield BoardFindings(solution=solution)
    tricks = (yield from tricks_needed(board, solution.moves)) if solution.par else None
    cause = cause if solution.result == "unwinnable" else None
    yield BoardFindings(solution=solution, obstacle=cause, tricks=tricks, done=True)
