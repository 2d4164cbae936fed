"""This module finds the shortest walk that is known to be safe, for a player who says where to go."""

from tombrobber.ai.tomb.routes import RouteFinder
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT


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
    """Play the moves on the engine and return whether they are safe.

    The route finder takes short cuts and leaves time out, so its walks need this check. Raise `Refused` if
    the run would stall, or the game be drawn, on the way.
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
