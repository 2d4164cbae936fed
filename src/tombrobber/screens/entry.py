"""The ways into the full screen, and the way out of it when something goes wrong."""

from collections.abc import Callable
from pathlib import Path

import click

from tombrobber.play import files
from tombrobber.play.sessions.session import AnySession
from tombrobber.play.setup import Setup
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import load_settings
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.flow import Flow
from tombrobber.toolkit import loop
from tombrobber.toolkit.app import Screen
from tombrobber.toolkit.terminal import Terminal
from tombrobber.toolkit.theme import Display
from tombrobber.words import commands


def launcher(seed: str | None, ascii_only: bool) -> None:
    _run(Flow.title, Progress(), ascii_only, seed)


def play(keeper: Keeper, ascii_only: bool) -> None:
    _run(lambda flow: flow.play(keeper), keeper.progress, ascii_only)


def generate(setup: Setup, path: Path | None, ascii_only: bool) -> None:
    _run(lambda flow: flow.new_game(setup, path), Progress(), ascii_only)


def replay(session: AnySession, ascii_only: bool) -> None:
    _run(lambda flow: flow.replay(session), Progress(), ascii_only)


def title_screen(flow: Flow, seed: str | None = None) -> Screen:
    from tombrobber.screens.launcher.title import Title

    return Title(flow, seed)


def _run(
    begin: Callable[[Flow], None], progress: Progress, ascii_only: bool, seed: str | None = None
) -> None:
    terminal = Terminal()
    settings, warning = load_settings()
    app = PlayerApp(
        settings, progress, Display(colours=terminal.colours, unicode=terminal.unicode and not ascii_only)
    )
    if warning:
        app.notices.append(warning)
        app.settings_warned = True
    try:
        with terminal.taken_over():
            begin(Flow(app, lambda flow: title_screen(flow, seed)))
            loop.run(app, terminal)
    except (EOFError, KeyboardInterrupt):
        return
    except Exception as error:
        raise click.ClickException(commands.apology(error, app.keeper)) from None
    _sign_off(app.keeper)


def _sign_off(keeper: Keeper | None) -> None:
    if keeper and not keeper.saved:
        keeper.keep()  # the disk may have room by now
        if not keeper.saved:
            click.echo(f"The latest moves could not be saved to {files.shown(keeper.path)}.", err=True)
