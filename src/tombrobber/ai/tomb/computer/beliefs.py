"""Estimate what will come of stepping into a tile that the explorer does not know.

The tile must be one of those that he has not seen, and `trials.outcome` gives the `Odds` for each of them. If
tiles were laid at random, the answer would be the plain average of those odds. But the DM chooses what goes
where, so a level that reads its rival weights the average: treasures, traps and other tiles each count by the
likelihood ratio that `habits` gives for that cell. Treasure is discounted further if the DM has had a run of
his own since he laid the tile, because he would probably have fetched it.
"""

from collections import Counter
from functools import cached_property, lru_cache
from math import fsum

from tombrobber.ai.tomb.computer.habits import Category, DmModel, HabitChances, Likelihoods, category_of
from tombrobber.ai.tomb.computer.style import Style
from tombrobber.ai.tomb.search.trials import Odds, gear, outcome
from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.names import CREATURES, ThingName
from tombrobber.core.tomb.state import View, unaccounted
from tombrobber.core.tomb.table import Pile
from tombrobber.core.tomb.tileset import Kind

# Any other thing that a tile holds makes no difference to stepping onto it.
_RELEVANT_THINGS: tuple[ThingName, ...] = ("treasure", "rope", *CREATURES)
_Unseen = tuple[tuple[Kind, int], ...]


@lru_cache(maxsize=1 << 13)
def _simplified(kind: Kind) -> Kind:
    """Return the kind without its name, its value, or any item that does not affect stepping onto it.

    Kinds that `outcome` cannot tell apart thus become equal, which keeps a huge tile set cheap.
    """
    holds = kind.holds if kind.holds in _RELEVANT_THINGS else None
    return Kind("", kind.ground, kind.ladder, kind.walls, kind.feature, holds)


@lru_cache(maxsize=128)
def _sum_odds(unseen: _Unseen, heading: Side, load: Pile) -> list[tuple[float, ...]]:
    """Return three rows of totals, for the unseen treasures, traps and other tiles in that order.

    A row has the sum over those tiles of each field of `Odds`, and then the number of tiles.
    """
    rows: dict[Category, list[tuple[float, ...]]] = {"treasure": [], "trap": [], "other": []}
    for kind, count in unseen:
        rows[category_of(kind)].append((*(count * part for part in outcome(kind, heading, load)), count))
    return [
        tuple(map(fsum, zip(*row, strict=True))) or (0.0,) * (len(Odds._fields) + 1) for row in rows.values()
    ]


class Beliefs:
    """The odds of the unknown tiles in one view, cached.

    `habits` is what the match's earlier games have shown of the DM.
    """

    def __init__(self, view: View, style: Style, habits: HabitChances = ()) -> None:
        self._view, self._style, self._habits = view, style, habits
        self._sums: dict[tuple[Side, Pile], list[tuple[float, ...]]] = {}
        self._ratios: dict[Cell | None, Likelihoods] = {}
        self._odds: dict[tuple[Cell | None, Side, Pile], Odds] = {}

    @cached_property
    def _unseen(self) -> _Unseen:
        counts: Counter[Kind] = Counter()
        for kind, count in unaccounted(self._view).items():
            counts[_simplified(kind)] += count
        return tuple(counts.items())

    @cached_property
    def _rival(self) -> DmModel:
        return DmModel(self._view.table, self._habits)

    def _ratios_for(self, cell: Cell | None) -> Likelihoods:
        """Return how much likelier than by chance the tile in `cell` is to be a treasure, trap or other.

        `cell` is None for one that the DM has yet to fill. The ratios are all 1 if the level does not read
        its rival, or if the present DM did not lay the tile.
        """
        table = self._view.table
        if not self._style.reads_rival:
            return Likelihoods()
        if cell is None:
            return self._rival.ratios_for_empty_cell()
        if table.backs[cell].laid_by != table.dm:  # As when a DM predicts the explorer's play.
            return Likelihoods()
        ratios = self._rival.ratios_for_tile(cell)
        if table.backs[cell].turn <= table.roles_since:
            # The DM has had a run since he laid the tile, and did not fetch it.
            return ratios._replace(treasure=ratios.treasure * self._style.stale_odds)
        return ratios

    def odds(self, cell: Cell | None, heading: Side, load: Pile) -> Odds:
        """Return the odds of stepping toward `heading` into the unknown tile in `cell`, carrying `load`.

        `cell` is None for one that the DM has yet to fill.
        """
        key = cell, heading, load
        if key not in self._odds:
            if (heading, load) not in self._sums:
                self._sums[heading, load] = _sum_odds(self._unseen, heading, gear(load))
            if cell not in self._ratios:
                self._ratios[cell] = self._ratios_for(cell)
            treasure, trap, other = self._ratios[cell]
            *sums, total = (
                treasure * one + trap * two + other * three
                for one, two, three in zip(*self._sums[heading, load], strict=True)
            )
            self._odds[key] = Odds(*(part / (total or 1) for part in sums))
        return self._odds[key]
