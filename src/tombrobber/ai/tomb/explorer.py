"""The computer as explorer: win if he knows how, and otherwise take the best gamble."""

import math
from functools import cached_property
from typing import NamedTuple

from tombrobber.ai.tomb.beliefs import Beliefs
from tombrobber.ai.tomb.habits import Chances
from tombrobber.ai.tomb.planner import Plan, Planner, has_rope_about
from tombrobber.ai.tomb.routes import Atlas, Position, Way
from tombrobber.ai.tomb.style import Style
from tombrobber.core.grid import SIDES, Cell, around, beside, distance
from tombrobber.core.rng import Stream
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.foresight import foresee
from tombrobber.core.tomb.items import FUSE
from tombrobber.core.tomb.moves import GIVE_UP, PASS, Move
from tombrobber.core.tomb.names import FREE_VERBS
from tombrobber.core.tomb.stages import burning
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import (
    BOMB,
    EXIT,
    FLARE,
    GUN,
    ROPE,
    SLIPPERS,
    TRAPDOOR,
    WAGON,
    WHIP,
    Pile,
    worth,
)
from tombrobber.core.tomb.terrain import empty_sides, obstacle

_MOST_FREE_ACTIONS = 8
_NEARBY = 3  # turns beyond the best gamble so far, within which he looks at everything
_WORTH_A_WALK = 0.01
_HOME_CHECK = 120  # places looked at for a way home


class Verdict(NamedTuple):
    """A move, and what it adds to the chance of winning over giving up."""

    worth: float
    move: Move
    cost: float = math.inf


class Explorer:
    def __init__(self, view: View, style: Style, stream: Stream | None = None, habits: Chances = ()) -> None:
        """`habits` is what the match's earlier games have shown of the DM."""
        if not has_rope_about(view.table) and not worth(view.table.carrying):
            style = style._replace(curiosity=style.ropeless_curiosity)
        self._style = style
        self._whims = {side: style.caprice * stream.fraction() if stream else 0 for side in SIDES}
        self._atlas = Atlas()
        self._beliefs = Beliefs(view, style, habits)
        self._start = self._atlas.start(view)
        table = view.table
        self._weighed: set[Cell] = set()
        self._flare_about = any(FLARE in pile for pile in table.things.values())
        turns_left = min(table.stall_in, table.turns_left)
        self._planner = Planner(self._atlas, self._start, turns_left)

    def decide(self) -> Verdict:
        style, gives_flare = self._style, self._start.world.table.tileset.quitters_flare
        best = Verdict(-style.quitting_cost if gives_flare else 0, GIVE_UP)
        win = self._planner.win(style.work, style.chores, bombs=False)
        if win and win.first:
            return Verdict(1, win.first)
        bombs = style.bombs and bool(self._planner.goals)
        for plan, gambles in self._planner.gambles(style.gamble_work, int(style.probes), bombs):
            farther = plan.cost - best.cost
            if farther > style.horizon or (farther > _NEARBY and not self._could_beat(best)):
                break
            for way in gambles:
                assert way.unknown is not None
                self._weighed.add(beside(way.position.at, way.unknown))
                best = self._better(best, plan.then(way), way)
            if plan.first and plan.position.world.table.bag:
                best = self._better(best, plan, None)
        return best

    @cached_property
    def _promise(self) -> list[tuple[float, Cell]]:
        """Roughly what each face-down tile would be worth if he stood by it, the best first."""
        table, load = self._start.world.table, self._start.load
        going_on = self._style.run_worth + _kit_worth(load, self._style)
        found = []
        for cell, back in table.backs.items():
            if cell not in self._start.world.known:
                odds = self._beliefs.odds(cell, "up" if back.side == "up" else "right", load)
                found.append(
                    ((1 - odds.loses - odds.sticks) * going_on + odds.finds * self._style.find_worth, cell)
                )
        return sorted(found, reverse=True)

    def _could_beat(self, best: Verdict) -> bool:
        """Whether it is worth looking farther afield."""
        if self._planner.goals or self._flare_about:
            return True
        promise = next((value for value, cell in self._promise if cell not in self._weighed), 0)
        return promise > best.worth + _WORTH_A_WALK

    def _better(self, best: Verdict, plan: Plan, way: Way | None) -> Verdict:
        """The way home is costly to find, so it is looked for only if it could tip the choice."""
        assert plan.first is not None
        if way is None and (
            plan.position.world.ticking or not empty_sides(plan.position.world.table, plan.position.at)
        ):
            return best
        value = self._value(plan, way, way_home=True)
        if value > best.worth and not self._way_home(plan.position):
            value = self._value(plan, way, way_home=False)
        return Verdict(value, plan.first, plan.cost) if value > best.worth else best

    def _way_home(self, position: Position) -> bool:
        return self._atlas.leads_home(position, _HOME_CHECK)

    def _value(self, plan: Plan, way: Way | None, way_home: bool) -> float:
        style, (world, at, load) = self._style, plan.position
        laden = worth(load) > 0
        going_on = style.run_worth * (1 if way_home else 1 - style.cut_off)
        if laden:
            going_on += 0.15
        going_on += _kit_worth(load, style) * (1 if way_home else 0.1)
        going_on -= style.haste * (plan.cost + distance(at, EXIT) / 2)
        if way is None or way.unknown is None:
            return self._fresh_ground(plan.position, going_on)
        cell = beside(at, way.unknown)
        odds = self._beliefs.odds(cell if cell in world.table.backs else None, way.unknown, load)
        if way.flips or cell not in world.table.backs:
            odds = odds._replace(loses=min(1.0, 1.3 * odds.loses))
        if FLARE in load:
            odds = odds._replace(loses=0.3 * odds.loses, sticks=0.2 * odds.sticks)
        stuck = odds.sticks * style.cut_off if way_home and style.minds_way_back else 0
        prize = 0 if laden else odds.finds * (style.find_worth if way_home else style.far_find_worth)
        news = style.curiosity * sum(map(world.table.is_empty, around(cell))) + self._pull(cell, laden)
        news *= (1 - odds.loses - odds.blocked) * (1 if way_home or laden else style.far_hope)
        whim = self._whims[way.unknown] if plan.cost == 1 else 0
        return (1 - odds.loses - stuck) * going_on + prize + news + whim

    def _fresh_ground(self, position: Position, going_on: float) -> float:
        """Standing by empty cells makes the DM fill them, and then there is a gamble to take."""
        table, at, load = position.world.table, position.at, position.load
        sides = [side for side in empty_sides(table, at) if not obstacle(table, at, side)]
        if not sides or position == self._start:
            return -1
        odds = [self._beliefs.odds(None, side, load) for side in sides]
        risk = min(o.loses + o.sticks * self._style.cut_off for o in odds)
        prize = self._style.find_worth * max(o.finds for o in odds)
        return (1 - risk) * (going_on + self._pull(at, worth(load) > 0)) + prize

    def _pull(self, cell: Cell, laden: bool) -> float:
        """Toward the exit with a treasure; otherwise toward one that he knows of but cannot yet fetch."""
        goals = [EXIT] if laden else self._planner.goals
        strength = 0.3 if laden else self._style.pull
        return max((strength / (1 + distance(cell, goal)) for goal in goals), default=0)


