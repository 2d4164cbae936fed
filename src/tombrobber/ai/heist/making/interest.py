"""Judge a heist's shortest line by what happens in it.

A search that rewards length finds errands and chores, so this rewards each different consequence once, and
charges for every repeat.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from tombrobber.ai.heist.bound import cells_to_go, treasure_cell
from tombrobber.core.tomb import engine
from tombrobber.core.tomb.moves import Move
from tombrobber.core.tomb.state import Event, State
from tombrobber.core.tomb.table import Table

# The worth of each kind of deed. One that has a thing or a cause counts once for each.
_WORTH = {
    "things-fell": 1.2, "dropped": 0.7, "took": 0.2, "let-go": 1.0, "threw": 1.0, "blast": 0.4, "shot": 0.6,
    "sealed": 1.0, "crumbled": 0.8, "scared": 1.0, "switched": 1.0, "unlocked": 0.6, "met-damsel": 0.7,
    "freed": 0.3, "died": 0.7, "gave-up": -1.0, "started": 0.6, "monster-moved": 0.8, "passed": 0.2,
    "moved": 0.6,
}  # fmt: skip
_STEP_BACK = {("dropped", "treasure"), ("let-go", "treasure"), ("things-fell", "treasure")}
_FREE_REPEATS = {"moved": 4, "crumbled": 3, "passed": 3}  # Any other deed may be done twice.

Deed = tuple[str, str]


class Interest(NamedTuple):
    """The `deeds` of a line, other than its plain steps, with how often each is done.

    A detour is a stretch of the line that brings him no nearer to the treasure, or it to the exit.
    """

    deeds: Counter[Deed]
    detours: int

    @property
    def repeats(self) -> int:
        return sum(max(0, count - _FREE_REPEATS.get(kind, 2)) for (kind, _), count in self.deeds.items())

    @property
    def worth(self) -> float:
        variety = sum(_WORTH[kind] for kind, _ in self.deeds)
        steps_back = len(_STEP_BACK & self.deeds.keys())
        return variety + 0.8 * steps_back + 0.3 * self.detours - 1.2 * self.repeats

    @property
    def is_chore(self) -> bool:
        return self.repeats > 1


def is_errand(line: Sequence[Move]) -> bool:
    """Return whether a line is steps and takes alone.

    Putting one thing down for the next is part of a take.
    """
    swaps = {index - 1 for index, move in enumerate(line) if move.item == "treasure" and move.verb == "take"}
    return all(
        move.verb in ("go", "take") or (move.verb == "drop" and index in swaps)
        for index, move in enumerate(line)
    )


def _deeds_of(event: Event) -> set[Deed]:
    if (
        event.kind not in _WORTH
        or event.cause == "chosen"
        or (event.kind == "started" and event.cell == (0, 0))
    ):
        return set()
    return {(event.kind, thing.name) for thing in event.things} or {(event.kind, event.cause or "")}


def _cells_to_go(table: Table) -> int:
    return cells_to_go(table.at, table.carrying, treasure_cell(table))


def interest_of(state: State, line: Sequence[Move]) -> Interest:
    deeds, gains = Counter[Deed](), []
    for move in line:
        before = _cells_to_go(state.table)
        state, events = engine.apply(state, move)
        deeds.update({deed for event in events for deed in _deeds_of(event)})
        gains.append(_cells_to_go(state.table) < before)
    return Interest(deeds, sum(not is_gain for is_gain, _ in groupby(gains)))
