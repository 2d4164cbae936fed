"""Search for one heist by changing a grid a cell at a time.

A change is kept if it raises the score, and now and then if it lowers it a little, less often as the search
goes on. The score is the interest of the shortest line, with a little for its length, less a price for each
part. The exit never moves, so that every grid of a search can share what the solver learns of the moves.
"""

from math import inf
from random import Random
from typing import NamedTuple

from tombrobber.ai.heist.making.interest import interest_of
from tombrobber.ai.heist.positions import Positions
from tombrobber.ai.heist.solver import solve
from tombrobber.ai.search import MEMORY_LIMIT, Budget, Solution, finish
from tombrobber.core.heist.heist import THINGS, TILES, Heist, Spot, misplaced, start
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.stages import falling_things
from tombrobber.core.tomb.state import State
from tombrobber.core.tomb.table import EXIT, Table

# The pieces of each idea.
IDEAS = (
    ("rope", "spikes"), ("whip", "spikes"), ("trapdoor",), ("key", "locked-door"), ("crumbling",),
    ("one-way",), ("conveyor-left", "conveyor-right"), ("bomb",), ("gun", "monster"),
    ("slippers", "monster", "snake"), ("snake",), ("monster",), ("switch", "gate"), ("wagon",), ("damsel",),
    ("hat", "stalactite", "gas"),
)  # fmt: skip
_GROUND = ("floor",) * 4 + ("air", "ladder", "stone") * 3 + ("shaft", "hatch")
_SIZES = (4, 3), (3, 4), (5, 3), (4, 4), (6, 3), (5, 4), (6, 4)  # Each is whole on a screen of 80 x 24.
_PRICE_OF_A_PART, _WORTH_OF_A_TURN = 0.55, 0.25
_FIRST_HEAT, _LAST_HEAT = 0.45, 0.1
_MOST_WORK_ON_A_GRID = 60_000
_IDLE_ON_THE_FLOOR = frozenset({"treasure", "key", "whip", "gun", "slippers", "wagon"})


class Recipe(NamedTuple):
    """The pieces that a search may use, its size and runs, and the par beyond which length earns nothing."""

    pieces: tuple[str, ...]
    width: int
    height: int
    runs: int
    par: int


def random_recipe(dice: Random) -> Recipe:
    """A longer par comes with more ideas and a larger grid."""
    scale = dice.choice((0, 1, 1, 2, 2, 3, 3))
    pieces = tuple(piece for idea in dice.sample(IDEAS, (2, 3, 3, 4)[scale]) for piece in idea)
    runs = 2 if "hat" in pieces and dice.random() < 0.6 else 1
    return Recipe(pieces, *dice.choice(_SIZES[scale : scale + 4]), runs, (9, 13, 17, 22)[scale])


def _may_matter(table: Table, move: Move) -> bool:
    """Return False for putting a thing down where it can do nothing and nothing can be taken in its place.

    Leaving those moves out makes a search several times smaller. Its result is proved afterwards.
    """
    tile = table.tiles[table.at]
    is_plain = not (table.here or tile.feature or tile.ground == "open" or table.at == EXIT)
    return not (move.verb == "drop" and is_plain and move.item in _IDLE_ON_THE_FLOOR)


class Climb:
    """One search. It is limited by the solver's work, and not by time, so that a seed gives one result."""

    def __init__(self, dice: Random, recipe: Recipe) -> None:
        self._dice, self._recipe = dice, recipe
        self._work, self._spent = 30_000 * recipe.par**2, 0.0
        spots = [Spot("exit"), Spot("floor", ("treasure",))]
        spots += [Spot(dice.choice(_GROUND)) for _ in range(recipe.width * recipe.height - 2)]
        dice.shuffle(spots)
        rows = (tuple(spots[first : first + recipe.width]) for first in range(0, len(spots), recipe.width))
        self._first = Heist(tuple(rows), recipe.runs)
        self._positions = Positions(start(self._first), _may_matter)

    def best(self) -> Heist | None:
        heist = best = self._first
        score = best_score = -inf
        scores: dict[Heist, float] = {}
        while self._spent < self._work:
            other = self._changed(heist)
            while self._dice.random() < 0.35:
                other = self._changed(other)
            self._spent += 50
            if other not in scores:
                scores[other] = self._score(other)
            heat = _FIRST_HEAT + (_LAST_HEAT - _FIRST_HEAT) * self._spent / self._work
            if scores[other] >= score - heat * self._dice.expovariate(1):
                heist, score = other, scores[other]
                if score > best_score:
                    best, best_score = heist, score
        return best if best_score > -inf else None

    def _solution(self, first: State) -> Solution[Move]:
        budget = Budget(_MOST_WORK_ON_A_GRID * self._recipe.runs, MEMORY_LIMIT)
        found = finish(solve(first, budget, self._recipe.par + 6, self._positions))
        self._spent += budget.spent + 300
        return found

    def _score(self, heist: Heist) -> float:
        first = start(heist)
        if falling_things(first.table):
            return -inf  # A thing that hangs in the air misleads the eye, and its fall is nobody's idea.
        found = self._solution(first)
        if not found.par:
            return -inf
        parts = sum(bool(TILES[spot.tile].feature) + len(spot.things) for row in heist.rows for spot in row)
        length = min(found.par, self._recipe.par) - max(0, found.par - self._recipe.par - 4)
        return interest_of(first, found.moves).worth + _WORTH_OF_A_TURN * length - _PRICE_OF_A_PART * parts

    def _changed(self, heist: Heist) -> Heist:
        """Return the grid with a tile repainted or a thing added, moved or removed, if that is allowed."""
        dice, spots = self._dice, heist.spots
        cell, roll = dice.choice(list(spots)), dice.random()
        spot = spots[cell]
        if roll < 0.3:
            source = dice.choice([cell for cell, spot in spots.items() if spot.things])
            name = dice.choice(spots[source].things)
            lifted = heist.with_spot(source, spots[source].without_thing(name))
            if roll < 0.08 and name != "treasure":
                return lifted
            new, changed = lifted.spots[cell].with_thing(name), lifted
        else:
            word = dice.choice(_GROUND if roll < 0.72 else self._recipe.pieces)
            thing = next((thing for thing in THINGS if thing == word), None)
            new, changed = spot.with_thing(thing) if thing else spot._replace(tile=word), heist
        is_allowed = (
            not misplaced(new) and len(new.things) < 3 and (new.tile == "exit") == (spot.tile == "exit")
        )
        return changed.with_spot(cell, new) if is_allowed else heist
