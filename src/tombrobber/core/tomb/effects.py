"""What a tile does to the explorer: one function for each effect, in the rules' order."""

from collections.abc import Callable

from tombrobber.core.grid import OPPOSITE, SIDES, Cell, Side, around
from tombrobber.core.tomb.endings import blast, check_win, end_run
from tombrobber.core.tomb.steps import begin_step
from tombrobber.core.tomb.table import DAMSEL, EXIT, MONSTER, SLIPPERS, SNAKE, WAGON, WHIP, Table, without
from tombrobber.core.tomb.terrain import climbable, passable, unsupported
from tombrobber.core.tomb.turn import Turn

CONVEYORS: dict[str, Side] = {"conveyor-left": "left", "conveyor-right": "right"}


def _feature(turn: Turn) -> str:
    return turn.table.tiles[turn.table.at].feature


def _first_time(turn: Turn, effect: str) -> bool:
    """Each tile's shiny, snake and conveyor acts at most once a turn."""
    mark = turn.table.at, effect
    if mark in turn.agenda.acted:
        return False
    turn.plan(acted=turn.agenda.acted | {mark})
    return True


def trap(turn: Turn) -> None:
    at, feature, came_by = turn.table.at, _feature(turn), turn.agenda.came_by
    if feature == "gas":
        blast(turn, [at], "gas")
    elif feature == "stalactite":
        turn.alter(at, feature="")
        end_run(turn, "died", "stalactite")
    elif feature == "one-way" and came_by:
        walls = tuple(side for side in SIDES if side == came_by or side in turn.table.tiles[at].walls)
        turn.alter(at, walls=walls, feature="")
        turn.tell("sealed", side=came_by)


def spikes(turn: Turn) -> None:
    table = turn.table
    if _feature(turn) == "spikes" and not climbable(table, table.at) and WHIP not in table.carrying:
        end_run(turn, "died", "spikes")


def monsters(turn: Turn) -> None:
    table = turn.table
    if table.at == EXIT or SLIPPERS in table.carrying:
        return
    if MONSTER in table.here:
        end_run(turn, "died", "monster")
        return
    for side, lair in zip(SIDES, around(table.at), strict=True):
        if MONSTER in table.pile(lair) and passable(table, lair, OPPOSITE[side]):
            turn.set_pile(lair, without(table.pile(lair), MONSTER))
            turn.put(table.at, (MONSTER,))
            turn.tell("monster-moved", side=OPPOSITE[side])
            end_run(turn, "died", "monster")
            return


def damsel(turn: Turn) -> None:
    if DAMSEL in turn.table.here and DAMSEL not in turn.table.carrying:
        if WAGON not in turn.table.carrying:
            turn.let_go(turn.table.carrying)
        turn.set_pile(turn.table.at, without(turn.table.here, DAMSEL))
        turn.carry((*turn.table.carrying, DAMSEL))
        turn.tell("met-damsel")


def shiny(turn: Turn) -> None:
    if _feature(turn) == "shiny" and _first_time(turn, "shiny"):
        turn.set(explorer=turn.table.dm, eventful=True)
        turn.tell("swapped")


def snake(turn: Turn) -> None:
    load = turn.table.carrying
    if SNAKE in turn.table.here and SLIPPERS not in load and _first_time(turn, "snake"):
        turn.tell("scared")
        if DAMSEL in load:
            turn.let_go(without(load, DAMSEL), keep=(DAMSEL,))
        else:
            turn.let_go(load)
        turn.ask("snake")


def conveyor(turn: Turn) -> None:
    side = CONVEYORS.get(_feature(turn))
    if side and _first_time(turn, "conveyor"):
        begin_step(turn, side, "conveyor")


def fall(turn: Turn) -> None:
    if unsupported(turn.table, turn.table.at):
        begin_step(turn, "down", "fall")


EFFECTS: dict[str, Callable[[Turn], None]] = {
    "win": check_win,
    **{effect.__name__: effect for effect in (trap, spikes, monsters, damsel, shiny, snake, conveyor, fall)},
}


def is_calm(table: Table, cell: Cell) -> bool:
    """Whether no effect can touch this face-up tile, so that route finders need not play a step onto it."""
    if table.tiles[cell].feature not in ("", "switch", "gate") or unsupported(table, cell):
        return False
    pile = table.pile(cell)
    if DAMSEL in pile or SNAKE in pile or MONSTER in pile:
        return False
    return not any(MONSTER in table.things.get(near, ()) for near in around(cell))
