"""Drive a terminal on Linux or macOS, with its modes, its signals and job control."""

import os
import select
import signal
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from tombrobber import signals
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.terminal.base import MOST_BYTES, Terminal
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes, QuerylessTerminal

assert sys.platform != "win32"  # Also tells mypy to pass over the module there.

_LEAVE = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
_INPUT_FLAGS, _LOCAL_FLAGS = 0, 3  # Their places among a terminal's attributes.


class PosixTerminal(Terminal):
    def __init__(self, app: App, family: str, encoding: str) -> None:
        term = QuerylessTerminal(family)
        super().__init__(app, term, EscapeCodes(term), encoding)
        self._keys = sys.stdin.fileno()
        self._modes = ExitStack()
        self._signals = self._signals_in = -1

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        with self._catching_signals():
            try:
                self._enter()
                yield
            finally:
                self._leave()

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """Send signals through a pipe during the block. They then act between moves, and can end a wait."""
        with ExitStack() as stack:
            self._signals, self._signals_in = os.pipe()
            for end in (self._signals, self._signals_in):
                os.set_blocking(end, False)
                stack.callback(os.close, end)
            stack.callback(setattr, self, "_signals_in", -1)  # Or a late `wake` might write to another file.
            earlier_wakeup = signal.set_wakeup_fd(self._signals_in, warn_on_full_buffer=False)
            stack.callback(signal.set_wakeup_fd, earlier_wakeup)
            for number in (*_LEAVE, signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH):
                stack.callback(signal.signal, number, signal.signal(number, lambda *_: None))
            yield

    def _enter(self) -> None:
        """Put the terminal in our modes and on the full screen, once we are in the foreground."""
        signals.await_foreground(self._take_signals)
        self._modes.enter_context(self._term.cbreak())
        # Ctrl-S would freeze the screen while keys were still played. Leaving cbreak undoes this too.
        attributes = termios.tcgetattr(self._keys)
        attributes[_INPUT_FLAGS] &= ~termios.IXON
        attributes[_LOCAL_FLAGS] &= ~termios.IEXTEN
        termios.tcsetattr(self._keys, termios.TCSANOW, attributes)
        self._modes.callback(lambda: self.send(self.console.closing()))
        self.send(self.console.opening())
        self.measure()

    def _leave(self) -> None:
        try:
            self._modes.close()
        except (EOFError, OSError, termios.error):
            # After a hang-up there is nothing to restore, and even the last flush at exit would fail.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _take_signals(self) -> bytes:
        """Return the numbers of the signals that have come, or raise `EOFError` if one asks us to leave."""
        try:
            numbers = os.read(self._signals, 4096)
        except BlockingIOError:
            return b""
        if _LEAVE.intersection(numbers):
            raise EOFError
        return numbers

    def _suspend(self) -> None:
        """Give the terminal back and stop, as Ctrl-Z asks, and take it over again after `fg`."""
        self._leave()
        with self.while_suspended():
            signals.suspend()
            self._take_signals()
            self._enter()

    def wait(self, timeout: float | None) -> None:
        select.select([self._keys, self._signals], [], [], timeout)
        numbers = self._take_signals()
        if signal.SIGTSTP in numbers:
            self._suspend()
        elif signal.SIGCONT in numbers:  # Another process stopped us, and the shell has had the terminal.
            signals.await_foreground(self._take_signals)
            self._leave()
            self._enter()
        elif signal.SIGWINCH in numbers:
            self.measure()
        if data := self._typed():
            self.console.keyboard.feed(data, time.monotonic())

    def wake(self) -> None:
        with suppress(OSError):  # A full pipe wakes it just as well.
            os.write(self._signals_in, b"\0")

    def _typed(self) -> bytes:
        """Return the bytes that can be read without waiting, or raise `EOFError` if the terminal has gone."""
        data = b""
        while len(data) < MOST_BYTES and select.select([self._keys], [], [], 0)[0]:
            try:
                more = os.read(self._keys, MOST_BYTES)
            except OSError:
                more = b""
            if not more:
                raise EOFError
            data += more
        return data
