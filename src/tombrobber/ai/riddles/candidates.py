"""Make and rate the riddles from which a book of dailies is chosen.

No seed depends on this, since a book is shipped as data. So the recipes come from a far wider range than
those of `maker`, and most of the riddles can be thrown away.
"""

from dataclasses import replace
from typing import NamedTuple

from tombrobber.ai.riddles import grids
from tombrobber.ai.riddles.climb import HillClimb, Recipe, Score
from tombrobber.ai.riddles.grids import Rows
from tombrobber.ai.riddles.needs import distinct, rarest, tricks_needed
from tombrobber.ai.riddles.reach import Reachable
from tombrobber.ai.riddles.tables import Geometry
from tombrobber.ai.riddles.wins import Wins, shortest
from tombrobber.ai.search import finish
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import WAIT
from tombrobber.core.slider.tricks import MARGIN, TRICKS

_EFFORT = 150_000
_PATIENCE = 15, 30, 50, 150  # Indexed by the turns that the trick saves so far.
_MOST_SAVING_RATED = 6
_WAVES = 4, 5, 5, 6, 6, 7
_LARGER = (7, 5), (7, 6), (8, 5), (8, 6), (6, 6), (6, 7)
_ANY_SIZE = *_LARGER, (5, 5), (6, 5), (7, 4)
# The tricks of letting go are the hardest to come by, so they are tried more often, on roomy boards.
_PARTING = "let-go", "reunion"
_TRICKS_TRIED = *TRICKS, "let-go", "let-go", "rescue"


class Candidate(NamedTuple):
    """A riddle with the one or two `tricks` that it needs. Its board names the first.

    Higher `quality` is better.
    """

    board: Board
    tricks: tuple[str, ...]
    quality: float


class _PatientClimb(HillClimb):
    """Goes on changing a grid that needs its trick, until it needs just `other_tricks` besides.

    Grids that need a rare trick are hard to come by, so it stays with one far longer than the usual climb.
    """

    def __init__(self, stream: Stream, recipe: Recipe, pars: range, other_tricks: int) -> None:
        super().__init__(stream, recipe, pars, _EFFORT, pure=True)
        self._others, self._other_tricks = self._unwanted, other_tricks
        if other_tricks:
            self._unwanted = []

    def _patience(self, best: Score) -> int:
        return _PATIENCE[best.trick_saves]

    def _score(self, rows: Rows) -> tuple[Score, Wins | None]:
        score, wins = super()._score(rows)
        if wins and score.trick_saves > MARGIN:
            limit = wins.turns + MARGIN
            needed = sum(self._new_reachable(rows, ban).lower_bound(limit) is None for ban in self._others)
            score = score._replace(tightness=score.tightness - 100 * abs(needed - self._other_tricks))
        return score, wins


def _random_recipe(stream: Stream) -> tuple[Recipe, int]:
    """Return a recipe, and the least par to seek with it."""
    trick, upright = stream.choice(_TRICKS_TRIED), not stream.below(2)
    if trick in _PARTING:
        least = stream.choice((9, 10, 11, 12, 13, 14, 15))
        return Recipe(trick, *stream.choice(_LARGER), "rb", stream.choice((5, 6, 6, 7)), upright), least
    least = stream.choice((6, 7, 7, 8, 9, 10, 10, 11, 11, 12, 13, 14, 15, 16))
    if least < 10:
        items = stream.choice(("r", "b"))
    elif least < 13:
        items = stream.choice(("r", "b", "rb", "rb", "rb", "rr", "bb"))
    else:
        items = stream.choice(("rb", "rb", "rb", "rr", "bb", "rrb", "rbb"))
    return Recipe(trick, *stream.choice(_ANY_SIZE), items, stream.choice(_WAVES), upright), least


def candidate(seed: str) -> Candidate | None:
    stream = Stream(seed, "daily candidate")
    recipe, least = _random_recipe(stream)
    other_tricks = int(least >= 14 and not stream.below(3))
    board = finish(_PatientClimb(stream, recipe, range(least, least + 4), other_tricks).riddle())
    if board is None:
        return None
    if stream.below(2):  # Turning a board half way round changes nothing but its looks.
        board = replace(board, rows=tuple(row[::-1] for row in reversed(board.rows)))
    return rated(board)


def rated(board: Board) -> Candidate | None:
    """Return the board, which must have its par, as a candidate, or None unless it needs one trick or two."""
    wins = Wins(Reachable(board, Geometry(board)), board.par or 0)
    found = finish(tricks_needed(board, wins.first_line or []))
    needed = distinct(found) if found else []
    if not 1 <= len(needed) <= 2:
        return None
    first = rarest(needed)
    tricks = first, *(other for other in needed if other != first)
    return Candidate(replace(board, trick=first), tricks, _quality(board, first, wins))


def _quality(board: Board, trick: str, wins: Wins) -> float:
    without = shortest(Reachable(board, Geometry(board), TRICKS[trick]), wins.turns + _MOST_SAVING_RATED)
    saving = len(without) - wins.turns if without else _MOST_SAVING_RATED + 1
    plots, waits = wins.plots(), (wins.first_line or []).count(WAIT)
    looseness = len(plots) + sum(plots.values()) / 30
    return (saving - MARGIN) / 2 - looseness - 6 * waits / wins.turns + len(grids.scenery(board.rows)) / 4
