"""What the line modes have in common: lines are brought to them, and they answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable

Write = Callable[[str], None]


class Talk(ABC):
    """A conversation with one seat. It reads nothing itself, so it serves any stream."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self.over = False

    def say(self, *lines: str) -> None:
        for line in lines:
            self._write(line)

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def hear(self, line: str) -> None: ...

    @abstractmethod
    def catch_up(self) -> None:
        """Tell of what the other seat has done meanwhile."""
