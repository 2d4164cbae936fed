"""Which tricks a board needs."""

from collections.abc import Sequence

from tombrobber.ai.riddles.floor import Floor
from tombrobber.ai.riddles.reach import Reach
from tombrobber.ai.riddles.wins import Wins
from tombrobber.ai.search import Budget, OutOfWork, Search
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.tricks import MARGIN, SPECIAL_CASES, TRICKS, first_use

_MOST_CELLS = 13 * 9
_MOST_TURNS = 60
_DEAD_ENDS, _MEMORY = 30_000, 80_000_000


def tricks_needed(board: Board, shortest: Sequence[Move]) -> Search[list[str] | None]:
    """Given a shortest win. None if the board is too large to tell."""
    if board.width * board.height > _MOST_CELLS or len(shortest) > _MOST_TURNS:
        return None
    floor, start = Floor(board), engine.start(board)
    needed, wins = [], [shortest]
    for trick, ban in TRICKS.items():
        # A win that is known already, and does without the trick, saves a search.
        if all(first_use(trick, start, win) is not None for win in wins):
            try:
                win = yield from _win_within(Reach(board, floor, ban), len(shortest) + MARGIN)
            except OutOfWork:
                return None
            if win:
                wins.append(win)
            else:
                needed.append(trick)
    return needed


def rarest(needed: Sequence[str]) -> str:
    """The one to name a riddle by."""
    return min(needed, key=lambda trick: (trick not in SPECIAL_CASES, trick == "ambush"), default="")


def _win_within(reach: Reach, limit: int) -> Search[list[Move] | None]:
    budget = Budget(_DEAD_ENDS, _MEMORY)
    for turns in range(1, limit + 1):
        yield from reach.advance()
        budget.hold(reach.bytes_held)
        if reach.can_end(turns):
            search = Wins(reach, turns).find_line()
            try:
                while True:
                    yield next(search)
                    budget.spend(1)
            except StopIteration as done:
                if line := done.value:
                    return list(line)
    return None
