"""Let in whoever gives the code as his password, and keep strangers from crowding him out.

A connection is pending until it has given the code, and authenticated from then on. At most `MOST_PENDING`
may be pending. If newcomers were refused at that limit, a stranger could fill every place and keep the friend
out. So a newcomer is always accepted, and an older connection is dropped instead. That one comes from the
address with the most pending connections. Among those it is the least trusted, and then the oldest. Trust is
lowest after a wrong code, higher for a connection that has not yet asked to log in, higher again for one
whose user may be typing, and highest after the right code.

Authenticated connections are limited too. The oldest is dropped, but never the one that is playing.

Guessing is slow: a connection has `MOST_GUESSES` tries, and each is answered after a delay. The right code is
delayed too, or a guesser could hang up whenever he was not let in at once.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence

import asyncssh

from tombrobber.network.channel import Channel
from tombrobber.network.credentials import is_code
from tombrobber.network.link import Link

MOST_PENDING = 32
MOST_GUESSES = 3  # for each connection
RIGHT_DELAY, WRONG_DELAY = 0.25, 1.0  # seconds
_MOST_AUTHENTICATED = 4
_MOST_SESSIONS = 16  # for each connection
_GAVE_WRONG_CODE, _SILENT, _MAY_BE_TYPING, _GAVE_RIGHT_CODE = range(4)


class Logins:
    """The server's `pending` and `authenticated` connections, each list with the oldest first.

    `joined` is given the link of each session that starts, `wake` wakes the main thread, and `on_fault` is
    given any exception that comes from a bug of ours.
    """

    def __init__(
        self,
        code: str,
        joined: Callable[[Link], None],
        wake: Callable[[], None],
        on_fault: Callable[[BaseException], None],
    ) -> None:
        self.code, self.wake, self.on_fault = code, wake, on_fault
        self.pending: list[Login] = []
        self.authenticated: list[Login] = []
        self._joined = joined
        self._playing: asyncssh.SSHServerConnection | None = None

    def add_pending(self, login: "Login") -> None:
        """Add a new connection. At the limit, first drop the least trusted one of the busiest address."""
        if len(self.pending) >= MOST_PENDING:
            per_address = Counter(other.address for other in self.pending)
            dropped = min(self.pending, key=lambda other: (-per_address[other.address], other.trust))
            self.pending.remove(dropped)
            dropped.connection.abort()
        self.pending.append(login)

    def mark_authenticated(self, login: "Login") -> None:
        """Move a connection to `authenticated`. At the limit, first drop the oldest that is not playing."""
        self.remove(login)
        if len(self.authenticated) >= _MOST_AUTHENTICATED:
            idle = next(other for other in self.authenticated if other.connection is not self._playing)
            self.authenticated.remove(idle)
            idle.connection.abort()
        self.authenticated.append(login)

    def remove(self, login: "Login") -> None:
        """Take a connection off both lists, without closing it."""
        self.pending = [other for other in self.pending if other is not login]
        self.authenticated = [other for other in self.authenticated if other is not login]

    def hand_over(self, channel: Channel, link: Link) -> None:
        self._playing = channel.connection
        self._joined(link)


class Login(asyncssh.SSHServer):
    """Checks the password of one connection, and opens its sessions.

    Forwarding of every kind is refused, as asyncssh does unless told otherwise.
    """

    def __init__(self, logins: Logins) -> None:
        self._logins = logins
        self._guesses = self._sessions = 0
        self.trust = _SILENT

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address = (conn.get_extra_info("peername") or [""])[0]
        self._logins.add_pending(self)

    def connection_lost(self, exc: Exception | None) -> None:
        """Forget the connection, and report a bug of ours that ended it, if it was authenticated.

        asyncssh ends a connection with any exception that one of our callbacks raises, and passes it here.
        """
        if exc and self in self._logins.authenticated and not isinstance(exc, asyncssh.Error | OSError):
            self._logins.on_fault(exc)
        self._logins.remove(self)

    def begin_auth(self, username: str) -> bool:
        """Note that the user may now be typing the code. Return True, since he must always authenticate."""
        if not self._guesses:
            self.trust = _MAY_BE_TYPING
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        """Return, after a delay, whether the password is the code. After too many guesses, disconnect."""
        self._guesses += 1
        if self._guesses > MOST_GUESSES:
            self.connection.abort()
            return False
        right = is_code(password, self._logins.code)
        self.trust = _GAVE_RIGHT_CODE if right else _GAVE_WRONG_CODE
        await asyncio.sleep(RIGHT_DELAY if right else WRONG_DELAY)
        return right

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(
        self, username: str, lang: str, submethods: str
    ) -> tuple[str, str, str, list[tuple[str, bool]]]:
        """Return a keyboard-interactive challenge with one prompt, which asks for the code without echo."""
        return "", "", "", [("The code is the password: ", False)]

    async def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return await self.validate_password(username, "".join(responses))

    def auth_completed(self) -> None:
        self._logins.mark_authenticated(self)

    def session_requested(self) -> Channel | bool:
        """Return a `Channel` for a new session, or False if this connection has asked for too many."""
        self._sessions += 1
        return self._sessions <= _MOST_SESSIONS and Channel(self._logins.hand_over, self._logins.wake)
