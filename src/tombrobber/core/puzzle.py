"""What every kind of puzzle has: a grid, a par, and a few texts by its author."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tombrobber.core.grid import Cell

TEXTS = ("title", "author", "hint")  # A puzzle's author writes these fields freely.
LONGEST_TEXT = 300
_SENTENCE_END = re.compile(
    r"(?<=[.?!])(?<!e\.g\.)(?<!i\.e\.)\s+|(?<=[.?!][\"'”\u2019)])\s+|(?<=[\u3002\uff1f\uff01])"
)
UNKNOWN = "?"  # In a draft, a cell that its file gave wrongly or left out.


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    """A board or a heist. Its `par` is the one that its file states, which may be wrong unless it is proved.

    `noun` is the word for one puzzle of its kind, and `folder` is the kind's name on the shelf. A
    daily that has come round again has a new `occasion`, so that its records begin afresh.
    """

    noun: ClassVar[str]
    folder: ClassVar[str]
    title: str = ""
    author: str = ""
    hint: str = ""
    par: int | None = None
    par_is_proved: bool = field(default=False, compare=False)
    occasion: str = field(default="", compare=False)

    @property
    @abstractmethod
    def width(self) -> int: ...

    @property
    @abstractmethod
    def height(self) -> int: ...

    @property
    @abstractmethod
    def layout(self) -> str:
        """A spelling of all that affects play. Players' records are keyed on it, so it must never change."""

    @property
    def known_par(self) -> int | None:
        """The par that a player may be told without a search."""
        return self.par if self.par_is_proved else None

    @property
    def hint_sentences(self) -> list[str]:
        return [sentence for sentence in map(str.strip, _SENTENCE_END.split(self.hint)) if sentence]

    @property
    def shown_title(self) -> str:
        return self.title or "Untitled"

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height


PuzzleT = TypeVar("PuzzleT", bound=Puzzle)


class Format(NamedTuple, Generic[PuzzleT]):
    """How one kind of puzzle is spelt, as a file and as a share code. The readers raise `BadFile`.

    `read_unfinished` gives a grid for the editor, playable or not, and the faults of what it had to leave
    out.
    """

    read: Callable[[str], PuzzleT]
    read_unfinished: Callable[[str], tuple[PuzzleT, list[str]]]
    write: Callable[[PuzzleT], str]
    read_code: Callable[[str], PuzzleT]
    write_code: Callable[[PuzzleT], str]


class Flaw(NamedTuple):
    """Why a grid cannot be played yet, and where. `cure` adds how to mend that in a file."""

    cause: str
    cell: Cell | None = None
    cure: str = ""


def cell_name(cell: Cell) -> str:
    """Return a name such as "a1", which is the top left cell."""
    return f"{chr(ord('a') + cell[0])}{cell[1] + 1}"
