"""A puzzle has a par, and a win earns stars by how near to par it comes. A campaign puts puzzles in order."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple, Protocol


class Puzzle(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def par(self) -> int | None: ...

    @property
    def layout(self) -> str:
        """This spells all that affects play. A result belongs to it, whatever the puzzle's file is called."""


class Score(NamedTuple):
    turns: int
    par: int | None
    hinted: bool = False

    @property
    def stars(self) -> int:
        """A win earns three stars at par, two within a quarter of it, and otherwise one."""
        if self.par is None or self.turns > self.par + ceil(self.par / 4):
            return 1
        return 3 if self.turns <= self.par else 2

    @property
    def is_over_par(self) -> bool:
        return self.par is not None and self.turns > self.par


class Chapter(NamedTuple):
    title: str
    names: tuple[str, ...]


class Campaign:
    """A campaign lists bundled puzzles by name, in the order in which to play them. Nothing is locked."""

    def __init__(self, load: Callable[[str], Puzzle], *chapters: Chapter) -> None:
        self.load, self.chapters = load, chapters
        self.names = tuple(name for chapter in chapters for name in chapter.names)

    def after(self, name: str) -> str | None:
        """Return the name of the next puzzle, or None after the last one or one that is not in the
        campaign.
        """
        return self.names[self.names.index(name) + 1] if name in self.names[:-1] else None
