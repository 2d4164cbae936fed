"""What the launcher needs for players outside this terminal: guests and programs."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tombrobber.play.stored.autosaver import Autosaver

if TYPE_CHECKING:
    from tombrobber.network.invitation import Invitation
    from tombrobber.play.sessions.session import SomeSession


class Host(Protocol):
    """The ssh server that a guest joins.

    `overdue` is true when nobody has joined, though there has been time enough.
    """

    invitation: "Invitation"
    overdue: bool

    @property
    def joined(self) -> bool:
        """Whether a guest is connected now."""

    def offer(self, session: "SomeSession") -> None:
        """Seat the guest in this game from now on."""

    def close(self) -> None:
        """Stop the server, and disconnect any guest."""


class Outsiders(NamedTuple):
    """The ways to bring in an outside player, which the command line gives to the launcher.

    `seat_program` starts the opposing program for a game, and is None unless the command line named one.
    """

    start_hosting: Callable[[], Host]
    seat_program: Callable[[Autosaver], None] | None = None
