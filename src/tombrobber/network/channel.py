"""One ssh session. A shell is the game, `plain` and `json` are its line modes, and there is no more."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from tombrobber.core.text import harmless
from tombrobber.network.link import Guest, Link, Mode

_COMMANDS: dict[str, Mode] = {"plain": "plain", "json": "json"}
_TELLING = ("LANG", "LC_ALL", "LC_CTYPE", "COLORTERM", "NO_COLOR")

_PACKET = 1400  # bytes. A client shows nothing of a packet until it has the whole


class Channel(asyncssh.SSHServerSession[bytes]):
    def __init__(self, joined: Callable[["Channel", Link], None], wake: Callable[[], None]) -> None:
        self._joined, self._wake = joined, wake
        self._loop = asyncio.get_running_loop()
        self._mode: Mode = "screen"
        self._link: Link | None = None
        self._receipts: set[asyncio.Task[None]] = set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self.connection: asyncssh.SSHServerConnection = chan.get_extra_info("connection")

    def shell_requested(self) -> bool:
        return self._link is None

    def exec_requested(self, command: str) -> bool:
        mode = _COMMANDS.get(command.strip().lower())
        if mode is None or self._link:
            return False
        self._mode = mode
        return True

    def session_started(self) -> None:
        channel = self._channel
        sent, term = channel.get_environment_bytes(), channel.get_terminal_type()
        env = {name: sent.get(name.encode(), b"").decode(errors="replace") for name in _TELLING}
        env["TERM"] = term or ""
        cleaned = {name: harmless(value, 60) for name, value in env.items()}
        guest = Guest(harmless(channel.get_extra_info("username"), 60), self._mode, cleaned, term is not None)
        self._link = Link(guest, channel.get_terminal_size()[:2], self, self._wake)
        self._await_receipt(0)  # to time the round trip
        self._joined(self, self._link)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._link and not self._link.receive(data):
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        if self._link:
            self._link.end_input()
        return True  # his last lines have yet to be answered

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._link:
            self._link.resize(width, height)

    def pause_writing(self) -> None:
        if self._link:
            self._link.clog(True)

    def resume_writing(self) -> None:
        if self._link:
            self._link.clog(False)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._link:
            self._link.lose()

    def send(self, data: bytes) -> None:
        self._from_afar(lambda: self._write(data))

    def send_error(self, data: bytes) -> None:
        self._from_afar(lambda: self._channel.write_stderr(data))

    def read_on(self) -> None:
        self._from_afar(self._channel.resume_reading)

    def hang_up(self, status: int) -> None:
        self._from_afar(lambda: self._channel.exit(status))

    def _from_afar(self, act: Callable[[], None]) -> None:
        def attempt() -> None:
            with suppress(OSError):  # the session has gone meanwhile
                act()

        with suppress(RuntimeError):  # so has the server
            self._loop.call_soon_threadsafe(attempt)

    def _write(self, data: bytes) -> None:
        for start in range(0, len(data), _PACKET):
            self._channel.write(data[start : start + _PACKET])
        self._await_receipt(len(data))

    def _await_receipt(self, size: int) -> None:
        """Every client answers a keep-alive, and only after it has had all that went before."""

        async def receipt() -> None:
            sent = self._loop.time()
            # asyncssh has no public way to send one. Without it, only full buffers would hold frames back.
            if ask := getattr(self.connection, "_make_keepalive_request", None):
                await ask()
            if self._link:
                self._link.confirm(size, self._loop.time() - sent)

        task = self._loop.create_task(receipt())
        self._receipts.add(task)
        task.add_done_callback(self._receipts.discard)
