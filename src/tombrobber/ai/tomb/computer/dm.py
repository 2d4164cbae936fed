"""Play the DM: lay tiles, move an explorer who meets a snake, and choose cave-ins.

Each tile in the hand is given a merit in each cell, and the placement with the highest sum is made. That
tends to put traps where the explorer must go, and treasure where only the DM's own next run can reach it.
"""

from itertools import pairwise, product
from math import fsum

from tombrobber.ai.tomb.advice import way_home
from tombrobber.ai.tomb.computer.explorer import split_work, worth_after
from tombrobber.ai.tomb.computer.hiding import ExplorerModel, assess_hiding_place, can_win, plain_merit
from tombrobber.ai.tomb.computer.style import MINOR_GEAR, Style
from tombrobber.ai.tomb.search.trials import gear, outcome
from tombrobber.core.grid import Side, beside, distance
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import PASS, Move
from tombrobber.core.tomb.names import ThingName
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, ROPE
from tombrobber.core.tomb.terrain import explorer_obstacle
from tombrobber.core.tomb.tileset import Kind

_MOST_CAVE_INS_RATED = 8
_ITEM_USEFULNESS: dict[ThingName | None, float] = {"rope": 1.0, "flare": 0.8}
_ITEM_USEFULNESS |= {thing.name: 0.4 for thing in MINOR_GEAR}


def choose_placement(view: View, style: Style, stream: Stream) -> Move:
    found = placement_merits(view, style, stream)
    return max(found, key=found.__getitem__)


def placement_merits(view: View, style: Style, stream: Stream) -> dict[Move, float]:
    """Return every legal placement with its merit to the DM, where higher is better.

    Random noise tips the close choices, so that the rival cannot predict them.
    """
    table = view.table
    hides = stream.fraction() < style.hiding_chance
    kinds = {kind.name: kind for kind in view.hand}
    treasures = [kind for kind in kinds.values() if kind.holds == "treasure"]
    merit = {
        (side, name): style.tile_noise * stream.fraction() + _tile_merit(view, side, kind, style)
        for side in table.to_fill
        for name, kind in kinds.items()
    }
    places = {}
    for side, kind in product(table.to_fill, treasures):
        if style.bluffs:
            places[side, kind.name] = assess_hiding_place(view, side, kind, style)
            merit[side, kind.name] += style.treasure_noise * (stream.fraction() - 0.5)
        else:
            merit[side, kind.name] += _treasure_merit(view, side, kind, style, hides)
    model, found = ExplorerModel(table, style), {}
    for move in engine.options(view):
        parts = [merit[tile] for tile in move.tiles]
        for side, name in move.tiles:
            if (side, name) in places:
                layout = {side: kinds[name] for side, name in move.tiles}
                parts.append(model.merit(layout, side, places[side, name]))
        found[move] = fsum(parts)  # The rounding of `sum` differs between Python versions.
    return found


def _tile_merit(view: View, side: Side, kind: Kind, style: Style) -> float:
    """Return the harm that this tile would do the explorer, scaled by how likely he is to enter it.

    A tile that helps him scores below zero. A trap out of his reach keeps a little merit, as a bluff.
    """
    table = view.table
    odds = outcome(kind, side, gear(table.carrying))
    harm = odds.loses + style.drop_harm * odds.stranded + style.block_harm * odds.blocked
    harm -= style.gift_cost * _ITEM_USEFULNESS.get(kind.holds, 0)
    if kind.ladder:
        harm -= style.ladder_cost
    if kind.holds == "damsel" and table.carrying:
        harm += 0.25 * style.drop_harm
    if table.forced:
        return 2 * harm
    if not explorer_obstacle(table, side):
        return harm
    return harm * style.out_of_reach_chance * (2 if side == "up" and ROPE in table.carrying else 1)


def _treasure_merit(view: View, side: Side, kind: Kind, style: Style, hides: bool) -> float:
    """Return the extra merit of laying a treasure on this side, for a DM who does not bluff.

    `hides` says whether he is thinking of hiding one for himself. If not, he would rather discard it.
    """
    table = view.table
    if not hides:
        return -0.5 if explorer_obstacle(table, side) else -3
    if not style.judges_reach:
        return style.hiding_gain if side == "up" and table.at != EXIT else -3
    return plain_merit(table, side, assess_hiding_place(view, side, kind, style), style)


def choose_snake_move(view: View, style: Style) -> Move:
    moves = engine.options(view)
    quick = split_work(len(moves), style)
    return min(moves, key=lambda move: worth_after(view, move, quick))


def choose_cave_in(view: View, style: Style) -> Move:
    """Return the cave-in that best cuts the explorer's way home, or a pass if no candidate can fall.

    The DM prefers a tile that the explorer cannot go round, and then one that he must climb, since few tiles
    can replace that.
    """
    public = view.face_up_only
    ahead = way_home(public) or sorted(view.table.tiles, key=lambda cell: distance(cell, EXIT))[:6]
    choices: dict[Move, tuple[bool, bool]] = {}
    for cell, onward in pairwise([view.table.at, *ahead]):
        move = Move("cave-in", cell=cell)
        if len(choices) < _MOST_CAVE_INS_RATED and not engine.objection(view, move):
            cut = not can_win(foresee(public, move).view, style)
            choices[move] = cut, style.judges_reach and onward == beside(cell, "up")
    return max(choices, key=choices.__getitem__, default=PASS)
