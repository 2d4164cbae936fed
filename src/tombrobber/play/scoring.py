"""The stars that a win earns by how near to par it comes, and the campaigns that put puzzles in order."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from tombrobber.core.puzzle import Puzzle


class Score(NamedTuple):
    """A win of a puzzle. `par` is None if it is not known."""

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
    title: str
    names: tuple[str, ...]


class Campaign:
    """Bundled puzzles by name, in the order in which to play them. Nothing is locked.

    `finale` is the mark in a player's progress that he has seen its end. A longer campaign needs a new one.
    """

    def __init__(self, title: str, finale: str, load: Callable[[str], Puzzle], *chapters: Chapter) -> None:
        self.title, self.finale, self.load, self.chapters = title, finale, load, chapters
        self.names = tuple(name for chapter in chapters for name in chapter.names)

    def chapter_number(self, name: str) -> int:
        return next((number for number, chapter in enumerate(self.chapters) if name in chapter.names), 0)

    def after(self, name: str) -> str | None:
        return self.names[self.names.index(name) + 1] if name in self.names[:-1] else None
