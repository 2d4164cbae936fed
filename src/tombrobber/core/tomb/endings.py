"""How runs and games end, and the blasts that end many of them."""

from collections.abc import Iterable

from tombrobber.core.grid import Cell
from tombrobber.core.tomb.names import Happening, Killer, Stage
from tombrobber.core.tomb.table import EXIT, worth
from tombrobber.core.tomb.terrain import blast_area
from tombrobber.core.tomb.turn import Turn


def check_win(turn: Turn) -> None:
    if turn.table.at == EXIT and worth(turn.table.carrying):
        turn.set(winner=turn.table.explorer)
        turn.ask("over")
        turn.tell("won", things=turn.table.carrying)


def end_run(turn: Turn, how: Happening, cause: Killer | None = None) -> None:
    turn.tell(how, cause=cause)
    turn.let_go(turn.table.carrying)
    turn.set(at=EXIT)
    unfinished: tuple[Stage, ...] = ("fall", "fuses") if "fuses" in turn.agenda.stages else ()
    last: Stage = "new run" if how == "died" else "quitter's new run"
    turn.plan(stages=(*unfinished, last), arrival=None, step=None)


def clear(turn: Turn, area: list[Cell]) -> None:
    """The tiles go back to the bag, and of what lay on them only treasure is left."""
    removed = [cell for cell in area if not turn.table.is_empty(cell)]
    tiles = dict(turn.table.tiles)
    kinds = [tiles.pop(cell).kind if cell in tiles else turn.take_up(cell) for cell in removed]
    turn.return_to_bag(kind for kind in kinds if kind)
    turn.set(tiles=tiles, bag=turn.table.bag + len(removed), switches_off=turn.table.switches_off - set(area))
    for cell in removed:
        turn.set_pile(cell, tuple(thing for thing in turn.table.pile(cell) if thing.name == "treasure"))


def blast(turn: Turn, centres: Iterable[Cell], cause: Killer) -> None:
    centres = sorted(set(centres))
    area = sorted({cell for centre in centres for cell in blast_area(centre)})
    caught = turn.table.at in area
    if caught:
        turn.let_go(turn.table.carrying)
    clear(turn, area)
    turn.tell("blast", centres[0], cause=cause, cells=tuple(area))
    if caught:
        end_run(turn, "died", cause)
