"""One search for a riddle. A grid is changed a little at a time, and no change for the worse is kept."""

from functools import lru_cache
from typing import NamedTuple

from tombrobber.ai.riddles import sketch
from tombrobber.ai.riddles.floor import Floor
from tombrobber.ai.riddles.reach import Reach
from tombrobber.ai.riddles.sketch import Rows
from tombrobber.ai.riddles.wins import Wins, shortest
from tombrobber.ai.search import Search
from tombrobber.core.rng import Stream
from tombrobber.core.slider.board import Board
from tombrobber.core.slider.moves import WAIT
from tombrobber.core.slider.tricks import MARGIN, SPECIAL_CASES, TRICKS, Ban, no_ban

MOST_PLOTS = 2
MOST_LINES = 100
_PATIENCE = 15  # changes that bring nothing, before a new grid is begun
_TIGHT, _LOOSE = 4, 8  # positions a turn on the way to a shortest win: before tidying, and after
_LEAST_SCENERY = 2


class Recipe(NamedTuple):
    trick: str
    width: int
    height: int
    items: str


class _Promise(NamedTuple):
    """The greater, the nearer a grid is to a riddle."""

    par: int  # counted only up to the least that is wanted
    cost: int = 0  # in turns, of doing without the trick
    tightness: int = 0


class Climb:
    """`effort` counts the grids that are solved, by size, and never the solver's own work or the time.

    A `pure` riddle needs no second trick.
    """

    def __init__(self, stream: Stream, recipe: Recipe, pars: range, effort: int, pure: bool) -> None:
        self._stream, self._recipe, self._pars, self._effort = stream, recipe, pars, effort
        self._ban = TRICKS[recipe.trick]
        own = recipe.trick, SPECIAL_CASES.get(recipe.trick)
        self._unwanted = [ban for trick, ban in TRICKS.items() if pure and trick not in own]
        self._floor = lru_cache(4)(lambda rows: Floor(Board(rows)))

    def riddle(self) -> Search[Board | None]:
        while self._effort > 0:
            if board := (yield from self._improved(sketch.first(self._stream, *self._recipe[1:]))):
                return board
        return None

    def _improved(self, rows: Rows) -> Search[Board | None]:
        (best, wins), stale, seen = self._promise(rows), 0, {rows}
        while wins and stale < _PATIENCE and self._effort > 0:
            yield
            other, stale = self._changed(rows, wins), stale + 1
            if other in seen:
                continue
            seen.add(other)
            promise, others_wins = self._promise(other)
            if others_wins is None or promise < best:
                continue
            if promise.cost > MARGIN and promise.tightness == 0:
                return (yield from self._tidied(other, others_wins.turns))
            if promise > best:
                stale = 0
            rows, best, wins = other, promise, others_wins
        return None

    def _changed(self, rows: Rows, wins: Wins) -> Rows:
        if self._stream.below(3):
            return sketch.varied(self._stream, rows)
        return sketch.blocked(self._stream, rows, [move.to for move in wins.any_line or () if move.to])

    def _reach(self, rows: Rows, ban: Ban = no_ban) -> Reach:
        _, width, height, items = self._recipe
        self._effort -= width * height * (2 + 2 ** len(items))
        return Reach(Board(rows), self._floor(sketch.floor_of(rows)), ban)

    def _promise(self, rows: Rows) -> tuple[_Promise, Wins | None]:
        """With the wins that stand in its way: those that are too short, lack the trick, or are too many."""
        least, free = self._pars[0], self._reach(rows)
        par = free.soonest(self._pars[-1])
        if par is None:
            return _Promise(0), None
        if par < least:
            return _Promise(par), Wins(free, par)
        banned = self._reach(rows, self._ban)
        if without := banned.soonest(par + MARGIN):
            wins = Wins(banned, without)
            return _Promise(least, without - par, -wins.breadth), wins
        wins = Wins(free, par)
        if not wins.any_line:  # pacing forbids them all
            return _Promise(least - 1), wins
        slack = max(0, wins.breadth - _TIGHT * par) + par * _idle_turns(wins)
        return _Promise(least, MARGIN + 1, -slack), wins

    def _tidied(self, rows: Rows, par: int) -> Search[Board | None]:
        """Without whatever does nothing, if it is still a good riddle then."""
        while plainer := (yield from self._plainer(rows, par)):
            rows = plainer
        wins = Wins(self._reach(rows), par)
        if len(sketch.scenery(rows)) < _LEAST_SCENERY or wins.breadth > _LOOSE * par or _idle_turns(wins):
            return None
        plots = wins.plots()
        if len(plots) > MOST_PLOTS or sum(plots.values()) > MOST_LINES:
            return None
        if not all(shortest(self._reach(rows, ban), par + MARGIN) for ban in self._unwanted):
            return None
        return Board(rows, par=par, trick=self._recipe.trick)

    def _plainer(self, rows: Rows, par: int) -> Search[Rows | None]:
        for other in sketch.plainer(rows):
            yield
            same_par = len(shortest(self._reach(other), par) or ()) == par
            if same_par and not shortest(self._reach(other, self._ban), par + MARGIN):
                return other
        return None


def _idle_turns(wins: Wins) -> int:
    """The waits beyond a third of the turns, which make a riddle long without making it hard."""
    return max(0, (wins.any_line or []).count(WAIT) - wins.turns // 3)
