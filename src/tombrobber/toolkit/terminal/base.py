"""The terminal that the program was started in."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.terminal.console import Console
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes, QuerylessTerminal

MOST_BYTES = 1 << 16  # read at a time, so that a flood cannot hold up a signal or a frame


class Terminal(ABC):
    """`EOFError` means that it has gone, or that a signal asks the program to leave."""

    def __init__(self, app: App, term: QuerylessTerminal, codes: EscapeCodes, encoding: str) -> None:
        self.console = Console(app, codes, encoding)
        self.has_other_threads = False  # whether another thread may call `wake`
        self.while_suspended: Callable[[], AbstractContextManager[None]] = nullcontext
        self._term = term

    @abstractmethod
    @contextmanager
    def taken_over(self) -> Iterator[None]:
        """However the block ends, the shell gets its terminal back as it was."""

    @abstractmethod
    def wait(self, timeout: float | None) -> None:
        """Until the time is up or something happens. What is typed goes to the console."""

    @abstractmethod
    def wake(self) -> None:
        """End the present wait, or the next, from any thread."""

    def show_frame(self, now: float) -> None:
        """Draw what has changed, and put any text that the player has copied on this machine's clipboard.

        The frame asks the terminal to copy it too. Many ignore that, but over ssh it is the only way.
        """
        if (text := self.console.app.to_copy) is not None:
            import pyperclip

            with suppress(pyperclip.PyperclipException, OSError, UnicodeError):
                pyperclip.copy(text)
            self.measure()  # A clipboard program may have printed over the screen.
        self.send(self.console.frame(now))

    def measure(self) -> None:
        self.console.resize(self._term.width, self._term.height)

    def send(self, text: str) -> None:
        """Frames are ASCII unless the terminal is taken to read UTF-8, whatever Python thinks of it."""
        try:
            sys.stdout.buffer.write(text.encode(errors="replace"))
            sys.stdout.buffer.flush()
        except OSError:
            raise EOFError from None
