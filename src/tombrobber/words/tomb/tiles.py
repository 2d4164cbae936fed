"""Name and describe tiles, things and cells.

Where a function takes `brief`, that asks for the shorter wording of the full screen's panels and cards.
"""

from collections import Counter
from typing import Literal, NamedTuple

from tombrobber.ai.tomb.advice import Access, danger
from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.heist.heist import name_in_play
from tombrobber.core.tomb.moves import GO
from tombrobber.core.tomb.names import Reachability
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, EXIT_KIND, Pile, Table, Thing, Tile, held_by
from tombrobber.core.tomb.terrain import explorer_obstacle
from tombrobber.core.tomb.tileset import Kind
from tombrobber.words.tomb.features import feature_name
from tombrobber.words.tomb.legend import label, meaning, topics_of

Names = tuple[str, str]

STALL_COUNTDOWN = 10
BLAST_PREVIEW = "Dropping the bomb lights it. From here it would blast the cells marked *."
TOWARD: dict[Side, str] = {"up": "above", "left": "to the left", "right": "to the right", "down": "below"}
_LAID: dict[Reachability, str] = {
    "now": "where the explorer could go",
    "with-load": "where the explorer could go with his items",
    "no": "where the explorer could not go",
}


def axis_names(table: Table, cell: Cell) -> tuple[str, str]:
    """Return the names of a cell's column and row. A heist's are as in its editor."""
    if not table.rules.is_given:
        return str(cell[0]), str(cell[1])
    name = name_in_play(table, cell)
    return name[0], name[1:]


def grid_name(table: Table, cell: Cell) -> str:
    """Return a name such as "c3" for a cell of a heist, and otherwise its coordinates, such as "4,-3"."""
    return (
        name_in_play(table, cell) if table.rules.is_given and cell in table.tiles else f"{cell[0]},{cell[1]}"
    )


def cell_name(table: Table, cell: Cell) -> str:
    return "the exit" if cell == EXIT else grid_name(table, cell)


def pointing(table: Table, cell: Cell) -> str:
    """Return the remark that a player makes by pointing at a cell."""
    return f"Look at {cell_name(table, cell)}."


def thing_name(thing: Thing, brief: bool = False) -> str:
    if thing.value:
        return f"${thing.value:,}" if brief else f"${thing.value:,} treasure"
    if thing.fuse:
        return f"lit bomb ({thing.fuse})"
    return label(thing.name)


def pile_names(pile: Pile, brief: bool = False) -> list[str]:
    """Return a name for each distinct thing in the pile, with a count if it repeats, like "rope x2"."""
    times = "×" if brief else "x"
    names = []
    for thing, count in Counter(pile).items():
        name = thing_name(thing, brief)
        names.append(f"{name} {times}{count}" if count > 1 else name)
    return names


def tile_parts(table: Table, cell: Cell, tile: Tile) -> list[str]:
    """Return phrases for a tile's feature, ladder, walls and ground. A plain floor gives none."""
    if tile.kind == EXIT_KIND:
        return ["the exit"]
    parts = []
    if tile.kind.feature:
        parts.append(feature_name(tile.kind.feature, table.condition(cell, tile)))
    if tile.kind.ladder and tile.ground != "open":
        parts.append("ladder")
    parts += [f"wall {TOWARD[side]}" for side in tile.walls]
    if tile.ground == "open":
        parts.append("ladder shaft" if tile.kind.ladder else "open air")
    elif tile.ground != "floor":
        parts.append(tile.ground)
    return parts


def kind_parts(table: Table, kind: Kind, brief: bool = False) -> list[str]:
    """Return phrases for what a new tile of this kind holds and is, or ["floor"] if it is plain."""
    return pile_names(held_by(kind), brief) + tile_parts(table, EXIT, Tile.new(kind)) or ["floor"]


def card_name(table: Table, kind: Kind) -> str:
    """Return the short name of a kind of tile, as on a card in the DM's hand.

    A switch is always on when it is laid, so the name does not say so.
    """
    parts = kind_parts(table, kind, brief=True)
    return ", ".join(label("switch") if part == feature_name("switch", None) else part for part in parts)


def access_note(side: Side, how: Access) -> str:
    """Return a short phrase that tells the DM how the explorer could enter a cell that is to be filled.

    Usually he can just step in, and then the phrase is empty.
    """
    if how == "with-load":
        return "by his rope" if side == "up" else "by his trapdoor"
    return {"now": "", "detour": "by a detour", "no": "out of reach"}[how]


def cell_summary(view: View, cell: Cell, brief: bool = False) -> str:
    """Return a few words on what is in a cell. A face-down tile that the viewer knows is in brackets."""
    table = view.table
    things = pile_names(table.pile(cell), brief)
    if cell == EXIT and brief:  # A short line may be cut, and the exit matters most.
        return ", ".join([cell_name(table, cell), *things])
    if cell in table.tiles:
        return ", ".join(things + tile_parts(table, cell, table.tiles[cell])) or "floor"
    if table.rules.is_given:
        return "bedrock"
    if cell in view.known:
        return f"({', '.join(things + kind_parts(table, view.known[cell], brief))})"
    return ", ".join([*things, "face down" if cell in table.backs else "empty"])


def explain(view: View, cell: Cell, names: Names) -> str:
    """Return a few sentences on a cell: what is there, and the legend's line for the main thing, if known."""
    table, what = view.table, cell_summary(view, cell)
    where = "The exit" if cell == EXIT else cell_name(table, cell)
    if cell in table.backs:
        back = table.backs[cell]
        laid = f"laid by {names[back.laid_by - 1]} {_LAID[back.reach]}"
        if cell in view.known:
            return f"{where}: face down {what}, {laid}. {meaning(topics_of(view.known[cell])[0])}"
        return f"{where}: {what}, {laid}."
    if cell not in table.tiles:
        return f"{where}: {what}."
    if table.phase == "over" and (layer := table.tiles[cell].laid_by):
        what += f", laid by {names[layer - 1]}"
    if pile := table.pile(cell):
        return f"{where}: {what}. {meaning(pile[0].name, table.is_heist)}"
    if cell == EXIT:
        return f"{where}. {meaning('exit', table.is_heist)}"
    tile = table.tiles[cell]
    as_it_is = tile.kind._replace(holds=None, feature=tile.feature, ground=tile.ground)
    topic = topics_of(as_it_is)[0]
    heading = where if what == label(topic) else f"{where}: {what}"
    return f"{heading}. {meaning(topic, table.is_heist)}"


class StepPreview(NamedTuple):
    """One direction from the explorer, with a verdict on going that way.

    `what` names the obstacle or the killer if there is one, and otherwise what is in the next cell.
    """

    what: str
    verdict: Literal["open", "blocked", "deadly", "no way back"]


def preview_step(view: View, side: Side, brief: bool = False) -> StepPreview:
    if reason := explorer_obstacle(view.table, side):
        return StepPreview(reason, "blocked")
    risk = danger(view, GO[side]) if view.table.phase == "explore" else None
    if risk and risk.kind == "death":
        return StepPreview(str(risk.cause), "deadly")
    what = cell_summary(view, beside(view.table.at, side), brief)
    return StepPreview(what, "no way back" if risk and risk.kind == "no-way-back" else "open")
