"""A guest's ssh session as the main thread sees it, with flow control in both directions.

Output is limited by what has arrived, and not by what could be written. The buffers between host and guest
can hold megabytes, so on a slow connection a guest could fall far behind the game before any write blocked.
So a `Link` counts the bytes that it has sent, and `Channel` reports each write that the guest's client has
acknowledged. While too many bytes are unconfirmed, `can_send` is False, and the caller draws nothing. Frames
are thus skipped instead of queued, and the next one shows the present position. `send` itself never blocks or
refuses.

The acknowledgements also measure the connection. The quickest one for a small write is taken as the round
trip. The time that a large write needs beyond that gives the speed.

Input waits in a queue until the main thread takes it. When `MOST_UNREAD` bytes are waiting, the channel stops
reading, and ssh's own flow control makes the client wait. Taking the input lets the channel read again.
"""

import threading
from collections.abc import Callable, Mapping
from math import inf
from typing import Literal, NamedTuple, Protocol

Mode = Literal["screen", "plain", "json"]

MOST_UNREAD = 1 << 16  # bytes
_MOST_UNCONFIRMED_BYTES = 3000  # A poor connection carries this many in a tenth of a second.
_FEWEST_BYTES_TO_TIME = 2000  # A smaller write says nothing about a connection's speed.


class Guest(NamedTuple):
    """What an ssh client has said about itself. None of it is trusted.

    `name` is the ssh user name. `env` holds TERM, and the variables that tell of the locale and of colour.
    """

    name: str
    mode: Mode
    env: Mapping[str, str]
    has_terminal: bool


class Transport(Protocol):
    """The ssh channel under a `Link`. Its methods may be called from any thread."""

    def send(self, data: bytes) -> None: ...

    def send_error(self, data: bytes) -> None:
        """Send bytes to the guest's standard error."""

    def resume_reading(self) -> None:
        """Read the guest's input again, after a full queue had stopped that."""

    def close(self, status: int) -> None:
        """End the session, and give the guest's ssh this exit status."""


class Link:
    """Passes one guest's input and output between the main thread and the server's thread.

    `size` is his terminal's columns and rows. `speed` is in bytes a second, or None until it has been
    measured. `input_ended` means that he will send nothing more, and `lost` that the session has closed.
    """

    def __init__(
        self, guest: Guest, size: tuple[int, int], transport: Transport, wake: Callable[[], None]
    ) -> None:
        self.guest, self.size = guest, size
        self.input_ended = self.lost = False
        self.speed: float | None = None
        self._transport, self._wake = transport, wake
        self._lock = threading.Lock()
        self._unread = bytearray()
        self._sent = self._confirmed = 0  # bytes
        self._drop_until: float = 0  # Input is dropped until this many bytes are confirmed.
        self._buffers_full = False
        self._round_trip = 0.0

    @property
    def can_send(self) -> bool:
        """Whether the guest has confirmed nearly all output, and ssh's buffers are not full."""
        return self.unconfirmed < _MOST_UNCONFIRMED_BYTES and not self._buffers_full

    @property
    def unconfirmed(self) -> int:
        """The number of bytes sent that are not yet known to have reached the guest."""
        return self._sent - self._confirmed

    def drop_input(self) -> None:
        """Discard the guest's unread input, and all that he types until `accept_input` takes effect."""
        self._drop_until = inf
        self.take_input()

    def accept_input(self) -> None:
        """Stop dropping what he types, from when the next text that is sent has reached him."""
        self._drop_until = self._sent + 1

    def send(self, text: str) -> None:
        """Send text to the guest without blocking, and count its bytes as unconfirmed."""
        if data := text.encode(errors="replace"):
            self._sent += len(data)
            self._transport.send(data)

    def send_error(self, text: str) -> None:
        """Send text to the guest's standard error. Its arrival is never confirmed."""
        self._transport.send_error(text.encode(errors="replace"))

    def take_input(self) -> bytes:
        with self._lock:
            data, self._unread = bytes(self._unread), bytearray()
        if len(data) >= MOST_UNREAD:
            self._transport.resume_reading()
        return data

    def close(self, status: int) -> None:
        """End the session, and give the guest's ssh this exit status."""
        self._transport.close(status)

    # The server's thread calls the methods below.

    def receive(self, data: bytes) -> bool:
        """Queue bytes from the guest. Return False when the queue is full."""
        with self._lock:
            if self._confirmed >= self._drop_until:
                self._unread += data
            room = len(self._unread) < MOST_UNREAD
        self._wake()
        return room

    def confirm(self, size: int, seconds: float) -> None:
        """Record that a write of `size` bytes was acknowledged `seconds` after it was sent.

        A small write updates the estimate of the round trip, and a large one that of the speed.
        """
        self._confirmed += size
        if size < _FEWEST_BYTES_TO_TIME:
            self._round_trip = min(self._round_trip or seconds, seconds)
        else:
            self.speed = size / max(seconds - self._round_trip, 1e-3)
        self._wake()

    def set_buffers_full(self, full: bool) -> None:
        self._buffers_full = full
        self._wake()

    def resize(self, columns: int, rows: int) -> None:
        self.size = columns, rows
        self._wake()

    def end_input(self) -> None:
        self.input_ended = True
        self._wake()

    def mark_lost(self) -> None:
        self.lost = True
        self._wake()
