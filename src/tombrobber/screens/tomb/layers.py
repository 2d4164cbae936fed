"""Which pictures make up a cell, back to front. Both painters, pixel and typed, work from this."""

from typing import NamedTuple

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.names import Condition, Ground, ThingName
from tombrobber.core.tomb.table import EXIT, EXIT_KIND, ROPE, Pile, Table, Tile, held_by, worth
from tombrobber.core.tomb.tileset import Kind
from tombrobber.screens.tomb.features import picture_name

_GROUNDS: dict[Ground, str] = {"floor": "floor", "trapdoor": "hatch"}
_URGENT: tuple[ThingName, ...] = ("lit-bomb", "monster", "snake", "treasure")  # drawn before other things


class Layers(NamedTuple):
    scenery: tuple[str, ...] = ()
    things: tuple[str, ...] = ()  # at most two are drawn
    caption: str = ""
    urgent: bool = False  # the caption is a burning fuse
    veiled: bool = False  # face down, but known to the viewer
    explorer: tuple[int, int] | None = None  # how far he is from the middle, in eighths of a cell
    player: int = 1  # whose colour he wears
    facing_left: bool = False
    effect: str = ""
    squeeze: int = 8  # its width in eighths, while it turns over
    light: tuple[int, int] | None = None  # where the torch is, in cells


def _scenery(tile: Tile, condition: Condition | None) -> tuple[str, ...]:
    if tile.ground == "stone":
        return ("stone",)
    if tile.kind == EXIT_KIND:
        return "wall", "exit", "hatch", "ladder"
    names = ["wall"]
    if tile.ground in _GROUNDS:
        names.append(_GROUNDS[tile.ground])
    if tile.kind.ladder:
        names.append("ladder")
    if tile.kind.feature:
        names.append(picture_name(tile.kind.feature, condition))
    return *names, *tile.walls


def _furnished(scenery: tuple[str, ...], pile: Pile, ladder: bool) -> Layers:
    """A rope that is doing a ladder's work hangs; any other lies in a coil."""
    names: set[str] = {thing.name for thing in pile if thing != ROPE}
    drawn = 0
    if ROPE in pile and ladder:
        names.add("rope-coil")
    elif ROPE in pile:
        scenery, drawn = (*scenery, "rope"), 1
    shown = tuple(sorted(names, key=lambda name: (name not in _URGENT, name))[:2])
    if fuses := [thing.fuse for thing in pile if thing.fuse]:
        return Layers(scenery, shown, f"{min(fuses)}!", urgent=True)
    if worth(pile):
        return Layers(scenery, shown, f"${worth(pile)}")
    return Layers(scenery, shown, f"×{len(pile)}" if len(pile) > drawn + len(shown) else "")


def of_kind(kind: Kind, table: Table | None = None, lying: Pile = ()) -> Layers:
    """As it would be if it were turned up on this table."""
    tile = Tile.new(kind)
    condition = table.condition(EXIT, tile) if table else None
    return _furnished(_scenery(tile, condition), lying + held_by(kind), kind.ladder)


def of_cell(table: Table, cell: Cell, known: Kind | None = None) -> Layers:
    pile = table.pile(cell)
    if tile := table.tiles.get(cell):
        layers = _furnished(_scenery(tile, table.condition(cell, tile)), pile, tile.kind.ladder)
        return layers._replace(caption="EXIT") if cell == EXIT and not layers.urgent else layers
    if cell not in table.backs:
        return _furnished((), pile, ladder=True)
    if known:
        return of_kind(known, table, pile)._replace(veiled=True)
    return _furnished(("back",), pile, ladder=True)
