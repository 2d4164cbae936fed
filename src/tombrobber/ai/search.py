"""A search that can be paused, the budget that bounds it, and a solver's answer.

A `Search[T]` is a generator that yields nothing but pauses, and returns a `T`. A screen steps it between
keys, and drops it when the position changes.
"""

from collections.abc import Generator
from typing import Generic, Literal, NamedTuple, TypeVar

from tombrobber.core.grid import Cell

T = TypeVar("T")
MoveT = TypeVar("MoveT", covariant=True)
Search = Generator[None, None, T]

# A solver may do this much work, and hold this many bytes, before it gives up.
WORK_LIMIT = 15_000_000
MEMORY_LIMIT = 330_000_000
WORK_BETWEEN_PAUSES = 1500


class Solution(NamedTuple, Generic[MoveT]):
    """A solver's answer, with any winning `moves` and the number of `turns` that they take.

    The result is "shortest" for a win that no other beats, "found" for one that may not be the shortest,
    "unwinnable" if it is proved that there is none, and "unknown" if the search gave up.
    """

    result: Literal["shortest", "found", "unwinnable", "unknown"]
    moves: tuple[MoveT, ...] = ()
    turns: int = 0

    @property
    def par(self) -> int | None:
        """The fewest turns in which the position can be won, or None if that is not known."""
        return self.turns if self.result == "shortest" else None


class Cause(NamedTuple):
    """The one thing that is proved to make a position lost. Each kind of puzzle has its own `kind`s."""

    kind: str
    piece: int | str | None = None
    cell: Cell | None = None


class OutOfWork(Exception):
    """The search is over its budget of work or memory. That proves nothing about the position."""


class Budget:
    """Limits on a search's `work`, in units of roughly a microsecond, and on its `memory`, in bytes.

    `ceiling` is the work at which `spend` stops the search. It may be set below `work`, to keep some for a
    later stage.
    """

    def __init__(self, work: float, memory: int) -> None:
        self.work, self.memory = work, memory
        self.spent = 0.0
        self.ceiling = work

    def spend(self, work: float) -> None:
        self.spent += work
        if self.spent > self.ceiling:
            raise OutOfWork

    def check_memory(self, bytes_held: float) -> None:
        if bytes_held > self.memory:
            raise OutOfWork


def finish(search: Search[T]) -> T:
    while True:
        try:
            next(search)
        except StopIteration as done:
            answer: T = done.value
            return answer


def briefly(search: Search[T], pauses: int) -> T | None:
    """Return the answer of `search` if it comes within this many pauses. The search can be taken on later."""
    try:
        for _ in range(pauses):
            next(search)
    except StopIteration as done:
        answer: T = done.value
        return answer
    return None
