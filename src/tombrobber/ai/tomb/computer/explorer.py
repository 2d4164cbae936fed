"""This module plays the explorer: he wins if he knows how, and otherwise takes the best gamble.

He first asks the planner for a certain win. Failing that, he goes through the positions that he can reach,
nearest first, and rates two kinds of gamble: a step into an unknown tile, and standing beside empty cells so
that the DM must fill them. A gamble's worth is roughly the chance that his run survives it times the worth of
going on, plus the chance of a treasure times the worth of finding one. Both worths are far lower where he has
no way home. He makes the first move toward the best gamble, or gives up if none is worth more than that.
Nothing is remembered between moves.
"""

import math
from functools import cached_property
from typing import NamedTuple

from tombrobber.ai.tomb.computer.beliefs import Beliefs
from tombrobber.ai.tomb.computer.habits import HabitChances
from tombrobber.ai.tomb.computer.style import MINOR_GEAR, Style
from tombrobber.ai.tomb.search.planner import Plan, Planner, ropes_in_sight
from tombrobber.ai.tomb.search.routes import Edge, Position
from tombrobber.core.grid import SIDES, Cell, around, beside, distance
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.items import FUSE
from tombrobber.core.tomb.moves import GIVE_UP, PASS, Move
from tombrobber.core.tomb.names import FREE_VERBS
from tombrobber.core.tomb.stages import lit_bomb_cells
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import BOMB, EXIT, FLARE, ROPE, Pile, worth
from tombrobber.core.tomb.terrain import empty_sides, obstacle

_MOST_FREE_ACTIONS = 8
_NEARBY_TURNS = 3  # He rates everything that is within this many turns beyond the best gamble so far.
_LEAST_GAIN_FOR_A_WALK = 0.01
_HOME_SEARCH_LIMIT = 120  # A way home is sought among about this many positions.


class RatedMove(NamedTuple):
    """A `RatedMove` is a move, with what it adds to the chance of winning compared with giving up.

    `worth` is 1 for a certain win. `cost` is the turns that a gamble takes, and is otherwise infinite.
    """

    worth: float
    move: Move
    cost: float = math.inf


