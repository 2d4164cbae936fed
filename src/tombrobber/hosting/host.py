"""Keep the guest's seat for whoever has the code, through lost links and from game to game."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from tombrobber.hosting.line_visit import LineVisit
from tombrobber.hosting.screen_visit import ScreenVisit
from tombrobber.hosting.visit import Visit
from tombrobber.mailbox import Mailbox
from tombrobber.network.invitation import EVERYWHERE
from tombrobber.network.link import Link
from tombrobber.network.server import Server
from tombrobber.play import files
from tombrobber.play.line_up import SECOND
from tombrobber.play.rivalry import told_apart
from tombrobber.play.sessions.session import Presence, SomeSession
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings, clean_name
from tombrobber.toolkit.terminal.abilities import abilities
from tombrobber.words import commands

_DEFAULT_USER_NAME = "guest"
ADVICE_SECONDS = 60.0  # When nobody has joined for this long, the host is told the usual causes.
_PAUSE_SECONDS = 1.0  # Ctrl-Z waits at most this long for its notice to reach the guest.


class HostingFailed(Exception):
    """Raised in the main thread when an error has ended the server's thread."""


def _raise_in_main_thread(error: BaseException) -> None:
    """End the program as any bug of ours does: the game is saved, and the host is told how to go on."""
    raise HostingFailed().with_traceback(error.__traceback__) from error


class Hosting:
    """Runs the ssh server, and seats the latest guest who has given the code.

    `on_news` is given a sentence for the host when the guest comes, goes or is overdue. `on_fault` is given
    one when a bug of ours shows on the guest's side. `overdue` is True while nobody has yet joined, though
    `ADVICE_SECONDS` have passed.
    """

    def __init__(
        self, mailbox: Mailbox, names: tuple[str, str], address: str | None, port: int | None
    ) -> None:
        self.on_news: Callable[[str], None] = lambda text: None
        self.on_fault: Callable[[str], None] = lambda text: None
        self.overdue = False
        self._advice_due: float | None = time.monotonic() + ADVICE_SECONDS
        self._mailbox = mailbox
        self._session: SomeSession | None = None
        self._visit: Visit | None = None
        self._name: str | None = None
        # The guest gets only the names from the host's settings. His changes last until hosting ends.
        self._settings = Settings(player_1=names[0], player_2=names[1])
        self._progress = Progress(stored=False)
        self._server = Server(
            address or EVERYWHERE,
            port,
            files.data_folder() / "host_key",
            joined=lambda link: mailbox.post(partial(self._welcome, link)),
            wake=lambda: mailbox.wake(),
            on_fault=lambda error: mailbox.post(partial(self._report_fault, error)),
            on_failure=lambda error: mailbox.post(partial(_raise_in_main_thread, error)),
        )
        self.invitation = self._server.invitation
        mailbox.tasks.append(self._serve)
        mailbox.suspend_hooks.append(self._guest_paused)

    @property
    def joined(self) -> bool:
        return self._visit is not None

    def offer(self, session: SomeSession) -> None:
        """Make `session` the game that the guest plays. A guest who is connected moves to it at once."""
        self._session = session
        self._show_presence()
        if self._visit:
            self._visit.join(session)
            self._mailbox.wake()

    def close(self) -> None:
        """Say goodbye to the guest, and stop the server. A second call does nothing."""
        if self._serve not in self._mailbox.tasks:
            return
        self._mailbox.tasks.remove(self._serve)
        self._mailbox.suspend_hooks.remove(self._guest_paused)
        if self._session and self._session.status == "playing" and self._session.moves:
            self._end_visit("The host has left the game, and can go on with it another time.")
        else:
            self._end_visit("The host has left. Thank you for playing.")
        self._session = None
        self._server.close()

    @contextmanager
    def _guest_paused(self) -> Iterator[None]:
        """Tell the guest before the block that the host has paused, and after it that he is back."""
        visit, deadline = self._visit, time.monotonic() + _PAUSE_SECONDS
        if visit:
            visit.pause()
            time.sleep(0.05)  # Standard error is never confirmed, but it too needs time to be sent.
            while visit.link.unconfirmed and time.monotonic() < deadline:
                time.sleep(0.01)
        yield
        if visit:
            visit.resume()

    def _report_fault(self, error: BaseException) -> None:
        apology = commands.internal_error_message(error, None)
        self.on_fault(f"On your friend's side, {apology} The game is saved, and he can join again.")

    def _welcome(self, link: Link) -> None:
        """Seat a newly connected guest in place of any other. If no game is on offer, close his link."""
        if self._session is None:
            link.close(1)
            return
        self._end_visit("Your seat was taken over by another connection that has the code.")
        self.overdue, self._advice_due = False, None
        name = clean_name(link.guest.name)
        self._name = None if name.lower() in ("", _DEFAULT_USER_NAME) else name
        self._visit = self._visit_for(link)
        self._show_presence()
        self._visit.join(self._session)
        self.on_news(f"{self._guests_name} has joined.")

    def _visit_for(self, link: Link) -> Visit:
        guest = link.guest
        if guest.mode == "screen" and guest.has_terminal and abilities(guest.env).full_screen:
            return ScreenVisit(link, self._settings, self._progress)
        return LineVisit(link, self._settings, self._progress)

    @property
    def _guests_name(self) -> str:
        """The name under which the guest is shown, made to differ from the host's."""
        return told_apart(self._settings.player_1, self._name or self._settings.player_2)[1]

    def _show_presence(self) -> None:
        if self._session:
            self._session.presence[SECOND] = Presence(self._name, away=not self.joined)

    def _serve(self, now: float) -> float | None:
        """Give the visit its share of work, and end it if the guest has gone or it raises an error.

        Return the seconds until the next call is due, or None if nothing is due until the mailbox is woken.
        """
        visit = self._visit
        if visit is None:
            return self._advise_when_due(now)
        try:
            wait = visit.serve(now)
        except Exception as error:  # Whatever the guest sends, the host's game must go on.
            self._report_fault(error)
            self._disconnect_guest(
                f"{commands.internal_error_message(error, None)} Join again to go on.", status=1
            )
            return 0
        if visit.over or visit.link.lost:
            self._disconnect_guest("You have left. The same code brings you back while the host waits.")
            return 0
        return wait

    def _advise_when_due(self, now: float) -> float | None:
        """Tell the host once, if nobody has joined in time, what usually causes that.

        Return the seconds until that advice is due, or None if it is no longer to come.
        """
        if self._advice_due is None:
            return None
        if now < self._advice_due:
            return self._advice_due - now
        self.overdue, self._advice_due = True, None
        self.on_news(f"Nobody has joined yet. {self.invitation.usual_causes}")
        return None

    def _disconnect_guest(self, farewell: str, status: int = 0) -> None:
        self._end_visit(farewell, status)
        self._show_presence()
        self.on_news(f"{self._guests_name} is not connected, and the game waits. The code still works.")

    def _end_visit(self, farewell: str, status: int = 0) -> None:
        """End the visit, if there is one, and keep the guest's settings for his return."""
        visit, self._visit = self._visit, None
        if visit:
            self._settings = visit.settings
            visit.end(farewell, status)
