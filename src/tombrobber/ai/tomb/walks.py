"""Walks for a player who says where to go: the shortest that is known to be safe."""

from tombrobber.ai.tomb.routes import Atlas
from tombrobber.core.errors import Refused
from tombrobber.core.grid import Cell
from tombrobber.core.text import plural
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT


def walk_to(view: View, goal: Cell) -> list[Move]:
    if view.table.phase != "explore":
        raise Refused("The explorer cannot walk now.")
    if goal == view.table.at:
        raise Refused("You are there already.")
    atlas = Atlas()
    ways = atlas.walk(atlas.start(view), lambda position: position.at == goal)
    moves = [way.move for way in ways or ()]
    if not moves or not _rehearse(view, moves):
        raise Refused(f"There is no known safe way {'home' if goal == EXIT else 'there'}.")
    return moves


def way_home(view: View) -> list[Cell] | None:
    """The cells of the shortest safe walk to the exit."""
    atlas = Atlas()
    ways = atlas.walk(atlas.start(view), lambda position: position.at == EXIT)
    return None if ways is None else [way.position.at for way in ways]


def _rehearse(view: View, moves: list[Move]) -> bool:
    """The atlas takes short cuts and leaves time out, so the engine has the last word on a walk."""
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
