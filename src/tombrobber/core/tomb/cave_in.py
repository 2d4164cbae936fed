"""The cave-in house rule: at a run's first treasure, the DM may bring down a tile."""

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.endings import remove_tiles
from tombrobber.core.tomb.moves import PASS, Move
from tombrobber.core.tomb.table import EXIT, Table
from tombrobber.core.tomb.turn import Turn


def cells(table: Table) -> list[Cell]:
    """Return the sorted cells whose tiles the DM may bring down."""
    return sorted(cell for cell in table.tiles if not objection(table, cell))


def objection(table: Table, cell: Cell) -> str | None:
    if cell == EXIT:
        return "The exit never caves in."
    if cell == table.at:
        return "The explorer's own tile cannot cave in."
    return None if cell in table.tiles else "Only a face-up tile can cave in."


def threatens(table: Table) -> bool:
    """Return whether taking a treasure now would let the DM bring down a tile."""
    return table.tileset.cave_in and not table.treasure_taken


def offer(turn: Turn) -> None:
    """Wait for the DM to choose a cave-in, if the treasure that was just taken entitles him to one."""
    if turn.table.phase == "over" or not threatens(turn.table):
        return
    turn.set(treasure_taken=True)
    if cells(turn.table):
        turn.wait_for("cave-in")
        turn.emit("rumbled")


def answer(turn: Turn, move: Move) -> None:
    """Bring down the tile that the DM named, unless he passed, and hand the turn back to the explorer."""
    turn.wait_for("explore")
    if move == PASS:
        turn.emit("roof-held")
    else:
        remove_tiles(turn, [move.cell])
        turn.emit("caved-in", move.cell, cells=(move.cell,))
