"""Find something for the explorer to try when no gamble is worth more than giving up.

Mostly that is a bomb, since the tiles that it destroys go back into the bag, and the DM must lay them anew.
"""

from tombrobber.ai.tomb.computer.style import Style
from tombrobber.ai.tomb.search.planner import Plan, Planner
from tombrobber.core.grid import Cell, distance
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.items import FUSE
from tombrobber.core.tomb.moves import GIVE_UP, PASS, Move
from tombrobber.core.tomb.stages import lit_bomb_cells
from tombrobber.core.tomb.state import View, unaccounted
from tombrobber.core.tomb.table import BOMB, EXIT, Table, worth
from tombrobber.core.tomb.terrain import blast_area

_LIGHT_THE_BOMB = Move("drop", item="bomb")
_TREASURES_WORTH_A_DRAW = 2  # The DM can discard one treasure from a hand, but not two.
_BOMBING_WORK = 12_000
_NOISE = 5


def last_resort(view: View, style: Style) -> Move:
    """Return a move to try instead of giving up, or `GIVE_UP` if there is none.

    A lower level that uses bombs first looks for a win with the hard level's effort. Failing that, he uses a
    bomb. While the bag may hold treasure he sets it off on the exit, where he is safe and the DM must lay
    four new tiles. Otherwise he carries it to where it will put treasure tiles back into the bag.
    """
    table, hardest = view.table, Style()
    if style.work < hardest.work and style.bombs:
        win = Planner(view, table.stall_in).find_win(hardest.work, hardest.max_alterations, bombs=True)
        if win and win.first_move:
            return win.first_move
    if burning := lit_bomb_cells(table):
        return PASS if table.at == EXIT and EXIT in burning else GIVE_UP
    if table.stall_in <= FUSE or worth(table.carrying):
        return GIVE_UP
    unseen_treasures = sum(count for kind, count in unaccounted(view).items() if kind.holds == "treasure")
    if unseen_treasures < _TREASURES_WORTH_A_DRAW or not table.bag:
        return _bomb_near_treasure(view)
    return _bomb_the_exit(view) if table.at == EXIT else GIVE_UP


def _bomb_the_exit(view: View) -> Move:
    table = view.table
    steps = [_LIGHT_THE_BOMB, Move("take", item="bomb")]
    steps += [Move("drop", item=thing.name) for thing in table.carrying if BOMB in table.here]
    return next((move for move in steps if not engine.objection(view, move)), GIVE_UP)


def _bomb_near_treasure(view: View) -> Move:
    table = view.table
    kinds = {**view.known, **{cell: tile.kind for cell, tile in table.tiles.items()}}
    targets = [cell for cell, kind in kinds.items() if kind.holds == "treasure"]
    targets += [cell for cell, pile in table.things.items() if worth(pile)]
    best_plans: dict[Cell, Plan] = {}
    planner = Planner(view, table.stall_in - FUSE)
    for plan, _ in planner.reachable(
        _BOMBING_WORK, max_alterations=0 if BOMB in table.carrying else 1, bombs=True
    ):
        if BOMB in plan.position.load:
            best_plans.setdefault(plan.position.at, plan)
    if not best_plans:
        return GIVE_UP
    cell = max(sorted(best_plans), key=lambda cell: _merit_of_blast(table, cell, targets))
    move = best_plans[cell].first_move or _LIGHT_THE_BOMB
    return GIVE_UP if engine.objection(view, move) else move


def _merit_of_blast(table: Table, cell: Cell, targets: list[Cell]) -> float:
    """Return the number of tiles that a blast in `cell` hits, less its distance from the nearest target.

    A tile in one of the `targets` counts as five. Some noise is added, which changes from run to run but not
    during one, so that he does not keep trying a blast that came to nothing.
    """
    hit = [near for near in blast_area(table, cell) if not table.is_empty(near)]
    nearest = min((distance(cell, target) for target in targets), default=0)
    noise = _NOISE * Stream("", f"blast {table.roles_since} {cell}").fraction()
    return sum(5 if near in targets else 1 for near in hit) - nearest + noise
