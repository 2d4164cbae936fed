"""Let other threads hand work to the main thread.

The threads of the ssh server and of a program's pipes only carry bytes. All play and drawing is done on the
main thread, so a session needs no lock. The main loop calls `Mailbox.serve`, and then waits until the time
that it returned has passed, a key is pressed, or another thread calls `wake`.
"""

import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

# A task is given the time, works briefly, and returns the seconds until it is due again (None: when woken).
Task = Callable[[float], float | None]

_LONGEST_WINDOWS_WAIT = 0.25  # On Windows, Ctrl-C does not interrupt a wait, so none may last more seconds.


def soonest(*waits: float | None) -> float | None:
    """Return the shortest of these waits. None, as an argument or the result, means no limit."""
    return min((wait for wait in waits if wait is not None), default=None)


class Mailbox:
    """The main thread's work: callbacks that run once, and `tasks` that run on every pass.

    Any thread may call `wake` to end the main thread's wait. A loop that does not wait in `wait` must replace
    `wake` with a function of its own. The context managers that `suspend_hooks` make are entered before
    Ctrl-Z stops the program, and left when it continues.
    """

    def __init__(self) -> None:
        self.tasks: list[Task] = []
        self.suspend_hooks: list[Callable[[], AbstractContextManager[None]]] = []
        self._callbacks: deque[Callable[[], None]] = deque()
        self._woken = threading.Event()
        self.wake: Callable[[], None] = self._woken.set

    def post(self, callback: Callable[[], None]) -> None:
        """Queue a callback for the main thread, and wake that thread. Any thread may call this."""
        self._callbacks.append(callback)
        self.wake()

    def serve(self, now: float) -> float | None:
        """Run the queued callbacks and then every task. Only the main thread may call this.

        Return the seconds that may pass before the next call, or None if nothing is due until a `wake`.
        """
        self._woken.clear()
        for _ in range(len(self._callbacks)):
            self._callbacks.popleft()()
        return soonest(*[task(now) for task in list(self.tasks)])

    @contextmanager
    def while_suspended(self) -> Iterator[None]:
        """Wrap a block in which the program is stopped by Ctrl-Z."""
        with ExitStack() as stack:
            for hook in self.suspend_hooks:
                stack.enter_context(hook())
            yield

    def wait(self, timeout: float | None) -> None:
        """Block until `wake` is called or `timeout` seconds have passed. On Windows it may return sooner."""
        self._woken.wait(soonest(timeout, _LONGEST_WINDOWS_WAIT if sys.platform == "win32" else None))
