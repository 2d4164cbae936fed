"""This module defines a search that can be paused, and the budget that bounds it.

A `Search[T]` is a generator that yields nothing but pauses, and returns a `T`. A screen steps it between
keys, and drops it when the position changes.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Search = Generator[None, None, T]


class OutOfWork(Exception):
    """The search is over its budget of work or memory. That proves nothing about the position."""


class Budget:
    """A `Budget` limits a search's `work`, in units of roughly a microsecond, and its `memory`, in bytes.

    `ceiling` is the work at which `spend` stops the search. It may be set below `work`, to keep some for a
    later stage.
    """

    def __init__(self, work: float, memory: int) -> None:
        self.work, self.memory = work, memory
        self.spent = 0.0
        self.ceiling = work

    def spend(self, work: float) -> None:
        """Count this work as done, and raise `OutOfWork` if the total is over the ceiling."""
        self.spent += work
        if self.spent > self.ceiling:
            raise OutOfWork

    def check_memory(self, bytes_held: float) -> None:
        """Raise `OutOfWork` if a search that holds this many bytes is over the limit."""
        if bytes_held > self.memory:
            raise OutOfWork


def finish(search: Search[T]) -> T:
    """Run `search` to its end without pausing, and return its answer."""
    while True:
        try:
            next(search)
        except StopIteration as done:
            answer: T = done.value
            return answer
