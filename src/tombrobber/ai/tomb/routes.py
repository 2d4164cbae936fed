"""Route finding over what a viewer knows. Every step that could matter is played on the real engine."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tombrobber.ai.tomb.trials import changes_underfoot
from tombrobber.core.grid import OPPOSITE, SIDES, Cell, Side, around, beside
from tombrobber.core.tomb import stages
from tombrobber.core.tomb.foresight import Outlook, entering_has_no_effect, foresee
from tombrobber.core.tomb.moves import GO, Move
from tombrobber.core.tomb.names import CREATURES
from tombrobber.core.tomb.state import Agenda, View
from tombrobber.core.tomb.table import EXIT, FLARE, GUN, KEY, Pile, Table, Tile, held_by, worth
from tombrobber.core.tomb.terrain import obstacle, unsupported

_EXPLORING = Agenda(stages.AFTER_EXPLORING)
_LONGEST_WALK = 3000  # places looked at


class Lore:
    """What has been learnt of the tiles. Worlds that differ only in where items lie share it."""

    def __init__(self) -> None:
        self.calm: dict[tuple[Cell, Pile | None, Pile], bool] = {}
        self.fatal: set[tuple[Cell, Side, Pile | None, Pile | None, Pile]] = set()


class World:
    """One state of the tomb, apart from where the explorer is and what he carries."""

    def __init__(self, view: View, lore: Lore) -> None:
        self.table, self.known = view.table, view.known
        self.ticking = bool(stages.burning(view.table) or stages.falling_things(view.table))
        self.ways: dict[tuple[Cell, Pile], list[Way]] = {}
        self.lore = lore

    def calm(self, cell: Cell, load: Pile, heading: Side) -> bool:
        """Whether a step onto this tile does no more than move him, so that it need not be played."""
        if changes_underfoot(self.table.tiles[cell].feature):
            return False
        # On firm ground other items can only protect him, so what is calm for empty hands is calm for them.
        inert = load and FLARE not in load and GUN not in load and not unsupported(self.table, cell)
        inert = inert and not self.table.tiles[cell].feature
        if inert and self.calm(cell, (), heading):
            return True
        key = cell, self.table.things.get(cell), load
        if key not in self.lore.calm:
            there = View(self.table._replace(at=cell, carrying=load), _EXPLORING, self.known)
            self.lore.calm[key] = entering_has_no_effect(there, OPPOSITE[heading])
        return self.lore.calm[key]


class Position(NamedTuple):
    world: World
    at: Cell
    load: Pile

    @property
    def table(self) -> Table:
        return self.world.table._replace(at=self.at, carrying=self.load)

    @property
    def won(self) -> bool:
        return self.at == EXIT and worth(self.load) > 0


class Way(NamedTuple):
    move: Move
    position: Position
    unknown: Side | None = None  # it goes on from `position` into a tile that the viewer does not know
    flips: bool = False


class Atlas:
    """The worlds that one decision has looked at, and the work that it took."""

    def __init__(self) -> None:
        self.work = 0
        self._worlds: dict[object, World] = {}
        self._lore: dict[object, Lore] = {}
        self._home: dict[Position, bool] = {}
        self._first: Table | None = None

    def start(self, view: View) -> Position:
        """Known tiles that do nothing are taken as face up, or each flip would double the worlds."""
        table = view.table
        plain = {cell: kind for cell, kind in view.known.items() if _is_plain(view, cell)}
        table = table._replace(
            tiles={**table.tiles, **{cell: Tile.new(kind) for cell, kind in plain.items()}},
            backs={cell: back for cell, back in table.backs.items() if cell not in plain},
            things={**table.things, **{c: table.pile(c) + held_by(k) for c, k in plain.items() if k.holds}},
        )
        return self.position(
            View(table, view.agenda, {c: k for c, k in view.known.items() if c not in plain})
        )

    def position(self, view: View) -> Position:
        """Where a view stands. Fuses aside, time is left out: the planner counts its own."""
        table = view.table
        first = self._first = self._first or table
        altered = () if table.tiles is first.tiles else table.tiles.items() ^ first.tiles.items()
        moved = () if table.things is first.things else table.things.items() ^ first.things.items()
        lit = tuple(thing.fuse for thing in table.carrying if thing.fuse)
        key = frozenset(altered), frozenset(moved), table.switches_off, frozenset(view.known), lit
        self.work += 10 + len(table.tiles) // 4
        if key not in self._worlds:
            table = table._replace(phase="explore", turn=0, quiet_turns=-1, eventful=False, winner=None)
            stirred = frozenset(lair for lair in moved if any(thing.name in CREATURES for thing in lair[1]))
            lore = self._lore.setdefault((key[0], stirred, *key[2:]), Lore())
            self._worlds[key] = World(view._replace(table=table), lore)
        return Position(self._worlds[key], table.at, table.carrying)

    def follow(self, position: Position, move: Move) -> Way | None:
        """Where a legal move leads; None if it ends the run or takes him out of his own hands."""
        return self._way(move, self._foresee(position, move))

    def _foresee(self, position: Position, move: Move) -> Outlook:
        self.work += 60 + len(position.world.table.things)
        return foresee(View(position.table, _EXPLORING, position.world.known), move)

    def _way(self, move: Move, outlook: Outlook) -> Way | None:
        if outlook.first("died", "swapped", "scared"):
            return None
        if outlook.first("blocked") and not outlook.first("moved"):
            return None
        return Way(move, self.position(outlook.view), outlook.unknown, outlook.first("flipped") is not None)

    def steps(self, position: Position) -> list[Way]:
        world, at, load = position
        ways = world.ways.get((at, load))
        if ways is None:
            ways = world.ways[at, load] = list(self._steps(position))
        self.work += 4
        return ways

    def _steps(self, position: Position) -> Iterator[Way]:
        world, at, load = position
        table = world.table
        self.work += 12
        lively = world.ticking or changes_underfoot(table.tiles[at].feature)
        for side, near in zip(SIDES, around(at), strict=True):
            if obstacle(table, at, side, KEY in load):
                continue
            if near not in table.tiles and near not in world.known:
                yield Way(GO[side], position, unknown=side)
            elif near in table.tiles and not lively and world.calm(near, load, side):
                yield Way(GO[side], Position(world, near, load))
            elif way := self._played(position, side):
                yield way

    def _played(self, position: Position, side: Side) -> Way | None:
        world, at, load = position
        step = at, side, world.table.things.get(at), world.table.things.get(beside(at, side)), load
        if step in world.lore.fatal and not world.ticking:
            return None
        outlook = self._foresee(position, GO[side])
        way = self._way(GO[side], outlook)
        # An end farther on, as after a fall, may hang on what lies there.
        if not way and not world.ticking and sum(event.kind == "moved" for event in outlook.events) <= 1:
            world.lore.fatal.add(step)
        return way

    def walk(
        self, start: Position, arrived: Callable[[Position], bool], limit: int = _LONGEST_WALK
    ) -> list[Way] | None:
        """The fewest steps, all known to be safe, to a place that will do."""
        trail: dict[Position, tuple[Position, Way] | None] = {start: None}
        queue, stop = [start], self.work + 40 * limit
        for position in queue:
            if arrived(position):
                return _unwind(trail, position)
            if self.work > stop:
                break
            for way in self.steps(position):
                if not way.unknown and way.position not in trail and way.position.load == start.load:
                    trail[way.position] = position, way
                    queue.append(way.position)
        return None

    def leads_home(self, position: Position, limit: int = _LONGEST_WALK) -> bool:
        if position not in self._home:
            walk = self.walk(position, lambda there: there.at == EXIT or self._home.get(there, False), limit)
            self._home[position] = walk is not None
            self._home.update((way.position, True) for way in walk or ())
        return self._home[position]


def _is_plain(view: View, cell: Cell) -> bool:
    kind, above = view.known[cell], beside(cell, "up")
    if kind.feature or kind.holds in CREATURES or kind.holds == "flare":
        return False
    if kind.ground == "open" and not kind.ladder:
        return False
    over = view.table.tiles.get(above) or view.known.get(above)
    if over and over.ground == "open" and view.table.pile(above):
        return False
    # Face up, a ladder would open the floor above it.
    return not (over and over.ground == "floor" and (kind.ladder or kind.holds == "rope"))


def _unwind(trail: dict[Position, tuple[Position, Way] | None], position: Position) -> list[Way]:
    ways = []
    while link := trail[position]:
        position, way = link
        ways.append(way)
    return ways[::-1]
