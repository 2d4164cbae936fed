"""Run the line modes on standard input and output."""

import queue
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from time import monotonic

import click

from tombrobber import signals
from tombrobber.core.errors import Stopped
from tombrobber.lines.conversation import Conversation, JsonConversation
from tombrobber.lines.games import line_modes_of
from tombrobber.lines.stream import at_a_terminal, input_lines, say, warn
from tombrobber.mailbox import Mailbox
from tombrobber.play.games import recording_of, sit
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands

if sys.platform != "win32":
    import termios


def play_json(autosaver: Autosaver, mailbox: Mailbox) -> None:
    """Play in JSON until the input ends, and save the game."""
    seat = sit(autosaver.session)
    with _input(mailbox) as lines:
        _converse(JsonConversation(seat, line_modes_of(seat.setup.game).report, say), autosaver, warn, lines)


def play_plain(
    autosaver: Autosaver, settings: Settings, mailbox: Mailbox, host_rematch: Callable[[Autosaver], Autosaver]
) -> None:
    """Play in plain sentences until the player leaves. Then save, and say how to resume.

    If a host asks for a rematch, `host_rematch` is given the finished game and returns the new one.
    """
    with signals.held_back():  # Python may swallow what a signal's handler raises during an import.
        modes = line_modes_of(autosaver.session.setup.game)
    with _input(mailbox) as lines:
        while True:
            seat = sit(autosaver.session)
            conversation = modes.plain(seat, settings, autosaver.progress, say)
            _converse(conversation, autosaver, say, lines)
            if not conversation.ends_in_rematch:
                break
            autosaver = host_rematch(autosaver)
    if autosaver.saved and seat.status == "playing":
        with suppress(OSError):  # The terminal may have gone.
            say(f"Saved. To go on: {commands.go_on(autosaver)}")


@contextmanager
def _input(mailbox: Mailbox) -> Iterator[Iterator[str | None]]:
    """Give the lines of standard input. If the mailbox has tasks, None follows each time they are served."""
    if mailbox.tasks:
        with _sharing_the_terminal(mailbox):
            yield _lines_between_tasks(mailbox)
    else:
        yield input_lines()


def _converse(
    conversation: Conversation,
    autosaver: Autosaver,
    notify: Callable[[str], None],
    lines: Iterator[str | None],
) -> None:
    """Feed `lines` to the conversation until either ends, and then save the game.

    The autosaver's notices go to `notify`.
    """

    def pass_on_notices() -> None:
        for notice in autosaver.notices():
            notify(notice)

    def converse() -> None:
        conversation.begin()
        pass_on_notices()
        for line in lines:
            if line is None:
                conversation.catch_up()
            else:
                conversation.handle_line(line)
            pass_on_notices()
            if conversation.over:
                break

    _save_however_it_ends(converse, autosaver)


@contextmanager
def _sharing_the_terminal(mailbox: Mailbox) -> Iterator[None]:
    """Make Ctrl-Z warn the guest during the block, and restore the terminal's mode afterwards.

    The thread that reads the input may still be waiting then, with the terminal in its line-editing mode.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":

            def suspend() -> None:
                """Warn the guest, stop the program, and return when it is in the foreground again."""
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
    """Yield each typed line, and None each time that the mailbox has been served, until the input ends."""
    typed: queue.Queue[str | None] = queue.Queue(1)

    def read_input() -> None:
        """Queue each line of standard input for the main thread, and then None at its end."""
        # A reader of its own, because Python could not close the usual one while a thread waits in it.
        with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
            for line in chain(input_lines(stream), [None]):
                typed.put(line)
                mailbox.wake()

    threading.Thread(target=read_input, daemon=True).start()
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
    """Call `play`, and then save the game, even after a signal or an error.

    An ending signal stops the play quietly. A bug of ours becomes an error message that says how to go on.
    """
    playing = True

    def interrupt(*_: object) -> None:
        if playing:  # A second signal must not interrupt the last save.
            raise KeyboardInterrupt

    with signals.handled(signals.ENDING, interrupt):
        try:
            play()
            playing = False
        except KeyboardInterrupt:
            pass
        except (OSError, Stopped):
            raise  # Neither is a bug of ours, so there is no apology.
        except Exception as error:
            raise click.ClickException(commands.internal_error_message(error, autosaver)) from None
        finally:
            playing = False
            autosaver.keep()
            if autosaver.trouble:
                warn(commands.not_saved(autosaver))


def replay(session: SomeSession, settings: Settings) -> None:
    say(f"Replay of {session.title}.")
    for line in line_modes_of(session.setup.game).replay(recording_of(session), settings):
        say(line)
    say("The game is unfinished." if session.status == "playing" else "The end.")
