"""`--host` and `--opponent`: starts those who play from outside, and sees them off when the command ends."""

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
    def __init__(self, given: FrontOptions) -> None:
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

    def fit(self, session: SomeSession, path: Path) -> None:
        """A saved game to those who are to play it."""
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

    def host_from_lines(self, autosaver: Autosaver, settings: Settings) -> None:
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

    def seat_program(self, autosaver: Autosaver, in_background: bool) -> None:
        """It is started anew for each game or match."""
        from tombrobber.programs.program import seat_program

        assert self.opponent
        self._dismiss_program()
        self._autosaver, autosaver.options = autosaver, ("--opponent", self.opponent)
        if self._think_time:
            autosaver.options += ("--think-time", f"{self._think_time:g}")
        if autosaver.session.status == "playing":
            mailbox = self.mailbox if in_background else None
            self._program = seat_program(
                autosaver.session, self.opponent, self._think_time or THINK_SECONDS, mailbox
            )

    def _dismiss_program(self) -> None:
        if self._program:
            self._program.close()

    @contextmanager
    def attended(self) -> Iterator[None]:
        """However the block ends, nothing is left listening or running."""
        with ExitStack() as stack:
            if self.opponent:
                from tombrobber.programs.process import ended_with_us

                stack.enter_context(ended_with_us())
            stack.callback(self._stop_hosting)
            stack.callback(self._dismiss_program)
            try:
                yield
            except Stopped as stop:
                text = commands.with_way_back(f"the program has stopped playing: {stop}.", self._autosaver)
                raise click.ClickException(text) from None

    def _stop_hosting(self) -> None:
        if self._hosting:
            self._hosting.close()
