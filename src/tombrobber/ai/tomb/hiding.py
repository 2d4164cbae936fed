"""Where a DM's treasure is safe: whether he could fetch it, and whether the explorer would find it."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from tombrobber.ai.tomb.planner import Planner, has_rope_about
from tombrobber.ai.tomb.routes import Atlas
from tombrobber.ai.tomb.style import Style
from tombrobber.ai.tomb.trials import gear, outcome
from tombrobber.core.grid import Side, around, beside
from tombrobber.core.tomb.stages import FRESH_KIT
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, FLARE, ROPE, Back, Table, worth
from tombrobber.core.tomb.terrain import reach
from tombrobber.core.tomb.tileset import Kind

# How much a face-down tile draws an explorer, against one that is a step to his side.
_BY_ROPE, _BY_LADDER, _BY_DETOUR, _OLDER = 3, 1.3, 0.3, 0.15
_ONWARD = 0.25  # all that lies beyond it, once he has passed it by


class Hideout(NamedTuple):
    """What would come of a treasure in one cell."""

    gain: float  # to the DM, if the explorer leaves it
    his: bool  # whether the explorer could bring it home, if he knew of it
    lit: bool  # by a flare, so that he will know


def hideout(view: View, side: Side, kind: Kind, style: Style) -> Hideout:
    cell = beside(view.table.at, side)
    table = view.table._replace(backs={**view.table.backs, cell: Back(view.table.dm)})
    fresh = {**table.things, EXIT: tuple(sorted(table.pile(EXIT) + FRESH_KIT))}
    mine = View(
        table._replace(at=EXIT, carrying=(), things=fresh),
        view.agenda,
        {c: k for c, k in view.known.items() if k.holds != "treasure"} | {cell: kind},
    )
    hidden = sum(known.holds == "treasure" for known in view.known.values())
    his = not worth(table.carrying) and can_win(View(table, view.agenda, {cell: kind}), style)
    if his and table.forced:
        return Hideout(0, his, lit=False)
    return Hideout(
        gain=style.hiding_gain / (1 + 2 * hidden) if can_win(mine, style) else -0.2,
        his=his,
        lit=FLARE in table.carrying or any(FLARE in table.pile(near) for near in around(cell)),
    )


def can_win(view: View, style: Style) -> bool:
    """Whether an explorer who knew what this view knows could bring a treasure home."""
    atlas = Atlas()
    planner = Planner(atlas, atlas.start(view), view.table.tileset.stall_limit)
    return planner.win(style.hiding_work, min(2, style.chores), bombs=False) is not None


def plain_merit(table: Table, side: Side, place: Hideout, style: Style) -> float:
    """For a DM who takes it that whatever is in reach will be found."""
    in_reach = reach(table, side) == "now"
    risk = style.hiding_risk if place.lit else 0  # seen by both, it goes to whoever next has a rope
    if place.his:
        risk = 3 if in_reach or place.lit else style.hiding_risk * (1.5 if ROPE in table.carrying else 1)
    return place.gain - risk - (0.3 if in_reach else 0)


class Temptations:
    """How much each cell that is being filled draws this explorer, judged by where he has gone so far."""

    def __init__(self, table: Table, style: Style) -> None:
        self._table, self._style = table, style
        rope_about = has_rope_about(table)
        self._giveaway = style.giveaway if rope_about else style.ropeless_giveaway
        climb = _BY_ROPE * _keenness(table)
        self._lures: dict[Side, float] = {}
        for side in table.to_fill:
            if reach(table, side) == "now":
                self._lures[side] = _BY_LADDER if side == "up" else 1
            elif reach(table, side) == "with-load":
                self._lures[side] = climb
            else:
                self._lures[side] = climb / 2 if side == "up" and rope_about else 0
        older = sum(back.in_reach and back.laid_by == table.dm for back in table.backs.values())
        self._elsewhere = _OLDER * min(older, 6)

    def merit(self, layout: Mapping[Side, Kind], side: Side, place: Hideout) -> float:
        """Of the treasure on one side, with the rest of the layout there to draw him off, or kill him."""
        if not place.his:
            return place.gain - (self._style.hiding_risk if place.lit else 0)
        found = 1 if place.lit or self._table.forced else self._chance_found(layout, side)
        return (1 - found) * place.gain - found * self._giveaway

    def _chance_found(self, layout: Mapping[Side, Kind], side: Side) -> float:
        load, lure = gear(self._table.carrying), self._lures[side] or _BY_DETOUR
        later = lure / (lure + _ONWARD)  # once he has gone another way, and lived
        lures, finds = [lure, self._elsewhere], [lure, self._elsewhere * later]
        for other, kind in layout.items():
            if other != side:
                odds = outcome(kind, other, load)
                # Whatever blocks him leaves him where he is, to choose again.
                lures.append(self._lures[other] * (1 - odds.blocked))
                finds.append(lures[-1] * (odds.finds or (1 - odds.loses - odds.sticks) * later))
        return fsum(finds) / fsum(lures)


def _keenness(table: Table) -> float:
    """How much more or less than most explorers he ropes up to a tile overhead."""
    tried = sum(flip.back.laid_by == table.dm and flip.back.reach == "with-load" for flip in table.flips)
    left = sum(back.laid_by == table.dm and back.reach == "with-load" for back in table.backs.values())
    return (2 + tried) / (2 + left)
