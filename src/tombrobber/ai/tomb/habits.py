"""How DMs lay their tiles, and which kind of DM this rival seems to be.

A habit says how much a DM likes a treasure or a trap in each kind of spot, against an ordinary tile. That
gives the chance of each way to lay a hand, and so what one turned-up tile says of the others laid with it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import fsum, prod
from typing import Literal, NamedTuple

from tombrobber.ai.tomb.trials import outcome
from tombrobber.core.grid import OPPOSITE, Cell, beside
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import Back, Table
from tombrobber.core.tomb.tileset import Kind, TileSet

Sort = Literal["treasure", "trap", "other"]
# In the explorer's path; above him, by a ladder, by the rope that he carries, or out of reach; or elsewhere.
Spot = Literal["path", "ladder-top", "rope-top", "overhead", "aside"]
_SORTS: tuple[Sort, ...] = ("treasure", "trap", "other")
_SPOTS: tuple[Spot, ...] = ("path", "ladder-top", "rope-top", "overhead", "aside")


@dataclass(frozen=True, eq=False)  # the caches hash it often, and by identity that is quick
class Habit:
    share: float  # of DMs, before anything is known of this one
    treasure: tuple[float, ...]  # his liking for it, in each of the spots
    trap: tuple[float, ...]


HABITS = {
    "careful": Habit(0.40, (0.01, 0.01, 1.5, 20, 0.4), (30, 30, 4, 2, 2)),
    "always overhead": Habit(0.10, (0.01, 0.5, 50, 50, 0.2), (30, 10, 2, 2, 2)),
    "bluffer": Habit(0.15, (10, 1, 0.05, 0.05, 0.2), (3, 5, 60, 60, 1)),
    "mixer": Habit(0.30, (0.4, 0.05, 0.3, 8, 0.6), (20, 20, 15, 3, 2)),
    "careless": Habit(0.05, (0.5, 0.5, 1, 1, 1), (2, 2, 1, 1, 1)),
}

# The tiles of one placement. A sort is None while its tile is face down.
Hand = tuple[tuple[Spot, Sort | None], ...]
Chances = tuple[float, ...]  # of each habit; none if nothing is known


class Leaning(NamedTuple):
    """How many times likelier than in a blind draw a tile is to be a treasure, a trap or neither."""

    treasure: float = 1
    trap: float = 1
    other: float = 1


@lru_cache(maxsize=1 << 13)
def sort_of(kind: Kind) -> Sort:
    if kind.holds == "treasure":
        return "treasure"
    return "trap" if outcome(kind._replace(walls=()), "right", ()).loses > 0.3 else "other"


def spot_of(back: Back) -> Spot:
    if back.side != "up":
        return "path" if back.in_reach else "aside"
    if back.reach == "with-load":
        return "rope-top"
    return "ladder-top" if back.in_reach else "overhead"


@lru_cache(maxsize=32)
def _blind(tileset: TileSet) -> tuple[float, ...]:
    """The chance of each sort in one draw. It is never zero, so that no evidence is impossible."""
    return tuple(
        max(
            0.001,
            sum(count for kind, count in tileset.counts if sort_of(kind) == sort) / max(1, tileset.size),
        )
        for sort in _SORTS
    )


@lru_cache(maxsize=512)
def _layouts(
    habit: Habit, spots: tuple[Spot, ...], blind: tuple[float, ...]
) -> dict[tuple[Sort, ...], float]:
    """The chance of each way to fill these spots. He draws one tile more, and orders the hand by liking."""
    likings = [
        dict(zip(_SORTS, (habit.treasure[i], habit.trap[i], 1), strict=True))
        for i in map(_SPOTS.index, spots)
    ]
    hands: dict[tuple[Sort, ...], dict[tuple[Sort, ...], float]] = defaultdict(dict)
    for order in product(_SORTS, repeat=len(spots) + 1):
        hands[tuple(sorted(order))][order[:-1]] = prod(
            liking[sort] for liking, sort in zip(likings, order, strict=False)
        )
    chances: dict[tuple[Sort, ...], float] = defaultdict(float)
    for hand, layouts in hands.items():
        drawn = len(layouts) * prod(blind[_SORTS.index(sort)] for sort in hand)
        total = fsum(layouts.values())
        for layout, liking in layouts.items():
            chances[layout] += drawn * liking / total
    return chances


@lru_cache(maxsize=1 << 13)
def _chance(habit: Habit, hand: Hand, blind: tuple[float, ...]) -> float:
    layouts = _layouts(habit, tuple(spot for spot, _ in hand), blind)
    return fsum(
        chance
        for layout, chance in layouts.items()
        if all(seen in (None, sort) for (_, seen), sort in zip(hand, layout, strict=True))
    )


def _placements(
    table: Table, known: Mapping[Cell, Kind], dm: int
) -> Iterable[dict[Cell, tuple[Spot, Sort | None]]]:
    laid: dict[object, dict[Cell, tuple[Spot, Sort | None]]] = defaultdict(dict)
    face_down = ((cell, back, known.get(cell)) for cell, back in table.backs.items())
    for cell, back, kind in (*table.flips, *face_down):
        if back.laid_by == dm:
            stood_at = beside(cell, OPPOSITE[back.side])
            laid[back.turn, stood_at][cell] = spot_of(back), sort_of(kind) if kind else None
    return laid.values()


def evidence(table: Table, known: Mapping[Cell, Kind], dm: int, so_far: Chances = ()) -> Chances:
    """The chance that this DM has each habit, from those of his tiles that have been seen."""
    chances, blind = so_far or tuple(habit.share for habit in HABITS.values()), _blind(table.tileset)
    for placement in _placements(table, known, dm):
        hand = tuple(placement.values())
        weights = [
            chance * _chance(habit, hand, blind)
            for chance, habit in zip(chances, HABITS.values(), strict=True)
        ]
        total = fsum(weights)
        chances = tuple(weight / total for weight in weights)
    return chances


def from_earlier_games(games: Iterable[View], rival: int) -> Chances:
    """A finished tomb is laid open to both. He may change his ways, so no habit is ever ruled out."""
    chances: Chances = ()
    for game in games:
        seen = evidence(game.table, game.known, rival, chances)
        chances = tuple(
            0.9 * chance + 0.1 * habit.share for chance, habit in zip(seen, HABITS.values(), strict=True)
        )
    return chances


class Reading:
    """Of the rival's face-down tiles."""

    def __init__(self, table: Table, chances: Chances) -> None:
        self._blind, self._chances = _blind(table.tileset), chances
        self._placements = {
            cell: placement for placement in _placements(table, {}, table.dm) for cell in placement
        }

    def of_tile(self, cell: Cell) -> Leaning:
        placement = self._placements[cell]
        return _leaning(tuple(placement.values()), list(placement).index(cell), self._chances, self._blind)

    def of_gap(self) -> Leaning:
        """For a cell in his path that has yet to be filled."""
        return _leaning((("path", None), ("aside", None)), 0, self._chances, self._blind)


@lru_cache(maxsize=1024)
def _leaning(hand: Hand, index: int, chances: Chances, blind: tuple[float, ...]) -> Leaning:
    ratios = []
    for sort, share in zip(_SORTS, blind, strict=True):
        guess = (*hand[:index], (hand[index][0], sort), *hand[index + 1 :])
        parts = (
            chance * _chance(habit, guess, blind) / _chance(habit, hand, blind)
            for chance, habit in zip(chances, HABITS.values(), strict=True)
        )
        ratios.append(fsum(parts) / share)
    return Leaning(*ratios)
