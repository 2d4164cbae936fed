"""Try a move on the real rules with only what a viewer knows, and stop where that knowledge ends."""

from typing import NamedTuple

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.engine import resolve
from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Agenda, Secrets, State, View
from tombrobber.core.tomb.turn import Turn


class Outlook(NamedTuple):
    view: View  # at the next decision, or where knowledge ended
    events: list[Event]
    unknown: Side | None  # the way that he is going, into a tile that the viewer does not know

    def first(self, *kinds: str) -> Event | None:
        return next((event for event in self.events if event.kind in kinds), None)


class _Unknown(Exception):
    def __init__(self, side: Side | None) -> None:
        self.side = side


class _Rehearsal(Turn):
    def draw_hand(self, sides: tuple[Side, ...]) -> None:
        # The tiles laid around him at the start of a turn do nothing until he steps on them.
        if self.agenda.step:
            raise _Unknown(sides[0])

    def flip(self, cell: Cell, cause: str, side: Side | None = None) -> None:
        if cell not in self.secrets.face_down:
            raise _Unknown(side)
        super().flip(cell, cause, side)


def foresee(view: View, move: Move) -> Outlook:
    """The outcome of a legal move that is not a placement."""
    turn = _Rehearsal(State(view.table, Secrets("", "", (), view.known), view.agenda))
    try:
        resolve(turn, move)
    except _Unknown as unknown:
        table = turn.table._replace(forced=None)
        return Outlook(View(table, Agenda(()), turn.secrets.face_down), turn.events, unknown.side)
    return Outlook(View(turn.table, turn.agenda, turn.secrets.face_down), turn.events, None)
