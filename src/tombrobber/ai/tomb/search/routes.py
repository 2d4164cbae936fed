"""Find routes through the part of the tomb that a viewer knows.

A step can change the tomb: a floor crumbles, a tile is flipped, a fuse burns. So a node of the graph is not a
cell but a `Position`, which is a `TombSnapshot` together with the explorer's cell and load. An `Edge` is a
move and the position that it leads to. A move that would end the run or hand control to the DM has no edge,
and a step into an unknown tile has an edge that goes no farther.

Edges are found by playing moves on the real engine with `foresee`, so that routes need no rules of their own.
That is slow, and three things keep it rare. Equal snapshots are one object, which remembers its edges. A step
onto a tile that does nothing just changes the cell, without being played. And a `StepCache` shares what is
learnt between snapshots that differ only in where items lie.

Snapshots leave out the turn number and the stall count, or no two would be equal, so a caller that cares
about those limits must count turns itself.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tombrobber.ai.tomb.search.trials import changes_underfoot
from tombrobber.core.grid import OPPOSITE, SIDES, Cell, Side, around, beside
from tombrobber.core.tomb import stages
from tombrobber.core.tomb.foresight import Outlook, entering_has_no_effect, foresee
from tombrobber.core.tomb.moves import GO, Move
from tombrobber.core.tomb.names import CREATURES
from tombrobber.core.tomb.state import Agenda, View
from tombrobber.core.tomb.table import EXIT, FLARE, GUN, KEY, Pile, Table, Tile, held_by, worth
from tombrobber.core.tomb.terrain import obstacle, unsupported

_EXPLORING = Agenda(stages.AFTER_EXPLORING)
_WALK_LIMIT = 3000  # A walk is sought among about this many positions.


class StepCache:
    """Remembers steps for all the snapshots that differ only in where items lie.

    `no_effect` says whether entering a tile does nothing, keyed by its cell, its pile and the load.
    `unusable` holds the steps that have no edge, each as its cell, its side, the piles at both ends and the
    load.
    """

    def __init__(self) -> None:
        self.no_effect: dict[tuple[Cell, Pile | None, Pile], bool] = {}
        self.unusable: set[tuple[Cell, Side, Pile | None, Pile | None, Pile]] = set()


class TombSnapshot:
    """One state of the tomb, apart from where the explorer is and what he carries.

    `unsettled` is True if a fuse is burning or something is about to fall, so that any turn changes the tomb.
    `edges` caches the steps from each pair of cell and load.
    """

    def __init__(self, view: View, cache: StepCache) -> None:
        self.table, self.known = view.table, view.known
        self.unsettled = bool(stages.lit_bomb_cells(view.table) or stages.falling_things(view.table))
        self.edges: dict[tuple[Cell, Pile], list[Edge]] = {}
        self.cache = cache

    def step_has_no_effect(self, cell: Cell, load: Pile, heading: Side) -> bool:
        """Return whether a step onto this face-up tile only moves him, so that it need not be played."""
        if changes_underfoot(self.table.tiles[cell].feature):
            return False
        # On firm ground with no feature, other items can only protect him, so ask about empty hands first.
        harmless_load = load and FLARE not in load and GUN not in load and not unsupported(self.table, cell)
        harmless_load = harmless_load and not self.table.tiles[cell].feature
        if harmless_load and self.step_has_no_effect(cell, (), heading):
            return True
        key = cell, self.table.things.get(cell), load
        if key not in self.cache.no_effect:
            there = View(self.table._replace(at=cell, carrying=load), _EXPLORING, self.known)
            self.cache.no_effect[key] = entering_has_no_effect(there, OPPOSITE[heading])
        return self.cache.no_effect[key]


class Position(NamedTuple):
    """A node of the route graph: a state of the tomb, the explorer's cell, and his load."""

    tomb: TombSnapshot
    at: Cell
    load: Pile

    @property
    def table(self) -> Table:
        return self.tomb.table._replace(at=self.at, carrying=self.load)

    @property
    def won(self) -> bool:
        return self.at == EXIT and worth(self.load) > 0


class Edge(NamedTuple):
    """A move and the position that it leads to.

    If `unknown` is set, the move goes on from `position` in that direction, into a tile that the viewer does
    not know. `flips` says whether it turns up a known tile, which restarts the stall count.
    """

    move: Move
    position: Position
    unknown: Side | None = None
    flips: bool = False


