"""Infer how the rival lays his tiles, and from that what his face-down tiles may be.

Every tile is put in one of three categories: treasure, trap or other. Every cell that a DM fills is one of
five spots, as `spot_of` explains. A `Habit` describes one type of DM, by how much he likes to put a treasure
or a trap in each spot, compared with an ordinary tile. He is assumed to draw his hand at random, and to
choose each way of laying it with a chance proportional to the product of those likings. That gives the chance
of any placement under any habit.

Bayes' rule is then used twice. `infer_habits` starts from how common each of the five `HABITS` is, and
updates that with each placement of this rival's, as far as its tiles have been seen. `DmModel` goes the
other way: given those chances, and the tiles that were laid along with a face-down tile, it says how much
likelier than in a random draw that tile is to be of each category.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import fsum, prod
from typing import Literal, NamedTuple

from tombrobber.ai.tomb.search.trials import outcome
from tombrobber.core.grid import OPPOSITE, Cell, beside
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import Back, Table
from tombrobber.core.tomb.tileset import Kind, TileSet

Category = Literal["treasure", "trap", "other"]
Spot = Literal["path", "ladder-top", "rope-top", "overhead", "aside"]
_CATEGORIES: tuple[Category, ...] = ("treasure", "trap", "other")
_SPOTS: tuple[Spot, ...] = ("path", "ladder-top", "rope-top", "overhead", "aside")


@dataclass(frozen=True, eq=False)  # The caches hash a habit often, and hashing by identity is quick.
class Habit:
    """One type of DM.

    `share` is the fraction of DMs that are assumed to be of this type. `treasure` and `trap` give his liking
    for laying one in each of `_SPOTS`, where his liking for any other tile is 1.
    """

    share: float
    treasure: tuple[float, ...]
    trap: tuple[float, ...]


HABITS = {
    "careful": Habit(0.40, (0.01, 0.01, 1.5, 20, 0.4), (30, 30, 4, 2, 2)),
    "always overhead": Habit(0.10, (0.01, 0.5, 50, 50, 0.2), (30, 10, 2, 2, 2)),
    "bluffer": Habit(0.15, (10, 1, 0.05, 0.05, 0.2), (3, 5, 60, 60, 1)),
    "mixer": Habit(0.30, (0.4, 0.05, 0.3, 8, 0.6), (20, 20, 15, 3, 2)),
    "careless": Habit(0.05, (0.5, 0.5, 1, 1, 1), (2, 2, 1, 1, 1)),
}

# The tiles of one placement. A category is None while its tile is unseen.
Placement = tuple[tuple[Spot, Category | None], ...]
HabitChances = tuple[float, ...]  # One for each of `HABITS`, or empty if nothing is known.


class Likelihoods(NamedTuple):
    """How many times likelier than in a random draw a tile is to be of each category."""

    treasure: float = 1
    trap: float = 1
    other: float = 1


@lru_cache(maxsize=1 << 13)
def category_of(kind: Kind) -> Category:
    if kind.holds == "treasure":
        return "treasure"
    return "trap" if outcome(kind._replace(walls=()), "right", ()).loses > 0.3 else "other"


def spot_of(back: Back) -> Spot:
    """Return the kind of spot in which a tile was laid, relative to the explorer at that time.

    Above him, it is "ladder-top" if he could climb there, "rope-top" if he needed the rope that he carried,
    and "overhead" if it was out of reach. Elsewhere it is "path" if he could step there, and "aside" if not.
    """
    if back.side != "up":
        return "path" if back.in_reach else "aside"
    if back.reach == "with-load":
        return "rope-top"
    return "ladder-top" if back.in_reach else "overhead"


@lru_cache(maxsize=32)
def _draw_chances(tileset: TileSet) -> tuple[float, ...]:
    """Return the chance that one random draw is a treasure, a trap or another tile, in that order.

    No chance is ever zero, so that no evidence is impossible.
    """
    counts = (sum(n for kind, n in tileset.counts if category_of(kind) == each) for each in _CATEGORIES)
    return tuple(max(0.001, count / max(1, tileset.size)) for count in counts)


@lru_cache(maxsize=512)
def _layout_chances(
    habit: Habit, spots: tuple[Spot, ...], by_draw: tuple[float, ...]
) -> dict[tuple[Category, ...], float]:
    """Return the chance of each way that a DM with this habit may fill `spots`.

    A key gives one category for each spot. He draws one tile more than he needs, with the chances `by_draw`,
    and chooses among the ways to lay that hand in proportion to his likings.
    """
    likings = [
        dict(zip(_CATEGORIES, (habit.treasure[i], habit.trap[i], 1), strict=True))
        for i in map(_SPOTS.index, spots)
    ]
    hands: dict[tuple[Category, ...], dict[tuple[Category, ...], float]] = defaultdict(dict)
    for order in product(_CATEGORIES, repeat=len(spots) + 1):
        liked = prod(liking[category] for liking, category in zip(likings, order, strict=False))
        hands[tuple(sorted(order))][order[:-1]] = liked
    chances: dict[tuple[Category, ...], float] = defaultdict(float)
    for hand, layouts in hands.items():
        drawn = len(layouts) * prod(by_draw[_CATEGORIES.index(category)] for category in hand)
        total = fsum(layouts.values())
        for layout, liking in layouts.items():
            chances[layout] += drawn * liking / total
    return chances


@lru_cache(maxsize=1 << 13)
def _placement_chance(habit: Habit, hand: Placement, by_draw: tuple[float, ...]) -> float:
    """Return the chance that a DM with this habit makes a placement that fits what is seen of `hand`."""
    layouts = _layout_chances(habit, tuple(spot for spot, _ in hand), by_draw)
    return fsum(
        chance
        for layout, chance in layouts.items()
        if all(seen in (None, category) for (_, seen), category in zip(hand, layout, strict=True))
    )


def _placements(
    table: Table, known: Mapping[Cell, Kind], dm: int
) -> Iterable[dict[Cell, tuple[Spot, Category | None]]]:
    """Return one dict for each placement that player `dm` has made, from each cell to (spot, category).

    The category is None for a tile that has not been flipped and is not in `known`.
    """
    laid: dict[object, dict[Cell, tuple[Spot, Category | None]]] = defaultdict(dict)
    face_down = ((cell, back, known.get(cell)) for cell, back in table.backs.items())
    for cell, back, kind in (*table.flips, *face_down):
        if back.laid_by == dm:
            stood_at = beside(cell, OPPOSITE[back.side])
            laid[back.turn, stood_at][cell] = spot_of(back), category_of(kind) if kind else None
    return laid.values()


def infer_habits(
    table: Table, known: Mapping[Cell, Kind], dm: int, so_far: HabitChances = ()
) -> HabitChances:
    """Return the chance that player `dm` has each of `HABITS`, given his tiles that have been seen.

    The chances start from `so_far`, or from the habits' usual shares if that is empty.
    """
    chances, by_draw = so_far or tuple(habit.share for habit in HABITS.values()), _draw_chances(table.tileset)
    for placement in _placements(table, known, dm):
        hand = tuple(placement.values())
        weights = [
            chance * _placement_chance(habit, hand, by_draw)
            for chance, habit in zip(chances, HABITS.values(), strict=True)
        ]
        total = fsum(weights)
        chances = tuple(weight / total for weight in weights)
    return chances


def from_earlier_games(games: Iterable[View], rival: int) -> HabitChances:
    """Return the chance that `rival` has each of `HABITS`, from finished games, or () if there are none.

    A finished tomb is shown to both players, so all its tiles count. He may change his ways, so the chances
    are moved a little toward the usual shares after each game, and no habit is ever ruled out.
    """
    chances: HabitChances = ()
    for game in games:
        seen = infer_habits(game.table, game.known, rival, chances)
        chances = tuple(
            0.9 * chance + 0.1 * habit.share for chance, habit in zip(seen, HABITS.values(), strict=True)
        )
    return chances


class DmModel:
    """What the DM's unseen tiles are likely to be.

    It starts from `so_far`, the chances of his habits, and updates them with his flipped tiles.
    """

    def __init__(self, table: Table, so_far: HabitChances) -> None:
        self._by_draw = _draw_chances(table.tileset)
        self._chances = infer_habits(table, {}, table.dm, so_far)
        self._placements = {cell: laid for laid in _placements(table, {}, table.dm) for cell in laid}

    def ratios_for_tile(self, cell: Cell) -> Likelihoods:
        laid = self._placements[cell]
        return _likelihoods(tuple(laid.values()), list(laid).index(cell), self._chances, self._by_draw)

    def ratios_for_empty_cell(self) -> Likelihoods:
        """Assume that the tile will be laid in the explorer's path, along with one aside."""
        return _likelihoods((("path", None), ("aside", None)), 0, self._chances, self._by_draw)


@lru_cache(maxsize=1024)
def _likelihoods(
    hand: Placement, index: int, chances: HabitChances, by_draw: tuple[float, ...]
) -> Likelihoods:
    """Return how much likelier than in a random draw the tile `hand[index]` is to be of each category.

    The result takes account of what is seen of the rest of `hand`, and is averaged over the habits.
    """
    ratios = []
    for category, share in zip(_CATEGORIES, by_draw, strict=True):
        guess = (*hand[:index], (hand[index][0], category), *hand[index + 1 :])
        parts = (
            chance * _placement_chance(habit, guess, by_draw) / _placement_chance(habit, hand, by_draw)
            for chance, habit in zip(chances, HABITS.values(), strict=True)
        )
        ratios.append(fsum(parts) / share)
    return Likelihoods(*ratios)
