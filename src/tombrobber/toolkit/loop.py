"""The event loop: keys, then one frame, then a little background work."""

from time import monotonic

from tombrobber.toolkit.app import App
from tombrobber.toolkit.painter import Painter
from tombrobber.toolkit.terminal import Terminal

_MOST_KEYS_A_FRAME = 200


def run(app: App, terminal: Terminal) -> None:
    painter = Painter(terminal.move)
    app.size = terminal.size
    while app.screens:
        if app.stale:
            canvas = app.render(monotonic())
            terminal.show(painter.frame(canvas), canvas.typing, app.mouse)
        timeout = app.step(monotonic())
        for _ in range(_MOST_KEYS_A_FRAME):
            press = terminal.read(timeout) if app.screens else None
            if press is None:
                break
            if press.key == "leave":
                return
            if press.key == "resize":
                app.size, app.stale = terminal.size, True
                painter.forget()
            else:
                app.press(press, monotonic())
            if press.key == "click":
                break  # the next click needs the next frame
            timeout = 0
