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
from tombrobber.play.stored.keeper import Keeper
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.flow import Flow
from tombrobber.screens.launcher.outsiders import Company
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.terminal import loop
from tombrobber.toolkit.terminal.abilities import Abilities
from tombrobber.words import commands


def title_screen(flow: Flow, seed: str | None = None) -> Screen:
    from tombrobber.screens.launcher.title import Title

    return Title(flow, seed)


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
        company: Company,
        mailbox: Mailbox,
    ) -> None:
        self._terminal, self._mailbox = terminal, mailbox
        self._seed: str | None = None
        self.app = PlayerApp(settings, Progress(), terminal, ascii_only=ascii_only)
        self.flow = Flow(self.app, lambda flow: title_screen(flow, self._seed), company)
        if warning:
            self.app.notices.append(warning)

    def launcher(self, seed: str | None) -> None:
        self._seed = seed
        self._run(Flow.title)

    def generate(self, setup: Setup, path: Path | None) -> None:
        self._run(lambda flow: flow.new_game(setup, path))

    def start(self, session: SomeSession, path: Path | None) -> None:
        self._run(lambda flow: flow.start_or_go_on(session, path))

    def play(self, keeper: Keeper) -> None:
        self.app.progress = keeper.progress
        self._run(lambda flow: flow.play(keeper))

    def edit(self, start: str | Path | SliderSetup | None) -> None:
        self._run(lambda flow: flow.edit(start))

    def replay(self, session: SomeSession) -> None:
        self._run(lambda flow: flow.replay(session))

    def _run(self, begin: Callable[[Flow], None]) -> None:
        app = self.app
        encoding = "utf-8" if self._terminal.unicode or app.settings.unicode else locale.getencoding()
        terminal = loop.OwnTerminal(app, self._terminal.family, encoding)
        try:
            with suppress(EOFError, KeyboardInterrupt), terminal.taken_over():
                begin(self.flow)
                _collect_garbage_briefly()
                loop.run(terminal, self._mailbox)
        except (BadFile, Refused, Stopped):
            raise
        except Exception as error:
            app.save_again()
            raise click.ClickException(commands.apology(error, app.keeper)) from None
        finally:
            self._sign_off()

    def _sign_off(self) -> None:
        app = self.app
        app.save_again()
        app.progress.store()
        self.flow.stop_hosting()
        with suppress(OSError):  # the terminal may have gone
            for keeper in app.unsaved():
                click.echo(commands.not_saved(keeper), err=True)
            for line in app.parting_lines():
                click.echo(line)
