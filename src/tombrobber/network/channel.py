"""One ssh session, on the server's thread.

A request for a shell gets the game, and the commands `plain` and `json` get its line modes. Every other
command is refused, and nothing is ever run.

The flow control in `link` must know when output has reached the guest, but ssh does not acknowledge each
write. So every write is followed by a keep-alive request. Every client answers one, and does so only after it
has read all that was sent before, so the answer confirms the write.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from tombrobber.core.text import harmless
from tombrobber.network.link import Guest, Link, Mode

_MODE_BY_COMMAND: dict[str, Mode] = {"plain": "plain", "json": "json"}
_TERMINAL_VARIABLES = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")

_PACKET_BYTES = 1400  # Packets are small, because a client shows nothing of one until it has all of it.


class Channel(asyncssh.SSHServerSession[bytes]):
    """Passes asyncssh's callbacks on to a `Link`, and is that link's `Transport`.

    The link is made when the session starts, and is then handed to `joined`. `wake` wakes the main thread.
    """

    def __init__(self, joined: Callable[["Channel", Link], None], wake: Callable[[], None]) -> None:
        self._joined, self._wake = joined, wake
        self._loop = asyncio.get_running_loop()
        self._mode: Mode = "screen"
        self._link: Link | None = None
        self._acknowledgements: set[asyncio.Task[None]] = set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self.connection: asyncssh.SSHServerConnection = chan.get_extra_info("connection")

    def shell_requested(self) -> bool:
        return self._link is None

    def exec_requested(self, command: str) -> bool:
        """Choose the line mode that `command` names. Return False to refuse any other or late command."""
        mode = _MODE_BY_COMMAND.get(command.strip().lower())
        if mode is None or self._link:
            return False
        self._mode = mode
        return True

    def session_started(self) -> None:
        """Make the `Link`, with a cleaned copy of what the client says of itself, and hand it to `joined`."""
        channel = self._channel
        sent, term = channel.get_environment_bytes(), channel.get_terminal_type()
        env = {name: sent.get(name.encode(), b"").decode(errors="replace") for name in _TERMINAL_VARIABLES}
        env["TERM"] = term or ""
        cleaned = {name: harmless(value, 60) for name, value in env.items()}
        guest = Guest(harmless(channel.get_extra_info("username"), 60), self._mode, cleaned, term is not None)
        self._link = Link(guest, channel.get_terminal_size()[:2], self, self._wake)
        self._request_acknowledgement(0)  # The first acknowledgement times the round trip.
        self._joined(self, self._link)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._link and not self._link.receive(data):
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        if self._link:
            self._link.end_input()
        return True  # The channel stays open, because his last lines have yet to be answered.

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._link:
            self._link.resize(width, height)

    def pause_writing(self) -> None:
        if self._link:
            self._link.set_buffers_full(True)

    def resume_writing(self) -> None:
        if self._link:
            self._link.set_buffers_full(False)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._link:
            self._link.mark_lost()

    def send(self, data: bytes) -> None:
        self._run_in_server_thread(lambda: self._write(data))

    def send_error(self, data: bytes) -> None:
        self._run_in_server_thread(lambda: self._channel.write_stderr(data))

    def resume_reading(self) -> None:
        self._run_in_server_thread(self._channel.resume_reading)

    def close(self, status: int) -> None:
        self._run_in_server_thread(lambda: self._channel.exit(status))

    def _run_in_server_thread(self, act: Callable[[], None]) -> None:
        """Schedule `act` on the server's thread. Nothing happens if the session or the server has closed."""

        def attempt() -> None:
            with suppress(OSError):  # The session may have closed meanwhile.
                act()

        with suppress(RuntimeError):  # The server's loop may have closed too.
            self._loop.call_soon_threadsafe(attempt)

    def _write(self, data: bytes) -> None:
        for start in range(0, len(data), _PACKET_BYTES):
            self._channel.write(data[start : start + _PACKET_BYTES])
        self._request_acknowledgement(len(data))

    def _request_acknowledgement(self, size: int) -> None:
        """Start a task that confirms `size` bytes to the link when the client has answered a keep-alive."""

        async def confirm_when_answered() -> None:
            sent = self._loop.time()
            # asyncssh has no public method for this. If it goes, only full buffers will hold frames back.
            if ask := getattr(self.connection, "_make_keepalive_request", None):
                await ask()
            if self._link:
                self._link.confirm(size, self._loop.time() - sent)

        task = self._loop.create_task(confirm_when_answered())
        self._acknowledgements.add(task)
        task.add_done_callback(self._acknowledgements.discard)
