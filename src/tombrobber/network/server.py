"""The ssh server, which runs in a thread of its own.

asyncssh is slow to load, so this module is imported only when a game is hosted.
"""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import asyncssh

from tombrobber.network.credentials import host_key, new_code
from tombrobber.network.invitation import Invitation, open_listener, reachable_addresses
from tombrobber.network.link import MOST_UNREAD, Link
from tombrobber.network.logins import Login, Logins

# Logs of strangers' failed connections must not be printed over the game.
for _name in ("asyncssh", "asyncio"):
    logging.getLogger(_name).addHandler(logging.NullHandler())

LOGIN_SECONDS = 600  # Including the time in which a friend compares the fingerprint.
_KEEPALIVE_SECONDS = 10  # Three keep-alives that go unanswered end the connection.
_CLOSING_SECONDS = 1.0
# Large Diffie-Hellman groups and RSA exchanges would let a stranger keep the host's processor busy.
_KEY_EXCHANGES = "mlkem*,curve25519*,ecdh-sha2-nistp256,diffie-hellman-group14-sha256"


class Server:
    """Listens from the moment that it is made until `close`. Its `invitation` says how to join."""

    def __init__(
        self,
        address: str,
        port: int | None,
        key_file: Path,
        joined: Callable[[Link], None],
        wake: Callable[[], None],
        on_fault: Callable[[BaseException], None],
        on_failure: Callable[[BaseException], None],
    ) -> None:
        """Open the port, and start the server's thread, in which all the callbacks run.

        `joined` is given each new session's link, and `wake` wakes the main thread. `on_fault` is given an
        exception that the server survives, and `on_failure` one that has ended it.
        """
        listener = open_listener(address, port)
        key, kept = host_key(key_file)
        code = new_code()
        self._logins = Logins(code, joined, wake, on_fault)
        bound, port = listener.getsockname()[:2]
        self.invitation = Invitation(reachable_addresses(bound), port, code, key.get_fingerprint(), kept)
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(self._report_fault)
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener, key, on_failure), daemon=True)
        self._thread.start()

    def _run(
        self, listener: socket.socket, key: asyncssh.SSHKey, on_failure: Callable[[BaseException], None]
    ) -> None:
        try:
            self._loop.run_until_complete(self._serve(listener, key))
        except BaseException as error:
            on_failure(error)
        finally:
            listener.close()
            self._loop.close()

    def _report_fault(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Pass an uncaught exception to `on_fault`, unless it only means that a connection ended."""
        error = context.get("exception")
        if error and not isinstance(error, asyncssh.Error | ConnectionError | TimeoutError):
            self._logins.on_fault(error)

    async def _serve(self, listener: socket.socket, key: asyncssh.SSHKey) -> None:
        acceptor = await self._listen(listener, key)
        await self._closing.wait()
        acceptor.close()
        await self._end_connections()

    async def _listen(self, listener: socket.socket, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
        """Start accepting ssh connections, which can log in only with the code, and return the acceptor."""
        # From 2.25, a busy asyncssh refuses newcomers at random, even the friend. `Logins` chooses better.
        version = tuple(int(part) for part in asyncssh.__version__.split(".")[:2])
        unlimited: dict[str, Any] = {"max_startups": None} if version >= (2, 25) else {}
        return await asyncssh.listen(
            sock=listener,
            server_factory=lambda: Login(self._logins),
            server_host_keys=[key],
            server_version="tombrobber",
            kex_algs=_KEY_EXCHANGES,
            compression_algs=["none"],  # A small packet could otherwise unpack into a huge one.
            public_key_auth=False,
            host_based_auth=False,
            gss_host=None,
            x509_trusted_certs=None,
            agent_forwarding=False,
            x11_forwarding=False,
            login_timeout=LOGIN_SECONDS,
            keepalive_interval=_KEEPALIVE_SECONDS,
            line_editor=False,
            encoding=None,
            window=MOST_UNREAD,
            **unlimited,
        )

    def close(self) -> None:
        """Stop the server and wait for its thread. What has been sent is given a moment to arrive."""
        with suppress(RuntimeError):  # The loop is closed already, if the thread has failed.
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _end_connections(self) -> None:
        """Give guests a moment to disconnect, then abort every connection and cancel every other task."""
        deadline = self._loop.time() + _CLOSING_SECONDS
        while self._logins.authenticated and self._loop.time() < deadline:
            await asyncio.sleep(0.02)
        for login in [*self._logins.pending, *self._logins.authenticated]:
            login.connection.abort()
        await asyncio.sleep(0.01)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
