"""What a face-down tile is likely to be."""

from collections import Counter
from functools import cached_property, lru_cache
from math import fsum

from tombrobber.ai.tomb.habits import Chances, Leaning, Reading, Sort, evidence, sort_of
from tombrobber.ai.tomb.style import Style
from tombrobber.ai.tomb.trials import Odds, gear, outcome
from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.names import CREATURES, ThingName
from tombrobber.core.tomb.state import View, unaccounted
from tombrobber.core.tomb.table import Pile
from tombrobber.core.tomb.tileset import Kind

# What else a tile holds makes no difference to stepping onto it.
_TELLING: tuple[ThingName, ...] = ("treasure", "rope", *CREATURES)
_Unseen = tuple[tuple[Kind, int], ...]


@lru_cache(maxsize=1 << 13)
def _alike(kind: Kind) -> Kind:
    """Kinds that `outcome` cannot tell apart are one kind here, which keeps a huge set cheap."""
    holds = kind.holds if kind.holds in _TELLING else None
    return Kind("", kind.ground, kind.ladder, kind.walls, kind.feature, holds)


@lru_cache(maxsize=128)
def _totals(unseen: _Unseen, heading: Side, load: Pile) -> list[tuple[float, ...]]:
    """For each sort of tile: the sum of each of the odds over its tiles, and their number."""
    rows: dict[Sort, list[tuple[float, ...]]] = {"treasure": [], "trap": [], "other": []}
    for kind, count in unseen:
        rows[sort_of(kind)].append((*(count * part for part in outcome(kind, heading, load)), count))
    return [
        tuple(map(fsum, zip(*row, strict=True))) or (0.0,) * (len(Odds._fields) + 1) for row in rows.values()
    ]


class Beliefs:
    def __init__(self, view: View, style: Style, habits: Chances = ()) -> None:
        self._view, self._style, self._habits = view, style, habits
        self._totals: dict[tuple[Side, Pile], list[tuple[float, ...]]] = {}
        self._leanings: dict[Cell | None, Leaning] = {}
        self._odds: dict[tuple[Cell | None, Side, Pile], Odds] = {}

    @cached_property
    def _unseen(self) -> _Unseen:
        counts: Counter[Kind] = Counter()
        for kind, count in unaccounted(self._view).items():
            counts[_alike(kind)] += count
        return tuple(counts.items())

    @cached_property
    def _reading(self) -> Reading:
        table = self._view.table
        return Reading(table, evidence(table, {}, table.dm, self._habits))

    def _leaning(self, cell: Cell | None) -> Leaning:
        table = self._view.table
        if not self._style.reads:
            return Leaning()
        if cell is None:
            return self._reading.of_gap()
        if table.backs[cell].laid_by != table.dm:  # a DM who looks ahead for the explorer
            return Leaning()
        leaning = self._reading.of_tile(cell)
        if table.backs[cell].turn <= table.roles_since:
            # He has had a run since he laid it, and did not fetch it.
            return leaning._replace(treasure=leaning.treasure * self._style.stale_odds)
        return leaning

    def odds(self, cell: Cell | None, heading: Side, load: Pile) -> Odds:
        """`cell` is None for one that the DM has yet to fill."""
        key = cell, heading, load
        if key not in self._odds:
            if (heading, load) not in self._totals:
                self._totals[heading, load] = _totals(self._unseen, heading, gear(load))
            if cell not in self._leanings:
                self._leanings[cell] = self._leaning(cell)
            treasure, trap, other = self._leanings[cell]
            *sums, total = (
                treasure * one + trap * two + other * three
                for one, two, three in zip(*self._totals[heading, load], strict=True)
            )
            self._odds[key] = Odds(*(part / (total or 1) for part in sums))
        return self._odds[key]
