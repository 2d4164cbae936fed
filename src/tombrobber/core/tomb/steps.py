"""A step, chosen or forced. It is in two halves, because the DM may have to lay its tile between them."""

from tombrobber.core.grid import OPPOSITE, Side, beside
from tombrobber.core.tomb.names import StepCause
from tombrobber.core.tomb.state import Arrival
from tombrobber.core.tomb.table import KEY
from tombrobber.core.tomb.terrain import entering_obstacle, explorer_obstacle
from tombrobber.core.tomb.turn import Turn


def begin_step(turn: Turn, side: Side, cause: StepCause) -> None:
    if explorer_obstacle(turn.table, side):
        return
    turn.plan(step=(side, cause))
    if turn.table.is_empty(beside(turn.table.at, side)):
        turn.set(forced=side)
        turn.draw_hand((side,))


def finish_step(turn: Turn, side: Side, cause: StepCause) -> None:
    origin = turn.table.at
    target = beside(origin, side)
    turn.plan(step=None)
    if target in turn.table.backs:
        turn.flip(target, cause, side)
        turn.react([target])
    if reason := entering_obstacle(turn.table, target, side, KEY in turn.table.carrying):
        turn.tell("blocked", target, side=side, cause=reason)
        if cause == "chosen":
            turn.ask("explore")
        return
    turn.set(at=target)
    turn.tell("moved", side=side, cause=cause)
    if turn.table.tiles[target].feature == "locked-door":
        turn.alter(target, feature=None)
        turn.tell("unlocked")
    if turn.table.tiles[origin].feature == "crumbling":
        turn.alter(origin, ground="open", feature=None)
        turn.tell("crumbled", origin)
    enter(turn, OPPOSITE[side])


def enter(turn: Turn, came_by: Side | None) -> None:
    turn.react()
    turn.plan(arrival=Arrival(entered=True, came_by=came_by), effects_done=0)
