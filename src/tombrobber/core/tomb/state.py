"""The true state of a game, and the part of it that one viewer may know."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.names import Creature, Feature, Stage, StepCause
from tombrobber.core.tomb.table import Table
from tombrobber.core.tomb.tileset import Kind

Viewer = int | Literal["shared", "all"]


class Secrets(NamedTuple):
    seed: str
    stream: str
    bag: tuple[Kind, ...]  # sorted
    face_down: Mapping[Cell, Kind]
    hand: tuple[Kind, ...] = ()
    drawn: int = 0


class Arrival(NamedTuple):
    """The explorer on a tile whose effects are being resolved."""

    entered: bool  # or he has passed on it
    came_by: Side | None = None


class Agenda(NamedTuple):
    """What remains of the turn, so that it can stop for a decision and go on afterwards."""

    stages: tuple[Stage, ...]
    arrival: Arrival | None = None
    effects_done: int = 0  # of that arrival
    step: tuple[Side, StepCause] | None = None  # begun, and waiting for its tile
    acted: frozenset[tuple[Cell, Feature | Creature]] = frozenset()  # those that act once a turn


class State(NamedTuple):
    table: Table
    secrets: Secrets
    agenda: Agenda


class View(NamedTuple):
    """All that screens and computer players are given."""

    table: Table
    agenda: Agenda
    known: Mapping[Cell, Kind]  # the face-down tiles that this viewer knows
    hand: tuple[Kind, ...] = ()

    @property
    def face_up_only(self) -> "View":
        return self._replace(known={})


def unaccounted(view: View) -> Counter[Kind]:
    """The tiles that this viewer has not seen: they are in the bag, or face down, or in the other's hand."""
    seen = Counter([*(tile.kind for tile in view.table.tiles.values()), *view.known.values(), *view.hand])
    return Counter(dict(view.table.tileset.counts)) - seen


def view(state: State, viewer: Viewer) -> View:
    """`all` is for the end of a game; the session decides who may ask for it."""
    table, secrets, agenda = state
    whole = View(table, agenda, dict(secrets.face_down), secrets.hand)
    return whole if viewer == "all" else seen_by(whole, viewer)


def seen_by(whole: View, viewer: Viewer) -> View:
    """A player knows the tiles that he laid, and as DM, his hand."""
    table = whole.table
    known = {cell: kind for cell, kind in whole.known.items() if table.backs[cell].laid_by == viewer}
    return whole._replace(known=known, hand=whole.hand if viewer == table.dm else ())
