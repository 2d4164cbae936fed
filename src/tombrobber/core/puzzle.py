"""This module holds what every kind of puzzle has: a grid, a par, and a few texts by its author."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar

from tombrobber.core.grid import Cell

TEXTS = ("title", "author", "hint")  # A puzzle's author writes these fields freely.
LONGEST_TEXT = 300
UNKNOWN = "?"  # In a draft, this stands for a cell that its file gave wrongly or left out.


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    """A `Puzzle` is a board or a heist. Its `par` is the one that its file states, which may be wrong.

    `noun` is the word for one puzzle of its kind.
    """

    noun: ClassVar[str]

    title: str = ""
    author: str = ""
    hint: str = ""
    par: int | None = None

    @property
    @abstractmethod
    def width(self) -> int: ...

    @property
    @abstractmethod
    def height(self) -> int: ...

    @property
    @abstractmethod
    def layout(self) -> str:
        """This spells all that affects play. Players' records are keyed on it, so it must never change."""

    @property
    def shown_title(self) -> str:
        """Return the title, or "Untitled" if the puzzle has none."""
        return self.title or "Untitled"

    def holds(self, cell: Cell) -> bool:
        """Return whether `cell`, counted from the top left, is inside the grid."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height


PuzzleT = TypeVar("PuzzleT", bound=Puzzle)


class Flaw(NamedTuple):
    """A `Flaw` says why a grid cannot be played yet, and where. `cure` adds how to mend that in a file."""

    cause: str
    cell: Cell | None = None
    cure: str = ""


def cell_name(cell: Cell) -> str:
    """Return the name of a cell of a puzzle's grid, such as "a1" for the top left one."""
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"
