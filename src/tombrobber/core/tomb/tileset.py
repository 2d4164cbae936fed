"""Tile sets: the kinds of tile, and how many of each are in the bag."""

from typing import NamedTuple

from tombrobber.core.grid import Side

GROUNDS = ("floor", "open", "trapdoor", "stone")
FEATURES = (
    *("gas", "stalactite", "one-way", "spikes", "shiny", "conveyor-left", "conveyor-right"),
    *("crumbling", "locked-door", "gate", "switch"),
)
ITEMS = (
    *("treasure", "gun", "flare", "rope", "bomb", "slippers"),
    *("trapdoor", "hat", "whip", "wagon", "key", "damsel"),
)
CREATURES = ("monster", "snake")
PALETTES = ("sandstone", "slate", "brass", "moss", "ember", "lapis")


class Kind(NamedTuple):
    """A tile as it comes out of the bag."""

    name: str
    ground: str = "floor"
    ladder: bool = False
    walls: tuple[Side, ...] = ()
    feature: str = ""
    holds: str = ""
    value: int = 100


class TileSet(NamedTuple):
    counts: tuple[tuple[Kind, int], ...]  # sorted by name, so that a file's order never changes the draws
    title: str = ""
    description: str = ""
    stall_limit: int = 50
    turn_limit: int = 500
    palette: str = PALETTES[0]
    danger: int | None = None

    @property
    def size(self) -> int:
        return sum(count for _, count in self.counts)
