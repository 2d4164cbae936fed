"""Runs the program on a real pty, and reads its screen through pyte."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

from tests.helpers import text_of

KEYS = {"enter": "\r", "esc": "\x1b", "space": " ", "ctrl-c": "\x03", "ctrl-z": "\x1a", "tab": "\t"}
KEYS |= {"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D"}
PROGRAM = [sys.executable, "-m", "tombrobber"]
_MODE = re.compile(rb"\x1b\[\?([\d;]+)([hl])")
_PATIENCE = 30
_REST = 0.3  # This is longer than the program's guard ignores keys after it shows something new.


class Terminal:
    """It never answers a query, like the worst of real terminals."""

    def __init__(self, *args, program=PROGRAM, size=(80, 24), **env):
        self.master, self._slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._last_output_at = 0
        self.resize(*size)
        self._settings = termios.tcgetattr(self._slave)
        plain = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(
                ("LC_", "NO_COLOR", "COLORTERM", "STY", "TMUX", "WT_", "DISPLAY", "WAYLAND")
            )
        }
        merged = plain | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | env
        self.process = subprocess.Popen(
            [*program, *map(str, args)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env={name: value for name, value in merged.items() if value is not None},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self._slave)

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, key):
        os.write(self.master, key if isinstance(key, bytes) else KEYS.get(key, key).encode())

    def pour(self, data):
        """More than the pty holds."""
        while data:
            data = data[os.write(self.master, data[:1024]) :]
            self.read(0)

    def read(self, seconds):
        if self.master is None or not select.select([self.master], [], [], seconds)[0]:
            return b""
        data = os.read(self.master, 1 << 16)
        self.show(data)
        return data

    def show(self, data):
        self.output += data
        self._last_output_at = time.monotonic()
        self._stream.feed(re.sub(rb"\x1b\[\?1049[hl]", b"\x1b[H\x1b[2J", data))

    def bursts(self):
        """The frames that come next, unread by pyte."""
        found = []
        while select.select([self.master], [], [], 1 if found else 5)[0]:
            found.append(b"")
            while select.select([self.master], [], [], 0.008)[0]:
                found[-1] += os.read(self.master, 1 << 16)
        return found

    def settle(self, quiet=0.3):
        while self.read(quiet):
            pass
        return self

    def until(self, done):
        stop = time.monotonic() + _PATIENCE
        while not done():
            assert time.monotonic() < stop, self.text
            self.read(0.02)
        return self

    def expect(self, text):
        return self.until(lambda: text in self.text)

    def press(self, keys):
        """Press each key as a player would, after the screen has come to rest."""
        if time.monotonic() < self._last_output_at + _REST:
            self._come_to_rest()
        for key in keys.split():
            self.send(key)
            self.read(2)
            self._come_to_rest()
        return self

    def _come_to_rest(self):
        """Wait for silence. A program that is silent because it waits for a processor is not at rest."""
        self.until(lambda: not self.read(_REST) and not self._is_running())

    def _is_running(self):
        status = Path(f"/proc/{self.process.pid}/status")
        return status.exists() and "R (running)" in status.read_text()

    def wait(self):
        self.until(lambda: self.process.poll() is not None).settle(0.05)
        return self.process.returncode

    @property
    def text(self):
        if self.screen.dirty:
            self._text = text_of(self.screen)
            self.screen.dirty.clear()
        return self._text

    @property
    def modes(self):
        """The DEC modes that are on: 25 is the cursor, 1049 the alternate screen, 1000 the mouse."""
        modes = {25}
        for numbers, switch in _MODE.findall(self.output):
            named = set(map(int, numbers.split(b";")))
            modes = modes | named if switch == b"h" else modes - named
        return modes - {12}

    @property
    def restored(self):
        return termios.tcgetattr(self._slave) == self._settings and self.modes == {25}
