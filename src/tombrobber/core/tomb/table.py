"""The table: all that both players can see. Its mappings are replaced, never changed."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tombrobber.core.game import Status
from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.tileset import Kind, TileSet

Phase = Literal["start", "place", "explore", "snake", "over"]

EXIT: Cell = (0, 0)
EXIT_KIND = Kind("exit", ground="trapdoor", ladder=True)


class Thing(NamedTuple):
    name: str
    value: int = 0  # of a treasure
    fuse: int = 0  # of a lit bomb


Pile = tuple[Thing, ...]

ROPE, BOMB, FLARE, GUN, KEY, HAT, WHIP = map(Thing, ("rope", "bomb", "flare", "gun", "key", "hat", "whip"))
WAGON, SLIPPERS, TRAPDOOR, DAMSEL = map(Thing, ("wagon", "slippers", "trapdoor", "damsel"))
MONSTER, SNAKE = Thing("monster"), Thing("snake")


def held_by(kind: Kind) -> Pile:
    return (Thing(kind.holds, kind.value if kind.holds == "treasure" else 0),) if kind.holds else ()


def without(pile: Pile, thing: Thing) -> Pile:
    index = pile.index(thing)
    return pile[:index] + pile[index + 1 :]


def worth(pile: Pile) -> int:
    return sum(thing.value for thing in pile)


class Tile(NamedTuple):
    """A face-up tile as it is now."""

    kind: Kind
    ground: str
    walls: tuple[Side, ...]
    feature: str  # empty once spent, unlocked or crumbled
    laid_by: int = 0

    @staticmethod
    def new(kind: Kind, laid_by: int = 0) -> "Tile":
        return Tile(kind, kind.ground, kind.walls, kind.feature, laid_by)

    @property
    def spent(self) -> bool:
        return self.feature != self.kind.feature


class Back(NamedTuple):
    """A face-down tile, and what an onlooker can remember of its placing."""

    laid_by: int
    side: Side = "up"  # of the explorer, when it was laid
    in_reach: bool = True  # whether he could go that way then


class Table(NamedTuple):
    tileset: TileSet
    tiles: Mapping[Cell, Tile]
    backs: Mapping[Cell, Back]
    things: Mapping[Cell, Pile]
    bag: int  # tiles that are not in the tomb, the DM's hand among them
    explorer: int
    at: Cell = EXIT
    carrying: Pile = ()
    switches_off: frozenset[Cell] = frozenset()
    phase: Phase = "explore"
    to_fill: tuple[Side, ...] = ()  # the empty cells, during a placement
    forced: Side | None = None  # the step that waits for that placement
    turn: int = 1
    free_actions: int = 0  # so far this turn
    eventful: bool = False  # whether this turn has had a flip or a change of roles
    quiet_turns: int = 0  # whole turns in a row that had neither
    winner: int | None = None

    @property
    def dm(self) -> int:
        return 3 - self.explorer

    @property
    def decider(self) -> int | None:
        if self.phase == "over":
            return None
        return self.dm if self.phase in ("place", "snake") else self.explorer

    @property
    def status(self) -> Status:
        return "playing" if self.phase != "over" else "won" if self.winner else "drawn"

    @property
    def prize(self) -> int:
        return worth(self.carrying) if self.winner else 0

    @property
    def stall_in(self) -> int:
        """How many more turns without a flip end the run, counting this one."""
        return self.tileset.stall_limit + 1 if self.eventful else self.tileset.stall_limit - self.quiet_turns

    @property
    def here(self) -> Pile:
        return self.things.get(self.at, ())

    def pile(self, cell: Cell) -> Pile:
        return self.things.get(cell, ())

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self.tiles and cell not in self.backs
