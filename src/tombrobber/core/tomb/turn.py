"""`Turn`, whose methods are the small changes that the rules are made of."""

from bisect import insort
from collections.abc import Iterable, Mapping
from typing import TypedDict, Unpack

from tombrobber.core.grid import Cell, Side, around
from tombrobber.core.rng import Stream
from tombrobber.core.tomb.names import CREATURES, Cause, Feature, Ground, Happening, Phase, Stage
from tombrobber.core.tomb.state import Actor, Arrival, Event, State, Step
from tombrobber.core.tomb.table import FLARE, GUN, Back, Flip, Pile, Table, Tile, held_by
from tombrobber.core.tomb.tileset import Kind


# These typed dicts let mypy catch a misspelt field or a wrong value in the keywords of `Turn`'s methods.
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
    treasure_taken: bool
    roles_since: int
    flips: tuple[Flip, ...]
    runs_left: int


class _AgendaChanges(TypedDict, total=False):
    stages: tuple[Stage, ...]
    arrival: Arrival | None
    effects_done: int
    step: Step | None
    acted: frozenset[Actor]


class _TileChanges(TypedDict, total=False):
    ground: Ground
    walls: tuple[Side, ...]
    feature: Feature | None


class _EventDetails(TypedDict, total=False):
    side: Side | None
    cause: Cause | None
    things: Pile
    cells: tuple[Cell, ...]


class Turn:
    """A mutable working copy of the state, used while one move is resolved.

    It collects the `events` that happen. `waiting` becomes True when a player must decide or the game is
    over, which stops `stages.run`.
    """

    def __init__(self, state: State) -> None:
        self.table, self.secrets, self.agenda = state
        self.events: list[Event] = []
        self.waiting = False

    @property
    def state(self) -> State:
        return State(self.table, self.secrets, self.agenda)

    @property
    def feature_here(self) -> Feature | None:
        return self.table.tiles[self.table.at].feature

    def set(self, **changes: Unpack[_TableChanges]) -> None:
        self.table = self.table._replace(**changes)

    def update_agenda(self, **changes: Unpack[_AgendaChanges]) -> None:
        self.agenda = self.agenda._replace(**changes)

    def emit(self, kind: Happening, cell: Cell | None = None, **details: Unpack[_EventDetails]) -> None:
        """Record an event with the table as it is now. Its cell is the explorer's unless `cell` is given."""
        self.events.append(Event(kind, self.table, self.table.at if cell is None else cell, **details))

    def wait_for(self, phase: Phase) -> None:
        """Enter `phase`, and stop the turn until a player decides. The phase "over" ends the game."""
        if phase != self.table.phase:
            self.set(phase=phase)
        self.waiting = True

    def change_tile(self, cell: Cell, **changes: Unpack[_TileChanges]) -> None:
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
        """Replace all that the explorer carries with `load`."""
        self.set(carrying=tuple(sorted(load)))

    def let_go(self, things: Pile, keep: Pile = ()) -> None:
        """Put `things` in the explorer's cell, and leave him carrying only `keep`.

        If `things` is empty, nothing changes. Unlike dropping, this lights no bomb and frees no damsel.
        """
        if things:
            self.put(self.table.at, things)
            self.carry(keep)
            self.emit("let-go", things=things)

    def draw_hand(self, sides: tuple[Side, ...]) -> None:
        """Draw the DM a tile for each side and a spare, as the bag allows, and wait for him to place."""
        secrets = self.secrets
        stream, bag = Stream(secrets.seed, secrets.stream, secrets.drawn), list(secrets.bag)
        hand = [bag.pop(stream.below(len(bag))) for _ in range(min(len(sides) + 1, len(bag)))]
        self.secrets = secrets._replace(bag=tuple(bag), hand=tuple(sorted(hand)), drawn=stream.drawn)
        self.set(to_fill=sides)
        self.wait_for("place")

    def return_to_bag(self, kinds: Iterable[Kind]) -> None:
        """Put these tiles back in the secret bag. The caller must keep `table.bag` right."""
        bag = list(self.secrets.bag)
        for kind in kinds:
            insort(bag, kind)
        self.secrets = self.secrets._replace(bag=tuple(bag))

    def remove_face_down(self, cell: Cell) -> Kind | None:
        """Take the face-down tile in `cell` off the table, and return its kind.

        The result is None only under `foresee`, for a tile that the viewer does not know.
        """
        backs, face_down = dict(self.table.backs), dict(self.secrets.face_down)
        del backs[cell]
        kind = face_down.pop(cell, None)
        self.set(backs=backs)
        self.secrets = self.secrets._replace(face_down=face_down)
        return kind

    def flip(self, cell: Cell, cause: Cause, side: Side | None = None) -> None:
        back = self.table.backs[cell]
        kind = self.remove_face_down(cell)
        assert kind is not None
        self.set(
            tiles={**self.table.tiles, cell: Tile.new(kind, back.laid_by)},
            flips=(*self.table.flips, Flip(cell, back, kind)),
            eventful=True,
        )
        self.put(cell, held_by(kind))
        self.emit("flipped", cell, cause=cause, side=side)

    def flip_around(self, cell: Cell) -> list[Cell]:
        """Flip the face-down tiles next to `cell`, as a flare there does, and return their cells."""
        hidden = [near for near in around(cell) if near in self.secrets.face_down]
        for near in hidden:
            self.flip(near, "flare")
        return hidden

    def use_flares_and_gun(self, changed: Iterable[Cell] = ()) -> None:
        """Let flares flip the tiles next to them, and then let a carried gun shoot the creatures in range.

        Only a flare in the explorer's cell or in a `changed` cell can have anything new to flip, so no others
        are looked at. A flare that is turned up by another acts too.
        """
        cells = [self.table.at, *changed]
        for cell in cells:
            if _has_flare(self.table, cell):
                cells += self.flip_around(cell)
        if GUN in self.table.carrying:
            for cell in (self.table.at, *around(self.table.at)):
                pile = self.table.pile(cell)
                if shot := tuple(thing for thing in pile if thing.name in CREATURES):
                    self.set_pile(cell, tuple(thing for thing in pile if thing not in shot))
                    self.emit("shot", cell, things=shot)


def _has_flare(table: Table, cell: Cell) -> bool:
    return FLARE in table.pile(cell) or (cell == table.at and FLARE in table.carrying)
