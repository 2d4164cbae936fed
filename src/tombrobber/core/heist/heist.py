"""Define a heist, say what stops one from being played, and set it up for the engine."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from tombrobber.core.grid import Cell
from tombrobber.core.puzzle import UNKNOWN, Flaw, Puzzle, cell_name
from tombrobber.core.text import quoted
from tombrobber.core.tomb import stages
from tombrobber.core.tomb.names import CREATURES, DUEL_ONLY, ITEMS, ThingName
from tombrobber.core.tomb.sketch import KINDS, pile_of
from tombrobber.core.tomb.state import Agenda, Secrets, State
from tombrobber.core.tomb.table import EXIT_KIND, Table, Tile
from tombrobber.core.tomb.tileset import PALETTES, Kind, TileSet
from tombrobber.core.tomb.turn import Turn

MAX_WIDTH, MAX_HEIGHT = 12, 8
MOST_RUNS = 3
MOST_THINGS_IN_A_CELL = 20
TILES: dict[str, Kind] = {
    "exit": EXIT_KIND,
    **{name: kind for name, kind in KINDS.items() if not kind.holds and name not in DUEL_ONLY},
}
THINGS: tuple[ThingName, ...] = tuple(name for name in (*ITEMS, *CREATURES) if name not in DUEL_ONLY)


class Spot(NamedTuple):
    """One cell of a heist: the name of its tile, and the sorted names of what lies there."""

    tile: str
    things: tuple[ThingName, ...] = ()

    def __str__(self) -> str:
        """Return the word for this cell in a file, such as `crumbling+treasure`."""
        return "+".join((self.tile, *self.things))

    def with_thing(self, name: ThingName) -> "Spot":
        return Spot(self.tile, tuple(sorted((*self.things, name))))

    def without_thing(self, name: ThingName) -> "Spot":
        index = self.things.index(name)
        return Spot(self.tile, self.things[:index] + self.things[index + 1 :])


@dataclass(frozen=True)
class Heist(Puzzle):
    """A grid of spots, with the number of runs that it allows. Its `hint` is its idea.

    Its cells are counted from the top left. Once it is being played, they are counted from the exit.
    """

    noun, folder = "heist", "heists"
    rows: tuple[tuple[Spot, ...], ...]
    runs: int = 1

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def layout(self) -> str:
        return f"heist {self.runs}/" + "/".join(" ".join(map(str, row)) for row in self.rows)

    @property
    def spots(self) -> dict[Cell, Spot]:
        """In reading order, on which share codes depend."""
        return {(x, y): spot for y, row in enumerate(self.rows) for x, spot in enumerate(row)}

    def find(self, name: str) -> list[Cell]:
        """Return the cells that have this tile or thing, in reading order, and twice if it is there twice."""
        return [
            cell for cell, spot in self.spots.items() for _ in range((spot.tile, *spot.things).count(name))
        ]

    def with_spot(self, cell: Cell, spot: Spot) -> Self:
        x, y = cell
        row = (*self.rows[y][:x], spot, *self.rows[y][x + 1 :])
        return replace(self, rows=(*self.rows[:y], row, *self.rows[y + 1 :]))


def flaws(heist: Heist) -> Iterator[Flaw]:
    """Yield each reason why a grid cannot be played as a heist."""
    for cell, spot in heist.spots.items():
        if spot.tile == UNKNOWN:
            yield Flaw(f"the file had no known tile for {cell_name(cell)}, so paint that cell", cell)
        elif cause := misplaced(spot):
            yield Flaw(f"{quoted(spot)} is not allowed: {cause}", cell)
    for name, example in (("exit", "exit"), ("treasure", "floor+treasure")):
        cells = heist.find(name)
        if not cells:
            yield Flaw(f"there is no {name}", cure=f"; write '{example}' in one cell")
        for x, y in cells[1:2]:
            yield Flaw(f"{quoted(heist.rows[y][x])} gives a second {name}, and a heist has only one", (x, y))


def misplaced(spot: Spot) -> str | None:
    """Return the reason why these things may not start on this tile, or None if they may."""
    if spot.tile == "stone" and spot.things:
        return "nothing lies in stone"
    if spot.tile == "exit" and any(name in CREATURES for name in spot.things):
        return "no creature enters the exit"
    if len(spot.things) > MOST_THINGS_IN_A_CELL:
        return f"a cell holds at most {MOST_THINGS_IN_A_CELL} things"
    return None


def table_of(heist: Heist, origin: Cell, palette: str = PALETTES[0]) -> Table:
    """Return a table with the heist's tomb face up, and the grid's cell `origin` at 0,0.

    The heist need not be playable. An unknown cell becomes floor.
    """
    spots = {(x - origin[0], y - origin[1]): spot for (x, y), spot in heist.spots.items()}
    tiles = {cell: Tile.new(TILES.get(spot.tile, TILES["floor"])) for cell, spot in spots.items()}
    things = {cell: pile_of(spot.things) for cell, spot in spots.items() if spot.things}
    tileset = TileSet((), heist.title, palette=palette)
    return Table(tileset, tiles, {}, things, bag=0, explorer=1, runs_left=heist.runs)


def start(heist: Heist, palette: str = PALETTES[0]) -> State:
    """Return the first position of a heist that has no flaw. `palette` names the colours of its tomb."""
    table = table_of(heist, heist.find("exit")[0], palette)
    turn = Turn(State(table, Secrets("", "", (), {}), Agenda(stages.WHOLE_TURN)))
    stages.run(turn)
    return turn.state


def name_in_play(table: Table, cell: Cell) -> str:
    """Return the name that a cell of a heist's table has in its file and its editor, such as "c3"."""
    left, top = min(table.tiles)
    return cell_name((cell[0] - left, cell[1] - top))


def named_cells(table: Table) -> dict[str, Cell]:
    """Return a heist's cells by their names. A duel's have none."""
    return {name_in_play(table, cell): cell for cell in table.tiles} if table.rules.is_given else {}