class RouteFinder:
    """Builds the route graph for one decision, as far as it is asked about.

    `work` counts its effort in rough microseconds, so that searches can be limited without a clock.
    """

    def __init__(self) -> None:
        self.work = 0
        self._tombs: dict[object, TombSnapshot] = {}
        self._caches: dict[object, StepCache] = {}
        self._gets_home: dict[Position, bool] = {}
        self._baseline: Table | None = None

    def start(self, view: View) -> Position:
        """Return the position from which to search, with the known tiles that do nothing made face up.

        Otherwise each such tile would double the number of snapshots, as it may or may not have been flipped.
        """
        table = view.table
        plain = {cell: kind for cell, kind in view.known.items() if _flip_changes_nothing(view, cell)}
        table = table._replace(
            tiles={**table.tiles, **{cell: Tile.new(kind) for cell, kind in plain.items()}},
            backs={cell: back for cell, back in table.backs.items() if cell not in plain},
            things={**table.things, **{c: table.pile(c) + held_by(k) for c, k in plain.items() if k.holds}},
        )
        still_face_down = {cell: kind for cell, kind in view.known.items() if cell not in plain}
        return self.position(View(table, view.agenda, still_face_down))

    def position(self, view: View) -> Position:
        """Return the position that a view shows, reusing the snapshot of an equal tomb if there is one.

        Tombs are compared by how they differ from the first that was seen. Time is left out, except for
        fuses.
        """
        table = view.table
        baseline = self._baseline = self._baseline or table
        altered = () if table.tiles is baseline.tiles else table.tiles.items() ^ baseline.tiles.items()
        moved = () if table.things is baseline.things else table.things.items() ^ baseline.things.items()
        fuses = tuple(thing.fuse for thing in table.carrying if thing.fuse)
        key = frozenset(altered), frozenset(moved), table.switches_off, frozenset(view.known), fuses
        self.work += 10 + len(table.tiles) // 4
        if key not in self._tombs:
            table = table._replace(phase="explore", turn=0, quiet_turns=-1, eventful=False, winner=None)
            creatures = frozenset(pair for pair in moved if any(thing.name in CREATURES for thing in pair[1]))
            cache = self._caches.setdefault((key[0], creatures, *key[2:]), StepCache())
            self._tombs[key] = TombSnapshot(view._replace(table=table), cache)
        return Position(self._tombs[key], table.at, table.carrying)

    def follow(self, position: Position, move: Move) -> Edge | None:
        """Return the edge for a legal move, or None if it kills him, is blocked, or gives the DM control."""
        return self._edge_from_outlook(move, self._foresee(position, move))

    def _foresee(self, position: Position, move: Move) -> Outlook:
        self.work += 60 + len(position.tomb.table.things)
        return foresee(View(position.table, _EXPLORING, position.tomb.known), move)

    def _edge_from_outlook(self, move: Move, outlook: Outlook) -> Edge | None:
        if outlook.first("died", "swapped", "scared"):
            return None
        if outlook.first("blocked") and not outlook.first("moved"):
            return None
        return Edge(move, self.position(outlook.view), outlook.unknown, outlook.first("flipped") is not None)

    def steps(self, position: Position) -> list[Edge]:
        """Return the edges for the steps from `position` that are safe or lead into an unknown tile."""
        tomb, at, load = position
        edges = tomb.edges.get((at, load))
        if edges is None:
            edges = tomb.edges[at, load] = list(self._find_steps(position))
        self.work += 4
        return edges

    def _find_steps(self, position: Position) -> Iterator[Edge]:
        tomb, at, load = position
        table = tomb.table
        self.work += 12
        must_play = tomb.unsettled or changes_underfoot(table.tiles[at].feature)
        for side, near in zip(SIDES, around(at), strict=True):
            if obstacle(table, at, side, KEY in load):
                continue
            if near not in table.tiles and near not in tomb.known:
                yield Edge(GO[side], position, unknown=side)
            elif near in table.tiles and not must_play and tomb.step_has_no_effect(near, load, side):
                yield Edge(GO[side], Position(tomb, near, load))
            elif edge := self._play_step(position, side):
                yield edge

    def _play_step(self, position: Position, side: Side) -> Edge | None:
        tomb, at, load = position
        step = at, side, tomb.table.things.get(at), tomb.table.things.get(beside(at, side)), load
        if step in tomb.cache.unusable and not tomb.unsettled:
            return None
        outlook = self._foresee(position, GO[side])
        edge = self._edge_from_outlook(GO[side], outlook)
        # A failure after more than one move, as in a fall, may depend on cells that are not in the key.
        if not edge and not tomb.unsettled and sum(event.kind == "moved" for event in outlook.events) <= 1:
            tomb.cache.unusable.add(step)
        return edge

    def walk(
        self, start: Position, arrived: Callable[[Position], bool], limit: int = _WALK_LIMIT
    ) -> list[Edge] | None:
        """Return the shortest safe walk to a position that `arrived` accepts, or None if none is found.

        The walk uses only steps onto known tiles, and keeps his load as it is. The search gives up after
        about `limit` positions.
        """
        came_from: dict[Position, tuple[Position, Edge] | None] = {start: None}
        queue, stop = [start], self.work + 40 * limit
        for position in queue:
            if arrived(position):
                return _path_to(came_from, position)
            if self.work > stop:
                break
            for edge in self.steps(position):
                if not edge.unknown and edge.position not in came_from and edge.position.load == start.load:
                    came_from[edge.position] = position, edge
                    queue.append(edge.position)
        return None

    def leads_home(self, position: Position, limit: int = _WALK_LIMIT) -> bool:
        if position not in self._gets_home:
            walk = self.walk(position, lambda end: end.at == EXIT or self._gets_home.get(end, False), limit)
            self._gets_home[position] = walk is not None
            self._gets_home.update((edge.position, True) for edge in walk or ())
        return self._gets_home[position]


def _flip_changes_nothing(view: View, cell: Cell) -> bool:
    """Return whether the known face-down tile in `cell` can be treated as face up with no side effect."""
    kind, above = view.known[cell], beside(cell, "up")
    if kind.feature or kind.holds in CREATURES or kind.holds == "flare":
        return False
    if kind.ground == "open" and not kind.ladder:
        return False
    over = view.table.tiles.get(above) or view.known.get(above)
    if over and over.ground == "open" and view.table.pile(above):
        return False
    # Once face up, a ladder or a rope would open a way down through the floor above it.
    return not (over and over.ground == "floor" and (kind.ladder or kind.holds == "rope"))


def _path_to(came_from: dict[Position, tuple[Position, Edge] | None], position: Position) -> list[Edge]:
    edges = []
    while link := came_from[position]:
        position, edge = link
        edges.append(edge)
    return edges[::-1]
