"""What the full-screen and line-mode visits have in common."""

from abc import ABC, abstractmethod

from tombrobber.network.link import Link
from tombrobber.play.games import sit
from tombrobber.play.line_up import SECOND
from tombrobber.play.sessions.seat import SomeSeat
from tombrobber.play.sessions.session import SomeSession
from tombrobber.play.stored.settings import Settings

PAUSED = "The host has paused the game, and what you type meanwhile is dropped. To leave, type Enter ~ ."
RESUMED = "The host is back."


class Visit(ABC):
    """Serves the game to a guest for as long as one ssh session lasts."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self._seat: SomeSeat | None = None

    def join(self, session: SomeSession) -> None:
        """Seat the guest as player 2 of `session`, in place of any earlier game, and show it to him."""
        self._leave_seat()
        self._seat = sit(session, SECOND)
        self._show_game(self._seat, session)

    def end(self, farewell: str, status: int) -> None:
        self._leave_seat()
        self._say_goodbye(farewell)
        self.link.close(status)

    def _leave_seat(self) -> None:
        if self._seat:
            self._seat.leave()
            self._seat = None

    @property
    @abstractmethod
    def settings(self) -> Settings:
        """The guest's settings as he has left them, to be kept for his next visit."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the guest has chosen to leave, or his input has ended."""

    @abstractmethod
    def serve(self, now: float) -> float | None:
        """Handle a little of the guest's input, and send him output if his link can take it.

        Return the seconds until the next call is due, or None if nothing is due until the mailbox is woken.
        """

    @abstractmethod
    def pause(self) -> None:
        """Tell the guest that the host's program is about to be stopped."""

    @abstractmethod
    def resume(self) -> None:
        """Tell the guest that the host's program is running again."""

    @abstractmethod
    def _show_game(self, seat: SomeSeat, session: SomeSession) -> None:
        """Start showing the guest the game in which he has just been given `seat`."""

    @abstractmethod
    def _say_goodbye(self, farewell: str) -> None:
        """Send the guest his last output, which ends with `farewell`."""
