"""Find which tricks a board needs."""

from collections.abc import Sequence

from tombrobber.ai.riddles.reach import Reachable
from tombrobber.ai.riddles.tables import MOST_CELLS, Geometry
from tombrobber.ai.riddles.wins import Wins
from tombrobber.ai.search import Budget, OutOfWork, Search
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.tricks import MARGIN, SPECIAL_CASES, TRICKS, first_use

_MOST_TURNS = 60
_MOST_DEAD_ENDS, _MEMORY = 30_000, 40_000_000


def tricks_needed(board: Board, shortest: Sequence[Move]) -> Search[list[str] | None]:
    """Return the tricks without which there is no win within par plus `MARGIN` turns.

    `shortest` is a shortest win of the board. Return None if the board is too large to tell.
    """
    if board.width * board.height > MOST_CELLS or len(shortest) > _MOST_TURNS:
        return None
    geometry, start = Geometry(board), engine.start(board)
    needed, wins = [], [shortest]
    for trick, ban in TRICKS.items():
        # A win that is known already, and does without the trick, saves a search.
        if all(first_use(trick, start, win) is not None for win in wins):
            try:
                win = yield from _win_within(Reachable(board, geometry, ban), len(shortest) + MARGIN)
            except OutOfWork:
                return None
            if win:
                wins.append(win)
            else:
                needed.append(trick)
    return needed


def distinct(needed: Sequence[str]) -> list[str]:
    """Return the `needed` tricks without any that is needed only because its special case is."""
    return [trick for trick in needed if trick not in map(SPECIAL_CASES.get, needed)]


def rarest(needed: Sequence[str]) -> str:
    """Return the least common of the `needed` tricks, by which a riddle is named, or "" if there are none."""
    return min(needed, key=lambda trick: (trick not in SPECIAL_CASES, trick == "ambush"), default="")


def _win_within(reachable: Reachable, limit: int) -> Search[list[Move] | None]:
    """Return a win of at most `limit` turns that keeps to the search's trick ban, or None if there is none.

    Raise `OutOfWork` if it takes too long to tell.
    """
    budget = Budget(_MOST_DEAD_ENDS, _MEMORY)
    for _ in range(limit):
        yield from reachable.advance()
        budget.check_memory(reachable.bytes_held)
    if reachable.lower_bound(limit) is None:
        return None
    search = Wins(reachable, limit, or_sooner=True).find_line()
    while True:
        try:
            yield next(search)
        except StopIteration as done:
            return list(done.value) if done.value else None
        budget.spend(1)
