"""End runs and games, and set off the blasts that end many runs."""

from collections.abc import Iterable

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.names import Happening, Killer, Stage
from tombrobber.core.tomb.table import AIR_KIND, EXIT, Tile, worth
from tombrobber.core.tomb.terrain import blast_area
from tombrobber.core.tomb.turn import Turn


def check_win(turn: Turn) -> None:
    if turn.table.at == EXIT and worth(turn.table.carrying):
        turn.set(winner=turn.table.explorer)
        turn.wait_for("over")
        turn.emit("won", things=turn.table.carrying)


def end_run(turn: Turn, how: Happening, cause: Killer | None = None) -> None:
    """Record how the run ended, leave the explorer's load where he is, and return him to the exit.

    The rest of the turn is replaced by the start of a new run. Before that, things fall and fuses burn,
    unless fuses have already burned this turn.
    """
    turn.emit(how, cause=cause)
    turn.let_go(turn.table.carrying)
    turn.set(at=EXIT)
    unfinished: tuple[Stage, ...] = ("fall", "fuses") if "fuses" in turn.agenda.stages else ()
    last: Stage = "new run" if how == "died" else "quitter's new run"
    turn.update_agenda(stages=(*unfinished, last), arrival=None, step=None)


def remove_tiles(turn: Turn, area: list[Cell]) -> None:
    """Send the tiles in `area` back to the bag, and destroy all that lay on them except treasure."""
    removed = [cell for cell in area if not turn.table.is_empty(cell)]
    tiles = dict(turn.table.tiles)
    kinds = [tiles.pop(cell).kind if cell in tiles else turn.remove_face_down(cell) for cell in removed]
    turn.return_to_bag(kind for kind in kinds if kind)
    turn.set(tiles=tiles, bag=turn.table.bag + len(removed))
    _destroy_contents(turn, removed)


def _leave_open_air(turn: Turn, area: list[Cell]) -> None:
    turn.set(tiles={**turn.table.tiles, **dict.fromkeys(area, Tile.new(AIR_KIND))})
    _destroy_contents(turn, area)


def _destroy_contents(turn: Turn, cells: list[Cell]) -> None:
    turn.set(switches_off=turn.table.switches_off.difference(cells))
    for cell in cells:
        turn.set_pile(cell, tuple(thing for thing in turn.table.pile(cell) if thing.name == "treasure"))


def blast(turn: Turn, centres: Iterable[Cell], cause: Killer) -> None:
    """Destroy the tiles in and next to each of `centres`, and kill the explorer if he is on one.

    In a duel the tiles go back to the bag, and in a heist they become open air.
    """
    centres = sorted(set(centres))
    area = sorted({cell for centre in centres for cell in blast_area(turn.table, centre)})
    caught = turn.table.at in area
    if caught:
        turn.let_go(turn.table.carrying)
    if turn.table.rules.blasts_leave_air:
        _leave_open_air(turn, area)
    else:
        remove_tiles(turn, area)
    turn.emit("blast", centres[0], cause=cause, cells=tuple(area))
    if caught:
        end_run(turn, "died", cause)
