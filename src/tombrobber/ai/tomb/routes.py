"""Route finding over what a viewer knows. Every step that could matter is played on the real engine."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tombrobber.core.errors import Refused
from tombrobber.core.grid import SIDES, Cell, Side, around, beside
from tombrobber.core.text import plural
from tombrobber.core.tomb import stages
from tombrobber.core.tomb.effects import is_calm
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import GO, Move
from tombrobber.core.tomb.state import Agenda, View
from tombrobber.core.tomb.table import EXIT, FLARE, KEY, Pile, Table, Tile, held_by, worth
from tombrobber.core.tomb.terrain import obstacle

_EXPLORING = Agenda(stages.AFTER_EXPLORING)
_LONGEST_WALK = 3000  # places looked at


class World:
    """One state of the tomb, apart from where the explorer is and what he carries."""

    def __init__(self, view: View) -> None:
        self.table, self.known = view.table, view.known
        self.ticking = bool(stages.burning(view.table) or stages.falling(view.table))
        self.ways: dict[tuple[Cell, Pile], list[Way]] = {}
        self._calm: dict[Cell, bool] = {}

    def calm(self, cell: Cell, flare: bool) -> bool:
        if flare and any(near in self.known for near in around(cell)):
            return False
        if cell not in self._calm:
            self._calm[cell] = is_calm(self.table, cell)
        return self._calm[cell]


class Place(NamedTuple):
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
    place: Place
    unknown: Side | None = None  # it goes on from `place` into a tile that the viewer does not know
    flips: bool = False


class Atlas:
    """The worlds that one decision has looked at, and the work that it took."""

    def __init__(self) -> None:
        self.work = 0
        self._worlds: dict[object, World] = {}
        self._home: dict[Place, bool] = {}
        self._first: Table | None = None

    def start(self, view: View) -> Place:
        """Known tiles that do nothing are taken as face up, or each flip would double the worlds."""
        table = view.table
        plain = {cell: kind for cell, kind in view.known.items() if _is_plain(view, cell)}
        table = table._replace(
            tiles={**table.tiles, **{cell: Tile.new(kind) for cell, kind in plain.items()}},
            backs={cell: back for cell, back in table.backs.items() if cell not in plain},
            things={**table.things, **{c: table.pile(c) + held_by(k) for c, k in plain.items() if k.holds}},
        )
        return self.place(View(table, view.agenda, {c: k for c, k in view.known.items() if c not in plain}))

    def place(self, view: View) -> Place:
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
            self._worlds[key] = World(view._replace(table=table))
        return Place(self._worlds[key], table.at, table.carrying)

    def follow(self, place: Place, move: Move) -> Way | None:
        """Where a legal move leads; None if it ends the run or takes him out of his own hands."""
        view = View(place.table, _EXPLORING, place.world.known)
        outlook = foresee(view, move)
        self.work += 60 + len(view.table.things)
        if outlook.first("died", "swapped", "scared", "blocked"):
            return None
        return Way(move, self.place(outlook.view), outlook.unknown, outlook.first("flipped") is not None)

    def steps(self, place: Place) -> list[Way]:
        world, at, load = place
        ways = world.ways.get((at, load))
        if ways is None:
            ways = world.ways[at, load] = list(self._steps(place))
        self.work += 4
        return ways

    def _steps(self, place: Place) -> Iterator[Way]:
        world, at, load = place
        table = world.table
        self.work += 12
        lively = world.ticking or table.tiles[at].feature == "crumbling"
        for side, near in zip(SIDES, around(at), strict=True):
            if obstacle(table, at, side, KEY in load):
                continue
            if near not in table.tiles and near not in world.known:
                yield Way(GO[side], place, unknown=side)
            elif near in table.tiles and world.calm(near, FLARE in load) and not lively:
                yield Way(GO[side], Place(world, near, load))
            elif way := self.follow(place, GO[side]):
                yield way

    def walk(
        self, start: Place, arrived: Callable[[Place], bool], limit: int = _LONGEST_WALK
    ) -> list[Way] | None:
        """The fewest steps, all known to be safe, to a place that will do."""
        trail: dict[Place, tuple[Place, Way] | None] = {start: None}
        queue, stop = [start], self.work + 40 * limit
        for place in queue:
            if arrived(place):
                return _unwind(trail, place)
            if self.work > stop:
                break
            for way in self.steps(place):
                if not way.unknown and way.place not in trail and way.place.load == start.load:
                    trail[way.place] = place, way
                    queue.append(way.place)
        return None

    def leads_home(self, place: Place, limit: int = _LONGEST_WALK) -> bool:
        if place not in self._home:
            walk = self.walk(place, lambda there: there.at == EXIT or self._home.get(there, False), limit)
            self._home[place] = walk is not None
            self._home.update((way.place, True) for way in walk or ())
        return self._home[place]


def _is_plain(view: View, cell: Cell) -> bool:
    kind, above = view.known[cell], beside(cell, "up")
    if (
        kind.feature
        or kind.holds in ("monster", "snake", "flare")
        or (kind.ground == "open" and not kind.ladder)
    ):
        return False
    over = view.table.tiles.get(above) or view.known.get(above)
    if over and over.ground == "open" and view.table.pile(above):
        return False
    # Face up, a ladder would open the floor above it.
    return not (over and over.ground == "floor" and (kind.ladder or kind.holds == "rope"))


def _unwind(trail: dict[Place, tuple[Place, Way] | None], place: Place) -> list[Way]:
    ways = []
    while link := trail[place]:
        place, way = link
        ways.append(way)
    return ways[::-1]


def route(view: View, goal: Cell) -> list[Move]:
    """A known safe way for the explorer to walk to a cell, or a refusal."""
    if view.table.phase != "explore":
        raise Refused("The explorer cannot walk now.")
    if goal == view.table.at:
        raise Refused("You are there already.")
    atlas = Atlas()
    walk = atlas.walk(atlas.start(view), lambda place: place.at == goal)
    if walk is None:
        raise Refused(f"There is no known safe way {'home' if goal == EXIT else 'there'}.")
    flips = any(way.flips or way.place.at in view.known for way in walk)
    if len(walk) - walk[-1].place.won >= view.table.stall_in and not flips:
        raise Refused(f"That is {plural(len(walk), 'turn')} with no flip, so the run would stall on the way.")
    return [way.move for way in walk]
