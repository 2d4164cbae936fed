"""Learn what each kind of tile does by trying it on the engine.

Each question is answered by setting up a tiny tomb and stepping into the tile, so that no trap has to be
described a second time for the computer.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from tombrobber.core.grid import OPPOSITE, SIDES, Cell, Side, beside
from tombrobber.core.tomb import engine, stages
from tombrobber.core.tomb.foresight import Outlook, foresee
from tombrobber.core.tomb.moves import GO, SWITCH
from tombrobber.core.tomb.names import ITEMS, Condition, Creature, Feature, Item
from tombrobber.core.tomb.state import Agenda, View
from tombrobber.core.tomb.table import EXIT, EXIT_KIND, KEY, ROPE, Back, Pile, Table, Thing, Tile
from tombrobber.core.tomb.terrain import explorer_obstacle, unsupported
from tombrobber.core.tomb.tileset import Kind, TileSet

_EXPLORING = Agenda(stages.AFTER_EXPLORING)


class Odds(NamedTuple):
    """The chances of four results of stepping into one tile.

    He `finds` a treasure and can step back with it, `loses` his run, is `stranded` with no step back, or is
    `blocked` from entering. They need not add up to 1.
    """

    finds: float = 0
    loses: float = 0
    stranded: float = 0
    blocked: float = 0


def _step_into(kind: Kind, heading: Side, load: Pile = ()) -> Outlook:
    """Predict a step into a tile of this kind, with every other cell around unknown.

    The step is made from the exit, which lets him go any way.
    """
    cell = beside(EXIT, heading)
    tiles = {EXIT: Tile.new(EXIT_KIND)}
    table = Table(TileSet(()), tiles, {cell: Back(2)}, {}, bag=1, explorer=1, carrying=load)
    return foresee(View(table, _EXPLORING, {cell: kind}), GO[heading])


def gear(load: Pile) -> Pile:
    """Return the distinct items in a load that could change what a tile does: no treasure or lit bomb."""
    return tuple(sorted({thing for thing in load if not (thing.value or thing.fuse)}))


@lru_cache(maxsize=1 << 13)
def outcome(kind: Kind, heading: Side, load: Pile) -> Odds:
    """Return the odds of stepping toward `heading` into a tile of this kind, carrying `load`.

    The engine says what happens. Where that leaves his fate open, as in a fall, the figures are judgements.
    """
    outlook = _step_into(kind, heading, gear(load))
    if outlook.first("blocked"):
        return Odds(blocked=1)
    if outlook.first("died", "swapped"):
        return Odds(loses=1)
    if outlook.first("scared"):
        return Odds(loses=0.35, stranded=0.3)
    if outlook.unknown == "down":
        return Odds(loses=0.3, stranded=0.65)
    if outlook.unknown:
        return Odds(loses=0.15, stranded=0.6)
    finds = float(kind.holds == "treasure")
    table = outlook.view.table
    if table.at == EXIT:
        return Odds(finds)
    if ROPE in table.carrying and heading == "down":
        table = table._replace(things={table.at: (*table.here, ROPE)})
    if explorer_obstacle(table, OPPOSITE[heading]):
        return Odds(stranded=1)
    stepped_back = foresee(outlook.view._replace(table=table), GO[OPPOSITE[heading]]).view.table
    if table.at not in stepped_back.tiles or unsupported(stepped_back, table.at):
        return Odds(finds, stranded=0.3)
    return Odds(finds)


@lru_cache(maxsize=1 << 13)
def kills(kind: Kind, load: Pile = ()) -> bool:
    return any(_step_into(kind, heading, load).first("died") for heading in SIDES)


@cache
def protective_items(feature: Feature | None, creature: Creature | None) -> frozenset[Item]:
    """Return the items that each get him safely onto a tile with this feature or creature.

    The set is empty if the tile would neither block him nor endanger his run anyway.
    """
    kind = Kind("", feature=feature, holds=creature)
    bare = outcome(kind, "right", ())
    if not (bare.loses or bare.blocked):
        return frozenset()
    return frozenset(item for item in ITEMS if outcome(kind, "right", (Thing(item),)) == Odds())


@cache
def rope_helps(feature: Feature | None) -> bool:
    bare, roped = Kind("", feature=feature), Kind("", feature=feature, holds="rope")
    return outcome(bare, "right", ()) != outcome(roped, "right", ())


@cache
def kills_every_time(feature: Feature | None) -> bool:
    """Return whether the feature kills an empty-handed explorer, and is not left spent and harmless."""
    outlook = _step_into(Kind("", feature=feature), "right")
    left = outlook.view.table.tiles.get(beside(EXIT, "right"))
    return outlook.first("died") is not None and not (left and left.spent)


@cache
def changes_underfoot(feature: Feature | None) -> bool:
    """Return whether stepping onto or off a tile with this feature can leave the tile changed."""
    return feature is not None and "spent" in conditions(feature)


def conditions(feature: Feature) -> dict[Condition, tuple[Table, Cell]]:
    """Return an example, as a table and the tile's cell, of each condition that a feature can be in.

    The examples are found by having an explorer with a key work a switch and cross the tile.
    """
    cell = 1, 0
    row = Kind("lever", feature="switch"), EXIT_KIND, Kind("trial", feature=feature), Kind("beyond")
    tiles = {(x, 0): Tile.new(kind) for x, kind in enumerate(row, start=-1)}
    view = View(Table(TileSet(()), tiles, {}, {}, bag=0, explorer=1, carrying=(KEY,)), _EXPLORING, {})
    found: dict[Condition, tuple[Table, Cell]] = {}
    for move in (GO["left"], SWITCH, GO["right"], GO["right"], SWITCH, GO["right"]):
        if not engine.objection(view, move):
            view = foresee(view, move).view
        tile = view.table.tiles.get(cell)
        if tile and (condition := view.table.condition(cell, tile)):
            found[condition] = view.table._replace(things={}), cell
    return found
