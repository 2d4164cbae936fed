"""Run another program, and exchange lines with it.

Each of the three pipes has a thread of its own, so the caller never waits beyond its time limit, whatever the
program reads or prints.
"""

import os
import queue
import re
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import AbstractContextManager, suppress

from tombrobber import signals
from tombrobber.core.errors import Refused, Stopped
from tombrobber.core.text import harmless, plural, quoted

if sys.platform == "win32":
    from tombrobber.programs.windows_job import Job

_LONGEST_LINE = 1 << 20
_GRACE_SECONDS = 1.0  # A program has this long to exit by itself, after its input ends.
_TICK_SECONDS = 0.1
_running: set["Process"] = set()


def kill_all() -> None:
    """Kill every program that was started here. Each is in a session of its own, and would outlive us."""
    for process in list(_running):
        process.kill()


def killed_on_signal() -> AbstractContextManager[None]:
    """Return a context in which any ending signal kills the programs, and then acts as Ctrl-C does."""

    def stop(*_: object) -> None:
        kill_all()
        raise KeyboardInterrupt

    return signals.handled(signals.ENDING, stop)


def command_words(command: str) -> list[str]:
    """Split a command as this system's shell would, or raise `Refused` if there is no such program."""
    if shutil.which(os.path.expanduser(command)):
        words = [command]  # It is one path, whose quotes the player's own shell has already removed.
    else:
        lexer = shlex.shlex(command, posix=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        if sys.platform == "win32":  # There a backslash separates folders, and an apostrophe is no quote.
            lexer.quotes, lexer.escape = '"', ""
        try:
            words = list(lexer)
        except ValueError:
            raise Refused(f"{quoted(command)} has a quote that is not closed.") from None
    name, *arguments = [os.path.expanduser(word) for word in words] or [""]
    # Windows starts `bot.cmd` for `bot` only when it is given the whole name.
    if program := shutil.which(name):
        return [program, *arguments]
    raise Refused(f"There is no program {quoted(name)} that can be run.")


class Process:
    """A running child program. Making one raises `Refused` if the command cannot start."""

    def __init__(self, command: str) -> None:
        words, pipe = command_words(command), subprocess.PIPE
        with signals.held_back():  # Until it is in `_running`, a signal's handler could not kill it.
            try:
                # In a session of its own it can neither touch the terminal nor get the player's Ctrl-C.
                self._process = subprocess.Popen(
                    words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
                )
            except OSError as error:
                raise Refused(f"Cannot start {quoted(words[0])}: {(error.strerror or '').lower()}.") from None
            if sys.platform == "win32":
                self._job = Job(self._process.pid)
            _running.add(self)
        self._outgoing: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._incoming: queue.Queue[bytes] = queue.Queue(
            4
        )  # A program that prints without end is made to wait.
        self._last_errors = b""
        self._closed = False
        threading.Thread(target=self._write_input, daemon=True).start()
        threading.Thread(target=self._read_output, daemon=True).start()
        self._error_reader = threading.Thread(target=self._read_errors, daemon=True)
        self._error_reader.start()

    def tell(self, line: str) -> None:
        """Queue a line for the program's standard input, without waiting."""
        self._outgoing.put(f"{line}\n".encode())

    def ask(self, line: str, seconds: float) -> str:
        """Send a line, and return the program's answer. Raise `Stopped` if none comes within `seconds`."""
        self.tell(line)
        answer = self._next_line(seconds)
        if answer is None:
            raise self.kill_for(f"it gave no answer in {plural(seconds, 'second')}")
        if not answer:
            raise self.kill_for("it exited")
        if len(answer) >= _LONGEST_LINE:
            raise self.kill_for("its answer was an endless line")
        return answer.decode("utf-8-sig", "replace").strip()

    def _next_line(self, seconds: float) -> bytes | None:
        """Return the program's next line, empty bytes if its output has ended, or None if time runs out.

        The wait is made of short ticks, and no tick counts for more than twice its length, so the time for
        which Ctrl-Z has stopped us is not charged to the program.
        """
        while seconds > 0:
            tick, began = min(seconds, _TICK_SECONDS), time.monotonic()
            with suppress(queue.Empty):
                return self._incoming.get(timeout=tick)
            seconds -= min(time.monotonic() - began, 2 * _TICK_SECONDS)
        return None

    def kill_for(self, cause: str) -> Stopped:
        """Kill the program, and return an error that gives `cause` and its last line of standard error."""
        self.kill()
        self._error_reader.join(_GRACE_SECONDS)
        errors = re.sub(r"\x1b\[[\d;]*[mK]", "", self._last_errors.decode(errors="replace"))
        said = errors.strip().splitlines()
        return Stopped(f"{cause}, saying: {harmless(said[-1].strip())}" if said else cause)

    def close(self, gently: bool = True) -> None:
        """End the program's input, and kill it. If `gently`, first give it a moment to exit by itself."""
        self._closed = True
        self._outgoing.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_GRACE_SECONDS if gently else 0)
        self.kill()
        _running.discard(self)
        self._process.wait()
        with suppress(queue.Empty):
            while True:
                self._incoming.get_nowait()  # Unblock the reading thread, so that it can finish.

    def kill(self) -> None:
        """Kill the program, with whatever it has started."""
        if sys.platform == "win32":
            self._job.close()
        else:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()

    def _write_input(self) -> None:
        """Copy queued lines to the program's standard input, until None is queued."""
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as stream:
            while data := self._outgoing.get():
                stream.write(data)
                stream.flush()

    def _read_output(self) -> None:
        """Queue each line that the program prints. After `close`, discard its output instead."""
        assert self._process.stdout is not None
        with self._process.stdout as stream:
            while not self._closed:
                line = stream.readline(_LONGEST_LINE)
                self._incoming.put(line)
                if not line:
                    return
            while stream.read(1 << 16):
                pass

    def _read_errors(self) -> None:
        """Read the program's standard error to its end, keeping only the latest part."""
        assert self._process.stderr is not None
        with self._process.stderr as stream:
            while data := os.read(stream.fileno(), 1 << 16):
                self._last_errors = (self._last_errors + data)[-_LONGEST_LINE:]
