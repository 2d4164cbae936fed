"""What a tile does to the explorer: one function for each effect, in the rules' order."""

from collections.abc import Callable
from typing import NamedTuple

from tombrobber.core.grid import OPPOSITE, SIDES, Side, around
from tombrobber.core.tomb.endings import blast, check_win, end_run
from tombrobber.core.tomb.names import Creature, Feature
from tombrobber.core.tomb.state import Arrival
from tombrobber.core.tomb.steps import begin_step
from tombrobber.core.tomb.table import DAMSEL, EXIT, MONSTER, SLIPPERS, SNAKE, WAGON, WHIP, without
from tombrobber.core.tomb.terrain import climbable, passable, unsupported
from tombrobber.core.tomb.turn import Turn

_CONVEYORS: dict[Feature, Side] = {"conveyor-left": "left", "conveyor-right": "right"}


def _first_time(turn: Turn, actor: Feature | Creature) -> bool:
    """Each tile's shiny, snake and conveyor acts at most once a turn."""
    mark = turn.table.at, actor
    if mark in turn.agenda.acted:
        return False
    turn.plan(acted=turn.agenda.acted | {mark})
    return True


def gas(turn: Turn) -> None:
    if turn.feature == "gas":
        blast(turn, [turn.table.at], "gas")


def stalactite(turn: Turn) -> None:
    if turn.feature == "stalactite":
        turn.alter(turn.table.at, feature=None)
        end_run(turn, "died", "stalactite")


def one_way(turn: Turn) -> None:
    at, arrival = turn.table.at, turn.agenda.arrival
    if turn.feature == "one-way" and arrival and arrival.came_by:
        walls = {arrival.came_by, *turn.table.tiles[at].walls}
        turn.alter(at, walls=tuple(side for side in SIDES if side in walls), feature=None)
        turn.tell("sealed", side=arrival.came_by)


def spikes(turn: Turn) -> None:
    table = turn.table
    if turn.feature == "spikes" and not climbable(table, table.at) and WHIP not in table.carrying:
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
    if turn.feature == "shiny" and _first_time(turn, "shiny"):
        turn.set(explorer=turn.table.dm, eventful=True, roles_since=turn.table.turn)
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
    feature = turn.feature
    if feature and feature in _CONVEYORS and _first_time(turn, feature):
        begin_step(turn, _CONVEYORS[feature], "conveyor")


def fall(turn: Turn) -> None:
    if unsupported(turn.table, turn.table.at):
        begin_step(turn, "down", "fall")


class Effect(NamedTuple):
    act: Callable[[Turn], None]
    on_a_pass: bool = False  # as well as on entering


EFFECTS = (
    Effect(check_win, on_a_pass=True),
    Effect(gas),
    Effect(stalactite),
    Effect(one_way),
    Effect(spikes, on_a_pass=True),
    Effect(monsters, on_a_pass=True),
    Effect(damsel),
    Effect(shiny),
    Effect(snake),
    Effect(conveyor, on_a_pass=True),
    Effect(fall, on_a_pass=True),
)


def resolve(turn: Turn, arrival: Arrival) -> bool:
    """Go on through the effects. True if one broke them off, for a step, a decision or the end of the run."""
    agenda = turn.agenda
    for done in range(agenda.effects_done, len(EFFECTS)):
        if arrival.entered or EFFECTS[done].on_a_pass:
            EFFECTS[done].act(turn)
        if turn.waiting or turn.agenda is not agenda:
            turn.plan(effects_done=done + 1)
            return True
    return False
