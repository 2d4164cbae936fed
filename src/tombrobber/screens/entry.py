"""Start the full screen for the command line, and tidy up when the player leaves it."""

import gc
import locale
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from tombrobber.core.errors import BadFile, Refused, Stopped
from tombrobber.mailbox import Mailbox
from tombrobber.play.games import EditorStart
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import Setup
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
    """The title's module is loaded only now, since many commands go straight to a game."""
    from tombrobber.screens.launcher.title import TitleScreen

    return TitleScreen(navigator, seed)


def _shorten_garbage_collections() -> None:
    """Tune the garbage collector so that no key waits for it.

    It then collects little at a time, and never looks at the objects that exist already, such as all that was
    imported.
    """
    gc.freeze()
    gc.set_threshold(2_000)


class FullScreen:
    """Runs the app on the player's own terminal.

    Each public method opens a different first screen, and returns when the player has quit.
    """

    def __init__(
        self,
        terminal: Abilities,
        settings: Settings,
        progress: Progress,
        warning: str | None,
        ascii_only: bool,
        outsiders: Outsiders,
        mailbox: Mailbox,
    ) -> None:
        self._terminal, self._mailbox = terminal, mailbox
        self._seed: str | None = None
        self.app = PlayerApp(settings, progress, terminal, ascii_only=ascii_only)
        self.navigator = Navigator(self.app, lambda navigator: title_screen(navigator, self._seed), outsiders)
        if warning:
            self.app.notices.append(warning)

    def launcher(self, seed: str | None) -> None:
        """Run the app from the title screen. The menus for a new game will offer `seed`."""
        self._seed = seed
        self._run(Navigator.go_to_title)

    def generate(self, setup: Setup, path: Path | None) -> None:
        self._run(lambda navigator: navigator.new_game(setup, path))

    def start(self, session: SomeSession, path: Path | None) -> None:
        """Without a `path` to save to, a saved copy of the same game is offered first."""
        self._run(lambda navigator: navigator.start_or_go_on(session, path))

    def play(self, autosaver: Autosaver) -> None:
        self._run(lambda navigator: navigator.play(autosaver))

    def edit(self, start: EditorStart) -> None:
        self._run(lambda navigator: navigator.edit(start))

    def replay(self, session: SomeSession) -> None:
        self._run(lambda navigator: navigator.replay(session))

    def _run(self, begin: Callable[[Navigator], None]) -> None:
        """Take over the terminal, let `begin` open the first screen, and handle input until the player quits.

        An unexpected exception becomes an apology in the shell.
        """
        app = self.app
        encoding = "utf-8" if self._terminal.unicode or app.settings.unicode else locale.getencoding()
        terminal = loop.OwnTerminal(app, self._terminal.family, encoding)
        try:
            with suppress(EOFError, KeyboardInterrupt), terminal.taken_over():
                begin(self.navigator)
                _shorten_garbage_collections()
                loop.run(terminal, self._mailbox)
        except (BadFile, Refused, Stopped):
            raise
        except Exception as error:
            app.save_again()
            raise click.ClickException(commands.internal_error_message(error, app.autosaver)) from None
        finally:
            self._finish()

    def _finish(self) -> None:
        app = self.app
        app.save_again()
        self.navigator.stop_hosting()
        with suppress(OSError):  # The terminal may have gone.
            for autosaver in app.unsaved():
                click.echo(commands.not_saved(autosaver), err=True)
            for line in app.parting_lines():
                click.echo(line)
