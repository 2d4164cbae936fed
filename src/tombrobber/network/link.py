"""One guest's session, as the main thread sees it. The server's thread fills it and empties it."""

import threading
from collections.abc import Callable, Mapping
from math import inf
from typing import Literal, NamedTuple, Protocol

Mode = Literal["screen", "plain", "json"]

MOST_UNREAD = 1 << 16  # past this the guest is made to wait, by ssh's own flow control
_MOST_ON_THE_WAY = 3000  # bytes: a tenth of a second on a poor link
_TELLING_SIZE = 2000  # less than this says nothing of a link's speed


class Guest(NamedTuple):
    """What he said of himself. None of it is trusted."""

    name: str
    mode: Mode
    env: Mapping[str, str]  # TERM among them
    has_terminal: bool


class Wire(Protocol):
    """Each may be called from any thread."""

    def send(self, data: bytes) -> None: ...

    def send_error(self, data: bytes) -> None: ...

    def read_on(self) -> None: ...

    def hang_up(self, status: int) -> None: ...


class Link:
    def __init__(self, guest: Guest, size: tuple[int, int], wire: Wire, wake: Callable[[], None]) -> None:
        self.guest, self.size = guest, size
        self.input_ended = self.lost = False
        self.speed: float | None = None  # bytes a second, once that is known
        self._wire, self._wake = wire, wake
        self._lock = threading.Lock()
        self._unread = bytearray()
        self._sent = self._confirmed = 0  # bytes
        self._deaf_until: float = 0  # What he types is dropped until he has confirmed this many bytes.
        self._clogged = False
        self._round_trip = 0.0

    @property
    def has_room(self) -> bool:
        """Buffers along the way would take megabytes, so it goes by what the guest has confirmed."""
        return self.unconfirmed < _MOST_ON_THE_WAY and not self._clogged

    @property
    def unconfirmed(self) -> int:
        """The number of bytes that are not yet known to have reached the guest."""
        return self._sent - self._confirmed

    def drop_input(self) -> None:
        self._deaf_until = inf
        self.take()

    def accept_input(self) -> None:
        """Stop dropping what he types, from when the next text that is sent has reached him."""
        self._deaf_until = self._sent + 1

    def send(self, text: str) -> None:
        if data := text.encode(errors="replace"):
            self._sent += len(data)
            self._wire.send(data)

    def warn(self, text: str) -> None:
        """On his standard error."""
        self._wire.send_error(text.encode(errors="replace"))

    def take(self) -> bytes:
        with self._lock:
            data, self._unread = bytes(self._unread), bytearray()
        if len(data) >= MOST_UNREAD:
            self._wire.read_on()
        return data

    def close(self, status: int = 0) -> None:
        self._wire.hang_up(status)

    # The rest are for the server's thread.

    def receive(self, data: bytes) -> bool:
        """Queue bytes from the guest. Return False when the queue is full."""
        with self._lock:
            if self._confirmed >= self._deaf_until:
                self._unread += data
            room = len(self._unread) < MOST_UNREAD
        self._wake()
        return room

    def confirm(self, size: int, seconds: float) -> None:
        """So many bytes have arrived, and this was heard so long after they were sent."""
        self._confirmed += size
        if size < _TELLING_SIZE:
            self._round_trip = min(self._round_trip or seconds, seconds)
        else:
            self.speed = size / max(seconds - self._round_trip, 1e-3)
        self._wake()

    def clog(self, clogged: bool) -> None:
        self._clogged = clogged
        self._wake()

    def resize(self, columns: int, rows: int) -> None:
        self.size = columns, rows
        self._wake()

    def end_input(self) -> None:
        self.input_ended = True
        self._wake()

    def lose(self) -> None:
        self.lost = True
        self._wake()
