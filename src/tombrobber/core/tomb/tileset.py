"""Tile sets, which say what kinds of tile are in the bag, and how many of each."""

from typing import NamedTuple

from tombrobber.core.grid import Side
from tombrobber.core.tomb.names import Creature, Feature, Ground, Item

PALETTES = ("sandstone", "slate", "brass", "moss", "ember", "lapis")


class Kind(NamedTuple):
    """A tile as it comes out of the bag.

    `holds` names the thing that appears when it is flipped. `value` matters only if that is a treasure.
    """

    name: str
    ground: Ground = "floor"
    ladder: bool = False
    walls: tuple[Side, ...] = ()
    feature: Feature | None = None
    holds: Item | Creature | None = None
    value: int = 100


class TileSet(NamedTuple):
    """The contents of the bag, and the limits and house rules of a game.

    `counts` is sorted by the kinds' names, so that the order in a file never changes the draws.
    """

    counts: tuple[tuple[Kind, int], ...]
    title: str = ""
    description: str = ""
    stall_limit: int = 50
    turn_limit: int = 500
    palette: str = PALETTES[0]
    danger: int | None = None
    author: str = ""
    cave_in: bool = False
    quitters_flare: bool = False

    @property
    def size(self) -> int:
        return sum(count for _, count in self.counts)

    @property
    def has_house_rules(self) -> bool:
        return self.cave_in or self.quitters_flare

    def with_house_rules(self) -> "TileSet":
        return self._replace(cave_in=True, quitters_flare=True)
