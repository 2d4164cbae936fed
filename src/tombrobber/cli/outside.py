"""Start what `--host` and `--opponent` ask for, and stop it when the command ends."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tombrobber.cli.options import FrontOptions
from tombrobber.core.errors import Refused, Stopped
from tombrobber.core.text import harmless, listed
from tombrobber.lines.stream import warn
from tombrobber.mailbox import Mailbox
from tombrobber.play import files
from tombrobber.play.games import rematch, restore
from tombrobber.play.line_up import AGAINST_PROGRAM, TWO_PEOPLE, TWO_SCREENS
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.setup import THINK_SECONDS
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.settings import Settings, settings_path
from tombrobber.words import commands

if TYPE_CHECKING:
    from tombrobber.hosting.host import Hosting
    from tombrobber.programs.program import Program


class OutsidePlayers:
    """Manages a player 2 who is not at this keyboard: a guest over ssh, or a program."""

    def __init__(self, given: FrontOptions) -> None:
        """Raise `click.UsageError` if the options conflict. Nothing is started yet."""
        host, listen, port = given.get("host", False), given.get("listen"), given.get("port")
        opponent, think_time = given.get("opponent"), given.get("think_time")
        if think_time is not None and not opponent:
            raise click.UsageError("--think-time goes with --opponent.")
        if not host and (listen is not None or port is not None):
            raise click.UsageError("--listen and --port go with --host.")
        if host and opponent:
            raise click.UsageError("Player 2 is either a guest (--host) or a program (--opponent).")
        self.host, self.opponent = host, opponent
        self.mailbox = Mailbox()
        self._listen, self._port, self._think_time = listen, port, think_time
        self._program: Program | None = None
        self._hosting: Hosting | None = None
        self._autosaver: Autosaver | None = None

    def adapt_line_up(self, session: SomeSession, path: Path) -> None:
        """Change a loaded game's line-up to suit --host or --opponent. Raise an error if it cannot."""
        line_up, name = session.setup.line_up, files.shown(path)
        if self.opponent:
            if not session.setup.takes_programs:
                raise click.ClickException(f"{name}: a program can take a seat only in Tomb Robber.")
            session.change_line_up(AGAINST_PROGRAM)
        elif line_up == AGAINST_PROGRAM:
            raise click.ClickException(f"{name}: a program plays this game. Name it again, with --opponent.")
        elif self.host:
            if line_up not in TWO_PEOPLE:
                raise click.ClickException(f"{name}: this game is for one player, so it cannot be hosted.")
            session.change_line_up(TWO_SCREENS)

    def start_hosting(self, settings: Settings, on_fault: Callable[[str], None] = warn) -> "Hosting":
        """Start the ssh server, with no game on offer yet, or raise `Refused`."""
        address = self._listen or settings.listen
        if address is None:
            raise Refused(
                f"Cannot host, because a slip in {files.shown(settings_path())} may have lost 'listen', "
                "and hosting would open on every address. Mend the file, or give --listen."
            )
        try:
            from tombrobber.hosting.host import Hosting
        except Exception as error:  # Its cryptography is compiled code, which fails to load in many ways.
            cause = harmless(str(error) or type(error).__name__)
            raise Refused(f"Cannot host, because the ssh library does not load: {cause}") from None

        self._hosting = Hosting(self.mailbox, settings.names, address, self._port)
        self._hosting.on_fault = on_fault
        return self._hosting

    def host_in_line_mode(self, autosaver: Autosaver, settings: Settings) -> None:
        """Host the autosaver's game, and print the invitation on standard error."""
        hosting = self.start_hosting(settings)
        hosting.offer(autosaver.session)
        hosting.on_news = warn
        autosaver.options = ("--host",)
        if self._listen is not None:
            autosaver.options += ("--listen", self._listen)
        if self._port is not None:
            autosaver.options += ("--port", str(self._port))
        invitation = hosting.invitation
        lines = ["Your friend joins with this line, and gives the code as the password.", invitation.command]
        lines += [f"Code: {invitation.code}", f"Host key: {invitation.fingerprint}", *invitation.remarks]
        if others := invitation.addresses[1:]:
            lines.append(f"If that address does not answer, try {listed(others, 'or')}.")
        warn("\n".join(lines))

    def host_rematch(self, finished: Autosaver) -> Autosaver:
        """Move the guest to a rematch of a finished game, and return the new game's autosaver."""
        assert self._hosting
        session = rematch(finished.session)
        session = restore(session.setup.with_new_secrets(), session.contents())  # He now knows the old seed.
        session.sitting = finished.session.sitting
        autosaver = Autosaver(session, finished.progress)
        autosaver.options = finished.options
        self._hosting.offer(session)
        return autosaver

    def seat_program(self, autosaver: Autosaver, in_background: bool) -> None:
        """Start the --opponent program as player 2 of the autosaver's game, in place of any earlier one.

        Nothing is started if the game is over. If `in_background`, its moves come through the mailbox.
        """
        from tombrobber.programs.program import seat_program

        assert self.opponent
        self._close_program()
        self._autosaver, autosaver.options = autosaver, ("--opponent", self.opponent)
        if self._think_time:
            autosaver.options += ("--think-time", f"{self._think_time:g}")
        if autosaver.session.status == "playing":
            mailbox = self.mailbox if in_background else None
            think_time = self._think_time or THINK_SECONDS
            self._program = seat_program(autosaver.session, self.opponent, think_time, mailbox)

    def _close_program(self) -> None:
        if self._program:
            self._program.close()

    @contextmanager
    def closed_at_end(self) -> Iterator[None]:
        """Close the program and the server when the block ends, however it ends.

        If the program stops playing during the block, raise an error that tells the player how to go on.
        """
        with ExitStack() as stack:
            if self.opponent:
                from tombrobber.programs.process import killed_on_signal

                stack.enter_context(killed_on_signal())
            stack.callback(self._stop_hosting)
            stack.callback(self._close_program)
            try:
                yield
            except Stopped as stop:
                text = commands.with_way_back(f"the program has stopped playing: {stop}.", self._autosaver)
                raise click.ClickException(text) from None

    def _stop_hosting(self) -> None:
        if self._hosting:
            self._hosting.close()
