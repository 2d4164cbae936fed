"""Hosts on 127.0.0.1, and asyncssh's own client as their guest."""

import asyncio
import json
import re
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

import asyncssh
import pyte

from tests.helpers import text_of, until
from tests.screens.player import Player
from tombrobber.hosting.host import Hosting
from tombrobber.mailbox import Mailbox
from tombrobber.play.line_up import TWO_SCREENS

HERE = "127.0.0.1"


def connect(port, code, name="guest", **options):
    usual = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
    usual["preferred_auth"] = "password"
    return asyncssh.connect(HERE, port, username=name, password=code, **usual | options)


class Guest:
    """What he has received, raw and as a screen."""

    def __init__(self, connection, process, size):
        self.connection, self.process, self.output = connection, process, b""
        self._screen = pyte.Screen(*(min(side, 250) for side in size))
        self._stream, self._shown = pyte.ByteStream(self._screen), 0
        self._text = ""
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def join(cls, port, code, command=None, name="guest", size=(80, 24), term="xterm-256color", **env):
        connection = await connect(port, code, name)
        terminal = {} if command or not term else {"term_type": term, "term_size": size}
        process = await connection.create_process(command, encoding=None, env=env, **terminal)
        return cls(connection, process, size)

    async def _read(self):
        try:
            while data := await self.process.stdout.read(1 << 16):
                self.output += data
        except asyncssh.Error:
            return

    @property
    def text(self):
        fresh, self._shown = self.output[self._shown :], len(self.output)
        self._stream.feed(re.sub(rb"\x1b\[[\d;]*t", b"", fresh))
        if fresh:
            self._text = text_of(self._screen)
        return self._text

    @property
    def objects(self):
        return [json.loads(line) for line in self.output.split(b"\n")[:-1]]

    def send(self, keys):
        self.process.stdin.write(keys if isinstance(keys, bytes) else keys.encode())

    async def expect(self, text):
        await until(lambda: text in " ".join(self.text.split()), lambda: self.text)

    async def settle(self, quiet=0.25):
        size = -1
        while size != len(self.output):
            size = len(self.output)
            await asyncio.sleep(quiet)

    async def press(self, *keys):
        for key in keys:
            await self.settle()
            self.send(key)
        await self.settle()

    def freeze(self):
        """As a stopped process or a sleeping laptop: the link looks alive, and nothing is read."""
        self.connection._transport.pause_reading()

    def thaw(self):
        self.connection._transport.resume_reading()

    def kill(self):
        self.connection.abort()


class Host(Player):
    """The host's own screen has no terminal; the guest's side is all real."""

    def __init__(self, session, **settings):
        self.mailbox, self.faults = Mailbox(), []
        super().__init__(session, start_hosting=self._start, **settings)
        self.port, self.code = self.hosting.invitation.port, self.hosting.invitation.code

    def _start(self):
        self.hosting = Hosting(self.mailbox, self.app.settings.names, HERE, 0)
        self.hosting.on_fault = self.faults.append
        return self.hosting

    def begin(self, session):
        session.change_line_up(TWO_SCREENS)
        super().begin(session)

    async def serve(self):
        while True:
            wait = self.mailbox.serve(time.monotonic())
            await asyncio.sleep(0 if wait == 0 else 0.002)

    async def guest(self, command=None, welcomed=False, **how):
        guest = await Guest.join(self.port, self.code, command, **how)
        await until(lambda: re.search(rb"help|legal|Welcome", guest.output))
        if b"Welcome" in guest.output and not welcomed:
            await guest.press("\x1b")
            await until(lambda: "Welcome" not in guest.text)
        self.settle()
        return guest


@asynccontextmanager
async def hosted(session, **settings):
    host = Host(session, **settings)
    serving = asyncio.create_task(host.serve())
    try:
        yield host
        assert not serving.done() or serving.result()
        assert host.faults == []
    finally:
        serving.cancel()
        await asyncio.to_thread(host.navigator.stop_hosting)


class LineHost:
    """The real command, in a process of its own."""

    def __init__(self, *args, folder, mode="--json"):
        self._out, self._err = (Path(folder) / f"{name}-{time.monotonic_ns()}" for name in ("out", "err"))
        command = [
            sys.executable,
            "-m",
            "tombrobber",
            *map(str, args),
            "--host",
            "--listen",
            HERE,
            "--port",
            "0",
        ]
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.process = subprocess.Popen(
                [*command, mode], process_group=0, stdin=subprocess.PIPE, stdout=out, stderr=err
            )

    async def __aenter__(self):
        await until(lambda: "Host key" in self.said and "\n" in self.printed, lambda: self.said)
        self.port = int(re.search(rf"^ssh -p (\d+) guest@{HERE}$", self.said, re.MULTILINE)[1])
        self.code = re.search(r"^Code: (\S+)$", self.said, re.MULTILINE)[1]
        return self

    async def __aexit__(self, *_):
        self.process.kill()
        self.process.communicate()
        assert "Traceback" not in self.said

    @property
    def said(self):
        return self._err.read_text()

    @property
    def printed(self):
        return self._out.read_text(errors="replace")

    @property
    def objects(self):
        return [json.loads(line) for line in self._out.read_bytes().split(b"\n")[:-1]]

    def send(self, line):
        self.process.stdin.write(line.encode())
        self.process.stdin.flush()
