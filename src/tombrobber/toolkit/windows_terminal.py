"""A Windows console. blessed reads it, and turns its mouse and resize events into the usual sequences."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from tombrobber.mailbox import soonest
from tombrobber.toolkit.app import App
from tombrobber.toolkit.dialect import Dialect, Unasking
from tombrobber.toolkit.terminal import MOST_BYTES, Terminal

if sys.platform == "win32":
    from jinxed import win32

    # After Shift alone a read would block until the next letter, and Ctrl-Z reads as the end of the input.
    _NOT_CHARACTERS = ("\0", "\x1a")
    _NAP = 0.02

    class _Console(Unasking):
        def kbhit(self, timeout: float | None = None) -> bool:
            while super().kbhit(timeout):
                if self._event_buf or not self._drop_non_character():
                    return True
                timeout = 0
            return False

        def _drop_non_character(self) -> bool:
            console = win32.ConsoleInput(sys.stdin.fileno())
            event = console.peek()
            if event is None or event.Event.KeyEvent.uChar.UnicodeChar not in _NOT_CHARACTERS:
                return False
            console.read()
            return True

    class WindowsTerminal(Terminal):
        def __init__(self, app: App, family: str, encoding: str) -> None:
            with suppress(OSError):
                win32.enable_vt_mode()  # blessed does so only when TERM is not set
            term = _Console(family)
            term._keyboard_decoder.errors = "replace"  # noqa: SLF001 - or one bad byte breaks every later key
            super().__init__(app, term, Dialect(term, reports_mouse=False), "utf-8")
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
            if self.has_company:
                timeout = soonest(timeout, _NAP)
            typed: list[str] = []
            while len(typed) < MOST_BYTES and self._term.kbhit(0 if typed else timeout):
                typed.append(self._term.getch())
            if typed:
                self.console.keyboard.feed("".join(typed).encode(errors="replace"), time.monotonic())
                self._follow_window()

        def wake(self) -> None:
            """Nothing ends blessed's wait for the console, so with company the waits are short."""

        def _follow_window(self) -> None:
            if self._size != (self._term.width, self._term.height):
                self._size = self._term.width, self._term.height
                self.measure()
