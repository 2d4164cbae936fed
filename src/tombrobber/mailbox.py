"""How other threads reach the game. They only carry bytes; the main thread does everything else."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

# Is given the time, does a little work, and says how soon it wants another turn: None is when woken.
Task = Callable[[float], float | None]

_WINDOWS_NAP = 0.25  # there, Ctrl-C does not end a wait


def soonest(*waits: float | None) -> float | None:
    return min((wait for wait in waits if wait is not None), default=None)


class Mailbox:
    def __init__(self) -> None:
        self.tasks: list[Task] = []
        # Each of these is entered before Ctrl-Z stops the program, and left when it goes on.
        self.pauses: list[Callable[[], AbstractContextManager[None]]] = []
        self._letters: deque[Callable[[], None]] = deque()
        self._bell = threading.Event()
        self.wake: Callable[[], None] = self._bell.set  # a loop that waits elsewhere puts its own here

    def post(self, letter: Callable[[], None]) -> None:
        """From any thread."""
        self._letters.append(letter)
        self.wake()

    def serve(self, now: float) -> float | None:
        """In the main thread. Returns how long it may then wait."""
        self._bell.clear()
        for _ in range(len(self._letters)):
            self._letters.popleft()()
        return soonest(*[task(now) for task in list(self.tasks)])

    @contextmanager
    def while_suspended(self) -> Iterator[None]:
        with ExitStack() as stack:
            for pause in self.pauses:
                stack.enter_context(pause())
            yield

    def wait(self, timeout: float | None) -> None:
        self._bell.wait(soonest(timeout, _WINDOWS_NAP if sys.platform == "win32" else None))
