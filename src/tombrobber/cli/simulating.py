"""Shares a simulation's games among the cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager

import click

from tombrobber.ai.tomb.simulation import Record
from tombrobber.company.process import kill_all

_stops: list[int] = []  # signals that have come, and are yet to be heeded


def run_games(play: Callable[[int], Record], games: int, jobs: int | None) -> list[Record]:
    jobs = min(games, jobs or _cores())
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _gathered(map(play, range(games)), games) if jobs == 1 else _shared(play, games, jobs)
    except KeyboardInterrupt:
        raise click.ClickException("the simulation was stopped.") from None
    except BrokenExecutor:
        raise click.ClickException(
            "a process that was playing games was killed, so there is no result."
        ) from None
    finally:
        signal.signal(signal.SIGTERM, before)


def _shared(play: Callable[[int], Record], games: int, jobs: int) -> list[Record]:
    others = set(multiprocessing.active_children())
    with _stops_noted(), ProcessPoolExecutor(jobs, initializer=_become_worker) as pool:
        try:
            batches = [pool.submit(_play_batch, play, batch) for batch in _batches(games)]
            return _gathered((record for batch in batches for record in _result(batch)), games)
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # or leaving the block would wait for all their games
            raise


@contextmanager
def _stops_noted() -> Iterator[None]:
    """An exception at any instant could leave one of the pool's locks held, and hang it for good."""
    heeded = [n for n in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(n) is signal.default_int_handler]
    for number in heeded:
        signal.signal(number, lambda number, frame: _stops.append(number))
    try:
        yield
    except BrokenExecutor:
        if _stops:  # the stop reached the workers first
            raise KeyboardInterrupt from None
        raise
    finally:
        for number in heeded:
            signal.signal(number, signal.default_int_handler)
        _stops.clear()


def _result(batch: Future[list[Record]]) -> list[Record]:
    while not _stops:
        if wait([batch], timeout=0.1).done:
            return batch.result()
    raise KeyboardInterrupt


def _batches(games: int) -> list[range]:
    size = games // 2000 + 1
    return [range(first, min(games, first + size)) for first in range(0, games, size)]


def _play_batch(play: Callable[[int], Record], numbers: range) -> list[Record]:
    return [play(number) for number in numbers]


def _die(*_: object) -> None:
    kill_all()
    os._exit(1)


def _become_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _die)
    if _stops:  # it came between the fork and now
        _die()

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            _die()

    threading.Thread(target=follow_parent, daemon=True).start()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(60, os.cpu_count() or 1)


def _gathered(records: Iterable[Record], games: int) -> list[Record]:
    if not sys.stderr.isatty():
        return list(records)
    with click.progressbar(records, games, "Playing", file=sys.stderr) as bar:
        return list(bar)
