"""This module makes and rates the riddles from which a book of dailies is chosen.

No seed depends on it, since a book is shipped as data. So it draws its recipes from a far wider range than
`maker` does, and it can afford to throw most of its riddles away.
"""

from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.riddles import grids
from tombrobber.ai.riddles.climb import HillClimb, Recipe
from tombrobber.ai.riddles.needs import distinct, rarest, tricks_needed
from tombrobber.ai.riddles.reach import Reachable
from tombrobber.ai.riddles.tables import Geometry
from tombrobber.ai.riddles.wins import Wins, shortest
from tombrobber.ai.search import finish
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import WAIT
from tombrobber.core.slider.tricks import MARGIN, TRICKS

_EFFORT = 40_000
_SIZES = (5, 5), (6, 4), (6, 5), (6, 6), (7, 4), (7, 5), (7, 6), (8, 4), (8, 5), (8, 6), (9, 5), (5, 6)
_WAVES = 3, 4, 4, 5, 5, 6, 7
_MOST_SAVING_RATED = 6
# Each entry gives the least par that is sought, and the sets of items that suit it. Some are listed twice,
# because a week has more use for them.
_LENGTHS = (
    *((par, ("r", "b", "r", "b", "rb")) for par in (6, 7, 8, 9)),
    *((par, ("r", "b", "rb", "rb", "rr", "bb")) for par in (10, 11, 12, 10, 11, 12)),
    *((par, ("rb", "rb", "rr", "bb", "rrb", "rbb")) for par in (13, 14, 14, 15, 15, 16)),
)


class Candidate(NamedTuple):
    """A `Candidate` is a riddle with the one or two `tricks` that it needs. Its board names the first.

    Higher `quality` is better.
    """

    board: Board
    tricks: tuple[str, ...]
    quality: float


def candidate(seed: str) -> Candidate | None:
    """Return the riddle that this seed's random recipe gives, or None if it gives none or needs too much."""
    stream = Stream(seed, "daily candidate")
    least, item_sets = stream.choice(_LENGTHS)
    trick, (width, height) = stream.choice(list(TRICKS)), stream.choice(_SIZES)
    recipe = Recipe(
        trick, width, height, stream.choice(item_sets), stream.choice(_WAVES), not stream.below(2)
    )
    board = finish(HillClimb(stream, recipe, range(least, least + 3), _EFFORT, pure=least < 14).riddle())
    if board is None or (par := board.par) is None:
        return None
    if stream.below(2):  # Turning a board half way round changes nothing but its looks.
        board = replace(board, rows=tuple(row[::-1] for row in reversed(board.rows)))
    wins = Wins(Reachable(board, Geometry(board)), par)
    found = finish(tricks_needed(board, wins.first_line or []))
    needed = distinct(found) if found else []
    if not 1 <= len(needed) <= 2:
        return None
    first = rarest(needed)
    tricks = first, *(other for other in needed if other != first)
    return Candidate(replace(board, trick=first), tricks, _quality(board, first, wins))


def _quality(board: Board, trick: str, wins: Wins) -> float:
    """Return a rating that favours a trick that saves much, few shortest wins, few waits and some scenery."""
    without = shortest(Reachable(board, Geometry(board), TRICKS[trick]), wins.turns + _MOST_SAVING_RATED)
    saving = len(without) - wins.turns if without else _MOST_SAVING_RATED + 1
    plots, waits = wins.plots(), (wins.first_line or []).count(WAIT)
    looseness = len(plots) + sum(plots.values()) / 30
    return (saving - MARGIN) / 2 - looseness - 6 * waits / wins.turns + len(grids.scenery(board.rows)) / 4