class Explorer:
    """An `Explorer` makes one decision for the explorer, from his view."""

    def __init__(
        self, view: View, style: Style, stream: Stream | None = None, habits: HabitChances = ()
    ) -> None:
        """Prepare the search. `habits` is what the match's earlier games have shown of the DM.

        `stream` adds noise to his choice between adjacent tiles. Without it there is none.
        """
        if not ropes_in_sight(view.table) and not worth(view.table.carrying):
            style = style._replace(new_cell_worth=style.ropeless_new_cell_worth)
        self._style = style
        self._noise = {side: style.step_noise * stream.fraction() if stream else 0 for side in SIDES}
        self._beliefs = Beliefs(view, style, habits)
        self._planner = Planner(view, min(view.table.stall_in, view.table.turns_left))
        self._finder, self._start = self._planner.finder, self._planner.start
        self._rated_cells: set[Cell] = set()
        self._flare_in_sight = any(FLARE in pile for pile in view.table.things.values())

    def decide(self) -> RatedMove:
        """Return the first move of a certain win or else of the best gamble, or give up if that is better."""
        style, gives_flare = self._style, self._start.tomb.table.tileset.quitters_flare
        best = RatedMove(-style.quitting_cost if gives_flare else 0, GIVE_UP)
        win = self._planner.find_win(style.work, style.max_alterations, bombs=False)
        if win and win.first_move:
            return RatedMove(1, win.first_move)
        bombs = style.bombs and bool(self._planner.goals)
        for plan, gambles in self._planner.reachable(style.gamble_work, int(style.alters_for_gambles), bombs):
            farther = plan.cost - best.cost
            if farther > style.horizon or (farther > _NEARBY_TURNS and not self._could_beat(best)):
                break
            for edge in gambles:
                assert edge.unknown is not None
                self._rated_cells.add(beside(edge.position.at, edge.unknown))
                best = self._better(best, plan.extended(edge), edge)
            if plan.first_move and plan.position.tomb.table.bag:
                best = self._better(best, plan, None)
        return best

    @cached_property
    def _rough_worths(self) -> list[tuple[float, Cell]]:
        """Return (worth, cell) for each unknown face-down tile, best first, as if he stood beside it."""
        table, load = self._start.tomb.table, self._start.load
        run_worth = self._style.run_worth + _load_worth(load, self._style)
        found = []
        for cell, back in table.backs.items():
            if cell not in self._start.tomb.known:
                odds = self._beliefs.odds(cell, "up" if back.side == "up" else "right", load)
                safe = 1 - odds.loses - odds.stranded
                found.append((safe * run_worth + odds.finds * self._style.find_worth, cell))
        return sorted(found, reverse=True)

    def _could_beat(self, best: RatedMove) -> bool:
        """Return whether looking farther away might find a gamble that is clearly better than `best`."""
        if self._planner.goals or self._flare_in_sight:
            return True
        best_left = next((value for value, cell in self._rough_worths if cell not in self._rated_cells), 0)
        return best_left > best.worth + _LEAST_GAIN_FOR_A_WALK

    def _better(self, best: RatedMove, plan: Plan, edge: Edge | None) -> RatedMove:
        """Return `best`, or the first move of `plan` if its gamble is worth more.

        `edge` is the step into an unknown tile, or None to rate standing beside empty cells. A way home is
        costly to find, so it is looked for only if it could change the choice.
        """
        assert plan.first_move is not None
        tomb, at, _ = plan.position
        if edge is None and (tomb.unsettled or not empty_sides(tomb.table, at)):
            return best
        value = self._value(plan, edge, can_go_home=True)
        if value > best.worth and not self._finder.leads_home(plan.position, _HOME_SEARCH_LIMIT):
            value = self._value(plan, edge, can_go_home=False)
        return RatedMove(value, plan.first_move, plan.cost) if value > best.worth else best

    def _value(self, plan: Plan, edge: Edge | None, can_go_home: bool) -> float:
        """Return the worth of the gamble at the end of `plan`, as a gain in the chance of winning.

        `edge` is the step into an unknown tile, or None to rate standing beside empty cells. `can_go_home`
        says whether to assume that he can walk back to the exit from there.
        """
        style, (tomb, at, load) = self._style, plan.position
        has_treasure = worth(load) > 0
        run_worth = style.run_worth * (1 if can_go_home else 1 - style.cut_off_loss)
        if has_treasure:
            run_worth += 0.15
        run_worth += _load_worth(load, style) * (1 if can_go_home else 0.1)
        run_worth -= style.turn_cost * (plan.cost + distance(at, EXIT) / 2)
        if edge is None or edge.unknown is None:
            return self._value_beside_empty_cells(plan.position, run_worth)
        cell = beside(at, edge.unknown)
        odds = self._beliefs.odds(cell if cell in tomb.table.backs else None, edge.unknown, load)
        if edge.flips or cell not in tomb.table.backs:
            odds = odds._replace(loses=min(1.0, 1.3 * odds.loses))
        if FLARE in load:
            odds = odds._replace(loses=0.3 * odds.loses, stranded=0.2 * odds.stranded)
        stuck = odds.stranded * style.cut_off_loss if can_go_home and style.minds_way_back else 0
        find_worth = style.find_worth if can_go_home else style.cut_off_find_worth
        prize = 0 if has_treasure else odds.finds * find_worth
        new_cells = sum(map(tomb.table.is_empty, around(cell)))
        bonus = style.new_cell_worth * new_cells + self._nearness_bonus(cell, has_treasure)
        bonus *= (1 - odds.loses - odds.blocked) * (1 if can_go_home or has_treasure else style.cut_off_share)
        noise = self._noise[edge.unknown] if plan.cost == 1 else 0
        return (1 - odds.loses - stuck) * run_worth + prize + bonus + noise

    def _value_beside_empty_cells(self, position: Position, run_worth: float) -> float:
        """Return the worth of standing here so that the DM must fill the empty cells, giving a new gamble.

        `run_worth` is the worth of keeping the run. The result is -1 if he could step into none of those
        cells, or if he stands here already.
        """
        table, at, load = position.tomb.table, position.at, position.load
        sides = [side for side in empty_sides(table, at) if not obstacle(table, at, side)]
        if not sides or position == self._start:
            return -1
        odds = [self._beliefs.odds(None, side, load) for side in sides]
        risk = min(o.loses + o.stranded * self._style.cut_off_loss for o in odds)
        prize = self._style.find_worth * max(o.finds for o in odds)
        return (1 - risk) * (run_worth + self._nearness_bonus(at, worth(load) > 0)) + prize

    def _nearness_bonus(self, cell: Cell, has_treasure: bool) -> float:
        """Return a bonus that grows as `cell` nears the exit if he has treasure, or else a known treasure."""
        goals = [EXIT] if has_treasure else self._planner.goals
        strength = 0.3 if has_treasure else self._style.nearness_worth
        return max((strength / (1 + distance(cell, goal)) for goal in goals), default=0)


