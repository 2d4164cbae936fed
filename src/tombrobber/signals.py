"""Handle the signals that end or suspend the program.

`ENDING` holds every signal that asks a process to end and can be caught, such as SIGINT, SIGTERM and SIGHUP.
"""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

Handler = Callable[[int, FrameType | None], object]

# These cannot be caught, do not end a process, or report a crash of the interpreter itself.
_EXCLUDED = "KILL STOP TSTP TTIN TTOU CONT CHLD URG WINCH INFO PIPE XFSZ SEGV BUS FPE ILL TRAP SYS"
ENDING = frozenset(signal.valid_signals()) - {getattr(signal, f"SIG{name}", 0) for name in _EXCLUDED.split()}


@contextmanager
def handled(numbers: Iterable[int], handler: Handler) -> Iterator[None]:
    """Handle these signals during the block. One that is being ignored, as under `nohup`, stays ignored."""
    with ExitStack() as stack:
        for number in numbers:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield


@contextmanager
def held_back() -> Iterator[None]:
    """Keep any signal that would end the program from acting until the block is over."""
    arrived: list[int] = []
    try:
        with handled(ENDING, lambda number, frame: arrived.append(number)):
            yield
    finally:
        for number in arrived:
            signal.raise_signal(number)


if sys.platform != "win32":

    def suspend() -> None:
        """Stop the program, as Ctrl-Z does by default, and return when the shell lets it go on."""
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)

    def await_foreground(on_waking: Callable[[], object] = lambda: None) -> None:
        """Stop until `fg`, if `&` or `bg` has left the terminal with the shell.

        `on_waking` is called after each stop, so that the caller can act on signals that came meanwhile.
        """
        with suppress(OSError):  # The input is not our controlling terminal, so there is no job control.
            while os.tcgetpgrp(sys.stdin.fileno()) not in (os.getpgrp(), 0):
                os.kill(os.getpid(), signal.SIGTTOU)
                time.sleep(0.05)  # An orphan is not stopped, and must not spin.
                on_waking()
