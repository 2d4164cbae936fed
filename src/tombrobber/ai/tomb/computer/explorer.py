"""Play the explorer: he wins if he knows how, and otherwise takes the best gamble.

He first asks the planner for a certain win. Failing that, he goes through the positions that he can reach,
nearest first, and rates two kinds of gamble: a step into an unknown tile, and standing beside empty cells so
that the DM must fill them. A gamble's worth is roughly the chance that his run survives it times the worth of
going on, plus the chance of a treasure times the worth of finding one. Both worths are far lower where he has
no way home. He makes the first move toward the best gamble, or gives up if none is worth more than that.
With a treasure in hand, a gamble is worth the chance that it leads him home.

He plans afresh at every move, with a limited search, so he may lose sight of the gamble that he set out for.
To keep him from walking to and fro, he does not take back a move that showed him nothing new.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from tombrobber.ai.tomb.computer.beliefs import Beliefs
from tombrobber.ai.tomb.computer.escape import chances_of_getting_home
from tombrobber.ai.tomb.computer.habits import HabitChances
from tombrobber.ai.tomb.computer.last_resort import last_resort
from tombrobber.ai.tomb.computer.style import MINOR_GEAR, Style
from tombrobber.ai.tomb.search.planner import Plan, Planner, ropes_in_sight
from tombrobber.ai.tomb.search.routes import Edge, Position
from tombrobber.core.grid import OPPOSITE, SIDES, Cell, Side, around, beside, distance
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.moves import GIVE_UP, GO, PASS, Move
from tombrobber.core.tomb.names import FREE_VERBS
from tombrobber.core.tomb.state import Event, View
from tombrobber.core.tomb.table import EXIT, FLARE, ROPE, Pile, worth
from tombrobber.core.tomb.terrain import empty_sides, obstacle

_MOST_FREE_ACTIONS = 8
_NEARBY_TURNS = 3  # He rates everything that is within this many turns beyond the best gamble so far.
_LEAST_GAIN_FOR_A_WALK = 0.01
# With a treasure, a gamble that he survives is worth this much, and more if it is likely to lead home.
_LEAST_HOPE, _WORTH_OF_ESCAPE = 0.08, 0.7
_TURN_COST_WITH_TREASURE = 0.01  # A share of the gamble's worth, so that any hope beats giving up.
_HOME_SEARCH_LIMIT = 120  # A way home is sought among about this many positions.


class RatedMove(NamedTuple):
    """A move, with what it adds to the chance of winning compared with giving up.

    `worth` is 1 for a certain win. `cost` is the turns that a gamble takes, and is otherwise infinite. A
    gamble's `goal` is the unknown tile, or the cell to stand in so that the DM must lay more.
    """

    worth: float
    move: Move
    cost: float = math.inf
    goal: Cell | None = None


class Explorer:
    """Makes one decision for the explorer, from his view.

    `habits` is what the match's earlier games have shown of the DM. `stream` adds noise to his choice between
    adjacent tiles. Without it there is none.
    """

    def __init__(
        self, view: View, style: Style, stream: Stream | None = None, habits: HabitChances = ()
    ) -> None:
        if not ropes_in_sight(view.table) and not worth(view.table.carrying):
            style = style._replace(new_cell_worth=style.ropeless_new_cell_worth)
        self._style, self._agenda = style, view.agenda
        self._noise = {side: style.step_noise * stream.fraction() if stream else 0 for side in SIDES}
        self._beliefs = Beliefs(view, style, habits)
        self._planner = Planner(view, min(view.table.stall_in, view.table.turns_left))
        self._finder, self._start = self._planner.finder, self._planner.start
        self._rated_cells: set[Cell] = set()
        self._chances_home: dict[Cell, float] = {}
        self._flare_in_sight = any(FLARE in pile for pile in view.table.things.values())

    def decide(self, avoided: Move | None = None) -> RatedMove:
        """Return the first move of a certain win or else of the best gamble, or give up if that is better.

        A gamble that begins with the move `avoided` is considered only if no other is worth taking.
        """
        win = self._planner.find_win(self._style.work, self._style.max_alterations, bombs=False)
        if win and win.first_move:
            return RatedMove(1, win.first_move)
        best = self._best_gamble(avoided)
        return self._best_gamble(None) if avoided and best.move == GIVE_UP else best

    def _best_gamble(self, avoided: Move | None) -> RatedMove:
        style, table = self._style, self._start.tomb.table
        best = RatedMove(-style.quitting_cost if table.tileset.quitters_flare else 0, GIVE_UP)
        # With the bag empty, a blast on the exit only deals the same tiles again. `last_resort` does better.
        bombs = style.bombs and bool(self._planner.goals) and (table.bag > 0 or worth(self._start.load) > 0)
        alterations = int(style.alters_for_gambles)
        for plan, gambles in self._planner.reachable(style.gamble_work, alterations, bombs, avoided):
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
        """A (worth, cell) for each unknown face-down tile, best first, as if he stood beside it."""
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
        tomb, at, load = plan.position
        if edge is None and (tomb.unsettled or not empty_sides(tomb.table, at)):
            return best
        if worth(load):
            value = self._value_with_treasure(plan, edge)
        elif worth(self._start.load):
            return best  # He does not leave his treasure in order to look for another.
        else:
            value = self._value(plan, edge, can_go_home=True)
            if value > best.worth and not self._finder.leads_home(plan.position, _HOME_SEARCH_LIMIT):
                value = self._value(plan, edge, can_go_home=False)
        goal = beside(at, edge.unknown) if edge and edge.unknown else at
        return RatedMove(value, plan.first_move, plan.cost, goal) if value > best.worth else best

    def _value_with_treasure(self, plan: Plan, edge: Edge | None) -> float:
        """Return the worth of the gamble at the end of `plan`, by its chance of leading him home.

        `edge` is the step into an unknown tile, or None to rate the best step into an empty cell beside him.
        """
        tomb, at, load = plan.position
        sides = [edge.unknown] if edge and edge.unknown else self._sides_to_be_filled(plan.position)
        if not self._chances_home:  # They are costly, so those for the first load serve for every load.
            start = View(self._start.tomb.table, self._agenda, self._start.tomb.known)
            self._chances_home = chances_of_getting_home(start, load, self._beliefs)
        values = []
        for side in sides:
            cell = beside(at, side)
            odds = self._beliefs.odds(cell if cell in tomb.table.backs else None, side, load)
            chance = self._chances_home.get(cell, 0)
            values.append((1 - odds.loses - odds.blocked / 2) * (_LEAST_HOPE + _WORTH_OF_ESCAPE * chance))
        return max(values, default=-1) / (1 + _TURN_COST_WITH_TREASURE * plan.cost)

    def _sides_to_be_filled(self, position: Position) -> list[Side]:
        """Return the sides with an empty cell that he could step into, once his coming has had it filled.

        There are none where he stands already, because the DM has had his chance to fill those.
        """
        table, at = position.tomb.table, position.at
        sides = [side for side in empty_sides(table, at) if not obstacle(table, at, side)]
        return [] if position == self._start else sides

    def _value(self, plan: Plan, edge: Edge | None, can_go_home: bool) -> float:
        """Return the worth of the gamble at the end of `plan`, for an explorer who carries no treasure.

        `edge` is the step into an unknown tile, or None to rate standing beside empty cells. `can_go_home`
        says whether to assume that he can walk back to the exit from there.
        """
        style, (tomb, at, load) = self._style, plan.position
        run_worth = style.run_worth * (1 if can_go_home else 1 - style.cut_off_loss)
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
        prize = odds.finds * find_worth
        new_cells = sum(map(tomb.table.is_empty, around(cell)))
        bonus = style.new_cell_worth * new_cells + self._nearness_bonus(cell)
        bonus *= (1 - odds.loses - odds.blocked) * (1 if can_go_home else style.cut_off_share)
        noise = self._noise[edge.unknown] if plan.cost == 1 else 0
        return (1 - odds.loses - stuck) * run_worth + prize + bonus + noise

    def _value_beside_empty_cells(self, position: Position, run_worth: float) -> float:
        """Return the worth of standing here so that the DM must fill the empty cells, giving a new gamble.

        `run_worth` is the worth of keeping the run. The result is -1 if he could step into none of those
        cells, or if he stands here already.
        """
        odds = [self._beliefs.odds(None, side, position.load) for side in self._sides_to_be_filled(position)]
        if not odds:
            return -1
        risk = min(o.loses + o.stranded * self._style.cut_off_loss for o in odds)
        prize = self._style.find_worth * max(o.finds for o in odds)
        return (1 - risk) * (run_worth + self._nearness_bonus(position.at)) + prize

    def _nearness_bonus(self, cell: Cell) -> float:
        strength = self._style.nearness_worth
        return max((strength / (1 + distance(cell, goal)) for goal in self._planner.goals), default=0)


def _load_worth(load: Pile, style: Style) -> float:
    worths = dict.fromkeys(MINOR_GEAR, style.gear_worth)
    worths |= {ROPE: style.rope_worth, FLARE: style.flare_worth}
    return math.fsum(value for thing, value in worths.items() if thing in load)


def _taking_back(events: Sequence[Event]) -> Move | None:
    """Return the move that would undo the one with these events, if it was a mere step, take or drop."""
    if len(events) != 1:
        return None
    event = events[0]
    if event.kind == "moved" and event.side:
        return GO[OPPOSITE[event.side]]
    if event.kind in ("took", "dropped"):
        return Move("drop" if event.kind == "took" else "take", item=event.things[0].name)
    return None


def explore(
    view: View, style: Style, stream: Stream, habits: HabitChances = (), last_events: Sequence[Event] = ()
) -> RatedMove:
    """Return the computer's move in the explore phase. `last_events` are those of the move before."""
    best = Explorer(view, style, stream, habits).decide(_taking_back(last_events))
    if best.move == GIVE_UP:
        best = best._replace(move=last_resort(view, style))
    if view.table.free_actions >= _MOST_FREE_ACTIONS and best.move.verb in FREE_VERBS:
        return RatedMove(0, PASS)  # He is going round in circles, and the stall limit will end the run.
    return best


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
    exit_, *hats = engine.options(view)
    moves = [exit_, *stream.sample(hats, min(3, len(hats)))]
    quick = split_work(len(moves), style)
    return max(moves, key=lambda move: worth_after(view, move, quick))
