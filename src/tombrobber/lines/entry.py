"""The line modes on standard input and output."""

import signal
from collections.abc import Callable
from contextlib import ExitStack, suppress

import click

from tombrobber.lines.games import LINE_MODES
from tombrobber.lines.json_talk import JsonTalk
from tombrobber.lines.stream import heard, say, warn
from tombrobber.lines.talk import Talk
from tombrobber.play.games import sit
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.listing import Saved
from tombrobber.play.stored.settings import Settings
from tombrobber.words import commands


def play_json(keeper: Keeper) -> None:
    session = keeper.session
    _converse(JsonTalk(sit(session), LINE_MODES[session.setup.game].report, say), keeper, warn)


def play_plain(keeper: Keeper, settings: Settings, under_way: Saved | None = None) -> None:
    """A game that is `under_way` is only mentioned, so that a script's lines keep their meaning."""
    session = keeper.session
    if under_way:
        command = commands.resume(under_way.path)
        say(f"You have this game under way, at turn {under_way.turn}. To go on with that: {command}")
    _converse(LINE_MODES[session.setup.game].plain(sit(session), settings, keeper.progress, say), keeper, say)
    if keeper.saved and session.status == "playing":
        with suppress(OSError):  # the terminal may have gone
            say(f"Saved. To go on: {commands.resume(keeper.path)}")


def _converse(talk: Talk, keeper: Keeper, notify: Callable[[str], None]) -> None:
    def pass_on_notices() -> None:
        for notice in keeper.notices():
            notify(notice)

    def converse() -> None:
        talk.begin()
        pass_on_notices()
        for line in heard():
            talk.hear(line)
            pass_on_notices()
            if talk.over:
                break

    _save_however_it_ends(converse, keeper)


def _save_however_it_ends(play: Callable[[], None], keeper: Keeper) -> None:
    playing = True

    def interrupt(*_: object) -> None:
        if playing:  # a second signal must not break into the last save
            raise KeyboardInterrupt

    with ExitStack() as stack:
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
            if number := getattr(signal, name, None):
                stack.callback(signal.signal, number, signal.signal(number, interrupt))
        try:
            play()
            playing = False
        except KeyboardInterrupt:
            pass
        except OSError:
            raise  # of the output, and no fault of ours
        except Exception as error:
            raise click.ClickException(commands.apology(error, keeper)) from None
        finally:
            playing = False
            keeper.keep()
            keeper.progress.store()
            if keeper.trouble:
                warn(commands.not_saved(keeper))


def replay(session: AnySession, settings: Settings) -> None:
    say(f"Replay of {session.title}.")
    for number, story in enumerate(LINE_MODES[session.setup.game].replay(session, settings), 1):
        say(f"{number}. {story}")
    say("The game is unfinished." if session.status == "playing" else "The end.")
