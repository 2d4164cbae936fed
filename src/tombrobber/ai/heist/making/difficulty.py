"""Rate a heist by how long a simulated player wanders before he wins, and by how much he must think of.

He knows the rules and can undo, but has no insight. He tries first what brings him nearer to the treasure or
home, and he tires of standing in the same cell with the same load. So he is slow where there is much to
explore and much of it is a dead end. He never has to hold a plan in mind, as a person must, so each detour of
the shortest line, and each different deed in it, adds a little more.
"""

from collections import Counter
from heapq import heappop, heappush
from math import inf, log2
from random import Random
from statistics import fmean

from tombrobber.ai.heist.making.interest import Interest
from tombrobber.ai.heist.positions import Positions
from tombrobber.ai.search import Budget
from tombrobber.core.tomb.state import State

_PLAYERS = 6
_MOST_TRIED = 16_000
_BOREDOM, _WHIM = 1.5, 3.0  # Both are in cells of the way that is still to go.


def difficulty(start: State, line: Interest) -> float:
    """One point is for each doubling of the positions that he tries. `line` describes the shortest line."""
    positions = Positions(start)
    wandering = fmean(log2(_wander(start, positions, Random(player))) for player in range(_PLAYERS))
    return wandering + 0.6 * line.detours + 0.3 * len(line.deeds)


def _wander(start: State, positions: Positions, dice: Random) -> int:
    first, budget, visits = positions.pack(start), Budget(inf, 0), Counter[object]()
    seen, queue, tried = {first}, [(0.0, first)], 0
    while queue and tried < _MOST_TRIED:
        position, tried = heappop(queue)[1], tried + 1
        for _, change, _, status in positions.results(position, budget):
            if status == "won":
                return tried
            if status == "playing" and (onward := position ^ change) not in seen:
                seen.add(onward)
                visits[place := positions.place_and_load(onward)] += 1
                dislike = positions.cells_to_go(onward) + _BOREDOM * log2(visits[place])
                heappush(queue, (dislike + _WHIM * dice.random(), onward))
    return _MOST_TRIED