def _load_worth(load: Pile, style: Style) -> float:
    """Return what the useful items in his load add to his chance of winning."""
    worths = dict.fromkeys(MINOR_GEAR, style.gear_worth)
    worths |= {ROPE: style.rope_worth, FLARE: style.flare_worth}
    return math.fsum(value for thing, value in worths.items() if thing in load)


def _last_resort(view: View, style: Style) -> Move:
    """Return a move to try instead of giving up, or `GIVE_UP` if there is none.

    A lower level that uses bombs first looks for a win with the hard level's effort. Failing that, an
    explorer on the exit sets off a bomb there and waits, so that the DM must lay the tiles around it anew.
    """
    table, hardest = view.table, Style()
    if style.work < hardest.work and style.bombs:
        win = Planner(view, table.stall_in).find_win(hardest.work, hardest.max_alterations, bombs=True)
        if win and win.first_move:
            return win.first_move
    if table.at == EXIT and EXIT in lit_bomb_cells(table):
        return PASS
    if table.at != EXIT or table.stall_in <= FUSE:
        return GIVE_UP
    steps = [Move("drop", item="bomb"), Move("take", item="bomb")]
    steps += [Move("drop", item=thing.name) for thing in table.carrying if BOMB in table.here]
    return next((move for move in steps if not engine.objection(view, move)), GIVE_UP)


def explore(view: View, style: Style, stream: Stream, habits: HabitChances = ()) -> Move:
    """Return the computer's move in the explore phase."""
    move = Explorer(view, style, stream, habits).decide().move
    if move == GIVE_UP:
        move = _last_resort(view, style)
    if view.table.free_actions >= _MOST_FREE_ACTIONS and move.verb in FREE_VERBS:
        return PASS  # He is going round in circles, and passing lets the stall limit end the run.
    return move


def worth_after(view: View, move: Move, style: Style) -> float:
    """Return the worth of the explorer's position after a move: 1 for a sure win, near 0 for a lost run."""
    outlook = foresee(view, move)
    if outlook.first("won"):
        return 1
    if outlook.first("died", "swapped", "stalled", "drawn"):
        return -0.01
    if outlook.unknown or outlook.first("scared"):
        return style.run_worth * 0.5
    return Explorer(outlook.view, style).decide().worth


def split_work(choices: int, style: Style) -> Style:
    """Return the style with its search budgets cut down, so that `choices` moves can each be rated."""
    return style._replace(work=style.work // choices, gamble_work=style.gamble_work * 2 // (choices + 1))


def choose_start(view: View, style: Style, stream: Stream) -> Move:
    """Return the best move to start a run, out of the exit and up to three hats picked at random."""
    exit_, *hats = engine.options(view)
    moves = [exit_, *stream.sample(hats, min(3, len(hats)))]
    quick = split_work(len(moves), style)
    return max(moves, key=lambda move: worth_after(view, move, quick))
