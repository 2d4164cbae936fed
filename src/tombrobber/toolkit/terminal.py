"""The real terminal: its modes, its keys and its signals. The only module that imports blessed."""

import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import blessed

from tombrobber.toolkit.keys import Press
from tombrobber.toolkit.painter import RESET

_POSIX = sys.platform != "win32"
_ESCAPE_DELAY = 0.05
_NAMES = {
    "KEY_ESCAPE": "esc",
    "KEY_PGUP": "page-up",
    "KEY_PGDOWN": "page-down",
    "KEY_DELETE": "backspace",
    "KEY_BTAB": "back-tab",
    "MOUSE_SCROLL_UP": "wheel-up",
    "MOUSE_SCROLL_DOWN": "wheel-down",
    "RESIZE_EVENT": "resize",
}


class _Unasking(blessed.Terminal):
    """blessed would ask the terminal about itself, and wait seconds for answers that may never come."""

    def get_software_version(self, *args: Any, **kwargs: Any) -> None:
        return None

    if _POSIX:

        def get_dec_mode(self, mode: Any, *args: Any, **kwargs: Any) -> Any:
            return blessed.dec_modes.DecModeResponse(mode, blessed.dec_modes.DecModeResponse.RESET)


def _open() -> blessed.Terminal:
    # NO_COLOR would make blessed drop cursor moves as well as colours.
    hidden = {name: os.environ.pop(name) for name in ("NO_COLOR",) if name in os.environ}
    try:
        term = _Unasking(_xtgettcap_data=blessed._capabilities.TermcapResponse(supported=False))  # noqa: SLF001
    except (AttributeError, TypeError):
        term = _Unasking()
    finally:
        os.environ.update(hidden)
    # Otherwise one byte that is not UTF-8 breaks every later key.
    if decoder := getattr(term, "_keyboard_decoder", None):
        decoder.errors = "replace"
    return term


def _speaks_unicode() -> bool:
    if os.environ.get("TERM", "").startswith(("linux", "vt")):
        return False  # their fonts lack too much
    if "utf" not in (sys.stdout.encoding or "").lower():
        return False
    # Under LANG=C Python sets LC_CTYPE itself, which says nothing about the terminal.
    own = ("C.UTF-8", "C.utf8", "UTF-8") if sys.flags.utf8_mode else ()
    values = [os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    locale = values[0] or (values[1] if values[1] not in own else "") or values[2]
    return "utf" in locale.lower() or not _POSIX


class Terminal:
    def __init__(self) -> None:
        self._term = _open()
        self.colours = 0 if os.environ.get("NO_COLOR") else self._term.number_of_colors
        self.unicode = _speaks_unicode()
        self._modes, self._mouse = ExitStack(), ExitStack()
        self._mouse_on = self._cursor_on = False
        self._signals = -1

    @property
    def size(self) -> tuple[int, int]:
        return self._term.width or 80, self._term.height or 24

    def move(self, y: int, x: int) -> str:
        return str(self._term.move_yx(y, x))

    @contextmanager
    def taken_over(self) -> Iterator[None]:
        """However the block ends, the shell gets its terminal back as it was."""
        with self._catching_signals():
            try:
                self._enter()
                yield
            finally:
                self._leave()

    def _enter(self) -> None:
        term = self._term
        for mode in (term.cbreak, term.fullscreen, term.hidden_cursor, term.bracketed_paste):
            self._modes.enter_context(mode())
        if not _POSIX:
            self._modes.enter_context(term.notify_on_resize())
        # Without an alternate screen the last frame would stay, and it may show a hand.
        self._modes.callback(self._send, RESET + term.home + term.clear)
        self._modes.callback(self._mouse.close)
        self._mouse_on = self._cursor_on = False

    def _leave(self) -> None:
        try:
            self._modes.close()
        except Exception:
            # After a hang-up there is nothing to restore, and even the last flush at exit would fail.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """Signals arrive through a pipe, so they are handled between moves and can end a wait for keys."""
        if not _POSIX:
            yield
            return
        with ExitStack() as stack:
            self._signals, writer = os.pipe()
            for end in (self._signals, writer):
                os.set_blocking(end, False)
                stack.callback(os.close, end)
            stack.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer, warn_on_full_buffer=False))
            for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP", "SIGCONT", "SIGWINCH"):
                number = getattr(signal, name)
                stack.callback(signal.signal, number, signal.signal(number, lambda *_: None))
            yield

    def _suspend(self) -> None:
        self._leave()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self._enter()

    def show(self, frame: str, cursor: bool, mouse: bool) -> None:
        if mouse != self._mouse_on:
            self._mouse.close()
            if mouse:
                self._mouse.enter_context(self._term.mouse_enabled())
        if cursor != self._cursor_on:
            frame += self._term.normal_cursor if cursor else self._term.hide_cursor
        self._mouse_on, self._cursor_on = mouse, cursor
        if frame:
            self._send(frame)

    def _send(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            raise EOFError from None

    def read(self, timeout: float | None) -> Press | None:
        """A key, `resize` or `leave`; None if the time runs out. `EOFError` if the terminal has gone."""
        try:
            if not _POSIX:
                return self._key(timeout)
            if press := self._signal() or self._key(0):
                return press
            select.select([sys.stdin, self._signals], [], [], timeout)
            return self._signal() or self._key(0)
        except OSError:
            raise EOFError from None

    def _signal(self) -> Press | None:
        numbers = b""
        with suppress(BlockingIOError):
            numbers = os.read(self._signals, 4096)
        if set(numbers) - {signal.SIGTSTP, signal.SIGCONT, signal.SIGWINCH}:
            return Press("leave")
        if signal.SIGTSTP in numbers:
            self._suspend()
        return Press("resize") if numbers else None

    def _key(self, timeout: float | None) -> Press | None:
        while key := self._term.inkey(timeout, esc_delay=_ESCAPE_DELAY):
            name = key.name or ""
            if not name:
                return Press("space" if key == " " else key.lower(), text=str(key))
            if name == "MOUSE_LEFT":
                return Press("click", x=key.mouse_yx[1], y=key.mouse_yx[0])
            if name == "BRACKETED_PASTE":
                return Press("paste", text=key.text or "")
            if name == "CSI":
                self._term.flushinp()  # the rest of an unknown sequence would come as letters
            elif name in _NAMES or name.startswith("KEY_"):
                return Press(_NAMES.get(name) or name.removeprefix("KEY_").lower().replace("_", "-"))
            timeout = 0
        return None
