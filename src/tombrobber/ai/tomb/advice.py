"""Safe walks, certain dangers and ways into a cell, for a person who is playing."""

from typing import Literal, NamedTuple

from tombrobber.ai.tomb.search.planner import Planner
from tombrobber.ai.tomb.search.routes import RouteFinder
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.text import plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Cause, Reachability
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, ROPE
from tombrobber.core.tomb.terrain import reach

Access = Reachability | Literal["detour"]

_WORK = 60_000


def access(view: View) -> dict[Side, Access]:
    """Return how the explorer could enter each cell that is to be filled, keyed by its side of him.

    "now" and "with-load" are as in `terrain.reach`. "detour" means by another route, or with an item that he
    must first fetch. "no" means that no way was found. Only public facts count, so routes use face-up tiles.
    """
    table = view.table
    found: dict[Side, Access] = {side: reach(table, side) for side in table.to_fill}
    doubtful = {beside(table.at, side): side for side in found if found[side] == "no"}
    planner = Planner(view.face_up_only, table.tileset.stall_limit)
    for _, edges in planner.reachable(_WORK, max_alterations=2, bombs=False) if doubtful else ():
        for edge in edges:
            if edge.unknown and (side := doubtful.pop(beside(edge.position.at, edge.unknown), None)):
                found[side] = "detour"
        if not doubtful:
            break
    return found


class Danger(NamedTuple):
    """A certain bad result of a move. For a death, `cause` names the killer."""

    kind: Literal["death", "no-way-back", "stall"]
    cause: Cause | None = None


def danger(view: View, move: Move) -> Danger | None:
    """Return the danger that a legal move is certain to bring, or None. An unknown tile is never one.

    The move may kill him, stall his run, or take him down to where he has no known way back to the exit.
    In a heist only death counts, since finding the way back is the puzzle.
    """
    outlook = foresee(view, move)
    if death := outlook.first("died"):
        return Danger("death", death.cause)
    if view.table.is_heist:
        return None
    if outlook.first("stalled"):
        return Danger("stall")
    falls = [event for event in outlook.events if event.kind == "moved" and event.side == "down"]
    if move.verb != "go" or not falls or outlook.first("won", "scared", "swapped"):
        return None
    if outlook.unknown or outlook.first("flipped"):
        return None
    finder = RouteFinder()
    before, after = finder.position(view), finder.position(outlook.view)
    rope_helps = len(falls) == 1 and ROPE in after.load + after.tomb.table.pile(after.at)
    if not rope_helps and finder.leads_home(before) and not finder.leads_home(after):
        return Danger("no-way-back")
    return None


def walk_to(view: View, goal: Cell) -> list[Move]:
    """Return the steps of the shortest safe walk to `goal`. Raise `Refused` with the reason if none."""
    if view.table.phase != "explore":
        raise Refused("The explorer cannot walk now.")
    if goal == view.table.at:
        raise Refused("You are there already.")
    finder = RouteFinder()
    edges = finder.walk(finder.start(view), lambda position: position.at == goal)
    moves = [edge.move for edge in edges or ()]
    if not moves or not _is_safe_on_engine(view, moves):
        raise Refused(f"There is no known safe way {'home' if goal == EXIT else 'there'}.")
    return moves


def way_home(view: View) -> list[Cell] | None:
    """Return the cells of the shortest safe walk to the exit, without his own, or None if none is found."""
    finder = RouteFinder()
    edges = finder.walk(finder.start(view), lambda position: position.at == EXIT)
    return None if edges is None else [edge.position.at for edge in edges]


def _is_safe_on_engine(view: View, moves: list[Move]) -> bool:
    """Check a walk, since the route finder takes short cuts and leaves time out.

    Raise `Refused` if the run would stall, or the game be drawn, on the way.
    """
    length = plural(len(moves), "turn")
    for move in moves:
        if engine.objection(view, move):
            return view.table.phase == "over"
        outlook = foresee(view, move)
        if outlook.first("stalled"):
            raise Refused(f"That is {length}, and with no new tile to flip the run would stall on the way.")
        if outlook.first("drawn"):
            raise Refused(f"That is {length}, so the game would be drawn on the way.")
        if outlook.unknown or outlook.first("died", "swapped", "scared"):
            return False
        view = outlook.view
    return True
