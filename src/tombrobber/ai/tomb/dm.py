"""The computer as DM: traps where the explorer must go, and treasure where only the next run can reach."""

from math import fsum

from tombrobber.ai.tomb.explorer import prospects
from tombrobber.ai.tomb.planner import Planner
from tombrobber.ai.tomb.routes import Atlas
from tombrobber.ai.tomb.style import Style
from tombrobber.ai.tomb.trials import gear, outcome
from tombrobber.core.grid import Side, around, beside
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.names import ThingName
from tombrobber.core.tomb.stages import FRESH_KIT
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import EXIT, FLARE, ROPE, Back, worth
from tombrobber.core.tomb.terrain import explorer_obstacle
from tombrobber.core.tomb.tileset import Kind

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
    table = view.table
    hides = stream.fraction() < style.hides
    kinds = {kind.name: kind for kind in view.hand}
    hoards = sum(kind.holds == "treasure" for kind in kinds.values())
    brief = style._replace(work=style.work // max(1, len(table.to_fill) * hoards))
    merit = {
        (side, name): style.whim * stream.fraction()
        + (_treasure_merit(view, side, kind, brief, hides) if kind.holds == "treasure" else 0)
        + _tile_merit(view, side, kind, style)
        for side in table.to_fill
        for name, kind in kinds.items()
    }
    # fsum, because the rounding of `sum` differs between Python versions.
    return max(engine.options(view), key=lambda move: fsum(merit[tile] for tile in move.tiles))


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
    cell = beside(table.at, side)
    in_reach = not explorer_obstacle(table, side)
    if not hides:
        return -3 if in_reach else -0.5
    if not style.judges_reach:
        return style.hiding_gain if side == "up" and table.at != EXIT else -3
    table = table._replace(backs={**table.backs, cell: Back(table.dm)})
    his = View(table, view.agenda, {cell: kind})
    fresh = {**table.things, EXIT: tuple(sorted(table.pile(EXIT) + FRESH_KIT))}
    mine = View(
        table._replace(at=EXIT, carrying=(), things=fresh),
        view.agenda,
        {c: k for c, k in view.known.items() if k.holds != "treasure"} | {cell: kind},
    )
    lit = FLARE in table.carrying or any(FLARE in table.pile(near) for near in around(cell))
    risk = style.hiding_risk if lit else 0  # seen by both, it goes to whoever next has a rope
    if not worth(table.carrying) and _can_win(his, style):
        risk = 3 if in_reach or lit else style.hiding_risk * (1.5 if ROPE in table.carrying else 1)
    hidden = sum(known.holds == "treasure" for known in view.known.values())
    gain = style.hiding_gain / (1 + 2 * hidden) if _can_win(mine, style) else -0.2
    if in_reach:
        risk += 0.3
    return gain - risk


def _can_win(view: View, style: Style) -> bool:
    """Whether an explorer who knew what this view knows could bring a treasure home."""
    atlas = Atlas()
    planner = Planner(atlas, atlas.start(view), view.table.tileset.stall_limit)
    return planner.win(style.work // 2, min(2, style.chores), bombs=False) is not None


def steer(view: View, style: Style) -> Move:
    """The snake's choice: whatever leaves the explorer worst off."""
    moves = engine.options(view)
    brief = style._replace(work=style.work // len(moves))
    return min(moves, key=lambda move: prospects(view, move, brief))
