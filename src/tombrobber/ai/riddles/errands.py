"""What the engine does about items and the tricks do about moves, as tables that know no board.

A place is a start zone or an item's cell. The engine is asked on a board of one row, which has only those.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, get_args

from tombrobber.core.slider import engine
from tombrobber.core.slider.board import HOMES, Board
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import Ban, Deed, How, Past

DONE = 0  # the load when every item is home
Changes = tuple[tuple[int, int], ...]  # on which place, to which load


class Permit(NamedTuple):
    tows: bool
    kinds: frozenset[tuple[How, bool]]  # with whether the mover starts in the open


class Errand(NamedTuple):
    """What can become of one load."""

    alone: tuple[Changes, Changes]  # by the token that lands
    towed: Changes | None  # None if they cannot tether
    let_go: Changes


def load_of(state: State, items: list[tuple[int, int]]) -> int:
    """Bit 0 says that red carries, bit 1 that blue does, and each further bit that one of the items lies."""
    lying = sum(4 << index for index, cell in enumerate(items) if cell in state.items)
    return lying + state.carrying[0] + 2 * state.carrying[1]


@lru_cache(4096)
def errand(symbols: str, load: int) -> Errand:
    """`symbols` has one for each item."""
    row = HOMES + symbols
    items = [(place, 0) for place in range(len(HOMES), len(row))]
    lying = frozenset(cell for index, cell in enumerate(items) if load & 4 << index)
    state = State(Board((row,)), ((0, 0), (0, 0)), lying, (bool(load & 1), bool(load & 2)))

    def changes(wanted: str, tethered: bool) -> Changes:
        found = []
        for place in (place for place, symbol in enumerate(row) if symbol in wanted):
            after = engine.settle(state._replace(at=((place, 0), (place, 0))), tethered, None)
            found.append((place, load_of(after, items)))
        return tuple(change for change in found if change[1] != load)

    towed = changes(row, True) if engine.can_tether(state) else None
    return Errand((changes("Rr", False), changes("Bb", False)), towed, changes("rb", False))


@cache
def permits(ban: Ban, past: Past, on_wave: bool) -> tuple[tuple[Permit, Past], ...]:
    """The moves that are not forbidden, in groups that leave the same thing to remember."""
    groups: dict[tuple[bool, Past], list[tuple[How, bool]]] = {}
    for how, in_open in product(get_args(How), (False, True)):
        if now := ban(past, Deed(how, in_open, on_wave)):
            groups.setdefault((how == "tow", now), []).append((how, in_open))
    return tuple((Permit(tows, frozenset(kinds)), now) for (tows, now), kinds in groups.items())
