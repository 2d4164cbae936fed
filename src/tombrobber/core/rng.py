"""Random numbers that, unlike `random`'s, are the same in every Python version.

Saves and seeds depend on every detail here.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """The random numbers that belong to one seed and one purpose, which `name` names.

    Each number is a hash of those two and of `drawn`, the count of the numbers that have been drawn so far.
    """

    def __init__(self, seed: str, name: str, drawn: int = 0) -> None:
        # With surrogatepass, a seed that was typed in another encoding can still be hashed.
        self._key = sha256(f"{name}\0{seed}".encode("utf-8", "surrogatepass")).digest()
        self.drawn = drawn

    def below(self, limit: int) -> int:
        digest = sha256(self._key + self.drawn.to_bytes(8, "big")).digest()
        self.drawn += 1
        return int.from_bytes(digest, "big") % limit

    def fraction(self) -> float:
        """Draw and return a number that is at least 0 and less than 1."""
        return self.below(1 << 53) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Return `count` of the options in a random order, without taking any twice."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(count)]
