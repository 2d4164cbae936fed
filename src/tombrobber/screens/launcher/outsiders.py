"""What the launcher needs of those who play from outside this terminal."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tombrobber.play.stored.autosaver import Autosaver

if TYPE_CHECKING:
    from tombrobber.network.invitation import Invitation
    from tombrobber.play.sessions.session import SomeSession


class Host(Protocol):
    invitation: "Invitation"
    overdue: bool

    @property
    def joined(self) -> bool: ...

    def offer(self, session: "SomeSession") -> None:
        """The guest's seat is in this game from now on."""

    def close(self) -> None: ...


class Outsiders(NamedTuple):
    start_hosting: Callable[[], Host]
    seat_program: Callable[[Autosaver], None] | None = None  # if the command line named one
