"""Hosting: the guest's seat, kept for whoever has the code, through lost links and from game to game."""

from collections.abc import Callable
from functools import partial

from tombrobber.company.line_visit import LineVisit
from tombrobber.company.visit import Visit
from tombrobber.mailbox import Mailbox
from tombrobber.network.addresses import EVERYWHERE
from tombrobber.network.link import Link
from tombrobber.network.server import Server
from tombrobber.play import files
from tombrobber.play.sessions.presence import Presence
from tombrobber.play.sessions.session import GUEST, AnySession
from tombrobber.play.stored.progress import Progress
from tombrobber.play.stored.settings import Settings, clean_name
from tombrobber.toolkit.abilities import abilities
from tombrobber.words import commands

_NO_NAME = "guest"


class Hosting:
    def __init__(
        self, mailbox: Mailbox, names: tuple[str, str], address: str | None, port: int | None
    ) -> None:
        self.on_arrival_or_leaving: Callable[[str], None] = lambda text: None
        self.fault: str | None = None  # of ours, on the guest's side
        self._mailbox = mailbox
        self._session: AnySession | None = None
        self._visit: Visit | None = None
        self._name: str | None = None
        # Of the host's settings the guest has only the names. His own last until hosting ends.
        self._settings = Settings(player_1=names[0], player_2=names[1])
        self._progress = Progress(stored=False)
        self._server = Server(
            address or EVERYWHERE,
            port,
            files.data_folder() / "host_key",
            joined=lambda link: mailbox.post(partial(self._welcome, link)),
            wake=lambda: mailbox.wake(),
        )
        self.invitation = self._server.invitation
        mailbox.chores.append(self._serve)

    @property
    def joined(self) -> bool:
        return self._visit is not None

    def offer(self, session: AnySession) -> None:
        self._session = session
        self._show_presence()
        if self._visit:
            self._visit.join(session)
            self._mailbox.wake()

    def close(self) -> None:
        if self._serve not in self._mailbox.chores:
            return
        self._mailbox.chores.remove(self._serve)
        if self._session and self._session.status == "playing":
            self._end_visit("The host has left the game, and can go on with it another time.")
        else:
            self._end_visit("The host has left. Thank you for playing.")
        self._session = None
        self._server.close()

    def _welcome(self, link: Link) -> None:
        if self._session is None:
            link.close(1)
            return
        self._end_visit("Your seat was taken over by another connection that has the code.")
        name = clean_name(link.guest.name)
        self._name = None if name.lower() in ("", _NO_NAME) else name
        self._visit = self._visit_for(link)
        self._show_presence()
        self._visit.join(self._session)
        self.on_arrival_or_leaving(f"{self._guests_name} has joined.")

    def _visit_for(self, link: Link) -> Visit:
        guest = link.guest
        if guest.mode == "screen" and guest.has_terminal and abilities(guest.env).full_screen:
            from tombrobber.company.screen_visit import ScreenVisit

            return ScreenVisit(link, self._settings, self._progress)
        return LineVisit(link, self._settings, self._progress)

    @property
    def _guests_name(self) -> str:
        return self._name or self._settings.player_2

    def _show_presence(self) -> None:
        if self._session:
            self._session.presence[GUEST] = Presence(self._name, away=not self.joined)

    def _serve(self, now: float) -> float | None:
        visit = self._visit
        if visit is None:
            return None
        try:
            wait = visit.serve(now)
        except Exception as error:  # whatever he sends, the host's game goes on
            self.fault = commands.apology(error, None)
            self._see_off(f"{self.fault} Join again to go on.", status=1)
            return 0
        if visit.over or visit.link.lost:
            self._see_off("You have left. The same code brings you back while the host waits.")
            return 0
        return wait

    def _see_off(self, farewell: str, status: int = 0) -> None:
        self._end_visit(farewell, status)
        self._show_presence()
        self.on_arrival_or_leaving(
            f"{self._guests_name} is not connected, and the game waits. The code still works."
        )

    def _end_visit(self, farewell: str, status: int = 0) -> None:
        visit, self._visit = self._visit, None
        if visit:
            self._settings = visit.settings
            visit.end(farewell, status)
