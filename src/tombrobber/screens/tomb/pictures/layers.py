"""What is in a cell, from which the pixel, typed and map pictures are all drawn."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tombrobber.ai.tomb.search.trials import kills, outcome
from tombrobber.core.grid import Cell
from tombrobber.core.tomb.names import Condition, Ground, ThingName
from tombrobber.core.tomb.table import (
    EXIT,
    EXIT_KIND,
    ROPE,
    TIED_ROPE,
    Pile,
    Table,
    Tile,
    held_by,
    without,
    worth,
)
from tombrobber.core.tomb.tileset import Kind
from tombrobber.screens.tomb.pictures.features import BY_NAME, picture_name

Threat = Literal["", "ends the run", "blocks"]

_GROUNDS: dict[Ground, str] = {"floor": "floor", "trapdoor": "hatch", "open": "air"}
_URGENT: tuple[ThingName, ...] = ("treasure", "monster", "snake", "lit-bomb", "damsel")
_COIL = "rope-coil"  # The picture called "rope" is of one that can be climbed.


class Card(NamedTuple):
    """The back of a face-down tile, which `player` laid. `initial` is his number, or a letter."""

    player: int
    initial: str

    @property
    def mark(self) -> str:
        return f"P{self.initial}" if self.initial.isdigit() else self.initial


class Layers(NamedTuple):
    """Everything that decides how one cell looks. Pictures are given by their names.

    `scenery` is the tile's pictures from back to front; a face-down `card` has some only if the viewer knows
    it. `tag` names the tile's feature, and `threat` is what entering the cell would do. `things` has a
    picture for each thing that lies here, the most urgent first, and `price` is their worth in a duel.

    `explorer` is his offset from the middle in eighths of a cell, or None if he is not here. `load` is the
    picture of what he carries, and he wears the colour of `player`.

    `effect` is an animation's picture, drawn on top. `squeeze` is the tile's width in eighths while it turns
    over. `blasted` tints a cell that a lit bomb will take.
    """

    scenery: tuple[str, ...] = ()
    card: Card | None = None
    tag: str = ""
    threat: Threat = ""
    things: tuple[str, ...] = ()
    price: int = 0
    explorer: tuple[int, int] | None = None
    load: str = ""
    player: int = 1
    facing_left: bool = False
    effect: str = ""
    squeeze: int = 8
    blasted: bool = False

    @property
    def climbable(self) -> bool:
        return any(name in self.scenery for name in ("ladder", "rope", "tied-rope"))

    @property
    def is_exit(self) -> bool:
        return "exit" in self.scenery

    @property
    def stood_on(self) -> bool:
        return self.explorer == (0, 0)

    @property
    def is_still(self) -> bool:
        """Whether marks and words may be written on the cell, which an animation would smear."""
        return not self.effect and self.squeeze == 8


def pictures_of(pile: Pile) -> tuple[str, ...]:
    """Return the name of a picture for each thing in `pile`: the urgent ones, and then the rest by name."""
    names = sorted((thing.name for thing in pile), key=lambda name: ((*_URGENT, name).index(name), name))
    return tuple(_COIL if name == "rope" else name for name in names)


def name_of(picture: str) -> str:
    return "rope" if picture == _COIL else picture


@lru_cache(maxsize=256)
def _threat(tile: Tile, roped: bool) -> Threat:
    """Return what the tile's feature does to an explorer with empty hands, or "" if it is no sure threat."""
    kind = Kind("", ladder=tile.kind.ladder or roped, feature=tile.feature)
    if outcome(kind, "right", ()).blocked:
        return "blocks"
    return "ends the run" if kills(kind, ()) else ""


def _tile_layers(tile: Tile, condition: Condition | None, pile: Pile) -> Layers:
    """Return the layers of a face-up tile, without the things in `pile` except for a rope that hangs."""
    rope = next((thing.name for thing in (TIED_ROPE, ROPE) if thing in pile), None)
    if tile.ground == "stone":
        return Layers(("stone",))
    if tile.kind == EXIT_KIND:
        return Layers(("exit", "hatch"))
    names, layers = [_GROUNDS[tile.ground]], Layers()
    if tile.kind.feature:
        names.append(picture_name(tile.kind.feature, condition))
        layers = Layers(tag=BY_NAME[names[-1]].tag, threat="" if condition else _threat(tile, bool(rope)))
    if tile.kind.ladder:
        names.append("ladder")
    elif rope:
        names.append(rope)
    return layers._replace(scenery=(*names, *tile.walls))


def _with_things(layers: Layers, pile: Pile) -> Layers:
    if "rope" in layers.scenery:  # One rope hangs as a ladder, and any other lies in a coil.
        pile = without(pile, ROPE)
    if TIED_ROPE in pile:  # It is scenery, or else it adds nothing to a ladder.
        pile = tuple(thing for thing in pile if thing != TIED_ROPE)
    return layers._replace(things=pictures_of(pile), price=worth(pile))


def of_kind(kind: Kind, table: Table | None = None, lying: Pile = ()) -> Layers:
    """Return the layers of a tile of this kind as if just turned up on `table`, with `lying` on it too."""
    tile, pile = Tile.new(kind), lying + held_by(kind)
    return _with_things(_tile_layers(tile, table.condition(EXIT, tile) if table else None, pile), pile)


def of_cell(
    table: Table, cell: Cell, known: Kind | None = None, marks: tuple[str, str] = ("1", "2")
) -> Layers:
    """Return the layers of a cell of the table, without the explorer.

    `known` is the kind of its face-down tile, if the viewer knows that. `marks` are the players' initials.
    """
    pile = table.pile(cell)
    if tile := table.tiles.get(cell):
        layers = _with_things(_tile_layers(tile, table.condition(cell, tile), pile), pile)
        return layers._replace(price=0) if table.rules.is_given else layers
    layers = of_kind(known, table, pile) if known else _with_things(Layers(), pile)
    if back := table.backs.get(cell):
        return layers._replace(card=Card(back.laid_by, marks[back.laid_by - 1]))
    return layers
