"""Who gets in: whoever has the code. Strangers are slowed, and cannot crowd him out."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence

import asyncssh
from asyncssh.auth import KbdIntChallenge

from tombrobber.network.channel import Channel
from tombrobber.network.credentials import is_code
from tombrobber.network.link import Link

MOST_KNOCKING = 32
MOST_GUESSES = 3  # on one connection
# The right code waits too, or a guesser could hang up as soon as he was not let in at once.
RIGHT_DELAY, WRONG_DELAY = 0.25, 1.0
_MOST_INSIDE = 4
_MOST_SESSIONS = 16  # on one connection


class Logins:
    def __init__(
        self,
        code: str,
        joined: Callable[[Link], None],
        wake: Callable[[], None],
        on_fault: Callable[[BaseException], None],
    ) -> None:
        self.code, self.wake, self.on_fault = code, wake, on_fault
        self.knocking: list[Login] = []  # the earliest first, in both
        self.inside: list[Login] = []
        self._joined = joined
        self._seated: asyncssh.SSHServerConnection | None = None

    def knock(self, caller: "Login") -> None:
        """When the porch is full, somebody must go: from the busiest address, and the least like a friend."""
        if len(self.knocking) >= MOST_KNOCKING:
            crowd = Counter(other.address for other in self.knocking)
            unwelcome = min(self.knocking, key=lambda other: (-crowd[other.address], other.trust))
            self.knocking.remove(unwelcome)
            unwelcome.connection.abort()
        self.knocking.append(caller)

    def admit(self, caller: "Login") -> None:
        self.forget(caller)
        if len(self.inside) >= _MOST_INSIDE:
            idle = next(other for other in self.inside if other.connection is not self._seated)
            self.inside.remove(idle)
            idle.connection.abort()
        self.inside.append(caller)

    def forget(self, caller: "Login") -> None:
        self.knocking = [other for other in self.knocking if other is not caller]
        self.inside = [other for other in self.inside if other is not caller]

    def seat(self, channel: Channel, link: Link) -> None:
        self._seated = channel.connection
        self._joined(link)


class Login(asyncssh.SSHServer):
    """One connection. Forwarding of every kind is refused, as asyncssh does unless told otherwise."""

    def __init__(self, door: Logins) -> None:
        self._door = door
        self._guesses = self._sessions = 0
        self.trust = 1  # 0 has guessed wrongly, 1 has said nothing, 2 may be typing, 3 has the code

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address = (conn.get_extra_info("peername") or [""])[0]
        self._door.knock(self)

    def connection_lost(self, exc: Exception | None) -> None:
        # asyncssh ends a connection with any exception of our callbacks. A stranger's is not reported.
        if exc and self in self._door.inside and not isinstance(exc, asyncssh.Error | OSError):
            self._door.on_fault(exc)
        self._door.forget(self)

    def begin_auth(self, username: str) -> bool:
        if not self._guesses:
            self.trust = 2
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._guesses += 1
        if self._guesses > MOST_GUESSES:
            self.connection.abort()
            return False
        right = is_code(password, self._door.code)
        self.trust = 3 if right else 0
        await asyncio.sleep(RIGHT_DELAY if right else WRONG_DELAY)
        return right

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> KbdIntChallenge:
        return "", "", "", [("The code is the password: ", False)]

    async def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> bool:
        return await self.validate_password(username, "".join(responses))

    def auth_completed(self) -> None:
        self._door.admit(self)

    def session_requested(self) -> Channel | bool:
        self._sessions += 1
        return self._sessions <= _MOST_SESSIONS and Channel(self._door.seat, self._door.wake)