def _kit_worth(load: Pile, style: Style) -> float:
    worths = dict.fromkeys((GUN, SLIPPERS, WHIP, WAGON, TRAPDOOR), style.gear_worth)
    worths |= {ROPE: style.rope_worth, FLARE: style.flare_worth}
    return math.fsum(value for thing, value in worths.items() if thing in load)


def _last_resort(view: View, style: Style) -> Move:
    """Before giving up: think harder, and failing that, bomb the exit so that the DM must lay it anew."""
    table, hardest = view.table, Style()
    if style.work < hardest.work and style.bombs:
        atlas = Atlas()
        win = Planner(atlas, atlas.start(view), table.stall_in).win(hardest.work, hardest.chores, bombs=True)
        if win and win.first:
            return win.first
    if table.at == EXIT and EXIT in burning(table):
        return PASS
    if table.at != EXIT or table.stall_in <= FUSE:
        return GIVE_UP
    steps = [Move("drop", item="bomb"), Move("take", item="bomb")]
    steps += [Move("drop", item=thing.name) for thing in table.carrying if BOMB in table.here]
    return next((move for move in steps if not engine.objection(view, move)), GIVE_UP)


def explore(view: View, style: Style, stream: Stream, habits: Chances = ()) -> Move:
    move = Explorer(view, style, stream, habits).decide().move
    if move == GIVE_UP:
        move = _last_resort(view, style)
    if view.table.free_actions >= _MOST_FREE_ACTIONS and move.verb in FREE_VERBS:
        return PASS  # he is going round in circles; the stall limit will see to it
    return move


def prospects(view: View, move: Move, style: Style) -> float:
    """How the explorer stands after a move, from -1 to 1."""
    outlook = foresee(view, move)
    if outlook.first("won"):
        return 1
    if outlook.first("died", "swapped", "stalled", "drawn"):
        return -0.01
    if outlook.unknown or outlook.first("scared"):
        return style.run_worth * 0.5
    return Explorer(outlook.view, style).decide().worth


def shared_among(choices: int, style: Style) -> Style:
    return style._replace(work=style.work // choices, gamble_work=style.gamble_work * 2 // (choices + 1))


def choose_start(view: View, style: Style, stream: Stream) -> Move:
    exit_, *hats = engine.options(view)
    moves = [exit_, *stream.sample(hats, min(3, len(hats)))]
    brief = shared_among(len(moves), style)
    return max(moves, key=lambda move: prospects(view, move, brief))
