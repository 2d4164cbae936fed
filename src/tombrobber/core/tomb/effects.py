"""What a tile does to the explorer, with one function for each effect.

`EFFECTS` lists them in the order of the rules. All are tried when he enters a tile, and those in
`_ALSO_ON_A_PASS` when he passes on it too. Each function checks for itself whether it applies.
"""

from tombrobber.core.grid import OPPOSITE, SIDES, Side, around
from tombrobber.core.tomb.endings import blast, check_win, end_run
from tombrobber.core.tomb.names import Creature, Feature
from tombrobber.core.tomb.state import Arrival
from tombrobber.core.tomb.steps import begin_step
from tombrobber.core.tomb.table import DAMSEL, EXIT, MONSTER, SLIPPERS, SNAKE, WAGON, WHIP, without
from tombrobber.core.tomb.terrain import climbable, passable, unsupported
from tombrobber.core.tomb.turn import Turn

CONVEYORS: dict[Feature, Side] = {"conveyor-left": "left", "conveyor-right": "right"}


def _claim_once_a_turn(turn: Turn, actor: Feature | Creature) -> bool:
    """Mark `actor` on the explorer's tile as having acted this turn. Return False if it already had."""
    mark = turn.table.at, actor
    if mark in turn.agenda.acted:
        return False
    turn.update_agenda(acted=turn.agenda.acted | {mark})
    return True


def gas(turn: Turn) -> None:
    if turn.feature_here == "gas":
        blast(turn, [turn.table.at], "gas")


def stalactite(turn: Turn) -> None:
    if turn.feature_here == "stalactite":
        turn.change_tile(turn.table.at, feature=None)
        end_run(turn, "died", "stalactite")


def one_way(turn: Turn) -> None:
    """Wall up the side that the explorer came in by, and spend the door."""
    at, arrival = turn.table.at, turn.agenda.arrival
    if turn.feature_here == "one-way" and arrival and arrival.came_by:
        walls = {arrival.came_by, *turn.table.tiles[at].walls}
        turn.change_tile(at, walls=tuple(side for side in SIDES if side in walls), feature=None)
        turn.emit("sealed", side=arrival.came_by)


def spikes(turn: Turn) -> None:
    table = turn.table
    if turn.feature_here == "spikes" and not climbable(table, table.at) and WHIP not in table.carrying:
        end_run(turn, "died", "spikes")


def monsters(turn: Turn) -> None:
    """Let a monster eat the explorer, if one is on his tile or can get there from the next.

    He is safe on the exit, or with slippers.
    """
    table = turn.table
    if table.at == EXIT or SLIPPERS in table.carrying:
        return
    if MONSTER in table.here:
        end_run(turn, "died", "monster")
        return
    for side, near in zip(SIDES, around(table.at), strict=True):
        if MONSTER in table.pile(near) and passable(table, near, OPPOSITE[side]):
            turn.set_pile(near, without(table.pile(near), MONSTER))
            turn.put(table.at, (MONSTER,))
            turn.emit("monster-moved", side=OPPOSITE[side])
            end_run(turn, "died", "monster")
            return


def damsel(turn: Turn) -> None:
    """Make the explorer pick up a damsel on his tile, letting go of his load unless he has a wagon."""
    if DAMSEL in turn.table.here and DAMSEL not in turn.table.carrying:
        if WAGON not in turn.table.carrying:
            turn.let_go(turn.table.carrying)
        turn.set_pile(turn.table.at, without(turn.table.here, DAMSEL))
        turn.carry((*turn.table.carrying, DAMSEL))
        turn.emit("met-damsel")


def shiny(turn: Turn) -> None:
    if turn.feature_here == "shiny" and _claim_once_a_turn(turn, "shiny"):
        turn.set(explorer=turn.table.dm, eventful=True, roles_since=turn.table.turn)
        turn.emit("swapped")


def snake(turn: Turn) -> None:
    """Let a snake on the explorer's tile scare him, unless he carries slippers.

    He lets go of everything but a damsel. In a duel, the turn then waits for the DM to move him. In a heist,
    he is pushed back the way that he came.
    """
    load, arrival = turn.table.carrying, turn.agenda.arrival
    if SNAKE in turn.table.here and SLIPPERS not in load and _claim_once_a_turn(turn, "snake"):
        turn.emit("scared")
        if DAMSEL in load:
            turn.let_go(without(load, DAMSEL), keep=(DAMSEL,))
        else:
            turn.let_go(load)
        if not turn.table.rules.snakes_push_back:
            turn.wait_for("snake")
        elif arrival and arrival.came_by:
            begin_step(turn, arrival.came_by, "snake")


def conveyor(turn: Turn) -> None:
    feature = turn.feature_here
    if feature and feature in CONVEYORS and _claim_once_a_turn(turn, feature):
        begin_step(turn, CONVEYORS[feature], "conveyor")


def fall(turn: Turn) -> None:
    if unsupported(turn.table, turn.table.at):
        begin_step(turn, "down", "fall")


EFFECTS = check_win, gas, stalactite, one_way, spikes, monsters, damsel, shiny, snake, conveyor, fall
_ALSO_ON_A_PASS = {check_win, spikes, monsters, conveyor, fall}


def resolve(turn: Turn, arrival: Arrival) -> bool:
    """Apply the remaining effects of the explorer's tile, and return whether one interrupted the rest.

    An effect interrupts by waiting for a decision or by changing the agenda, as a forced step or the end of
    the run does. The agenda then records how many are done, so that a later call can go on from there.
    """
    agenda = turn.agenda
    for done in range(agenda.effects_done, len(EFFECTS)):
        if arrival.entered or EFFECTS[done] in _ALSO_ON_A_PASS:
            EFFECTS[done](turn)
        if turn.waiting or turn.agenda is not agenda:
            turn.update_agenda(effects_done=done + 1)
            return True
    return False
