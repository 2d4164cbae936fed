"""What an explorer would want to be told before a move."""

from typing import Literal, NamedTuple

from tombrobber.ai.tomb.routes import Atlas
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Cause
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import ROPE


class Danger(NamedTuple):
    kind: Literal["death", "no-way-back", "stall"]
    cause: Cause | None = None


def danger(view: View, move: Move) -> Danger | None:
    """Only what is certain from this view: an unknown tile is never warned of."""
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
    atlas = Atlas()
    before, after = atlas.position(view), atlas.position(outlook.view)
    rope_helps = len(falls) == 1 and ROPE in after.load + after.world.table.pile(after.at)
    if not rope_helps and atlas.leads_home(before) and not atlas.leads_home(after):
        return Danger("no-way-back")
    return None
