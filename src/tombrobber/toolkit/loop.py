"""The event loop: keys, then one frame, then a little background work."""

import sys
from time import monotonic

from tombrobber.toolkit.app import App
from tombrobber.toolkit.terminal import Terminal


def own_terminal(app: App, family: str, encoding: str) -> Terminal:
    if sys.platform == "win32":
        from tombrobber.toolkit.windows_terminal import WindowsTerminal as Kind
    else:
        from tombrobber.toolkit.posix_terminal import PosixTerminal as Kind
    return Kind(app, family, encoding)


def run(terminal: Terminal) -> None:
    console, app = terminal.console, terminal.console.app
    while app.screens:
        if app.stale:
            terminal.send(console.frame(monotonic()))
        terminal.wait(console.step(monotonic()))
        console.take_keys(monotonic())
