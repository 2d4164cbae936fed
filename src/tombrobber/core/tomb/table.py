"""The table: all that both players can see. Its mappings are replaced, never changed."""

from collections.abc import Mapping
from typing import NamedTuple

from tombrobber.core.game import Status
from tombrobber.core.grid import Cell, Side
from tombrobber.core.tomb.names import Condition, Feature, Ground, Phase, Reach, ThingName
from tombrobber.core.tomb.tileset import Kind, TileSet

EXIT: Cell = (0, 0)
EXIT_KIND = Kind("exit", ground="trapdoor", ladder=True)


class Thing(NamedTuple):
    name: ThingName
    value: int = 0  # of a treasure
    fuse: int = 0  # of a lit bomb


Pile = tuple[Thing, ...]

BOMB = Thing("bomb")
DAMSEL = Thing("damsel")
FLARE = Thing("flare")
GUN = Thing("gun")
HAT = Thing("hat")
KEY = Thing("key")
MONSTER = Thing("monster")
ROPE = Thing("rope")
SLIPPERS = Thing("slippers")
SNAKE = Thing("snake")
TRAPDOOR = Thing("trapdoor")
WAGON = Thing("wagon")
WHIP = Thing("whip")


def held_by(kind: Kind) -> Pile:
    if kind.holds is None:
        return ()
    return (Thing(kind.holds, kind.value if kind.holds == "treasure" else 0),)


def without(pile: Pile, thing: Thing) -> Pile:
    index = pile.index(thing)
    return pile[:index] + pile[index + 1 :]


def worth(pile: Pile) -> int:
    return sum(thing.value for thing in pile)


class Tile(NamedTuple):
    """A face-up tile as it is now."""

    kind: Kind
    ground: Ground
    walls: tuple[Side, ...]
    feature: Feature | None  # None once spent, unlocked or crumbled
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
    reach: Reach = "now"  # then
    turn: int = 0

    @property
    def in_reach(self) -> bool:
        return self.reach == "now"


class Flip(NamedTuple):
    cell: Cell
    back: Back
    kind: Kind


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
    lifted: bool = False  # whether a treasure has been taken in this run
    roles_since: int = 0  # the turn on which the roles last changed
    flips: tuple[Flip, ...] = ()  # all so far in this game, even of tiles that have gone

    @property
    def dm(self) -> int:
        return 3 - self.explorer

    @property
    def decider(self) -> int | None:
        if self.phase == "over":
            return None
        if self.phase == "place" or self.phase == "snake" or self.phase == "cave-in":
            return self.dm
        return self.explorer

    @property
    def status(self) -> Status:
        if self.phase != "over":
            return "playing"
        return "won" if self.winner else "drawn"

    @property
    def prize(self) -> int:
        return worth(self.carrying) if self.winner else 0

    @property
    def stall_in(self) -> int:
        """How many more turns without a flip end the run, counting this one."""
        return self.tileset.stall_limit + 1 if self.eventful else self.tileset.stall_limit - self.quiet_turns

    @property
    def turns_left(self) -> int:
        """Before the game is drawn, counting this one."""
        return self.tileset.turn_limit - self.turn + 1

    @property
    def gates_open(self) -> bool:
        return bool(self.switches_off)

    def condition(self, cell: Cell, tile: Tile) -> Condition | None:
        """Of a tile's feature, if the tile were in this cell."""
        if tile.spent:
            return "spent"
        if tile.feature == "gate" and self.gates_open:
            return "open"
        if tile.feature == "switch" and cell in self.switches_off:
            return "off"
        return None

    @property
    def here(self) -> Pile:
        return self.things.get(self.at, ())

    def pile(self, cell: Cell) -> Pile:
        return self.things.get(cell, ())

    def is_empty(self, cell: Cell) -> bool:
        return cell not in self.tiles and cell not in self.backs
