"""The move that a player is choosing."""

from collections.abc import Iterable, Sequence

from tombrobber.core.errors import Refused
from tombrobber.core.grid import OFFSET, Cell, Side
from tombrobber.core.puzzle import cell_name
from tombrobber.core.slider import engine
from tombrobber.core.slider.moves import Move
from tombrobber.core.slider.state import State

DIGITS = "1234567890"


class Aim:
    """The cursor, the tether and the landings' numbers for one position.

    `waiting` means that it is the partner's move. `pointing_at` is a cell that the player shows to his
    partner. A cell's name or a landing's number takes several keys: `typed` is what the last key left of one,
    and `_begun` is the same while the next key is handled.
    """

    def __init__(
        self, state: State, moves: Iterable[Move], waiting: bool = False, tethered: bool = False
    ) -> None:
        self._state, self._from, self._waiting = state, state.at[state.mover], waiting
        playing = state.status == "playing"
        self.cursor = state.at[1 - state.mover if waiting else state.mover] if playing else None
        self.tethered = tethered and playing and engine.can_tether(state)
        self.pointing_at: Cell | None = None
        self.landings = sorted(
            {self._from, *(move.to for move in moves if move.to)}, key=lambda cell: cell[::-1]
        )
        self.numbers = numbered([cell for cell in self.landings if cell != self._from])
        self.typed = self._begun = ""

    @property
    def move(self) -> Move | None:
        """The move that is aimed at, or None if no landing is chosen or it is the partner's move."""
        if self._waiting or self.cursor in (None, self._from):
            return None
        return Move(self.cursor, self.tethered)

    def switch_tether(self) -> None:
        if reason := engine.tether_objection(self._state):
            raise Refused(reason)
        self.tethered = not self.tethered

    def tether(self) -> None:
        if not self.tethered:
            self.switch_tether()

    def drop(self) -> None:
        self.cursor = self._from

    def point(self) -> None:
        """Point out the cursor's cell to the partner, or stop if it is pointed at already."""
        self.pointing_at = None if self.pointing_at == self.cursor else self.cursor

    def before_press(self) -> None:
        """Keep a half-typed cell or number for the coming key only, so that any other key abandons it."""
        self._begun, self.typed = self.typed, ""

    def type_column(self, letter: str) -> None:
        self.typed = letter

    def is_repeat(self, letter: str) -> bool:
        """Return whether the key before the present one typed this same letter."""
        return self._begun == letter

    def type_digit(self, digit: str, by_number: bool) -> None:
        """Aim at the cell that is being typed, or else at a numbered landing if `by_number` is set."""
        typed = self._begun + digit
        if typed[0].isalpha():
            self._aim_at_name(typed)
        elif by_number:
            self._aim_at_number(typed)
        else:
            raise Refused(f"Type a cell's letter first, as in {self.example(by_number) or 'e5'}.")

    def example(self, by_number: bool) -> str:
        """Return what to type in order to aim at the first landing, or "" if there is none."""
        return next((number if by_number else cell_name(cell) for cell, number in self.numbers.items()), "")

    def _aim_at_name(self, typed: str) -> None:
        """Aim at the landing with this name. Refuse if there is none, unless another digit could make one."""
        names = {cell_name(cell): cell for cell in self.numbers}
        self.cursor = names.get(typed, self._from)
        if any(name.startswith(typed) and name != typed for name in names):
            self.typed = typed
        elif typed not in names:
            move = engine.parse(typed)._replace(tethered=self.tethered)
            raise Refused(engine.objection(self._state, move) or f"{typed} is no landing.")

    def _aim_at_number(self, typed: str) -> None:
        found = {cell: number for cell, number in self.numbers.items() if number.startswith(typed)}
        if not found:
            raise Refused(f"No landing has the number {typed}.")
        self.cursor = next(iter(found))
        if found[self.cursor] != typed:
            self.typed = typed

    def jump(self, side: Side) -> None:
        self.cursor = next_landing(self.cursor or self._from, side, self.landings)

    def roam(self, side: Side) -> None:
        """Move the cursor to the nearest cell toward `side`, landing or not, for a player who waits."""
        if self.cursor:
            self.cursor = next_landing(self.cursor, side, self._state.board.cells)

    def cycle(self) -> None:
        landings = self.landings
        self.cursor = landings[(landings.index(self.cursor or self._from) + 1) % len(landings)]


def numbered(landings: Sequence[Cell]) -> dict[Cell, str]:
    """Return the number to type for each landing.

    All have the same length, so that no number begins another. Landings past the hundredth have none.
    """
    numbers = map(str, range(1, 10)) if len(landings) < 10 else (f"{n % 100:02}" for n in range(10, 110))
    return dict(zip(landings, numbers, strict=False))


def next_landing(cursor: Cell, side: Side, landings: Iterable[Cell]) -> Cell:
    """Return the nearest landing toward `side`, favouring the same row or column, or `cursor` if none."""
    dx, dy = OFFSET[side]

    def along(cell: Cell) -> int:
        return (cell[0] - cursor[0]) * dx + (cell[1] - cursor[1]) * dy

    def across(cell: Cell) -> int:
        return abs((cell[0] - cursor[0]) * dy + (cell[1] - cursor[1]) * dx)

    ahead = [cell for cell in landings if along(cell) > 0]
    return min(ahead, key=lambda cell: (along(cell) + 3 * across(cell), cell), default=cursor)
