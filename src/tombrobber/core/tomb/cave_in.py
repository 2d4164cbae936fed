"""The house rule by which the DM answers the first treasure taken in a run."""

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.endings import clear
from tombrobber.core.tomb.moves import PASS, Move
from tombrobber.core.tomb.table import EXIT, Table
from tombrobber.core.tomb.turn import Turn


def cells(table: Table) -> list[Cell]:
    """Those that the DM may name."""
    return sorted(cell for cell in table.tiles if not objection(table, cell))


def objection(table: Table, cell: Cell) -> str | None:
    if cell == EXIT:
        return "The exit never caves in."
    if cell == table.at:
        return "The explorer's own tile cannot cave in."
    return None if cell in table.tiles else "Only a face-up tile can cave in."


def threatens(table: Table) -> bool:
    """Whether taking a treasure now would give the DM his chance."""
    return table.tileset.cave_in and not table.lifted


def offer(turn: Turn) -> None:
    """The explorer has just taken a treasure."""
    if turn.table.phase == "over" or not threatens(turn.table):
        return
    turn.set(lifted=True)
    if cells(turn.table):
        turn.ask("cave-in")
        turn.tell("rumbled")


def answer(turn: Turn, move: Move) -> None:
    turn.ask("explore")
    if move == PASS:
        turn.tell("roof-held")
    else:
        clear(turn, [move.cell])
        turn.tell("caved-in", move.cell, cells=(move.cell,))
