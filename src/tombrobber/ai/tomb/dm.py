"""The computer as DM: traps where the explorer must go, and treasure where only the next run can reach."""

from itertools import pairwise, product
from math import fsum

from tombrobber.ai.tomb.explorer import prospects, shared_among
from tombrobber.ai.tomb.hiding import Temptations, can_win, hideout, plain_merit
from tombrobber.ai.tomb.style import Style
from tombrobber.ai.tomb.trials import gear, outcome
from tombrobber.ai.tomb.walks import way_home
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

_CAVE_INS = 8  # the most that he weighs
_GIFTS: dict[ThingName | None, float] = {
    "rope": 1.0,
    "flare": 0.8,
    "gun": 0.4,
    "slippers": 0.4,
    "whip": 0.4,
    "wagon": 0.4,
    "trapdoor": 0.4,
}


def place(view: View, style: Style, stream: Stream) -> Move:
    found = merits(view, style, stream)
    return max(found, key=found.__getitem__)


def merits(view: View, style: Style, stream: Stream) -> dict[Move, float]:
    """Of each placement. The dice tip close choices, so that he cannot be read."""
    table = view.table
    hides = stream.fraction() < style.hides
    kinds = {kind.name: kind for kind in view.hand}
    hoards = [kind for kind in kinds.values() if kind.holds == "treasure"]
    merit = {
        (side, name): style.whim * stream.fraction() + _tile_merit(view, side, kind, style)
        for side in table.to_fill
        for name, kind in kinds.items()
    }
    hideouts = {}
    for side, kind in product(table.to_fill, hoards):
        if style.bluffs:
            hideouts[side, kind.name] = hideout(view, side, kind, style)
            merit[side, kind.name] += style.daring * (stream.fraction() - 0.5)
        else:
            merit[side, kind.name] += _treasure_merit(view, side, kind, style, hides)
    temptations, found = Temptations(table, style), {}
    for move in engine.options(view):
        parts = [merit[tile] for tile in move.tiles]
        for side, name in move.tiles:
            if (side, name) in hideouts:
                layout = {side: kinds[name] for side, name in move.tiles}
                parts.append(temptations.merit(layout, side, hideouts[side, name]))
        found[move] = fsum(parts)  # the rounding of `sum` differs between Python versions
    return found


def _tile_merit(view: View, side: Side, kind: Kind, style: Style) -> float:
    """The harm that a tile does, by the chance that he meets it. Out of his reach, a trap is a bluff."""
    table = view.table
    odds = outcome(kind, side, gear(table.carrying))
    harm = odds.loses + style.drop_harm * odds.sticks + style.block_harm * odds.blocked
    harm -= style.gift_cost * _GIFTS.get(kind.holds, 0)
    if kind.ladder:
        harm -= style.ladder_cost
    if kind.holds == "damsel" and table.carrying:
        harm += 0.25 * style.drop_harm
    if table.forced:
        return 2 * harm
    if not explorer_obstacle(table, side):
        return harm
    return harm * style.reach_hidden * (2 if side == "up" and ROPE in table.carrying else 1)


def _treasure_merit(view: View, side: Side, kind: Kind, style: Style, hides: bool) -> float:
    table = view.table
    if not hides:
        return -0.5 if explorer_obstacle(table, side) else -3
    if not style.judges_reach:
        return style.hiding_gain if side == "up" and table.at != EXIT else -3
    return plain_merit(table, side, hideout(view, side, kind, style), style)


def steer(view: View, style: Style) -> Move:
    """The snake's choice: whatever leaves the explorer worst off."""
    moves = engine.options(view)
    brief = shared_among(len(moves), style)
    return min(moves, key=lambda move: prospects(view, move, brief))


def cave_in(view: View, style: Style) -> Move:
    """A tile that he cannot go round; best of all, one that he must climb, since few tiles can replace it."""
    public = view.face_up_only
    trail = [
        view.table.at,
        *(way_home(public) or sorted(view.table.tiles, key=lambda c: distance(c, EXIT))[:6]),
    ]
    choices: dict[Move, tuple[bool, bool]] = {}
    for cell, onward in pairwise(trail):
        move = Move("cave-in", cell=cell)
        if len(choices) < _CAVE_INS and not engine.objection(view, move):
            cut = not can_win(foresee(public, move).view, style)
            choices[move] = cut, style.judges_reach and onward == beside(cell, "up")
    return max(choices, key=choices.__getitem__, default=PASS)
