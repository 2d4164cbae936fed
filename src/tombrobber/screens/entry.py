"""The ways into the full screen, and the ways out of it."""

import gc
import locale
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from tombrobber.core.errors import BadFile, Refused, Stopped
from tombrobber.mailbox import Mailbox
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import Setup
from tombrobber.play.slider.setup import SliderSetup
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.navigator import Navigator
from tombrobber.screens.launcher.outsiders import Outsiders
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.terminal import loop
from tombrobber.toolkit.terminal.abilities import Abilities
from tombrobber.words import commands


def title_screen(navigator: Navigator, seed: str | None = None) -> Screen:
    from tombrobber.screens.launcher.title import Title

    return Title(navigator, seed)


def _collect_garbage_briefly() -> None:
    """Little and often, and never among what was imported, so that no key waits for it."""
    gc.freeze()
    gc.set_threshold(2_000)


class FullScreen:
    def __init__(
        self,
        terminal: Abilities,
        settings: Settings,
        warning: str | None,
        ascii_only: bool,
        outsiders: Outsiders,
        mailbox: Mailbox,
    ) -> None:
        self._terminal, self._mailbox = terminal, mailbox
        self._seed: str | None = None
        self.app = PlayerApp(settings, Progress(), terminal, ascii_only=ascii_only)
        self.navigator = Navigator(self.app, lambda navigator: title_screen(navigator, self._seed), outsiders)
        if warning:
            self.app.notices.append(warning)

    def launcher(self, seed: str | None) -> None:
        self._seed = seed
        self._run(Navigator.title)

    def generate(self, setup: Setup, path: Path | None) -> None:
        self._run(lambda navigator: navigator.new_game(setup, path))

    def start(self, session: SomeSession, path: Path | None) -> None:
        self._run(lambda navigator: navigator.start_or_go_on(session, path))

    def play(self, autosaver: Autosaver) -> None:
        self.app.progress = autosaver.progress
        self._run(lambda navigator: navigator.play(autosaver))

    def edit(self, start: str | Path | SliderSetup | None) -> None:
        self._run(lambda navigator: navigator.edit(start))

    def replay(self, session: SomeSession) -> None:
        self._run(lambda navigator: navigator.replay(session))

    def _run(self, begin: Callable[[Navigator], None]) -> None:
        app = self.app
        encoding = "utf-8" if self._terminal.unicode or app.settings.unicode else locale.getencoding()
        terminal = loop.OwnTerminal(app, self._terminal.family, encoding)
        try:
            with suppress(EOFError, KeyboardInterrupt), terminal.taken_over():
                begin(self.navigator)
                _collect_garbage_briefly()
                loop.run(terminal, self._mailbox)
        except (BadFile, Refused, Stopped):
            raise
        except Exception as error:
            app.save_again()
            raise click.ClickException(commands.apology(error, app.autosaver)) from None
        finally:
            self._sign_off()

    def _sign_off(self) -> None:
        app = self.app
        app.save_again()
        app.progress.store()
        self.navigator.stop_hosting()
        with suppress(OSError):  # the terminal may have gone
            for autosaver in app.unsaved():
                click.echo(commands.not_saved(autosaver), err=True)
            for line in app.parting_lines():
                click.echo(line)
