"""What every way of visiting has in common."""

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
    """One guest, for as long as his link lasts."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self._seat: SomeSeat | None = None

    def join(self, session: SomeSession) -> None:
        self._stand_up()
        self._seat = sit(session, SECOND)
        self._sit(self._seat, session)

    def end(self, farewell: str, status: int = 0) -> None:
        self._stand_up()
        self._say_goodbye(farewell)
        self.link.close(status)

    def _stand_up(self) -> None:
        if self._seat:
            self._seat.leave()
            self._seat = None

    @property
    @abstractmethod
    def settings(self) -> Settings:
        """As he has left them, for when he comes back."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether he has chosen to leave."""

    @abstractmethod
    def serve(self, now: float) -> float | None:
        """A little work, as a mailbox's chore. While his link has no room, nothing is made for it."""

    @abstractmethod
    def pause(self) -> None:
        """Tell the guest that the host's program is about to be stopped."""

    @abstractmethod
    def resume(self) -> None:
        """Tell the guest that the host's program is running again."""

    @abstractmethod
    def _sit(self, seat: SomeSeat, session: SomeSession) -> None: ...

    @abstractmethod
    def _say_goodbye(self, farewell: str) -> None: ...
