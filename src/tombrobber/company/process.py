"""Another program, spoken to a line at a time. Whatever it does, nothing here waits for long."""

import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from tombrobber.core.errors import Refused, Stopped
from tombrobber.core.text import harmless, quoted

PATIENCE = 10.0  # seconds for an answer
_LONGEST_LINE = 1 << 20
_GRACE = 1.0  # seconds to exit by itself, after its input ends
_running: set["Process"] = set()


def kill_all() -> None:
    """For a process that is about to die. Its programs are in sessions of their own, and would outlive it."""
    for process in list(_running):
        process.kill()


def command_words(command: str) -> list[str]:
    """As a shell would part them, though none is run. `Refused` if there is no such program."""
    try:
        words = shlex.split(command, posix=sys.platform != "win32")
    except ValueError:
        raise Refused(f"{quoted(command)} has a quote that is not closed.") from None
    if sys.platform == "win32":  # where a backslash parts folders
        words = [word.removeprefix('"').removesuffix('"') for word in words]
    words = [os.path.expanduser(word) for word in words]
    if not words or not shutil.which(words[0]):
        raise Refused(f"There is no program {quoted(words[0] if words else '')} that can be run.")
    return words


class Process:
    def __init__(self, command: str) -> None:
        words, pipe = command_words(command), subprocess.PIPE
        try:
            # In a session of its own it can neither touch the terminal nor get the player's Ctrl-C.
            self._process = subprocess.Popen(
                words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise Refused(f"Cannot start {quoted(words[0])}: {(error.strerror or '').lower()}.") from None
        _running.add(self)
        self._to_say: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._heard: queue.Queue[bytes] = queue.Queue(4)  # one that babbles is made to wait
        self._complaint = ""
        self._closed = False
        self._threads = [_started(work) for work in (self._write, self._read, self._read_errors)]

    def tell(self, line: str) -> None:
        self._to_say.put(f"{line}\n".encode())

    def ask(self, line: str) -> str:
        """Its answer, or `Stopped`."""
        self.tell(line)
        try:
            answer = self._heard.get(timeout=PATIENCE)
        except queue.Empty:
            raise Stopped(f"it gave no answer in {PATIENCE:g} seconds") from None
        if not answer:
            self._threads[-1].join(0.2)
            raise Stopped(f"it exited, saying: {self._complaint}" if self._complaint else "it exited")
        if len(answer) >= _LONGEST_LINE:
            raise Stopped("its answer was an endless line")
        return answer.decode("utf-8-sig", "replace").strip()

    def close(self, gently: bool = True) -> None:
        self._closed = True
        self._to_say.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE if gently else 0)
        self.kill()
        _running.discard(self)
        self._process.wait()
        with suppress(queue.Empty):
            while True:
                self._heard.get_nowait()  # so that the reader can finish

    def kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)  # with whatever it has started
        self._process.kill()

    def _write(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as stream:
            while data := self._to_say.get():
                stream.write(data)
                stream.flush()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as stream:
            while not self._closed:
                line = stream.readline(_LONGEST_LINE)
                self._heard.put(line)
                if not line:
                    return
            while stream.read(1 << 16):
                pass

    def _read_errors(self) -> None:
        assert self._process.stderr is not None
        with self._process.stderr as stream:
            while line := stream.readline(4096):
                self._complaint = harmless(line.decode(errors="replace").strip()) or self._complaint


def _started(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
