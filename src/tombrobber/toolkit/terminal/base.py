"""The terminal that the program was started in. Each system has its own subclass."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.terminal.console import Console
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes, QuerylessTerminal

MOST_BYTES = 1 << 16  # No more is read at a time, so that a flood cannot hold up a signal or a frame.


class Terminal(ABC):
    """The player's own keyboard and screen.

    Its methods raise `EOFError` when the terminal has gone, or when a signal asks the program to leave.
    `has_other_threads` says whether another thread may call `wake`.
    """

    def __init__(self, app: App, term: QuerylessTerminal, codes: EscapeCodes, encoding: str) -> None:
        self.console = Console(app, codes, encoding)
        self.has_other_threads = False
        self.while_suspended: Callable[[], AbstractContextManager[None]] = nullcontext
        self._term = term

    @abstractmethod
    @contextmanager
    def taken_over(self) -> Iterator[None]:
        """Use the full screen during the block. However that ends, the terminal is left as it was found."""

    @abstractmethod
    def wait(self, timeout: float | None) -> None:
        """Wait until the time is up or something happens, and feed what was typed to the console."""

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
        """Tell the console the window's size, which also has everything drawn again."""
        self.console.resize(self._term.width, self._term.height)

    def send(self, text: str) -> None:
        """Write as UTF-8. Frames are pure ASCII unless the terminal is taken to read UTF-8."""
        try:
            sys.stdout.buffer.write(text.encode(errors="replace"))
            sys.stdout.buffer.flush()
        except OSError:
            raise EOFError from None
