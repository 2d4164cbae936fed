"""Shares a simulation's games among the cores."""

import ctypes
import json
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import partial

import click

from tombrobber import signals
from tombrobber.ai.tomb.simulation import Record
from tombrobber.core.tomb.tileset import TileSet
from tombrobber.programs.contest import play_game
from tombrobber.programs.process import ended_with_us, kill_all
from tombrobber.words.tomb.simulation import figures, report

_stops: list[int] = []  # signals that have come, and are yet to be heeded


def print_simulation(
    tileset: TileSet,
    seed: str,
    bots: tuple[str, str],
    think_time: float,
    games: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    records = run_games(partial(play_game, tileset, seed, bots, think_time=think_time), games, jobs)
    found = figures(tileset, seed, bots, records)
    click.echo(json.dumps(found) if as_json else "\n".join(report(found)))


def run_games(play: Callable[[int], Record], games: int, jobs: int | None) -> list[Record]:
    jobs = min(games, jobs or _cores())
    try:
        with ended_with_us():
            return _gathered(map(play, range(games)), games) if jobs == 1 else _shared(play, games, jobs)
    except KeyboardInterrupt:
        raise click.ClickException("the simulation was stopped.") from None
    except BrokenExecutor:
        raise click.ClickException(
            "a process that was playing games was killed, so there is no result."
        ) from None


def _shared(play: Callable[[int], Record], games: int, jobs: int) -> list[Record]:
    others = set(multiprocessing.active_children())
    with _stops_noted(), ProcessPoolExecutor(jobs, initializer=_become_worker) as pool:
        try:
            with _ctrl_c_kept_from_new_workers():
                batches = [pool.submit(_play_batch, play, batch) for batch in _batches(games)]
            return _gathered((record for batch in batches for record in _result(batch)), games)
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # or leaving the block would wait for all their games
            raise


@contextmanager
def _stops_noted() -> Iterator[None]:
    """An exception at any instant could leave one of the pool's locks held, and hang it for good."""
    try:
        with signals.handled(signals.ENDING, lambda number, frame: _stops.append(number)):
            yield
    except BrokenExecutor:
        if _stops:  # the stop reached the workers first
            raise KeyboardInterrupt from None
        raise
    finally:
        _stops.clear()


@contextmanager
def _ctrl_c_kept_from_new_workers() -> Iterator[None]:
    """A spawned worker takes a moment to load, and Ctrl-C would end it with a traceback. It inherits this."""
    if sys.platform == "win32":
        ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        ignore_ctrl_c(True)
        try:
            yield
        finally:
            ignore_ctrl_c(False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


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
    for number in signals.ENDING:
        if signal.getsignal(number) not in (signal.SIG_IGN, None):
            signal.signal(number, _die)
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
