"""The true state of a game, and the part of it that one viewer may know.

A viewer is a player's number, "shared" for what both players know, or "all" for everything.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.names import Cause, Creature, Feature, Happening, Stage, StepCause
from tombrobber.core.tomb.table import Pile, Table
from tombrobber.core.tomb.tileset import Kind


class Event(NamedTuple):
    """One thing that happened in `cell`, with the `table` as it was just afterwards.

    The other fields are filled in only for the kinds of event that need them.
    """

    kind: Happening
    table: Table
    cell: Cell
    side: Side | None = None
    cause: Cause | None = None
    things: Pile = ()
    cells: tuple[Cell, ...] = ()


def first_of(events: Iterable[Event], *kinds: Happening) -> Event | None:
    return next((event for event in events if event.kind in kinds), None)


Viewer = int | Literal["shared", "all"]


class Secrets(NamedTuple):
    """What at least one player may not see: the bag, the face-down tiles and the hand.

    `bag` is kept sorted. Tiles are drawn with the random stream that `seed` and `stream` name, of which
    `drawn` numbers have been used.
    """

    seed: str
    stream: str
    bag: tuple[Kind, ...]
    face_down: Mapping[Cell, Kind]
    hand: tuple[Kind, ...] = ()
    drawn: int = 0


class Arrival(NamedTuple):
    """A note that the effects of the explorer's tile are being resolved.

    `entered` is False if he passed on the tile instead of entering it. `came_by` is the side that he came in
    by, if any.
    """

    entered: bool
    came_by: Side | None = None


Step = tuple[Side, StepCause]
Actor = tuple[Cell, Feature | Creature]


class Agenda(NamedTuple):
    """What remains of the turn, so that it can stop for a decision and go on afterwards.

    - `stages` lists the stages that have yet to start.
    - `arrival` is set while a tile's effects are being resolved, and `effects_done` counts those finished.
    - `step` gives the direction and cause of a step that has begun, and may be waiting for its tile.
    - `acted` holds the cell and name of each shiny, snake and conveyor that has had its one act this turn.
    """

    stages: tuple[Stage, ...]
    arrival: Arrival | None = None
    effects_done: int = 0
    step: Step | None = None
    acted: frozenset[Actor] = frozenset()


class State(NamedTuple):
    """The whole truth about a game at one decision, secrets included."""

    table: Table
    secrets: Secrets
    agenda: Agenda


class View(NamedTuple):
    """What one viewer may know, which is all that screens and computer players are given.

    `known` holds the face-down tiles that he knows. `hand` is empty unless he may see the DM's hand.
    """

    table: Table
    agenda: Agenda
    known: Mapping[Cell, Kind]
    hand: tuple[Kind, ...] = ()

    @property
    def face_up_only(self) -> "View":
        return self._replace(known={})


def unaccounted(view: View) -> Counter[Kind]:
    """Count by kind the tiles that the viewer has not seen: in the bag, face down or in the other's hand."""
    seen = Counter([*(tile.kind for tile in view.table.tiles.values()), *view.known.values(), *view.hand])
    return Counter(dict(view.table.tileset.counts)) - seen


def view(state: State, viewer: Viewer) -> View:
    """The viewer "all" is meant for the end of a game. The session decides who may ask for it."""
    table, secrets, agenda = state
    whole = View(table, agenda, dict(secrets.face_down), secrets.hand)
    return whole if viewer == "all" else seen_by(whole, viewer)


def seen_by(whole: View, viewer: Viewer) -> View:
    """Return `whole` cut down to what `viewer` knows: the tiles that he laid and, as DM, his hand."""
    table = whole.table
    known = {cell: kind for cell, kind in whole.known.items() if table.backs[cell].laid_by == viewer}
    return whole._replace(known=known, hand=whole.hand if viewer == table.dm else ())
