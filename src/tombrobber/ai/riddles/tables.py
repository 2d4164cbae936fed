"""The rules restated as tables and masks, so that a whole set of positions can move at once.

A set of positions is one integer. With the cells numbered row by row, the bit `red * size + blue` stands for
the two tokens being on those cells. All moves of one length and direction then shift their bits by the same
amount.

An item code is a number that says where the items are; see `item_code`. It changes only on a place, which is
a start zone or an item's cell. Places 0 and 1 are Red's and Blue's start zones, and the items follow.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, get_args

from tombrobber.core.grid import Cell
from tombrobber.core.slider import engine
from tombrobber.core.slider.board import BLUE, HOMES, RED, TOKENS, Board
from tombrobber.core.slider.paths import slide_ends, step_ends
from tombrobber.core.slider.state import State
from tombrobber.core.slider.tricks import MoveFacts, MoveKind, TetherHistory, TrickBan

DONE = 0  # The item code when every item is home.
MOST_CELLS = 13 * 9  # On a larger board, sets of positions are too long to be quick.
_CACHE_BITS = 2_000_000
Transitions = tuple[tuple[int, int], ...]  # Each is a place, and the item code after landing on it.


class MoveGroup(NamedTuple):
    """A class of moves: either tows, or waits and untethered moves.

    Each of its `kinds` is a kind of move, with whether the mover starts outside every zone.
    """

    tows: bool
    kinds: frozenset[tuple[MoveKind, bool]]


class ItemChanges(NamedTuple):
    """The places on which one item code changes, and what it becomes there.

    `alone[token]` is for a token that lands by itself. `towed` is for a pair, and is None if the tokens
    cannot tether. `let_go` is for what a pair picks up just before a move that is not tethered.
    """

    alone: tuple[Transitions, Transitions]
    towed: Transitions | None
    let_go: Transitions


def item_code(state: State, items: list[tuple[int, int]]) -> int:
    """Return the number that says where `items` are in `state`.

    Bit 0 says that Red carries, bit 1 that Blue does, and each further bit that one of the items still lies
    on the board.
    """
    lying = sum(4 << index for index, cell in enumerate(items) if cell in state.items)
    return lying + state.carrying[0] + 2 * state.carrying[1]


@lru_cache(4096)
def item_changes(symbols: str, code: int) -> ItemChanges:
    """Return how `code` can change, on any board whose items have these `symbols`.

    The engine is asked on a board of one row, which holds nothing but the places.
    """
    row = HOMES + symbols
    items = [(place, 0) for place in range(len(HOMES), len(row))]
    lying = frozenset(cell for index, cell in enumerate(items) if code & 4 << index)
    state = State(Board((row,)), ((0, 0), (0, 0)), lying, (bool(code & 1), bool(code & 2)))

    def changes(wanted: str, tethered: bool) -> Transitions:
        found = []
        for place in (place for place, symbol in enumerate(row) if symbol in wanted):
            after = engine.settle(state._replace(at=((place, 0), (place, 0))), tethered, None)
            found.append((place, item_code(after, items)))
        return tuple(change for change in found if change[1] != code)

    towed = changes(row, True) if engine.can_tether(state) else None
    return ItemChanges((changes("Rr", False), changes("Bb", False)), towed, changes("rb", False))


@cache
def allowed_moves(
    ban: TrickBan, history: TetherHistory, on_wave: bool
) -> tuple[tuple[MoveGroup, TetherHistory], ...]:
    """Return the groups of moves that `ban` allows after `history`, each with the history that follows."""
    groups: dict[tuple[bool, TetherHistory], list[tuple[MoveKind, bool]]] = {}
    for kind, in_open in product(get_args(MoveKind), (False, True)):
        if now := ban(history, MoveFacts(kind, in_open, on_wave)):
            groups.setdefault((kind == "tow", now), []).append((kind, in_open))
    return tuple((MoveGroup(tows, frozenset(kinds)), now) for (tows, now), kinds in groups.items())


class Shifts:
    """Makes a group of moves from many positions at once.

    `starts` maps each shift of a position's bit to the set of positions that can make that move.
    """

    def __init__(self, starts: dict[int, int]) -> None:
        self._up = [(mask, shift) for shift, mask in starts.items() if mask and shift >= 0]
        self._down = [(mask, -shift) for shift, mask in starts.items() if mask and shift < 0]
        self._cache = {0: 0}  # Boards that differ by an item or a trick ask about many of the same sets.

    def forward(self, positions: int) -> int:
        ends = self._cache.get(positions)
        if ends is None:
            ends = 0
            for mask, shift in self._up:
                ends |= (positions & mask) << shift
            for mask, shift in self._down:
                ends |= (positions & mask) >> shift
            if len(self._cache) * positions.bit_length() > _CACHE_BITS:
                self._cache.clear()
            self._cache[positions] = ends
        return ends

    def back(self, positions: int) -> int:
        """Return the set of positions from which one move leads to any of `positions`."""
        starts = 0
        for mask, shift in self._up:
            starts |= positions >> shift & mask
        for mask, shift in self._down:
            starts |= positions << shift & mask
        return starts


class Geometry:
    """A board's walls and zones, as sets of positions and the moves between them.

    It knows nothing of items, and ignores pacing, so its moves include every legal one. `together` is the set
    with both tokens on one cell, and `sheltered` the set with both in zones. Its lists are indexed by token.
    `slides` and `steps` map a move's offset, which is what it adds to the mover's cell number, to the set of
    positions that can make it. A token may wait in the set `waits` under some pacing ban, and in `free_waits`
    under any.
    """

    def __init__(self, board: Board) -> None:
        self._width, self._size = board.width, board.width * board.height
        size = self._size
        self._anywhere = [(1 << size) - 1, _spaced_bits(size, size)]  # The partner may be on any cell.
        self._stride = [size, 1]
        self.together = _spaced_bits(size + 1, size)
        self._in_zone = [self.on(token, board.zones) for token in TOKENS]
        self.sheltered = self._in_zone[RED] & self._in_zone[BLUE]
        self.free_waits, self.waits = list(self._in_zone), list(self._in_zone)
        self.slides: list[dict[int, int]] = [{} for _ in TOKENS]
        self.steps: list[dict[int, int]] = [{} for _ in TOKENS]
        self._all_shifts: dict[tuple[int, MoveGroup], Shifts] = {}
        for token in TOKENS:
            for cell in board.cells:
                self._add_moves_from(board, token, cell)

    def _add_moves_from(self, board: Board, token: int, cell: Cell) -> None:
        slides = slide_ends(board, token, cell)
        here = self._anywhere[token] << self._number(cell) * self._stride[token]
        if len(slides) < 2:  # Pacing may forbid a token's only slide, and then it may wait.
            self.waits[token] |= here
            self.free_waits[token] |= 0 if slides else here
        for ends, starts in ((slides, self.slides[token]), (step_ends(board, cell), self.steps[token])):
            for x, y in ends:
                offset = (y - cell[1]) * self._width + x - cell[0]
                starts[offset] = starts.get(offset, 0) | here

    def _number(self, cell: Cell) -> int:
        return cell[1] * self._width + cell[0]

    def bit(self, at: tuple[Cell, Cell]) -> int:
        return self._number(at[RED]) * self._size + self._number(at[BLUE])

    def on(self, token: int, cells: Iterable[Cell]) -> int:
        return sum(self._anywhere[token] << self._number(cell) * self._stride[token] for cell in cells)

    def stride(self, token: int, tows: bool) -> int:
        """Return how far a position's bit shifts when the mover's cell number rises by one."""
        return self._size + 1 if tows else self._stride[token]

    def shifts(self, token: int, group: MoveGroup) -> Shifts:
        if (token, group) not in self._all_shifts:
            allowed = dict.fromkeys(("wait", "alone", "tow"), 0)
            for kind, in_open in group.kinds:
                allowed[kind] |= ~self._in_zone[token] if in_open else self._in_zone[token]
            movers = allowed["tow"] & self.together if group.tows else allowed["alone"]
            starts, stride = {0: self.waits[token] & allowed["wait"]}, self.stride(token, group.tows)
            for offset, mask in (*self.slides[token].items(), *self.steps[token].items()):
                starts[offset * stride] = starts.get(offset * stride, 0) | mask & movers
            self._all_shifts[token, group] = Shifts(starts)
        return self._all_shifts[token, group]


def _spaced_bits(gap: int, count: int) -> int:
    return sum(1 << gap * index for index in range(count))
