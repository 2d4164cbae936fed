"""The line modes on standard input and output."""

import queue
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from itertools import chain
from time import monotonic

import click

from tombrobber import signals
from tombrobber.core.errors import Stopped
from tombrobber.lines.conversation import Conversation, JsonConversation
from tombrobber.lines.games import line_modes_of
from tombrobber.lines.stream import at_a_terminal, input_lines, say, warn
from tombrobber.mailbox import Mailbox
from tombrobber.play.games import recording_of
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.listing import Saved
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands

if sys.platform != "win32":
    import termios


def play_json(autosaver: Autosaver, seat: SomeSeat, mailbox: Mailbox) -> None:
    _converse(JsonConversation(seat, line_modes_of(seat.setup.game).report, say), autosaver, warn, mailbox)


def play_plain(autosaver: Autosaver, seat: SomeSeat, settings: Settings, mailbox: Mailbox) -> None:
    _converse(
        line_modes_of(seat.setup.game).plain(seat, settings, autosaver.progress, say), autosaver, say, mailbox
    )
    if autosaver.saved and seat.status == "playing":
        with suppress(OSError):  # the terminal may have gone
            say(f"Saved. To go on: {commands.go_on(autosaver)}")


def mention(under_way: Saved) -> None:
    """It is not asked about, so that a script's lines keep their meaning."""
    command = commands.resume(under_way.path)
    say(f"You have this game under way, at turn {under_way.turn}. To go on with that: {command}")


def _converse(
    talk: Conversation, autosaver: Autosaver, notify: Callable[[str], None], mailbox: Mailbox
) -> None:
    def pass_on_notices() -> None:
        for notice in autosaver.notices():
            notify(notice)

    def converse() -> None:
        talk.begin()
        pass_on_notices()
        for line in _lines_between_tasks(mailbox) if mailbox.tasks else input_lines():
            if line is None:
                talk.catch_up()
            else:
                talk.hear(line)
            pass_on_notices()
            if talk.over:
                break

    with _sharing_the_terminal(mailbox) if mailbox.tasks else nullcontext():
        _save_however_it_ends(converse, autosaver)


@contextmanager
def _sharing_the_terminal(mailbox: Mailbox) -> Iterator[None]:
    """Warn the guest of Ctrl-Z. At the end, undo the mode in which the reading thread has the terminal."""
    with ExitStack() as stack:
        if sys.platform != "win32":

            def suspend() -> None:
                with mailbox.while_suspended():
                    signals.suspend()
                    signals.await_foreground()

            def post_suspend(*_: object) -> None:
                # The signal may have come while the main thread held the mailbox's lock.
                threading.Thread(target=mailbox.post, args=(suspend,)).start()

            stack.enter_context(signals.handled([signal.SIGTSTP], post_suspend))
            if at_a_terminal():
                stack.enter_context(suppress(termios.error))  # The terminal may have gone.
                stack.callback(termios.tcsetattr, sys.stdin, termios.TCSANOW, termios.tcgetattr(sys.stdin))
        yield


def _lines_between_tasks(mailbox: Mailbox) -> Iterator[str | None]:
    """Typed lines, and None whenever somebody else has had a turn."""
    typed: queue.Queue[str | None] = queue.Queue(1)

    def listen() -> None:
        # A reader of its own, because Python could not close the usual one while this thread waited in it.
        with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
            for line in chain(input_lines(stream), [None]):
                typed.put(line)
                mailbox.wake()

    threading.Thread(target=listen, daemon=True).start()
    while True:
        wait = mailbox.serve(monotonic())
        yield None
        if typed.empty():
            mailbox.wait(wait)
        elif (line := typed.get()) is None:
            return
        else:
            yield line


def _save_however_it_ends(play: Callable[[], None], autosaver: Autosaver) -> None:
    playing = True

    def interrupt(*_: object) -> None:
        if playing:  # a second signal must not break into the last save
            raise KeyboardInterrupt

    with signals.handled(signals.ENDING, interrupt):
        try:
            play()
            playing = False
        except KeyboardInterrupt:
            pass
        except (OSError, Stopped):
            raise  # no fault of ours
        except Exception as error:
            raise click.ClickException(commands.apology(error, autosaver)) from None
        finally:
            playing = False
            autosaver.keep()
            autosaver.progress.store()
            if autosaver.trouble:
                warn(commands.not_saved(autosaver))


def replay(session: SomeSession, settings: Settings) -> None:
    say(f"Replay of {session.title}.")
    for line in line_modes_of(session.setup.game).replay(recording_of(session), settings):
        say(line)
    say("The game is unfinished." if session.status == "playing" else "The end.")
