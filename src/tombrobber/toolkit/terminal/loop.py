"""The event loop: take keys, draw one frame, and do a little background work, over and over."""

import sys
from time import monotonic

from tombrobber.mailbox import Mailbox, soonest
from tombrobber.toolkit.terminal.base import Terminal

if sys.platform == "win32":
    from tombrobber.toolkit.terminal.windows import WindowsTerminal as OwnTerminal
else:
    from tombrobber.toolkit.terminal.posix import PosixTerminal as OwnTerminal

__all__ = ["OwnTerminal", "run"]


def run(terminal: Terminal, mailbox: Mailbox) -> None:
    """Run until the app has no screens left, serving our own player before whoever else is playing."""
    console, app = terminal.console, terminal.console.app
    mailbox.wake = terminal.wake
    terminal.while_suspended = mailbox.while_suspended
    while app.screens:
        if app.stale:
            terminal.show_frame(monotonic())
        others = mailbox.serve(monotonic())
        terminal.has_other_threads = bool(mailbox.tasks)
        terminal.wait(soonest(others, console.step(monotonic())))
        console.take_keys(monotonic())
