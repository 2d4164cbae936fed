"""Everything that the explorer could do before he learns something new, most promising first."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tombrobber.ai.tomb import trials
from tombrobber.ai.tomb.routes import Atlas, Position, Way
from tombrobber.core.grid import SIDES, Cell, around, beside, distance
from tombrobber.core.tomb import items, stages
from tombrobber.core.tomb.moves import PASS, SWITCH, Move
from tombrobber.core.tomb.names import CREATURES, FREE_VERBS, ThingName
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

_FREE_ACTION = 0.6  # its cost in turns: enough that he does not fidget
_ALWAYS_USEFUL: frozenset[ThingName] = frozenset({"treasure", "rope", "trapdoor", "wagon"})
_FOR_THE_UNKNOWN: frozenset[ThingName] = frozenset({"flare", "gun", "slippers", "whip"})
_Been = set[
    tuple[Cell, Pile | bool]
]  # cells reached, each with his load, and with whether it held a treasure


class Plan(NamedTuple):
    """A position, and what getting there takes."""

    position: Position
    first: Move | None = None
    cost: float = 0
    turns: int = 0  # since the last flip
    chores: frozenset[tuple[Cell, Move]] = frozenset()  # changes made to the tomb on purpose

    def identity(self, thorough: bool) -> object:
        """Plans that agree in this are taken as one, though they may have flipped different tiles.

        A quick search forgets the chores behind him, or each would have it walk the whole tomb again.
        """
        world, at, load = self.position
        chores = self.chores
        if chores and not thorough:
            chores = frozenset(chore for chore in chores if chore[1] == SWITCH or distance(chore[0], at) < 2)
        return at, load, chores, world.ticking and world

    def then(self, way: Way) -> "Plan":
        world, at, _ = self.position
        move, first = way.move, self.first or way.move
        if move.verb not in FREE_VERBS:
            return Plan(way.position, first, self.cost + 1, 0 if way.flips else self.turns + 1, self.chores)
        unties = move.item == "rope" and not world.table.tiles[at].kind.ladder
        chores = self.chores | {(at, move)} if move.verb != "take" or unties else self.chores
        return Plan(way.position, first, self.cost + _FREE_ACTION, 0 if way.flips else self.turns, chores)


def treasures(position: Position) -> list[Cell]:
    world = position.world
    lying = [cell for cell, pile in world.table.things.items() if worth(pile)]
    return lying + [cell for cell, kind in world.known.items() if kind.holds == "treasure"]


def has_rope_about(table: Table) -> bool:
    return any(ROPE in pile for pile in (table.carrying, *table.things.values()))


class Planner:
    """Tries each item only where it could change something, or the choices would swamp the search."""

    def __init__(self, atlas: Atlas, start: Position, turns_left: int) -> None:
        self._atlas, self._start, self._turns_left = atlas, start, turns_left
        table, known = start.world.table, start.world.known
        self.goals = [EXIT] if worth(start.load) else treasures(start)
        self._features = {tile.feature for tile in table.tiles.values()}
        self._features |= {kind.feature for kind in known.values()}
        things = {thing.name for pile in table.things.values() for thing in pile}
        things_hidden = {kind.holds for kind in known.values()}
        self._tools = set(_ALWAYS_USEFUL)
        for feature in self._features:
            self._tools |= trials.answers(feature, None)
        for creature in CREATURES:
            if creature in things or creature in things_hidden:
                self._tools |= trials.answers(None, creature)

    def win(self, work: int, chores: int, bombs: bool) -> Plan | None:
        """A certain way to the exit with a treasure."""
        if not self.goals:
            return None
        wanted, lifted = self._wanted(bombs), False
        for plan, _ in self._search(work // 2, chores, wanted, self._still_to_go):
            if plan.position.won:
                return plan
            lifted = lifted or worth(plan.position.load) > 0
        # The quick search misses plans that take two journeys, or that prepare the way back.
        if not lifted and not self._has_two_ropes():
            return None
        found = self._search(work // 2, chores, wanted, self._still_to_go, thorough=True)
        return next((plan for plan, _ in found if plan.position.won), None)

    def _has_two_ropes(self) -> bool:
        piles = self._start.load, *self._start.world.table.things.values()
        return sum(pile.count(ROPE) for pile in piles) > 1

    def gambles(self, work: int, chores: int, bombs: bool) -> Iterator[tuple[Plan, list[Way]]]:
        """Each place that he can reach, nearest first, with the ways from it into the unknown."""
        return self._search(work, chores, self._wanted(bombs) | _FOR_THE_UNKNOWN, lambda position: 0)

    def _wanted(self, bombs: bool) -> set[ThingName]:
        return {*self._tools, "bomb"} if bombs else self._tools

    def _still_to_go(self, position: Position) -> int:
        if worth(position.load):
            return distance(position.at, EXIT)
        return 1 + min(distance(position.at, goal) + distance(goal, EXIT) for goal in self.goals)

    def _search(
        self,
        work: int,
        chores: int,
        wanted: set[ThingName],
        estimate: Callable[[Position], int],
        thorough: bool = False,
    ) -> Iterator[tuple[Plan, list[Way]]]:
        order, stop = count(), self._atlas.work + work
        start = Plan(self._start)
        heap = [(0.0, next(order), start, start.identity(thorough))]
        seen: set[object] = set()
        been: _Been = set()
        while heap and self._atlas.work < stop:
            _, _, plan, identity = heappop(heap)
            if identity in seen:
                continue
            seen.add(identity)
            chores_used_up = sum(move.verb != "take" for _, move in plan.chores) >= chores
            if not thorough:
                been.add((plan.position.at, plan.position.load))
                been.add((plan.position.at, worth(plan.position.load) > 0))
            ways = [] if plan.position.won else self._ways(plan.position, wanted, chores_used_up, been)
            yield plan, [way for way in ways if way.unknown]
            for way in ways:
                if way.unknown:
                    continue
                onward = plan.then(way)
                identity = onward.identity(thorough)
                if identity not in seen and (onward.turns < self._turns_left or way.position.won):
                    urgency = onward.cost + 2 * len(onward.chores) + estimate(way.position)
                    heappush(heap, (urgency, next(order), onward, identity))
            self._atlas.work += 5 * len(ways)

    def _ways(
        self, position: Position, wanted: set[ThingName], chores_used_up: bool, been: _Been
    ) -> list[Way]:
        world, at, load = position
        if world.ticking and stages.burning(position.table):
            # A bomb on the exit is waited out there, in safety.
            stays = [way] if (way := self._atlas.follow(position, PASS)) else []
            if at == EXIT and EXIT in stages.burning(world.table):
                return stays
            return stays + self._atlas.steps(position)
        ways = list(self._atlas.steps(position))
        if load or at in world.table.things or world.table.tiles[at].feature == "switch":
            table = position.table
            self._atlas.work += 15
            moves = list(_swaps(table, wanted, chores_used_up))
            if not chores_used_up:
                moves += self._chores(table, wanted)
            for move in moves:
                if _needless(table, move, been) or items.objection(table, move):
                    continue
                if way := self._atlas.follow(position, move):
                    ways.append(way)
        return ways

    def _chores(self, table: Table, wanted: set[ThingName]) -> Iterator[Move]:
        at, load = table.at, table.carrying
        if "gate" in self._features and not table.gates_open:
            yield SWITCH
        if ROPE in load:
            yield from _rope_work(table)
        if (
            TRAPDOOR in load
            and leaving_obstacle(table, at, "down")
            and not table.is_empty(beside(at, "down"))
        ):
            yield Move("drop", item="trapdoor")
        if BOMB in load and "bomb" in wanted and (at == EXIT or self._in_the_way(table)):
            yield Move("drop", item="bomb")

    def _in_the_way(self, table: Table) -> bool:
        """Whether a blast here would clear an obstacle on the side where the treasure or the exit lies."""
        for side, near in zip(SIDES, around(table.at), strict=True):
            if near in table.tiles and any(
                distance(near, goal) < distance(table.at, goal) for goal in self.goals
            ):
                deadly = MONSTER in table.pile(near) or trials.kills_every_time(table.tiles[near].feature)
                if deadly or entering_obstacle(table, near, side, KEY in table.carrying):
                    return True
        return False


def _needless(table: Table, move: Move, been: _Been) -> bool:
    """Whether a quicker plan has already got what this move is for."""
    if move.verb == "take" and move.item and not table.carrying:
        return (table.at, (Thing(move.item),)) in been
    if move == Move("drop", item="rope") and not _gives_way(table, table.at) and table.at not in table.things:
        return (beside(table.at, "up"), worth(table.carrying) > 0) in been
    return False


def _swaps(table: Table, wanted: set[ThingName], chores_used_up: bool) -> Iterator[Move]:
    """Taking what he can use, and making room for it."""
    held = {thing.name for thing in table.carrying}
    useful = {thing.name for thing in table.here} & wanted - (held - {"treasure", "rope"})
    yield from (Move("take", item=name) for name in sorted(useful))
    if DAMSEL in table.carrying:
        yield from (Move("take", item="hat"), Move("drop", item="damsel"))
    elif useful - held and WAGON not in table.carrying and (not chores_used_up or "treasure" in useful):
        # A bomb cannot be put down unlit; for a treasure he drops it and runs.
        yield from (
            Move("drop", item=name) for name in sorted(held) if name != "bomb" or "treasure" in useful
        )


def _rope_work(table: Table) -> Iterator[Move]:
    at, above = table.at, beside(table.at, "up")
    way_up = above not in table.tiles or not entering_obstacle(table, above, "up")
    if not climbable(table, at) and (way_up or _gives_way(table, at)):
        yield Move("drop", item="rope")
    for side, near in zip(SIDES, around(at), strict=True):
        if near in table.tiles and not climbable(table, near) and _gives_way(table, near):
            yield Move("throw", side)


def _gives_way(table: Table, cell: Cell) -> bool:
    return table.tiles[cell].ground == "open" or trials.rope_helps(table.tiles[cell].feature)
