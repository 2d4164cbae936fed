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
from tombrobber.screens.launcher import flow as routes
from tombrobber.toolkit import loop
from tombrobber.toolkit.app import App, Screen
from tombrobber.toolkit.terminal import Terminal
from tombrobber.toolkit.theme import Display
from tombrobber.words import commands


def launcher(seed: str | None, ascii_only: bool) -> None:
    _run(lambda app: routes.title_screen(app, seed), Progress(), ascii_only)


def play(keeper: Keeper, ascii_only: bool) -> None:
    _run(lambda app: routes.game_screen(app, keeper), keeper.progress, ascii_only)


def generate(setup: Setup, path: Path | None, ascii_only: bool) -> None:
    _run(lambda app: routes.new_game(app, setup, path), Progress(), ascii_only)


def replay(session: AnySession, ascii_only: bool) -> None:
    _run(lambda app: routes.replay_screen(app, session), Progress(), ascii_only)


def _run(first: Callable[[App], Screen], progress: Progress, ascii_only: bool) -> None:
    terminal = Terminal()
    settings, warning = load_settings()
    app = App(
        settings, progress, Display(colours=terminal.colours, unicode=terminal.unicode and not ascii_only)
    )
    app.notices, app.settings_warned = [warning] if warning else [], bool(warning)
    try:
        with terminal.taken_over():
            app.open(first(app))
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
