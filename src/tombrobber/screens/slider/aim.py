"""The move being chosen: a cursor that jumps from landing to landing, their numbers, and the tether."""

from collections.abc import Iterable, Sequence

from tombrobber.core.errors import Refused
from tombrobber.core.grid import OFFSET, Cell, Side
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

DIGITS = "1234567890"


class Aim:
    """For one position."""

    def __init__(
        self, state: State, moves: Iterable[Move], waiting: bool = False, tethered: bool = False
    ) -> None:
        self._state, self._from, self._waiting = state, state.at[state.mover], waiting
        playing = state.status == "playing"
        self.cursor = state.at[1 - state.mover if waiting else state.mover] if playing else None
        self.tethered = tethered and playing and engine.can_tether(state)
        self.pointing_at: Cell | None = None  # for the partner to see
        self.landings = sorted(
            {self._from, *(move.to for move in moves if move.to)}, key=lambda cell: cell[::-1]
        )
        self.numbers = numbered([cell for cell in self.landings if cell != self._from])
        self._digit = self._begun = ""  # the first of two: as just typed, and as it stood before this key

    @property
    def move(self) -> Move | None:
        if self._waiting or self.cursor in (None, self._from):
            return None
        return Move(self.cursor, self.tethered)

    def switch_tether(self) -> None:
        if reason := engine.tether_objection(self._state):
            raise Refused(reason)
        self.tethered = not self.tethered

    def point(self) -> None:
        self.pointing_at = None if self.pointing_at == self.cursor else self.cursor

    def before_press(self) -> None:
        self._begun, self._digit = self._digit, ""

    def type(self, digit: str) -> None:
        typed = self._begun + digit
        found = {cell: number for cell, number in self.numbers.items() if number.startswith(typed)}
        if not found:
            raise Refused(f"No landing has the number {typed}.")
        self.cursor = next(iter(found))
        if found[self.cursor] != typed:
            self._digit = typed

    def jump(self, side: Side) -> None:
        self.cursor = next_landing(self.cursor or self._from, side, self.landings)

    def roam(self, side: Side) -> None:
        """Over any cell, for a player who waits."""
        if self.cursor:
            self.cursor = next_landing(self.cursor, side, self._state.board.cells)

    def cycle(self) -> None:
        landings = self.landings
        self.cursor = landings[(landings.index(self.cursor or self._from) + 1) % len(landings)]


def numbered(landings: Sequence[Cell]) -> dict[Cell, str]:
    """All of one length, so that no number begins another. Past a hundred, a landing has none."""
    numbers = map(str, range(1, 10)) if len(landings) < 10 else (f"{n % 100:02}" for n in range(10, 110))
    return dict(zip(landings, numbers, strict=False))


def next_landing(cursor: Cell, side: Side, landings: Iterable[Cell]) -> Cell:
    """The nearest one that way, keeping to the same row or column where that is possible."""
    dx, dy = OFFSET[side]

    def along(cell: Cell) -> int:
        return (cell[0] - cursor[0]) * dx + (cell[1] - cursor[1]) * dy

    def across(cell: Cell) -> int:
        return abs((cell[0] - cursor[0]) * dy + (cell[1] - cursor[1]) * dx)

    ahead = [cell for cell in landings if along(cell) > 0]
    return min(ahead, key=lambda cell: (along(cell) + 3 * across(cell), cell), default=cursor)
