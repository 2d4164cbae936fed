"""A hosted game, through a slow proxy on 127.0.0.1: python -m tests.benchmarks.hosting. Linux only."""

import asyncio
import os
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.benchmarks.speed import burst, long_tomb, show
from tests.hosting.guests import HERE, Guest
from tests.terminal import KEYS, Terminal
from tombrobber.play.stored.autosaver import Autosaver
from tombrobber.play.stored.progress import Progress

ONE_WAY = 0.05  # seconds
BYTES_A_SECOND = 256_000 / 8


async def slow_copy(reader, writer):
    loop, free_at = asyncio.get_running_loop(), 0
    while data := await reader.read(500):
        free_at = max(free_at, loop.time()) + len(data) / BYTES_A_SECOND
        loop.call_at(free_at + ONE_WAY, writer.write, data)


async def proxy(port):
    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(HERE, port)
        await asyncio.gather(
            slow_copy(reader, far_writer), slow_copy(far_reader, writer), return_exceptions=True
        )

    return (await asyncio.start_server(serve, HERE, 0)).sockets[0].getsockname()[1]


async def timed_press(guest, key):
    """Seconds until the first byte and the last, and how many came."""
    began, start = perf_counter(), len(guest.output)
    guest.send(KEYS.get(key, key))
    size, times = start, []
    while perf_counter() - (times[-1] if times else began) < (0.8 if times else 5):
        await asyncio.sleep(0.002)
        if len(guest.output) > size:
            size = len(guest.output)
            times.append(perf_counter())
    assert times, f"no answer to {key}:\n{guest.text}"
    return times[0] - began, times[-1] - began, size - start


@contextmanager
def drained(host):
    """As a real terminal is, or the host would block. Emulating it is slow, and is left until afterwards."""
    loop, pieces = asyncio.get_running_loop(), []
    loop.add_reader(host.master, lambda: pieces.append(os.read(host.master, 1 << 16)))
    yield
    loop.remove_reader(host.master)
    host.show(b"".join(pieces))


def host_keys(host):
    times = []
    for key in ["x", *["left", "right"] * 15, "x"]:
        began = perf_counter()
        host.send(key)
        times.append(burst(host, began, quiet=0.1)[0])
    return median(times[1:-1])


def idle_milliseconds(host):
    def used():
        tasks = Path(f"/proc/{host.process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks)

    before = used()
    host.settle(3)
    return (used() - before) / 1e6


def crowded_tomb():
    """The guest explores, in a tomb that fills his screen."""
    session, move = long_tomb(700, 600, first=2)
    while session.table.phase != "explore":
        session.play(move())
    return Autosaver(session, Progress()).path


async def measure(colours, env):
    with Terminal(
        "resume", crowded_tomb(), "--host", "--listen", HERE, "--port", 0, COLORTERM="truecolor"
    ) as host:
        host.expect("Code:").settle()
        show("a waiting host: CPU in three seconds", idle_milliseconds(host), 0, "ms")
        port, code = int(re.search(r"-p (\d+)", host.text)[1]), re.search(r"Code: (\S+)", host.text)[1]
        guest = await Guest.join(await proxy(port), code, **env)
        await guest.settle(1.5)
        host.settle()
        await timed_press(guest, "enter")  # Past the welcome.
        answering = await asyncio.to_thread(host_keys, host)
        cursor = [await timed_press(guest, key) for key in ["x", *["left", "right"] * 4, "x"]]
        steps = []
        for _ in range(12):
            with drained(host):
                steps.append(await timed_press(guest, "right"))
            if "Enter fill" in host.text:
                host.press("a enter")
                await guest.settle(0.8)
        show(
            f"{colours}: a guest's cursor key, whole, slowest", max(last for _, last, _ in cursor), 0.25, "s"
        )
        show(f"{colours}: a step, first answer, slowest", max(first for first, _, _ in steps), 0.25, "s")
        show(f"{colours}: a step, settled, slowest", max(last for _, last, _ in steps), 1, "s")
        show("  most bytes", max(size for _, _, size in steps) / 1024, unit="KB")
        status = Path(f"/proc/{host.process.pid}/status").read_text()
        show("  the host's peak memory", int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024, 75, "MB")
        guest = await Guest.join(port, code, **env)
        guest.freeze()
        host.settle()
        show("  the host's key with the guest frozen, to that before", host_keys(host) / answering, 1.2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TOMBROBBER_HOME"] = home
        asyncio.run(measure("256 colours", {}))
        asyncio.run(measure("true colour", {"COLORTERM": "truecolor"}))
