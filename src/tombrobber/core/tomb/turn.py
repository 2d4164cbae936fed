"""A working copy of the state while one move is resolved, with the small changes that rules are made of."""

from bisect import insort
from collections.abc import Iterable, Mapping
from typing import TypedDict, Unpack

from tombrobber.core.grid import Cell, Side, around
from tombrobber.core.rng import Stream
from tombrobber.core.tomb.events import Event
from tombrobber.core.tomb.names import (
    CREATURES,
    Cause,
    Creature,
    Feature,
    Ground,
    Happening,
    Phase,
    Stage,
    StepCause,
)
from tombrobber.core.tomb.state import Arrival, State
from tombrobber.core.tomb.table import FLARE, GUN, Back, Flip, Pile, Table, Tile, held_by
from tombrobber.core.tomb.tileset import Kind


# These let the type check see a misspelled field, or a wrong value, in a change.
class _TableChanges(TypedDict, total=False):
    tiles: Mapping[Cell, Tile]
    backs: Mapping[Cell, Back]
    things: Mapping[Cell, Pile]
    bag: int
    explorer: int
    at: Cell
    carrying: Pile
    switches_off: frozenset[Cell]
    phase: Phase
    to_fill: tuple[Side, ...]
    forced: Side | None
    turn: int
    free_actions: int
    eventful: bool
    quiet_turns: int
    winner: int | None
    lifted: bool
    roles_since: int
    flips: tuple[Flip, ...]


class _AgendaChanges(TypedDict, total=False):
    stages: tuple[Stage, ...]
    arrival: Arrival | None
    effects_done: int
    step: tuple[Side, StepCause] | None
    acted: frozenset[tuple[Cell, Feature | Creature]]


class _TileChanges(TypedDict, total=False):
    ground: Ground
    walls: tuple[Side, ...]
    feature: Feature | None


class _Details(TypedDict, total=False):
    side: Side | None
    cause: Cause | None
    things: Pile
    cells: tuple[Cell, ...]


class Turn:
    def __init__(self, state: State) -> None:
        self.table, self.secrets, self.agenda = state
        self.events: list[Event] = []
        self.waiting = False

    @property
    def state(self) -> State:
        return State(self.table, self.secrets, self.agenda)

    @property
    def feature(self) -> Feature | None:
        """Of the explorer's tile."""
        return self.table.tiles[self.table.at].feature

    def set(self, **changes: Unpack[_TableChanges]) -> None:
        self.table = self.table._replace(**changes)

    def plan(self, **changes: Unpack[_AgendaChanges]) -> None:
        self.agenda = self.agenda._replace(**changes)

    def tell(self, kind: Happening, cell: Cell | None = None, **details: Unpack[_Details]) -> None:
        self.events.append(Event(kind, self.table, self.table.at if cell is None else cell, **details))

    def ask(self, phase: Phase) -> None:
        """Stop until somebody decides."""
        if phase != self.table.phase:
            self.set(phase=phase)
        self.waiting = True

    def alter(self, cell: Cell, **changes: Unpack[_TileChanges]) -> None:
        self.set(tiles={**self.table.tiles, cell: self.table.tiles[cell]._replace(**changes)})

    def set_pile(self, cell: Cell, pile: Pile) -> None:
        things = {**self.table.things, cell: tuple(sorted(pile))}
        if not pile:
            del things[cell]
        self.set(things=things)

    def put(self, cell: Cell, pile: Pile) -> None:
        if pile:
            self.set_pile(cell, self.table.pile(cell) + pile)

    def carry(self, load: Pile) -> None:
        self.set(carrying=tuple(sorted(load)))

    def let_go(self, things: Pile, keep: Pile = ()) -> None:
        if things:
            self.put(self.table.at, things)
            self.carry(keep)
            self.tell("let-go", things=things)

    def draw_hand(self, sides: tuple[Side, ...]) -> None:
        secrets = self.secrets
        stream, bag = Stream(secrets.seed, secrets.stream, secrets.drawn), list(secrets.bag)
        hand = [bag.pop(stream.below(len(bag))) for _ in range(min(len(sides) + 1, len(bag)))]
        self.secrets = secrets._replace(bag=tuple(bag), hand=tuple(sorted(hand)), drawn=stream.drawn)
        self.set(to_fill=sides)
        self.ask("place")

    def return_to_bag(self, kinds: Iterable[Kind]) -> None:
        bag = list(self.secrets.bag)
        for kind in kinds:
            insort(bag, kind)
        self.secrets = self.secrets._replace(bag=tuple(bag))

    def take_up(self, cell: Cell) -> Kind | None:
        """Take a face-down tile off the table. Only foresight, which lacks the secrets, gets None."""
        backs, face_down = dict(self.table.backs), dict(self.secrets.face_down)
        del backs[cell]
        kind = face_down.pop(cell, None)
        self.set(backs=backs)
        self.secrets = self.secrets._replace(face_down=face_down)
        return kind

    def flip(self, cell: Cell, cause: Cause, side: Side | None = None) -> None:
        back = self.table.backs[cell]
        kind = self.take_up(cell)
        assert kind is not None
        self.set(
            tiles={**self.table.tiles, cell: Tile.new(kind, back.laid_by)},
            flips=(*self.table.flips, Flip(cell, back, kind)),
            eventful=True,
        )
        self.put(cell, held_by(kind))
        self.tell("flipped", cell, cause=cause, side=side)

    def light(self, cell: Cell) -> list[Cell]:
        """A flare here flips the tiles around it. Returns their cells."""
        hidden = [near for near in around(cell) if near in self.secrets.face_down]
        for near in hidden:
            self.flip(near, "flare")
        return hidden

    def react(self, changed: Iterable[Cell] = ()) -> None:
        """Flares, then the gun. Only a flare by the explorer or in a changed cell can have new work."""
        cells = [self.table.at, *changed]
        for cell in cells:
            if _lit(self.table, cell):
                cells += self.light(cell)
        if GUN in self.table.carrying:
            for cell in (self.table.at, *around(self.table.at)):
                pile = self.table.pile(cell)
                if shot := tuple(thing for thing in pile if thing.name in CREATURES):
                    self.set_pile(cell, tuple(thing for thing in pile if thing not in shot))
                    self.tell("shot", cell, things=shot)


def _lit(table: Table, cell: Cell) -> bool:
    return FLARE in table.pile(cell) or (cell == table.at and FLARE in table.carrying)
