"""A puzzle has a par, and a win earns stars by how near to par it comes. A campaign puts puzzles in order."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from tombrobber.core.puzzle import Puzzle


class Score(NamedTuple):
    """A `Score` gives the turns that a win took, the par if it is known, and whether a hint was used."""

    turns: int
    par: int | None
    hinted: bool = False

    @property
    def stars(self) -> int:
        """3 for a win at par, 2 for one within a quarter of par, and otherwise 1. With no known par, none."""
        if self.par is None:
            return 0
        if self.turns <= self.par:
            return 3
        return 2 if self.turns <= self.par + ceil(self.par / 4) else 1

    @property
    def is_over_par(self) -> bool:
        return self.par is not None and self.turns > self.par


class Chapter(NamedTuple):
    """A `Chapter` is a titled part of a campaign, and lists the names of its puzzles."""

    title: str
    names: tuple[str, ...]


class Campaign:
    """A campaign lists bundled puzzles by name, in the order in which to play them. Nothing is locked."""

    def __init__(self, title: str, load: Callable[[str], Puzzle], *chapters: Chapter) -> None:
        self.title, self.load, self.chapters = title, load, chapters
        self.names = tuple(name for chapter in chapters for name in chapter.names)

    def chapter_number(self, name: str) -> int:
        """Return the index of the chapter that has this puzzle, or 0 if it is not in the campaign."""
        return next((number for number, chapter in enumerate(self.chapters) if name in chapter.names), 0)

    def after(self, name: str) -> str | None:
        """Return the name of the next puzzle, or None if `name` is the last or is not in the campaign."""
        return self.names[self.names.index(name) + 1] if name in self.names[:-1] else None
