"""Run `simulate`, sharing its games among the cores.

The hard part is stopping cleanly. An exception raised by a signal's handler could leave one of the process
pool's locks held, and hang it for good. So while the pool runs, signals are only recorded, and the parent
looks for them as it waits for results. It then terminates the workers. Workers ignore Ctrl-C. When any other
ending signal comes, or the parent dies, a worker kills the programs that it started, and exits.
"""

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
from tombrobber.programs.process import kill_all, killed_on_signal
from tombrobber.words.tomb.simulation import Figures, report

_pending_signals: list[int] = []  # Signals that have arrived, and have not yet been acted on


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
    figures = Figures(tileset, seed, bots, records)
    click.echo(json.dumps(vars(figures)) if as_json else "\n".join(report(figures)))


def run_games(play: Callable[[int], Record], games: int, jobs: int | None) -> list[Record]:
    """Return `play`'s record for each game's number, in order, using `jobs` processes or one a core."""
    jobs = min(games, jobs or _usable_cores())
    try:
        with killed_on_signal():
            return _collect(map(play, range(games)), games) if jobs == 1 else _play_in_pool(play, games, jobs)
    except KeyboardInterrupt:
        raise click.ClickException("the simulation was stopped.") from None
    except BrokenExecutor:
        raise click.ClickException(
            "a process that was playing games was killed, so there is no result."
        ) from None


def _play_in_pool(play: Callable[[int], Record], games: int, jobs: int) -> list[Record]:
    others = set(multiprocessing.active_children())
    with (
        _signals_deferred(),
        _quiet_pool_threads(),
        ProcessPoolExecutor(jobs, initializer=_set_up_worker) as pool,
    ):
        try:
            with _ctrl_c_kept_from_new_workers():
                batches = [pool.submit(_play_batch, play, batch) for batch in _batches(games)]
            return _collect((record for batch in batches for record in _await_batch(batch)), games)
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # Otherwise leaving the block would wait for all their games.
            raise


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Record ending signals in `_pending_signals` during the block, instead of acting on them.

    If one has broken the pool by killing a worker, raise `KeyboardInterrupt`.
    """
    try:
        with signals.handled(signals.ENDING, lambda number, frame: _pending_signals.append(number)):
            yield
    except BrokenExecutor:
        if _pending_signals:  # The signal reached the workers first.
            raise KeyboardInterrupt from None
        raise
    finally:
        _pending_signals.clear()


@contextmanager
def _quiet_pool_threads() -> Iterator[None]:
    """Print no traceback for a `RuntimeError` in another thread during the block.

    In Python 3.11, the pool's own thread raises one if a worker is killed while work is being submitted. The
    main thread learns of the killing all the same, and reports it.
    """
    usual = threading.excepthook
    threading.excepthook = lambda args: None if args.exc_type is RuntimeError else usual(args)
    try:
        yield
    finally:
        threading.excepthook = usual


@contextmanager
def _ctrl_c_kept_from_new_workers() -> Iterator[None]:
    """Block Ctrl-C during the block, so that the workers started in it inherit that.

    A spawned worker takes a moment to load, and Ctrl-C would meanwhile end it with a traceback.
    """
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


def _await_batch(batch: Future[list[Record]]) -> list[Record]:
    """Raise `KeyboardInterrupt` if a signal comes before the batch is done."""
    while not _pending_signals:
        if wait([batch], timeout=0.1).done:
            return batch.result()
    raise KeyboardInterrupt


def _batches(games: int) -> list[range]:
    """Split the games' numbers into at most 2,000 consecutive ranges."""
    size = games // 2000 + 1
    return [range(first, min(games, first + size)) for first in range(0, games, size)]


def _play_batch(play: Callable[[int], Record], numbers: range) -> list[Record]:
    return [play(number) for number in numbers]


def _exit_worker(*_: object) -> None:
    kill_all()
    os._exit(1)


def _set_up_worker() -> None:
    """Make this worker ignore Ctrl-C, and exit on any other ending signal or when its parent dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in signals.ENDING:
        if signal.getsignal(number) not in (signal.SIG_IGN, None):
            signal.signal(number, _exit_worker)
    if _pending_signals:  # A signal arrived between the fork and now.
        _exit_worker()

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            _exit_worker()

    threading.Thread(target=exit_with_parent, daemon=True).start()


def _usable_cores() -> int:
    """Without CPU affinity, count at most 60, since a pool on Windows can have only 61 workers."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(60, os.cpu_count() or 1)


def _collect(records: Iterable[Record], games: int) -> list[Record]:
    """Return the records as a list, showing a progress bar meanwhile if standard error is a terminal."""
    if not sys.stderr.isatty():
        return list(records)
    with click.progressbar(records, games, "Playing", file=sys.stderr) as bar:
        return list(bar)
