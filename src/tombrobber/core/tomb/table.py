"""The `Table`, which is all that both players can see, and the pieces on it."""

from collections.abc import Mapping
from typing import NamedTuple

from tombrobber.core.game import Status
from tombrobber.core.grid import Cell, Side
from tombrobber.core.players import other_player
from tombrobber.core.tomb.names import Condition, Feature, Ground, Phase, Reachability, ThingName
from tombrobber.core.tomb.tileset import Kind, TileSet

EXIT: Cell = (0, 0)
EXIT_KIND = Kind("exit", ground="trapdoor", ladder=True)
AIR_KIND = Kind("air", ground="open")


class Thing(NamedTuple):
    """An item or a creature.

    `value` is a treasure's worth in dollars, and `fuse` is the turns left on a lit bomb. Both are 0 for
    anything else.
    """

    name: ThingName
    value: int = 0
    fuse: int = 0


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
TIED_ROPE = Thing("tied-rope")
TRAPDOOR = Thing("trapdoor")
WAGON = Thing("wagon")
WHIP = Thing("whip")


def held_by(kind: Kind) -> Pile:
    """Return the thing that appears when a tile of this kind is flipped, as a pile of one or none."""
    if kind.holds is None:
        return ()
    return (Thing(kind.holds, kind.value if kind.holds == "treasure" else 0),)


def without(pile: Pile, thing: Thing) -> Pile:
    """Return the pile with one copy of `thing` removed."""
    index = pile.index(thing)
    return pile[:index] + pile[index + 1 :]


def worth(pile: Pile) -> int:
    return sum(thing.value for thing in pile)


class Tile(NamedTuple):
    """A face-up tile as it is now. Its `kind` says how it came out of the bag.

    `feature` becomes None once it is spent, unlocked or crumbled. `laid_by` is a player, or 0 for nobody.
    """

    kind: Kind
    ground: Ground
    walls: tuple[Side, ...]
    feature: Feature | None
    laid_by: int = 0

    @staticmethod
    def new(kind: Kind, laid_by: int = 0) -> "Tile":
        return Tile(kind, kind.ground, kind.walls, kind.feature, laid_by)

    @property
    def spent(self) -> bool:
        return self.feature != self.kind.feature


class Back(NamedTuple):
    """The public side of a face-down tile: what an onlooker can remember of its placing.

    Player `laid_by` laid it on turn `turn`, on that `side` of the explorer. `reach` says whether the explorer
    could have stepped into its cell then.
    """

    laid_by: int
    side: Side = "up"
    reach: Reachability = "now"
    turn: int = 0

    @property
    def in_reach(self) -> bool:
        return self.reach == "now"


class Flip(NamedTuple):
    """A face-down tile that was turned up, and what it proved to be."""

    cell: Cell
    back: Back
    kind: Kind


class Rules(NamedTuple):
    """Where a duel and a heist differ.

    A tomb that `is_given` is all face up, with bedrock round it. `has_limits` says whether the tile set's
    stall limit and turn limit apply.
    """

    is_given: bool
    blasts_leave_air: bool
    thrown_ropes_are_tied: bool
    snakes_push_back: bool
    has_limits: bool


_DUEL = Rules(
    False, blasts_leave_air=False, thrown_ropes_are_tied=False, snakes_push_back=False, has_limits=True
)
_HEIST = Rules(
    True, blasts_leave_air=True, thrown_ropes_are_tied=True, snakes_push_back=True, has_limits=False
)


class Table(NamedTuple):
    """All that both players can see. Its mappings are replaced, never changed.

    - `tiles` holds the face-up tiles, `backs` the face-down ones, and `things` what lies in each cell.
    - `bag` counts the tiles that are not in the tomb, including those in the DM's hand.
    - `explorer` is the player who is exploring, and `at` is his cell.
    - `phase` names the decision that the game is waiting for.
    - During a placement, `to_fill` lists the sides of the explorer that need a tile, and `forced` is the
      direction of a step that is waiting for its tile, if there is one.
    - `free_actions` counts those taken so far this turn.
    - `eventful` says whether this turn has had a flip or a change of roles, and `quiet_turns` counts the
      whole turns in a row that had neither.
    - `treasure_taken` says whether a treasure has been taken in this run. It is kept only under the cave-in
      rule.
    - `roles_since` is the turn on which the roles last changed.
    - `flips` lists every flip of the game, even of tiles that have since left the tomb.
    - `runs_left` counts the runs that a heist still allows, the present one included. It is None in a duel.
    """

    tileset: TileSet
    tiles: Mapping[Cell, Tile]
    backs: Mapping[Cell, Back]
    things: Mapping[Cell, Pile]
    bag: int
    explorer: int
    at: Cell = EXIT
    carrying: Pile = ()
    switches_off: frozenset[Cell] = frozenset()
    phase: Phase = "explore"
    to_fill: tuple[Side, ...] = ()
    forced: Side | None = None
    turn: int = 1
    free_actions: int = 0
    eventful: bool = False
    quiet_turns: int = 0
    winner: int | None = None
    treasure_taken: bool = False
    roles_since: int = 0
    flips: tuple[Flip, ...] = ()
    runs_left: int | None = None

    @property
    def is_heist(self) -> bool:
        return self.runs_left is not None

    @property
    def rules(self) -> Rules:
        return _DUEL if self.runs_left is None else _HEIST

    @property
    def dm(self) -> int:
        return other_player(self.explorer)

    @property
    def decider(self) -> int | None:
        if self.phase == "over":
            return None
        return self.dm if self.phase in ("place", "snake", "cave-in") else self.explorer

    @property
    def status(self) -> Status:
        if self.phase != "over":
            return "playing"
        if self.winner:
            return "won"
        return "lost" if self.is_heist else "drawn"

    @property
    def prize(self) -> int:
        return worth(self.carrying) if self.winner else 0

    @property
    def stall_in(self) -> int:
        """How many more turns without a flip would end the run, counting this one."""
        return self.tileset.stall_limit + 1 if self.eventful else self.tileset.stall_limit - self.quiet_turns

    @property
    def turns_left(self) -> int:
        """How many turns remain before the game is drawn, counting this one."""
        return self.tileset.turn_limit - self.turn + 1

    @property
    def gates_open(self) -> bool:
        return bool(self.switches_off)

    def condition(self, cell: Cell, tile: Tile) -> Condition | None:
        """Return how the tile's feature, if it were in `cell`, would differ from when it was laid."""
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
        """Return whether `cell` has no tile, face up or face down. Things may still lie there."""
        return cell not in self.tiles and cell not in self.backs
