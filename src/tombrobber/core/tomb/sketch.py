"""Set up a tomb from a picture in text, for lessons and tests.

A picture is rows of cells separated by spaces. `.` is an empty cell, and anything else is a tile's name, such
as `exit`. `?` before a name lays the tile face down, as the DM's. `+rope` after a name puts that thing there,
and a final `@` puts the explorer there.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from tombrobber.core.grid import Cell
from tombrobber.core.players import other_player
from tombrobber.core.tomb import stages
from tombrobber.core.tomb.items import FUSE
from tombrobber.core.tomb.names import CREATURES, FEATURES, ITEMS, THINGS
from tombrobber.core.tomb.state import Agenda, Secrets, State
from tombrobber.core.tomb.table import AIR_KIND, EXIT, EXIT_KIND, Back, Pile, Table, Thing, Tile, held_by
from tombrobber.core.tomb.tileset import Kind, TileSet
from tombrobber.core.tomb.turn import Turn

KINDS = {
    kind.name: kind
    for kind in (
        Kind("floor"),
        Kind("ladder", ladder=True),
        Kind("shaft", "open", ladder=True),
        AIR_KIND,
        Kind("hatch", "trapdoor"),
        Kind("stone", "stone"),
        Kind("wall-left", walls=("left",)),
        Kind("wall-right", walls=("right",)),
        *(Kind(feature, feature=feature) for feature in FEATURES),
        *(Kind(thing, holds=thing) for thing in ITEMS + CREATURES),
    )
}
_LYING: dict[str, Thing] = {name: Thing(name) for name in THINGS}
_LYING["treasure"] = held_by(KINDS["treasure"])[0]
_LYING["lit-bomb"] = Thing("lit-bomb", fuse=FUSE)


def pile_of(names: Iterable[str]) -> Pile:
    """Return a sorted pile of the named things. A treasure gets the usual value, a lit bomb a full fuse."""
    return tuple(sorted(_LYING[name] for name in names))


def _words_by_cell(picture: str) -> dict[Cell, str]:
    """Return the picture's word for each cell that is not empty, with the exit at 0,0."""
    rows = [line.split() for line in picture.strip().splitlines()]
    words = {(x, y): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != "."}
    left, top = next(cell for cell, word in words.items() if word.startswith("exit"))
    return {(x - left, y - top): word for (x, y), word in words.items()}


def lay_out(picture: str, bag: str = "", explorer: int = 1, kinds: Mapping[str, Kind] = KINDS) -> State:
    """Return the pictured game at the first decision of a turn.

    `bag` names the tiles in the bag, separated by spaces. `kinds` gives the tile that each name stands for.
    """
    tiles, face_down, things, at = {}, {}, {}, EXIT
    for cell, word in _words_by_cell(picture).items():
        name, *lying = word.strip("?@").split("+")
        kind = EXIT_KIND if name == "exit" else kinds[name]
        at = cell if word.endswith("@") else at
        pile = pile_of(lying)
        if word.startswith("?"):
            face_down[cell] = kind
        else:
            pile += held_by(kind)
            tiles[cell] = Tile.new(kind, 0 if name == "exit" else other_player(explorer))
        if pile:
            things[cell] = tuple(sorted(pile))
    in_bag = tuple(sorted(kinds[name] for name in bag.split()))
    face_up = [tile.kind for cell, tile in tiles.items() if cell != EXIT]
    counts = Counter([*in_bag, *face_down.values(), *face_up])
    backs = dict.fromkeys(face_down, Back(other_player(explorer)))
    table = Table(TileSet(tuple(sorted(counts.items()))), tiles, backs, things, len(in_bag), explorer, at)
    turn = Turn(State(table, Secrets("", "scene", in_bag, face_down), Agenda(stages.WHOLE_TURN)))
    stages.run(turn)
    return turn.state
