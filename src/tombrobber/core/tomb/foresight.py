"""Predict what a move will do, using only what one viewer knows.

Warnings, routes and the computer player all need such predictions. So that no rule is written twice,
`foresee` plays the move on the real engine. It builds a state whose only secrets are the face-down tiles that
the viewer knows, so a prediction cannot leak anything else, and resolves the move on a `_ForeseenTurn`, which
overrides the three methods of `Turn` that would need more.

A step onto an unknown tile, or into an empty cell, raises an exception that stops the engine there, and the
result gives the events so far and the direction of that step. A flare next to an unknown tile leaves it face
down, and only marks the result as uncertain. The DM's placement at the start of the next turn is skipped.
"""

from contextlib import suppress
from typing import NamedTuple

from tombrobber.core.grid import SIDES, Cell, Side, around
from tombrobber.core.tomb.effects import EFFECTS
from tombrobber.core.tomb.engine import resolve
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import Cause, Happening
from tombrobber.core.tomb.stages import lit_bomb_cells, run, things_fall
from tombrobber.core.tomb.state import Agenda, Event, Secrets, State, View, first_of
from tombrobber.core.tomb.steps import enter
from tombrobber.core.tomb.table import KEY
from tombrobber.core.tomb.terrain import blast_area, entering_obstacle
from tombrobber.core.tomb.turn import Turn


class Outlook(NamedTuple):
    """The predicted result of a move.

    - `view` shows the game at the next decision, or at the point where the viewer's knowledge ended.
    - `events` lists what happens up to there.
    - `unknown` is the direction in which the explorer is stepping into an unknown tile, or None.
    - `certain` is False if a step or a flare turns up an unknown tile, so that more may follow.
    """

    view: View
    events: list[Event]
    unknown: Side | None
    certain: bool

    def first(self, *kinds: Happening) -> Event | None:
        return first_of(self.events, *kinds)


class _UnknownTileReached(Exception):
    """Stops a prediction when the explorer steps toward `side` into an unknown tile."""

    def __init__(self, side: Side | None) -> None:
        self.side = side


class _ForeseenTurn(Turn):
    """Runs the rules from a view, and stops when it needs a tile that is not known."""

    def __init__(self, view: View) -> None:
        super().__init__(State(view.table, Secrets("", "", (), view.known), view.agenda))
        self.flare_met_unknown_tile = False

    def flip_around(self, cell: Cell) -> list[Cell]:
        flipped = super().flip_around(cell)
        if any(near in self.table.backs for near in around(cell)):
            self.flare_met_unknown_tile = True
        return flipped

    def draw_hand(self, sides: tuple[Side, ...]) -> None:
        """Stop the prediction if a step is waiting for the new tile, and otherwise skip the placement.

        The tiles that are laid at the start of a turn do nothing until the explorer steps on them.
        """
        if self.agenda.step:
            raise _UnknownTileReached(sides[0])

    def flip(self, cell: Cell, cause: Cause, side: Side | None = None) -> None:
        if cell not in self.secrets.face_down:
            raise _UnknownTileReached(side)
        super().flip(cell, cause, side)


def foresee(view: View, move: Move) -> Outlook:
    """Return the result of a legal move, as far as the view can tell. It must not be a placement."""
    turn = _ForeseenTurn(view)
    try:
        resolve(turn, move)
    except _UnknownTileReached as unknown:
        table = turn.table._replace(forced=None)
        return Outlook(View(table, Agenda(()), turn.secrets.face_down), turn.events, unknown.side, False)
    after = View(turn.table, turn.agenda, turn.secrets.face_down)
    return Outlook(after, turn.events, None, certain=not turn.flare_met_unknown_tile)


def coming_blasts(view: View) -> dict[Cell, int]:
    """Return each cell that a lit bomb will blast, with the number of turns until the first blast there.

    A bomb is taken to stay where it is, or where it is about to fall, and a carried one where the explorer
    is.
    """
    turn = _ForeseenTurn(view)
    things_fall(turn)
    table, blasts = turn.table, dict[Cell, int]()
    for centre in lit_bomb_cells(table):
        bombs = table.pile(centre) + (table.carrying if centre == table.at else ())
        fuse = min(thing.fuse for thing in bombs if thing.fuse)
        for cell in blast_area(table, centre):
            blasts[cell] = min(fuse, blasts.get(cell, fuse))
    return blasts


def deadly_cells(view: View) -> set[Cell]:
    """Return the face-up cells that would kill the explorer if he entered them now, with what he carries.

    That takes in a monster's reach, and any fall or conveyor that ends in a trap. Lit bombs are left out.
    """
    table, found = view.table, set[Cell]()
    for cell in table.tiles.keys() - {table.at}:
        if all(entering_obstacle(table, cell, side, KEY in table.carrying) for side in SIDES):
            continue
        turn = _ForeseenTurn(View(table._replace(at=cell), Agenda(("fall", "strike", "explore")), view.known))
        with suppress(_UnknownTileReached):
            enter(turn, None)
            run(turn)
        if first_of(turn.events, "died"):
            found.add(cell)
    return found


def entering_has_no_effect(view: View, came_by: Side) -> bool:
    """Return whether nothing at all happens to the explorer as he enters the tile that he is on.

    This costs a fifth as much as `foresee`, so route finders ask it first.
    """
    turn = _ForeseenTurn(view)
    try:
        enter(turn, came_by)
        for effect in EFFECTS:
            effect(turn)
            if turn.events or turn.agenda.step:
                return False
    except _UnknownTileReached:
        return False
    return turn.table is view.table
