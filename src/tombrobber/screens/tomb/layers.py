"""Which pictures make up a cell, back to front. Both painters, pixel and typed, work from this."""

from typing import NamedTuple

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, ROPE, Pile, Table, Tile, held_by, worth
from tombrobber.core.tomb.tileset import Kind

_SPENT = {
    "stalactite": "fallen",
    "one-way": "one-way-shut",
    "locked-door": "unlocked",
    "crumbling": "crumbled",
}


class Layers(NamedTuple):
    scenery: tuple[str, ...] = ()
    things: tuple[str, ...] = ()  # at most two are drawn
    caption: str = ""
    veiled: bool = False  # face down, but known to the viewer
    explorer: tuple[int, int] | None = None  # how far he is from the middle, in eighths of a cell
    player: int = 1  # whose colour he wears
    facing_left: bool = False
    effect: str = ""
    squeeze: int = 8  # its width in eighths, while it turns over
    light: tuple[int, int] | None = None  # where the torch is, in cells


def _scenery(tile: Tile, gates_open: bool, switch_off: bool) -> tuple[str, ...]:
    if tile.ground == "stone":
        return ("stone",)
    if tile.kind.name == "exit":
        return "wall", "exit", "hatch", "ladder"
    states = {
        "gate": "gate-open" if gates_open else "gate",
        "switch": "switch-off" if switch_off else "switch-on",
    }
    feature = _SPENT[tile.kind.feature] if tile.spent else states.get(tile.feature, tile.feature)
    ground = {"floor": "floor", "trapdoor": "hatch"}.get(tile.ground, "")
    return tuple(filter(None, ("wall", ground, "ladder" * tile.kind.ladder, feature, *tile.walls)))


def _furnished(scenery: tuple[str, ...], pile: Pile, ladder: bool, times: str) -> Layers:
    """A rope that is doing a ladder's work hangs; any other lies in a coil."""
    hangs = ROPE in pile and not ladder
    names = ["rope-coil" if thing == ROPE else thing.name for thing in pile if not (hangs and thing == ROPE)]
    shown = sorted(
        set(names), key=lambda name: (name not in ("lit-bomb", "monster", "snake", "treasure"), name)
    )
    fuses = [thing.fuse for thing in pile if thing.fuse]
    if fuses or worth(pile):
        caption = f"{min(fuses)}!" if fuses else f"${worth(pile)}"
    else:
        caption = f"{times}{len(pile)}" * (len(pile) > len(shown[:2]) + hangs)
    return Layers(scenery + ("rope",) * hangs, tuple(shown[:2]), caption)


def of_kind(kind: Kind, gates_open: bool = False) -> Layers:
    return _furnished(_scenery(Tile.new(kind), gates_open, False), held_by(kind), kind.ladder, "")


def of_cell(view: View, table: Table, cell: Cell) -> Layers:
    """`table` may be an earlier moment than the view's, during an animation."""
    gates_open, pile = bool(table.switches_off), table.pile(cell)
    if tile := table.tiles.get(cell):
        layers = _furnished(
            _scenery(tile, gates_open, cell in table.switches_off), pile, tile.kind.ladder, "×"
        )
        return layers._replace(caption="EXIT") if cell == EXIT and "!" not in layers.caption else layers
    if cell not in table.backs:
        return _furnished((), pile, True, "×")
    if kind := view.known.get(cell):
        layers = _furnished(
            _scenery(Tile.new(kind), gates_open, False), pile + held_by(kind), kind.ladder, "×"
        )
        return layers._replace(veiled=True)
    return _furnished(("back",), pile, True, "×")
