"""Try a move on the real rules with only what a viewer knows, and stop where that knowledge ends."""

from typing import NamedTuple

from tombrobber.core.grid import Cell, Side, around
from tombrobber.core.tomb.effects import EFFECTS
from tombrobber.core.tomb.engine import resolve
from tombrobber.core.tomb.events import Event, first_of
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Cause, Happening
from tombrobber.core.tomb.state import Agenda, Secrets, State, View
from tombrobber.core.tomb.steps import enter
from tombrobber.core.tomb.turn import Turn


class Outlook(NamedTuple):
    view: View  # at the next decision, or where knowledge ended
    events: list[Event]
    unknown: Side | None  # the way that he is going, into a tile that the viewer does not know
    certain: bool  # or an unknown tile is turned up, by a step or a flare, and more may follow

    def first(self, *kinds: Happening) -> Event | None:
        return first_of(self.events, *kinds)


class _Unknown(Exception):
    def __init__(self, side: Side | None) -> None:
        self.side = side


class _Rehearsal(Turn):
    def __init__(self, view: View) -> None:
        super().__init__(State(view.table, Secrets("", "", (), view.known), view.agenda))
        self.lit_the_unknown = False

    def light(self, cell: Cell) -> list[Cell]:
        flipped = super().light(cell)
        if any(near in self.table.backs for near in around(cell)):
            self.lit_the_unknown = True
        return flipped

    def draw_hand(self, sides: tuple[Side, ...]) -> None:
        # The tiles laid around him at the start of a turn do nothing until he steps on them.
        if self.agenda.step:
            raise _Unknown(sides[0])

    def flip(self, cell: Cell, cause: Cause, side: Side | None = None) -> None:
        if cell not in self.secrets.face_down:
            raise _Unknown(side)
        super().flip(cell, cause, side)


def foresee(view: View, move: Move) -> Outlook:
    """The outcome of a legal move that is not a placement."""
    turn = _Rehearsal(view)
    try:
        resolve(turn, move)
    except _Unknown as unknown:
        table = turn.table._replace(forced=None)
        return Outlook(View(table, Agenda(()), turn.secrets.face_down), turn.events, unknown.side, False)
    return Outlook(
        View(turn.table, turn.agenda, turn.secrets.face_down), turn.events, None, not turn.lit_the_unknown
    )


def is_calm(view: View, came_by: Side) -> bool:
    """Whether nothing at all happens to the explorer as he enters the tile that he is on.

    It costs a fifth as much as `foresee`, so route finders ask it first.
    """
    turn = _Rehearsal(view)
    try:
        enter(turn, came_by)
        for effect in EFFECTS:
            effect.act(turn)
            if turn.events or turn.agenda.step:
                return False
    except _Unknown:
        return False
    return turn.table is view.table
