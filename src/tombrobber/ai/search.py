"""A search is a generator: the screen steps it between keys, and drops it when the position changes."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Search = Generator[None, None, T]


class OutOfWork(Exception):
    """The search is over its budget. That proves nothing about the position."""


class Budget:
    """Work is counted in units of roughly a microsecond, and memory in bytes held."""

    def __init__(self, work: float, memory: int) -> None:
        self.work, self.memory = work, memory
        self.spent = 0.0
        self.ceiling = work

    def spend(self, work: float) -> None:
        self.spent += work
        if self.spent > self.ceiling:
            raise OutOfWork

    def hold(self, memory: float) -> None:
        if memory > self.memory:
            raise OutOfWork


def finish(search: Search[T]) -> T:
    while True:
        try:
            next(search)
        except StopIteration as done:
            answer: T = done.value
            return answer
