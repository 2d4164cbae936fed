"""Drive a Windows console.

The console gives records of keys, mouse events and resizes. They are turned into the sequences that other
terminals send, so that one decoder serves every system. blessed does that for the mouse and resizes, and
`_Console.getch` for keys.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from tombrobber.mailbox import soonest
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.terminal.base import MOST_BYTES, Terminal
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes, QuerylessTerminal

if sys.platform == "win32":
    from jinxed import win32

    _POLL_SECONDS = 0.02
    # A console in its legacy mode, and Wine's, give these keys as a virtual-key code with no character.
    _SEQUENCES = {
        0x21: "\x1b[5~",  # Page Up
        0x22: "\x1b[6~",  # Page Down
        0x23: "\x1b[F",  # End
        0x24: "\x1b[H",  # Home
        0x25: "\x1b[D",  # Left
        0x26: "\x1b[A",  # Up
        0x27: "\x1b[C",  # Right
        0x28: "\x1b[B",  # Down
        0x2E: "\x1b[3~",  # Delete
    }

    class _Console(QuerylessTerminal):
        def getch(self, decode_latin1: bool = False) -> str:
            """Return the text of the event that `kbhit` has found. It is empty for a key such as Shift.

            blessed would read standard input, which blocks after Shift, ends at Ctrl-Z, and loses every
            letter that the console's code page lacks.
            """
            # blessed queues mouse events and resizes under a private name. Without it, blessed reads
            # everything.
            if getattr(self, "_event_buf", True):
                return super().getch(decode_latin1)
            key = win32.ConsoleInput(sys.stdin.fileno()).read().Event.KeyEvent
            text: str = _SEQUENCES.get(key.wVirtualKeyCode, "") if key.uChar == "\0" else key.uChar
            return text * max(1, int(key.wRepeatCount))

    class WindowsTerminal(Terminal):
        def __init__(self, app: App, family: str, encoding: str) -> None:
            with suppress(OSError):
                win32.enable_vt_mode()  # blessed does so only when TERM is not set.
            term = _Console(family)
            super().__init__(app, term, EscapeCodes(term, reports_mouse=False), "utf-8")
            self._mouse, self._mouse_on = ExitStack(), False
            self._size = 0, 0

        @contextmanager
        def taken_over(self) -> Iterator[None]:
            with self._term.cbreak(), self._term.notify_on_resize(), self._mouse:
                try:
                    self.send(self.console.opening())
                    self._follow_window()
                    yield
                finally:
                    self.send(self.console.closing())

        def wait(self, timeout: float | None) -> None:
            if self.console.app.takes_mouse != self._mouse_on:
                self._mouse_on = self.console.app.takes_mouse
                self._mouse.close()
                if self._mouse_on:
                    self._mouse.enter_context(self._term.mouse_enabled())
            if self.has_other_threads:
                timeout = soonest(timeout, _POLL_SECONDS)
            typed: list[str] = []
            while len(typed) < MOST_BYTES and self._term.kbhit(0 if typed else timeout):
                typed.append(self._term.getch())
            if typed:
                # An emoji comes as two records, each with half of a UTF-16 pair.
                text = "".join(typed).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
                self.console.keyboard.feed(text.encode(), time.monotonic())
                self._follow_window()

        def wake(self) -> None:
            """Do nothing. No thread can end blessed's wait for the console, so `wait` polls instead."""

        def _follow_window(self) -> None:
            if self._size != (self._term.width, self._term.height):
                self._size = self._term.width, self._term.height
                self.measure()
