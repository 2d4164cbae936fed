"""The line modes on standard input and output."""

from collections.abc import Callable

import click

from tombrobber.lines.games import LINE_MODES
from tombrobber.lines.json_talk import JsonTalk
from tombrobber.lines.stream import heard, say
from tombrobber.lines.talk import Talk
from tombrobber.play.games import sit
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.settings import load_settings
from tombrobber.words import commands


def _warn(text: str) -> None:
    click.echo(text, err=True)


def play_json(keeper: Keeper) -> None:
    session = keeper.session
    _converse(JsonTalk(sit(session), LINE_MODES[session.setup.game].report, say), keeper, _warn)


def play_plain(keeper: Keeper) -> None:
    session = keeper.session
    settings, warning = load_settings()
    if warning:
        _warn(warning)
    _converse(LINE_MODES[session.setup.game].plain(sit(session), settings, keeper.progress, say), keeper, say)
    if keeper.saved and session.status == "playing":
        say(f"Saved. To go on: {commands.resume(keeper.path)}")


def _converse(talk: Talk, keeper: Keeper, notify: Callable[[str], None]) -> None:
    def pass_on_notices() -> None:
        for notice in keeper.notices():
            notify(notice)

    talk.begin()
    pass_on_notices()
    for line in heard():
        talk.hear(line)
        pass_on_notices()
        if talk.over:
            break


def replay(session: AnySession) -> None:
    say(f"Replay of {session.title}.")
    for number, story in enumerate(LINE_MODES[session.setup.game].replay(session, load_settings()[0]), 1):
        say(f"{number}. {story}")
    say("The game is unfinished." if session.status == "playing" else "The end.")
