"""Move the explorer by one step, chosen or forced.

A step is made in two halves, because the DM may have to lay its tile between them.
"""

from tombrobber.core.grid import OPPOSITE, Side, beside
from tombrobber.core.tomb.names import StepCause
from tombrobber.core.tomb.state import Arrival
from tombrobber.core.tomb.table import KEY
from tombrobber.core.tomb.terrain import entering_obstacle, explorer_obstacle
from tombrobber.core.tomb.turn import Turn


def begin_step(turn: Turn, side: Side, cause: StepCause) -> None:
    """Put a step on the agenda, unless something known blocks it. If its cell is empty, ask for a tile."""
    if explorer_obstacle(turn.table, side):
        return
    turn.update_agenda(step=(side, cause))
    if turn.table.is_empty(beside(turn.table.at, side)):
        turn.set(forced=side)
        turn.draw_hand((side,))


def finish_step(turn: Turn, side: Side, cause: StepCause) -> None:
    """Flip the tile on that side if it is face down, and move the explorer in unless it blocks him.

    If it blocks a step that he chose, he chooses again. Moving unlocks a door that he enters, and crumbles a
    crumbling floor that he leaves.
    """
    origin = turn.table.at
    target = beside(origin, side)
    turn.update_agenda(step=None)
    if target in turn.table.backs:
        turn.flip(target, cause, side)
        turn.use_flares_and_gun([target])
    if reason := entering_obstacle(turn.table, target, side, KEY in turn.table.carrying):
        turn.emit("blocked", target, side=side, cause=reason)
        if cause == "chosen":
            turn.wait_for("explore")
        return
    turn.set(at=target)
    turn.emit("moved", side=side, cause=cause)
    if turn.table.tiles[target].feature == "locked-door":
        turn.change_tile(target, feature=None)
        turn.emit("unlocked")
    if turn.table.tiles[origin].feature == "crumbling":
        turn.change_tile(origin, ground="open", feature=None)
        turn.emit("crumbled", origin)
    enter(turn, OPPOSITE[side])


def enter(turn: Turn, came_by: Side | None) -> None:
    """Let flares and the gun act on the explorer's new tile, and put its effects on the agenda."""
    turn.use_flares_and_gun()
    turn.update_agenda(arrival=Arrival(entered=True, came_by=came_by), effects_done=0)
