"""The server, in a thread of its own. Only hosting imports this, for asyncssh is slow to load."""

import asyncio
import logging
import socket
import threading
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tombrobber.network import invitation as addresses
from tombrobber.network.credentials import new_code
from tombrobber.network.invitation import Invitation
from tombrobber.network.link import MOST_UNREAD, Link

# Neither cryptography's notes on old ciphers nor a log of strangers' mistakes may fall across the screen.
warnings.filterwarnings("ignore", module="asyncssh|cryptography")
for _name in ("asyncssh", "asyncio"):
    logging.getLogger(_name).addHandler(logging.NullHandler())

import asyncssh  # noqa: E402

from tombrobber.network.credentials import host_key  # noqa: E402
from tombrobber.network.logins import Login, Logins  # noqa: E402

LOGIN_SECONDS = 600  # This includes the time in which a friend compares the fingerprint.
_KEEPALIVE_SECONDS = 10  # three that go unanswered end the link
_FAREWELL_SECONDS = 1.0
# Large Diffie-Hellman groups and RSA exchanges would let a stranger keep the host's processor busy.
_KEY_EXCHANGES = "mlkem*,curve25519*,ecdh-sha2-nistp256,diffie-hellman-group14-sha256"


class Server:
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
        """The callbacks run in the server's thread. It goes on after a fault, but a failure has ended it."""
        listener = addresses.listener(address, port)
        key, kept = host_key(key_file)
        self._door = Logins(new_code(), joined, wake, on_fault)
        bound, port = listener.getsockname()[:2]
        self.invitation = Invitation(
            addresses.reachable(bound), port, self._door.code, key.get_fingerprint(), kept
        )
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
        """Pass on an exception that nobody caught, unless it is only a connection's going."""
        error = context.get("exception")
        if error and not isinstance(error, asyncssh.Error | ConnectionError | TimeoutError):
            self._door.on_fault(error)

    async def _serve(self, listener: socket.socket, key: asyncssh.SSHKey) -> None:
        acceptor = await self._listen(listener, key)
        await self._closing.wait()
        acceptor.close()
        await self._end_connections()

    async def _listen(self, listener: socket.socket, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
        # From 2.25 asyncssh turns newcomers away at random in a crowd, the friend too. The door does better.
        version = tuple(int(part) for part in asyncssh.__version__.split(".")[:2])
        unlimited: dict[str, Any] = {"max_startups": None} if version >= (2, 25) else {}
        return await asyncssh.listen(
            sock=listener,
            server_factory=lambda: Login(self._door),
            server_host_keys=[key],
            server_version="tombrobber",
            kex_algs=_KEY_EXCHANGES,
            compression_algs=["none"],  # a small packet cannot then unpack into a huge one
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
        """What has been sent gets a moment to arrive."""
        with suppress(RuntimeError):  # The loop is closed already, if the thread has failed.
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _end_connections(self) -> None:
        deadline = self._loop.time() + _FAREWELL_SECONDS
        while self._door.inside and self._loop.time() < deadline:
            await asyncio.sleep(0.02)
        for caller in [*self._door.knocking, *self._door.inside]:
            caller.connection.abort()
        await asyncio.sleep(0.01)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
