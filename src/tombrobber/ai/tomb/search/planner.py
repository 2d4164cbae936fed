"""Search what the explorer could do, with steps and items, before he learns anything new.

The search is best-first over the positions of `routes`. A plan's priority is its cost in turns, plus 2 for
each alteration, plus an estimate of the turns still to go. An alteration is a deliberate change to the tomb:
a drop, a throw, a switch, or taking away a rope that made a tile climbable. `Planner.find_win` looks for a
certain win, and estimates by the distance to a treasure and on to the exit. `Planner.reachable` makes no
estimate, and so visits the nearest places first, for the explorer to rate the gambles there.

Any item could be dropped in any cell, which would swamp the search, so it is pruned in three ways. He takes
only items that could help in this tomb. He uses one only where it could change something, and only a few
times in a plan. And a quick search merges plans that differ only in alterations far behind him. A thorough
search does not merge those, and is tried when the quick one fails but a win looks possible.

A search stops when its budget of work is spent, so finding no win does not prove that there is none.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tombrobber.ai.tomb.search import trials
from tombrobber.ai.tomb.search.routes import Edge, Position, RouteFinder
from tombrobber.core.grid import SIDES, Cell, around, beside, distance
from tombrobber.core.tomb import items, stages
from tombrobber.core.tomb.moves import PASS, SWITCH, Move
from tombrobber.core.tomb.names import CREATURES, FREE_VERBS, ThingName
from tombrobber.core.tomb.state import View
from tombrobber.core.tomb.table import (
    BOMB,
    DAMSEL,
    EXIT,
    KEY,
    MONSTER,
    ROPE,
    TRAPDOOR,
    WAGON,
    Pile,
    Table,
    Thing,
    worth,
)
from tombrobber.core.tomb.terrain import climbable, entering_obstacle, leaving_obstacle

_FREE_ACTION_COST = 0.6  # In turns, and enough to deter pointless free actions.
_ALWAYS_USEFUL: frozenset[ThingName] = frozenset({"treasure", "rope", "trapdoor", "wagon"})
_USEFUL_FOR_GAMBLES: frozenset[ThingName] = frozenset({"flare", "gun", "slippers", "whip"})
_Estimate = Callable[[Position], int]
_Visited = set[tuple[Cell, Pile | bool]]


class Plan(NamedTuple):
    """A position that the explorer can reach, and what it takes to get there.

    Only `first_move` is kept, because he plans afresh after every move; it is None at the start. `cost` is in
    turns. `quiet_turns` counts the plan's turns since its last flip. `alterations` holds the cell and move of
    each deliberate change to the tomb.
    """

    position: Position
    first_move: Move | None = None
    cost: float = 0
    quiet_turns: int = 0
    alterations: frozenset[tuple[Cell, Move]] = frozenset()

    def key(self, thorough: bool) -> object:
        """Return a key that is equal for plans that the search should treat as duplicates.

        Such plans may have flipped different tiles. Unless `thorough`, the key also ignores alterations that
        are two or more cells away, except switches, or the search would walk the whole tomb again for each.
        """
        tomb, at, load = self.position
        alterations = self.alterations
        if alterations and not thorough:
            alterations = frozenset(a for a in alterations if a[1] == SWITCH or distance(a[0], at) < 2)
        return at, load, alterations, tomb.unsettled and tomb

    def extended(self, edge: Edge) -> "Plan":
        tomb, at, _ = self.position
        move, first_move = edge.move, self.first_move or edge.move
        quiet_turns, alterations = self.quiet_turns, self.alterations
        if move.verb not in FREE_VERBS:
            cost, quiet_turns = self.cost + 1, quiet_turns + 1
        else:
            cost = self.cost + _FREE_ACTION_COST
            if move.verb != "take" or (move.item == "rope" and not tomb.table.tiles[at].kind.ladder):
                alterations |= {(at, move)}
        return Plan(edge.position, first_move, cost, 0 if edge.flips else quiet_turns, alterations)


def treasure_cells(position: Position) -> list[Cell]:
    tomb = position.tomb
    lying = [cell for cell, pile in tomb.table.things.items() if worth(pile)]
    return lying + [cell for cell, kind in tomb.known.items() if kind.holds == "treasure"]


def ropes_in_sight(table: Table) -> int:
    return sum(pile.count(ROPE) for pile in (table.carrying, *table.things.values()))


class Planner:
    """Searches from a view, for plans that flip or win within `turns_left` turns.

    `start` is the view's position in the graph that `finder` builds. `goals` holds the exit if he carries a
    treasure, and otherwise the cells of the known treasures.
    """

    def __init__(self, view: View, turns_left: int) -> None:
        self.finder, self._turns_left = RouteFinder(), turns_left
        self.start = self.finder.start(view)
        table, known = self.start.tomb.table, self.start.tomb.known
        self.goals = [EXIT] if worth(self.start.load) else treasure_cells(self.start)
        self._features = {tile.feature for tile in table.tiles.values()}
        self._features |= {kind.feature for kind in known.values()}
        things = {thing.name for pile in table.things.values() for thing in pile}
        things_hidden = {kind.holds for kind in known.values()}
        self._tools = set(_ALWAYS_USEFUL)
        for feature in self._features:
            self._tools |= trials.protective_items(feature, None)
        for creature in CREATURES:
            if creature in things or creature in things_hidden:
                self._tools |= trials.protective_items(None, creature)

    def find_win(self, work: int, max_alterations: int, bombs: bool) -> Plan | None:
        """Return a plan that is certain to bring a treasure to the exit, or None if none is found.

        Half of `work` goes to a quick search, which misses plans that take two journeys or that prepare the
        way back. The rest goes to a thorough one, if the quick one got hold of a treasure or there are two
        ropes. `max_alterations` and `bombs` are as in `reachable`.
        """
        if not self.goals:
            return None
        wanted, got_treasure = self._wanted_items(bombs), False
        for plan, _ in self._search(work // 2, max_alterations, wanted, self._estimate_turns, thorough=False):
            if plan.position.won:
                return plan
            got_treasure = got_treasure or worth(plan.position.load) > 0
        if not got_treasure and ropes_in_sight(self.start.table) < 2:
            return None
        found = self._search(work // 2, max_alterations, wanted, self._estimate_turns, thorough=True)
        return next((plan for plan, _ in found if plan.position.won), None)

    def reachable(
        self, work: int, max_alterations: int, bombs: bool, avoided: Move | None = None
    ) -> Iterator[tuple[Plan, list[Edge]]]:
        """Yield a plan for each position in reach, nearest first, with its edges into unknown tiles.

        The search stops once it has spent `work`, as `finder` counts it. `max_alterations` is the most drops,
        throws and switches in a plan, though he may always free his hands for a treasure or put down the
        damsel. `bombs` lets him take a bomb, and light it to open a way. No plan begins with the move
        `avoided`.
        """
        wanted = self._wanted_items(bombs) | _USEFUL_FOR_GAMBLES
        return self._search(
            work, max_alterations, wanted, lambda position: 0, thorough=False, avoided=avoided
        )

    def _wanted_items(self, bombs: bool) -> set[ThingName]:
        return {*self._tools, "bomb"} if bombs else self._tools

    def _estimate_turns(self, position: Position) -> int:
        if worth(position.load):
            return distance(position.at, EXIT)
        return 1 + min(distance(position.at, goal) + distance(goal, EXIT) for goal in self.goals)

    def _search(
        self,
        work: int,
        max_alterations: int,
        wanted: set[ThingName],
        estimate: _Estimate,
        thorough: bool,
        avoided: Move | None = None,
    ) -> Iterator[tuple[Plan, list[Edge]]]:
        """Yield plans best first until `work` is spent, each with its edges into unknown tiles.

        `estimate` guesses the turns still to go from a position. `wanted` names the items that he may take.
        """
        order, stop = count(), self.finder.work + work
        start = Plan(self.start)
        heap = [(0.0, next(order), start, start.key(thorough))]
        seen: set[object] = set()
        visited: _Visited = set()
        while heap and self.finder.work < stop:
            _, _, plan, key = heappop(heap)
            if key in seen:
                continue
            seen.add(key)
            at_limit = sum(move.verb != "take" for _, move in plan.alterations) >= max_alterations
            if not thorough:
                visited.add((plan.position.at, plan.position.load))
                visited.add((plan.position.at, worth(plan.position.load) > 0))
            edges = [] if plan.position.won else self._edges_from(plan.position, wanted, at_limit, visited)
            yield plan, [edge for edge in edges if edge.unknown]
            for edge in edges:
                if edge.unknown or (plan is start and edge.move == avoided):
                    continue
                onward = plan.extended(edge)
                key = onward.key(thorough)
                if key not in seen and (onward.quiet_turns < self._turns_left or edge.position.won):
                    priority = onward.cost + 2 * len(onward.alterations) + estimate(edge.position)
                    heappush(heap, (priority, next(order), onward, key))
            self.finder.work += 5 * len(edges)

    def _edges_from(
        self, position: Position, wanted: set[ThingName], at_limit: bool, visited: _Visited
    ) -> list[Edge]:
        """Return the edges worth trying from `position`: its steps, and its useful free actions.

        While a bomb burns he only steps or passes. `at_limit` says that the plan has used all its
        alterations.
        """
        tomb, at, load = position
        if tomb.unsettled and stages.lit_bomb_cells(position.table):
            # A bomb on the exit is waited out there, in safety.
            stays = [edge] if (edge := self.finder.follow(position, PASS)) else []
            if at == EXIT and EXIT in stages.lit_bomb_cells(tomb.table):
                return stays
            return stays + self.finder.steps(position)
        edges = list(self.finder.steps(position))
        if load or at in tomb.table.things or tomb.table.tiles[at].feature == "switch":
            table = position.table
            self.finder.work += 15
            moves = list(_takes_and_drops(table, wanted, at_limit))
            if not at_limit:
                moves += self._altering_moves(table, wanted)
            for move in moves:
                if _is_redundant(table, move, visited) or items.objection(table, move):
                    continue
                if edge := self.finder.follow(position, move):
                    edges.append(edge)
        return edges

    def _altering_moves(self, table: Table, wanted: set[ThingName]) -> Iterator[Move]:
        """Yield the uses of a switch, rope, trapdoor or bomb that might open a way. Some may be illegal."""
        at, load = table.at, table.carrying
        if "gate" in self._features and not table.gates_open:
            yield SWITCH
        if ROPE in load:
            yield from _rope_moves(table)
        below = beside(at, "down")
        if TRAPDOOR in load and leaving_obstacle(table, at, "down") and not table.is_empty(below):
            yield Move("drop", item="trapdoor")
        if BOMB in load and "bomb" in wanted and (at == EXIT or self._bomb_would_clear_way(table)):
            yield Move("drop", item="bomb")

    def _bomb_would_clear_way(self, table: Table) -> bool:
        """Return whether a blast in his cell would clear an obstacle or a killer on the side of a goal."""
        for side, near in zip(SIDES, around(table.at), strict=True):
            if near in table.tiles and any(distance(near, g) < distance(table.at, g) for g in self.goals):
                deadly = MONSTER in table.pile(near) or trials.kills_every_time(table.tiles[near].feature)
                if deadly or entering_obstacle(table, near, side, KEY in table.carrying):
                    return True
        return False


def _is_redundant(table: Table, move: Move, visited: _Visited) -> bool:
    """Return whether an earlier plan has already achieved what this take, or drop of a rope, is for.

    `visited` has two entries for each position so far: its cell with the load, and its cell with whether that
    load had a treasure.
    """
    if move.verb == "take" and move.item and not table.carrying:
        return (table.at, (Thing(move.item),)) in visited
    drops_rope = move == Move("drop", item="rope")
    if drops_rope and not _needs_rope(table, table.at) and table.at not in table.things:
        return (beside(table.at, "up"), worth(table.carrying) > 0) in visited
    return False


def _takes_and_drops(table: Table, wanted: set[ThingName], at_limit: bool) -> Iterator[Move]:
    """Yield the moves that take wanted items here, or free his hands for them. Some may be illegal."""
    held = {thing.name for thing in table.carrying}
    useful = {thing.name for thing in table.here} & wanted - (held - {"treasure", "rope"})
    yield from (Move("take", item=name) for name in sorted(useful))
    if DAMSEL in table.carrying:
        yield from (Move("take", item="hat"), Move("drop", item="damsel"))
    elif useful - held and WAGON not in table.carrying and (not at_limit or "treasure" in useful):
        # A bomb cannot be put down unlit; for a treasure he drops it and runs.
        droppable = held if "treasure" in useful else held - {"bomb"}
        yield from (Move("drop", item=name) for name in sorted(droppable))


def _rope_moves(table: Table) -> Iterator[Move]:
    """Yield the drops and throws of his rope that could let him climb, or make a tile safe to stand on."""
    at, above = table.at, beside(table.at, "up")
    way_up = above not in table.tiles or not entering_obstacle(table, above, "up")
    if not climbable(table, at) and (way_up or _needs_rope(table, at)):
        yield Move("drop", item="rope")
    for side, near in zip(SIDES, around(at), strict=True):
        if near in table.tiles and not climbable(table, near) and _needs_rope(table, near):
            yield Move("throw", side)


def _needs_rope(table: Table, cell: Cell) -> bool:
    return table.tiles[cell].ground == "open" or trials.rope_helps(table.tiles[cell].feature)
