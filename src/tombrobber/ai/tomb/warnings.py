"""This module finds the dangers that an explorer would want to be warned of before a move."""

from typing import Literal, NamedTuple

from tombrobber.ai.tomb.routes import RouteFinder
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Cause
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import ROPE


class Danger(NamedTuple):
    """A `Danger` is a certain bad result of a move. For a death, `cause` names the killer."""

    kind: Literal["death", "no-way-back", "stall"]
    cause: Cause | None = None


def danger(view: View, move: Move) -> Danger | None:
    """Return the danger that a legal move is certain to bring, or None. An unknown tile is never one.

    The move may kill him, stall his run, or take him down to where he has no known way back to the exit.
    """
    outlook = foresee(view, move)
    if death := outlook.first("died"):
        return Danger("death", death.cause)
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
