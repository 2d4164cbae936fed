"""Tell a DM what a cave-in would cost the explorer."""

from typing import NamedTuple

from tombrobber.ai.tomb.advice import way_home
from tombrobber.core.grid import Cell
from tombrobber.core.tomb import cave_in
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View, unaccounted
from tombrobber.core.tomb.table import Tile, held_by
from tombrobber.core.tomb.tileset import Kind


class Gap(NamedTuple):
    """What the loss of one tile would do to an explorer who has an open way home.

    `detour` is the extra turns that it takes to walk round, or None if he cannot. In that case
    `mending_share` is the fraction of the tiles that the DM may draw that would open the way again, and
    `must_mend` is the chance that his whole hand would.
    """

    detour: int | None
    mending_share: float = 0
    must_mend: float = 0


def _after_cave_in(view: View, cell: Cell) -> View:
    return foresee(view, Move("cave-in", cell=cell)).view


def cutting_cells(view: View) -> list[Cell]:
    """Return the tiles on the explorer's way home that could fall, and that he could not walk round."""
    public = view.face_up_only
    trail = [cell for cell in way_home(public) or () if not cave_in.objection(view.table, cell)]
    return [cell for cell in trail if way_home(_after_cave_in(public, cell)) is None]


def gap_at(view: View, cell: Cell) -> Gap | None:
    """Return what a legal cave-in at `cell` would do, or None if the explorer has no open way home anyway.

    His ways are judged by the face-up tiles alone. The odds use all that the viewer knows.
    """
    before, after = way_home(view.face_up_only), _after_cave_in(view.face_up_only, cell)
    if before is None:
        return None
    if (way := way_home(after)) is not None:
        return Gap(max(0, len(way) - len(before)))
    if after.table.bag == 1:  # The only tile that can be drawn is the one that fell.
        return Gap(None, 1, 1)
    unseen = unaccounted(_after_cave_in(view, cell))
    mending = sum(count for kind, count in unseen.items() if way_home(_filled(after, cell, kind)) is not None)
    total = unseen.total()
    return Gap(None, mending / total, mending * (mending - 1) / (total * (total - 1)))


def _filled(view: View, cell: Cell, kind: Kind) -> View:
    table, pile = view.table, view.table.pile(cell) + held_by(kind)
    things = {**table.things, cell: pile} if pile else table.things
    return view._replace(table=table._replace(tiles={**table.tiles, cell: Tile.new(kind)}, things=things))
