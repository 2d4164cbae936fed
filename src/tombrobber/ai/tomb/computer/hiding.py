"""Rate the cells in which the DM might lay a treasure.

A treasure is a gain if the DM can fetch it on his own next run, and a loss if the explorer gets it first.
`assess_hiding_place` asks the planner whether each of them could. If the explorer could, `plain_merit`
assumes that he finds whatever is in reach, while `ExplorerModel` estimates the chance that he does, from the
other tiles laid with it and how often he has climbed. That is what lets the hard level bluff.
"""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from tombrobber.ai.tomb.computer.style import Style
from tombrobber.ai.tomb.search.planner import Planner, ropes_in_sight
from tombrobber.ai.tomb.search.trials import gear, outcome
from tombrobber.core.grid import Side, around, beside
from tombrobber.core.tomb.stages import FRESH_KIT
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, FLARE, ROPE, Back, Table, worth
from tombrobber.core.tomb.terrain import reach
from tombrobber.core.tomb.tileset import Kind

# How much a face-down tile attracts an explorer, where one a step to his side counts as 1.
_BY_ROPE, _BY_LADDER, _BY_DETOUR, _OLDER = 3, 1.3, 0.3, 0.15
_ONWARD = 0.25  # The attraction of all that lies beyond a tile, once he has passed it by.


class HidingPlace(NamedTuple):
    """What would come of a treasure in one cell.

    `gain` is its worth to the DM if the explorer leaves it. `stealable` says whether the explorer could bring
    it home if he knew of it. `lit_by_flare` says whether a flare will show it to him.
    """

    gain: float
    stealable: bool
    lit_by_flare: bool


def assess_hiding_place(view: View, side: Side, kind: Kind, style: Style) -> HidingPlace:
    cell = beside(view.table.at, side)
    table = view.table._replace(backs={**view.table.backs, cell: Back(view.table.dm)})
    fresh = {**table.things, EXIT: tuple(sorted(table.pile(EXIT) + FRESH_KIT))}
    next_run = View(
        table._replace(at=EXIT, carrying=(), things=fresh),
        view.agenda,
        {c: k for c, k in view.known.items() if k.holds != "treasure"} | {cell: kind},
    )
    hidden = sum(known.holds == "treasure" for known in view.known.values())
    stealable = not worth(table.carrying) and can_win(View(table, view.agenda, {cell: kind}), style)
    if stealable and table.forced:
        return HidingPlace(0, stealable, lit_by_flare=False)
    return HidingPlace(
        gain=style.hiding_gain / (1 + 2 * hidden) if can_win(next_run, style) else -0.2,
        stealable=stealable,
        lit_by_flare=FLARE in table.carrying or any(FLARE in table.pile(near) for near in around(cell)),
    )


def can_win(view: View, style: Style) -> bool:
    """Return whether an explorer who knew what this view knows could find a certain win without bombs."""
    planner = Planner(view, view.table.tileset.stall_limit)
    return planner.find_win(style.hiding_work, min(2, style.max_alterations), bombs=False) is not None


def plain_merit(table: Table, side: Side, place: HidingPlace, style: Style) -> float:
    """Return the merit of a treasure in `place`, for a DM who expects all in reach to be found.

    A treasure that a flare shows to both players is a risk in any case: it goes to whoever next has a rope.
    """
    in_reach = reach(table, side) == "now"
    risk = style.hiding_risk if place.lit_by_flare else 0
    if place.stealable:
        exposed = in_reach or place.lit_by_flare
        risk = 3 if exposed else style.hiding_risk * (1.5 if ROPE in table.carrying else 1)
    return place.gain - risk - (0.3 if in_reach else 0)


class ExplorerModel:
    """Estimates how much each cell that is being filled attracts this explorer.

    It judges by how he could get there, and by where he has chosen to go so far.
    """

    def __init__(self, table: Table, style: Style) -> None:
        self._table, self._style = table, style
        has_rope = ropes_in_sight(table) > 0
        self._giveaway_cost = style.giveaway_cost if has_rope else style.ropeless_giveaway_cost
        climb = _BY_ROPE * _climbing_tendency(table)
        self._attractions: dict[Side, float] = {}
        for side in table.to_fill:
            if reach(table, side) == "now":
                self._attractions[side] = _BY_LADDER if side == "up" else 1
            elif reach(table, side) == "with-load":
                self._attractions[side] = climb
            else:
                self._attractions[side] = climb / 2 if side == "up" and has_rope else 0
        older = sum(back.in_reach and back.laid_by == table.dm for back in table.backs.values())
        self._elsewhere = _OLDER * min(older, 6)

    def merit(self, layout: Mapping[Side, Kind], side: Side, place: HidingPlace) -> float:
        """Return the DM's expected gain from the treasure on `side`, less his loss if it is found.

        `layout` is the whole placement, whose other tiles may draw the explorer away or kill him.
        """
        if not place.stealable:
            return place.gain - (self._style.hiding_risk if place.lit_by_flare else 0)
        found = 1 if place.lit_by_flare or self._table.forced else self._chance_found(layout, side)
        return (1 - found) * place.gain - found * self._giveaway_cost

    def _chance_found(self, layout: Mapping[Side, Kind], side: Side) -> float:
        """Return the chance that the explorer finds the treasure on `side`, at once or after other tiles."""
        load, attraction = gear(self._table.carrying), self._attractions[side] or _BY_DETOUR
        later = attraction / (attraction + _ONWARD)  # The chance that he comes back to it.
        attractions, finds = [attraction, self._elsewhere], [attraction, self._elsewhere * later]
        for other, kind in layout.items():
            if other != side:
                odds = outcome(kind, other, load)
                # Whatever blocks him leaves him where he is, to choose again.
                attractions.append(self._attractions[other] * (1 - odds.blocked))
                finds.append(attractions[-1] * (odds.finds or (1 - odds.loses - odds.stranded) * later))
        return fsum(finds) / fsum(attractions)


def _climbing_tendency(table: Table) -> float:
    """Return how readily this explorer ropes up to tiles overhead, as a factor where 1 is usual."""
    tried = sum(flip.back.laid_by == table.dm and flip.back.reach == "with-load" for flip in table.flips)
    left = sum(back.laid_by == table.dm and back.reach == "with-load" for back in table.backs.values())
    return (2 + tried) / (2 + left)
