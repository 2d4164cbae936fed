"""Random numbers that are the same on every machine and Python version, which `random`'s are not.

Saves and seeds depend on every detail here.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """The numbers that belong to one seed and one purpose."""

    def __init__(self, seed: str, name: str, drawn: int = 0) -> None:
        # surrogatepass: a seed typed in another encoding is still a seed.
        self._key = sha256(f"{name}\0{seed}".encode("utf-8", "surrogatepass")).digest()
        self.drawn = drawn

    def below(self, limit: int) -> int:
        digest = sha256(self._key + self.drawn.to_bytes(8, "big")).digest()
        self.drawn += 1
        return int.from_bytes(digest, "big") % limit

    def fraction(self) -> float:
        return self.below(1 << 53) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(count)]
