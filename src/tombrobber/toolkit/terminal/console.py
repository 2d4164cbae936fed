"""Join one app to one terminal, ours or a guest's, by taking bytes and giving frames, with no I/O."""

from base64 import b64encode
from math import inf

from tombrobber.mailbox import soonest
from tombrobber.toolkit.interface.app import App
from tombrobber.toolkit.terminal.escape_codes import EscapeCodes
from tombrobber.toolkit.terminal.keyboard import Keyboard
from tombrobber.toolkit.terminal.painter import Painter

_LARGEST = 500, 200  # A larger window gets a picture of this size.
_MOST_KEYS_A_FRAME = 32


class Console:
    def __init__(self, app: App, codes: EscapeCodes, encoding: str = "utf-8") -> None:
        self.app = app
        self.keyboard = Keyboard(codes.keys(), encoding)
        self.largest = _LARGEST
        self._codes = codes
        self._painter = Painter(codes.move)
        self._mouse = self._cursor = False

    def resize(self, columns: int, rows: int) -> None:
        """Have all of the next frame drawn, at this size. A 0 means that the terminal does not know."""
        self.app.size = min(columns or 80, self.largest[0]), min(rows or 24, self.largest[1])
        self.app.stale = True
        self._painter.forget()

    def opening(self) -> str:
        self._painter.forget()
        self.app.stale = True
        return self._codes.opening()

    def closing(self) -> str:
        codes = self._codes.mouse(self._mouse, False) + self._codes.closing()
        self._mouse = self._cursor = False
        return codes

    def take_keys(self, now: float, most: int = _MOST_KEYS_A_FRAME) -> None:
        app = self.app
        for _ in range(most):
            press = self.keyboard.take(now) if app.screens else None
            if press is None:
                return
            if press.key == "ctrl-c":
                app.screens.clear()
            elif press.key == "flood":
                app.notices[:], app.stale = ["That was too many keys at once, so they were ignored."], True
            elif press.key != "resize":
                app.press(press, now)
            if press.key == "click":
                return  # Another click must wait for the next frame.

    def frame(self, now: float, most_in_passing: float = inf) -> str:
        """Render the app, and return the codes that bring the terminal up to date.

        A frame of an animation is dropped if it is longer than `most_in_passing` characters.
        """
        app = self.app
        canvas = app.render(now)
        painted = self._painter.frame(canvas, most_in_passing if app.animating else inf)
        codes = [self._codes.mouse(self._mouse, app.takes_mouse), painted]
        if app.ringing:
            codes.append("\a")
            app.ringing = False
        if canvas.typing != self._cursor:
            codes.append(self._codes.cursor(canvas.typing))
        self._mouse, self._cursor = app.takes_mouse, canvas.typing
        self.keyboard.wheel_sends_arrows = not app.takes_mouse
        if app.to_copy is not None:
            codes.append(f"\x1b]52;c;{b64encode(app.to_copy.encode(errors='replace')).decode()}\x07")
            app.to_copy = None
        return "".join(codes)

    @property
    def behind(self) -> bool:
        """Whether the last frame was dropped."""
        return self._painter.behind

    def step(self, now: float) -> float | None:
        """Do a little of the app's pending work. Return the seconds until more is due, or None if none is."""
        return soonest(self.keyboard.wait(now), self.app.step(now))
