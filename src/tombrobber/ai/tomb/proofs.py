"""Prove, from one player's view, that he has a certain win."""

from tombrobber.ai.tomb.search.planner import Planner
from tombrobber.core.tomb import cave_in, engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import worth

_WORK, _MOST_ALTERATIONS, _MOST_MOVES = 16_000, 3, 80


def certain_win(view: View) -> tuple[list[Move], int] | None:
    """Return the moves of a win that nothing unknown can stop, and its prize, or None if none is found.

    The planner takes short cuts, so each of its moves is played on the engine.
    """
    if cave_in.threatens(view.table) and not worth(view.table.carrying):
        return None
    moves: list[Move] = []
    while len(moves) < _MOST_MOVES and view.table.phase == "explore":
        planner = Planner(view, min(view.table.stall_in, view.table.turns_left))
        plan = planner.find_win(_WORK, _MOST_ALTERATIONS, bombs=False)
        if not (plan and plan.first_move) or engine.objection(view, plan.first_move):
            return None
        moves.append(plan.first_move)
        outlook = foresee(view, plan.first_move)
        if outlook.first("won"):
            return moves, outlook.view.table.prize
        if outlook.unknown or not outlook.certain or outlook.first("died", "swapped", "scared", "stalled"):
            return None
        view = outlook.view
    return None
