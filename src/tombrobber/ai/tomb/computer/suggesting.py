"""Suggest the hard computer's move to a person, from his own view, and say what it is for."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from tombrobber.ai.tomb.computer import dm, explorer
from tombrobber.ai.tomb.computer.player import play
from tombrobber.ai.tomb.computer.style import LEVELS
from tombrobber.ai.tomb.search.trials import gear, kills, outcome
from tombrobber.core.grid import Cell, Side, beside
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import cave_in
from tombrobber.core.tomb.moves import GIVE_UP, PASS, Move
from tombrobber.core.tomb.state import Event, View
from tombrobber.core.tomb.table import worth
from tombrobber.core.tomb.terrain import reach
from tombrobber.core.tomb.tileset import Kind

Reason = Literal[
    "wins", "fetches", "seeks-home", "gambles", "opens-cells", "gives-up", "last-resort", "best-start",
    "hides", "risks", "keeps-back", "traps", "blocks", "helps-least", "hinders",
]  # fmt: skip


class Suggestion(NamedTuple):
    """A move and its reason, with the `cell` and the `tile` that the reason is about, if any."""

    move: Move
    reason: Reason
    cell: Cell | None = None
    tile: Kind | None = None


def dice_for(seed: str | None, move_number: int) -> Stream:
    """The dice depend on the seed, or a rival could learn what is suggested for each hand."""
    return Stream(seed or "", f"suggestion {move_number}")


def completed(view: View, dice: Stream, picks: Mapping[Side, str]) -> Move:
    """Return the best placement that has the tiles named in `picks` where they are."""
    merits = dm.placement_merits(view, LEVELS["hard"], dice)
    return max((move for move in merits if picks.items() <= set(move.tiles)), key=merits.__getitem__)


def suggest(view: View, dice: Stream, last_events: Sequence[Event] = ()) -> Suggestion:
    match view.table.phase:
        case "place":
            return _placement(view, completed(view, dice, {}))
        case "explore":
            return _exploring(view, explorer.explore(view, LEVELS["hard"], dice, (), last_events))
    return Suggestion(
        play(view, LEVELS["hard"], dice), "best-start" if view.table.phase == "start" else "hinders"
    )


def _exploring(view: View, best: explorer.RatedMove) -> Suggestion:
    table, (value, move, _, goal) = view.table, best
    if goal is None and value == 1:
        return Suggestion(
            move, "fetches" if cave_in.threatens(table) and not worth(table.carrying) else "wins"
        )
    if goal is None:
        return Suggestion(move, "gives-up" if move in (GIVE_UP, PASS) else "last-resort")
    if worth(table.carrying):
        return Suggestion(move, "seeks-home", goal)
    return Suggestion(move, "opens-cells" if goal in table.tiles or goal in view.known else "gambles", goal)


def _placement(view: View, move: Move) -> Suggestion:
    """Name what matters most in a placement: a treasure, then a trap in his path, then a barrier."""
    table, kinds = view.table, {kind.name: kind for kind in view.hand}
    laid = [
        (side, kinds[name], bool(table.forced) or reach(table, side) != "no") for side, name in move.tiles
    ]
    for side, kind, in_reach in laid:
        if kind.holds == "treasure":
            return Suggestion(move, "risks" if in_reach else "hides", beside(table.at, side), kind)
    for kind in view.hand:
        if kind.holds == "treasure":
            return Suggestion(move, "keeps-back", tile=kind)
    load = gear(table.carrying)
    for side, kind, in_reach in laid:
        if in_reach and kills(kind, load):
            return Suggestion(move, "traps", beside(table.at, side), kind)
    for side, kind, in_reach in laid:
        if in_reach and outcome(kind, side, load).blocked:
            return Suggestion(move, "blocks", beside(table.at, side), kind)
    return Suggestion(move, "helps-least")
