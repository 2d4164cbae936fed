"""Everything that the explorer could do before he learns something new, most promising first."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tombrobber.ai.tomb.routes import Atlas, Place, Way
from tombrobber.core.grid import SIDES, Cell, around, beside, distance
from tombrobber.core.tomb import items, stages
from tombrobber.core.tomb.moves import PASS, SWITCH, Move
from tombrobber.core.tomb.table import BOMB, DAMSEL, EXIT, KEY, MONSTER, ROPE, TRAPDOOR, WAGON, Table, worth
from tombrobber.core.tomb.terrain import climbable, entering_obstacle, leaving_obstacle

_FREE_ACTION = 0.6  # its cost in turns: enough that he does not fidget
_ANSWERS = {
    "locked-door": {"key"},
    "spikes": {"whip"},
    "monster": {"gun", "slippers"},
    "snake": {"gun", "slippers"},
}


class Plan(NamedTuple):
    """A place, and what getting there takes."""

    place: Place
    first: Move | None = None
    cost: float = 0
    turns: int = 0  # since the last flip
    chores: frozenset[tuple[Cell, Move]] = frozenset()  # changes made to the tomb on purpose

    @property
    def identity(self) -> object:
        """Plans that agree in this are taken as one, though they may have flipped different tiles."""
        world, at, load = self.place
        return at, load, self.chores, world.ticking and world

    def then(self, way: Way) -> "Plan":
        world, at, _ = self.place
        free = way.move.verb in items.FREE_VERBS
        unties = way.move.item == "rope" and not world.table.tiles[at].kind.ladder
        return Plan(
            way.place,
            self.first or way.move,
            self.cost + (_FREE_ACTION if free else 1),
            0 if way.flips else self.turns + (not free),
            self.chores | {(at, way.move)} if free and (way.move.verb != "take" or unties) else self.chores,
        )


def treasures(place: Place) -> list[Cell]:
    world = place.world
    lying = [cell for cell, pile in world.table.things.items() if worth(pile)]
    return lying + [cell for cell, kind in world.known.items() if kind.holds == "treasure"]


class Planner:
    """Tries each item only where it could change something, or the choices would swamp the search."""

    def __init__(self, atlas: Atlas, start: Place, turns_left: int) -> None:
        self._atlas, self._start, self._turns_left = atlas, start, turns_left
        table, known = start.world.table, start.world.known
        self.goals = [EXIT] if worth(start.load) else treasures(start)
        self._present = {tile.feature for tile in table.tiles.values()}
        self._present |= {thing.name for pile in table.things.values() for thing in pile}
        self._present |= {word for kind in known.values() for word in (kind.feature, kind.holds)}
        self._tools = {"treasure", "rope", "trapdoor"}.union(*(_ANSWERS.get(p, ()) for p in self._present))

    def win(self, work: int, chores: int, bombs: bool) -> Plan | None:
        """A certain way to the exit with a treasure."""
        if not self.goals:
            return None
        wanted = self._tools | {"wagon"} | ({"bomb"} if bombs else set())
        found = self._search(work, chores, wanted, self._still_to_go)
        return next((plan for plan, _ in found if plan.place.won), None)

    def gambles(self, work: int, chores: int, bombs: bool) -> Iterator[tuple[Plan, list[Way]]]:
        """Each place that he can reach, nearest first, with the ways from it into the unknown."""
        wanted = self._tools | {"wagon", "flare", "gun", "slippers", "whip"} | ({"bomb"} if bombs else set())
        return self._search(work, chores, wanted, lambda place: 0)

    def _still_to_go(self, place: Place) -> int:
        if worth(place.load):
            return distance(place.at, EXIT)
        return 1 + min(distance(place.at, goal) + distance(goal, EXIT) for goal in self.goals)

    def _search(
        self, work: int, chores: int, wanted: set[str], estimate: Callable[[Place], int]
    ) -> Iterator[tuple[Plan, list[Way]]]:
        order, stop = count(), self._atlas.work + work
        heap = [(0.0, next(order), Plan(self._start))]
        seen: set[object] = set()
        while heap and self._atlas.work < stop:
            _, _, plan = heappop(heap)
            if plan.identity in seen:
                continue
            seen.add(plan.identity)
            chores_used_up = sum(move.verb != "take" for _, move in plan.chores) >= chores
            ways = [] if plan.place.won else self._ways(plan.place, wanted, chores_used_up)
            yield plan, [way for way in ways if way.unknown]
            for way in ways:
                onward = plan.then(way)
                in_time = onward.turns < self._turns_left or way.place.won
                if not way.unknown and in_time and onward.identity not in seen:
                    urgency = onward.cost + 2 * len(onward.chores) + estimate(way.place)
                    heappush(heap, (urgency, next(order), onward))
            self._atlas.work += 5 * len(ways)

    def _ways(self, place: Place, wanted: set[str], chores_used_up: bool) -> list[Way]:
        world, at, load = place
        if world.ticking and stages.burning(place.table):
            # A bomb on the exit is waited out there, in safety.
            stays = [way] if (way := self._atlas.follow(place, PASS)) else []
            return (
                stays
                if at == EXIT and EXIT in stages.burning(world.table)
                else stays + self._atlas.steps(place)
            )
        ways = list(self._atlas.steps(place))
        if load or at in world.table.things or world.table.tiles[at].feature == "switch":
            table = place.table
            self._atlas.work += 15
            for move in (
                *_swaps(table, wanted, chores_used_up),
                *(() if chores_used_up else self._chores(table, wanted)),
            ):
                if not items.objection(table, move) and (way := self._atlas.follow(place, move)):
                    ways.append(way)
        return ways

    def _chores(self, table: Table, wanted: set[str]) -> Iterator[Move]:
        at, load = table.at, table.carrying
        if "gate" in self._present and not table.switches_off:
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
                deadly = MONSTER in table.pile(near) or table.tiles[near].feature in ("spikes", "gas")
                if deadly or entering_obstacle(table, near, side, KEY in table.carrying):
                    return True
        return False


def _swaps(table: Table, wanted: set[str], chores_used_up: bool) -> Iterator[Move]:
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
    return table.tiles[cell].ground == "open" or table.tiles[cell].feature in ("spikes", "crumbling")
