"""Search for one riddle by hill climbing.

A random grid almost never needs a trick, so the search changes a grid a cell at a time, and keeps each change
that does not lower its `Score`. The score rewards three things in turn: a par that is long enough, a trick
that saves more than `MARGIN` turns, and having few shortest wins. Two changes in three are random. The third
puts a wall in the way of a win that is not wanted, as a designer would. A grid that stops improving is
dropped for a new one.

A grid with a full score is tidied: the walls and safe cells that do nothing are taken out. It is a riddle if
it then still has some scenery, and its shortest wins are few and alike.
"""

from functools import lru_cache
from typing import NamedTuple

from tombrobber.ai.riddles import grids
from tombrobber.ai.riddles.grids import Rows
from tombrobber.ai.riddles.reach import Reachable
from tombrobber.ai.riddles.tables import Geometry
from tombrobber.ai.riddles.wins import Wins, shortest
from tombrobber.ai.search import Search
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import WAIT
from tombrobber.core.slider.tricks import MARGIN, SPECIAL_CASES, TRICKS, TrickBan, no_ban

MOST_PLOTS = 2
MOST_LINES = 100
_MOST_FAILED_CHANGES = 15
_TIGHT, _LOOSE = 4, 8  # Shortest wins may span so many positions a turn, untidied and tidied.
_LEAST_SCENERY = 2


class Recipe(NamedTuple):
    """The trick that a riddle must need, its size, and an "r" or a "b" for each item.

    If it is `upright`, the start zones are at the top and the bottom instead of at the sides.
    """

    trick: str
    width: int
    height: int
    items: str
    wave: int = 5
    upright: bool = False


class Score(NamedTuple):
    """How near a grid is to being a riddle. Greater is nearer, and earlier fields count first.

    `par` is counted only up to the least that is wanted. `trick_saves` is how many more turns a win takes
    without the trick, up to `MARGIN + 1`. `tightness` is 0 at best, and lower the more positions and waits
    the unwanted wins have.
    """

    par: int
    trick_saves: int = 0
    tightness: int = 0


class HillClimb:
    """One search for a riddle that follows `recipe` and has a par in `pars`.

    `effort` limits it by counting the grids that are solved, weighted by size, and never the solver's own
    work or the time. A `pure` riddle must need no second trick.
    """

    def __init__(self, stream: Stream, recipe: Recipe, pars: range, effort: int, pure: bool) -> None:
        self._stream, self._recipe, self._pars, self._effort = stream, recipe, pars, effort
        self._ban = TRICKS[recipe.trick]
        own = recipe.trick, SPECIAL_CASES.get(recipe.trick)
        self._unwanted = [ban for trick, ban in TRICKS.items() if pure and trick not in own]
        self._geometry = lru_cache(4)(lambda rows: Geometry(Board(rows)))

    def riddle(self) -> Search[Board | None]:
        while self._effort > 0:
            if board := (yield from self._climb_from(self._random_grid())):
                return board
        return None

    def _random_grid(self) -> Rows:
        _, width, height, items, _, upright = self._recipe
        if upright:
            return grids.transposed(grids.random_grid(self._stream, height, width, items))
        return grids.random_grid(self._stream, width, height, items)

    def _climb_from(self, rows: Rows) -> Search[Board | None]:
        (best, wins), stale, seen = self._score(rows), 0, {rows}
        while wins and stale < self._patience(best) and self._effort > 0:
            yield
            other, stale = self._changed(rows, wins), stale + 1
            if other in seen:
                continue
            seen.add(other)
            score, others_wins = self._score(other)
            if others_wins is None or score < best:
                continue
            if score.trick_saves > MARGIN and score.tightness == 0:
                return (yield from self._tidied(other, others_wins.turns))
            if score > best:
                stale = 0
            rows, best, wins = other, score, others_wins
        return None

    def _patience(self, best: Score) -> int:
        return _MOST_FAILED_CHANGES

    def _changed(self, rows: Rows, wins: Wins) -> Rows:
        if self._stream.below(3):
            return grids.varied(self._stream, rows)
        return grids.blocked(self._stream, rows, [move.to for move in wins.first_line or () if move.to])

    def _new_reachable(self, rows: Rows, ban: TrickBan = no_ban) -> Reachable:
        _, width, height, items, wave, _ = self._recipe
        self._effort -= width * height * (2 + 2 ** len(items))
        return Reachable(Board(rows, wave=wave), self._geometry(grids.without_items(rows)), ban)

    def _score(self, rows: Rows) -> tuple[Score, Wins | None]:
        """Return the grid's score, and the wins that keep it down: too short, without the trick, or too many.

        The wins are None if the grid cannot be won within the greatest par that is allowed.
        """
        least, free = self._pars[0], self._new_reachable(rows)
        par = free.lower_bound(self._pars[-1])
        if par is None:
            return Score(0), None
        if par < least:
            return Score(par), Wins(free, par)
        banned = self._new_reachable(rows, self._ban)
        if without := banned.lower_bound(par + MARGIN):
            wins = Wins(banned, without)
            return Score(least, without - par, -wins.breadth), wins
        wins = Wins(free, par)
        if not wins.first_line:  # Pacing forbids them all.
            return Score(least - 1), wins
        slack = max(0, wins.breadth - _TIGHT * par) + par * _excess_waits(wins)
        return Score(least, MARGIN + 1, -slack), wins

    def _tidied(self, rows: Rows, par: int) -> Search[Board | None]:
        while plainer := (yield from self._plainer(rows, par)):
            rows = plainer
        wins = Wins(self._new_reachable(rows), par)
        if len(grids.scenery(rows)) < _LEAST_SCENERY or wins.breadth > _LOOSE * par or _excess_waits(wins):
            return None
        plots = wins.plots()
        if len(plots) > MOST_PLOTS or sum(plots.values()) > MOST_LINES:
            return None
        if not all(shortest(self._new_reachable(rows, ban), par + MARGIN) for ban in self._unwanted):
            return None
        return Board(rows, wave=self._recipe.wave, par=par, trick=self._recipe.trick)

    def _plainer(self, rows: Rows, par: int) -> Search[Rows | None]:
        for other in grids.plainer(rows):
            yield
            same_par = len(shortest(self._new_reachable(other), par) or ()) == par
            if same_par and not shortest(self._new_reachable(other, self._ban), par + MARGIN):
                return other
        return None


def _excess_waits(wins: Wins) -> int:
    """Count the first win's waits beyond a third of its turns. They add length, not difficulty."""
    return max(0, (wins.first_line or []).count(WAIT) - wins.turns // 3)
